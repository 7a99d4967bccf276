"""What the bots read of a 6 nimmt! view."""

from hornref.games.six_nimmt.cards import MAX_PLAYERS, MIN_PLAYERS
from hornref.games.six_nimmt.options import DEFAULTS
from hornref.games.six_nimmt.requests import (
    ACTIONS,
    RevealedCardInput,
    SixNimmtOptionsInput,
    cards_field,
    piles_field,
    rows_field,
    scores_field,
)
from hornref.wire.bots import BotViewSchema, legal_actions_field, lenient
from hornref.wire.fields import Integer, List, Name, Nested
from hornref.wire.requests import game_field

_Revealed = lenient("SixNimmtBotRevealedCard", RevealedCardInput)


class SixNimmtBotView(BotViewSchema):
    """A player's 6 nimmt! view, as the referee gave it. The bots read only these keys.

    greedy and expert need players, player, hand and rows.
    """

    game = game_field(DEFAULTS)
    legal_actions = legal_actions_field("SixNimmtOfferedAction", ACTIONS)
    options = Nested(lenient("SixNimmtBotOptions", SixNimmtOptionsInput))
    players = List(Name(), fewest=MIN_PLAYERS, most=MAX_PLAYERS, distinct=True)
    round = Integer(1)
    hand = cards_field()
    rows = rows_field("Empty in a draft.")
    revealed = List(Nested(_Revealed), "Cards that wait to be placed.", most=MAX_PLAYERS)
    taken = piles_field("The cards that each player took this round.")
    scores = scores_field("Running totals, this round included.")
    resigned = List(Name(), most=MAX_PLAYERS)
    open_hands = piles_field("Only with the option draft: every hand.")
