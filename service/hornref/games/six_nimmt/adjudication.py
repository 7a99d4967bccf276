"""Rules on one 6 nimmt! turn from what lies face up.

No rule is written here. The turn is set up as a table at which each player holds just the card
they played, and is then played by the code that /resolve uses.
"""

from collections.abc import Iterator

from marshmallow import ValidationError

from hornref.engine.checks import Place, card_defects, other_cards
from hornref.engine.errors import Defect, IllegalAction
from hornref.engine.log import Log
from hornref.engine.state import Json
from hornref.games.six_nimmt import rules, turns
from hornref.games.six_nimmt.cards import MAX_PLAYERS
from hornref.games.six_nimmt.checks import row_defects
from hornref.games.six_nimmt.options import DEFAULTS
from hornref.games.six_nimmt.requests import (
    SixNimmtOptionsInput,
    card_field,
    options_for,
    row_field,
    rows_field,
    scores_field,
)
from hornref.games.six_nimmt.responses import row_costs_field
from hornref.games.six_nimmt.state import CHOOSE_ROW, State
from hornref.text.wording import Sentence, quote
from hornref.wire.fields import List, Name, Nested
from hornref.wire.problems import ILLEGAL_ACTION, INVALID_STATE
from hornref.wire.requests import game_field, language_field
from hornref.wire.schemas import RequestSchema, ResponseSchema


class PlayInput(RequestSchema):
    """A card that lies face up, and who played it."""

    player = Name(required=True)
    card = card_field(required=True)
    row = row_field("The row that the player picks, from 0. It counts only if they have a choice.")


class AdjudicateRequest(RequestSchema):
    """The rows before a turn, and the cards that were revealed in it."""

    game = game_field(DEFAULTS)
    options = Nested(SixNimmtOptionsInput)
    rows = rows_field("Four ascending rows of 1 to 5 cards.", required=True)
    plays = List(
        Nested(PlayInput),
        "One for each player, in any order.",
        fewest=1,
        most=MAX_PLAYERS,
        required=True,
    )
    language = language_field()

    def build(self, values: Json) -> Json:
        players = [play["player"] for play in values["plays"]]
        for index, player in enumerate(players):
            if player in players[:index]:
                repeat = Sentence(
                    f"repeats {quote(player)}, but a player has one card a turn.", player=player
                )
                raise ValidationError({"plays": {index: {"player": [repeat]}}})
        return values


class RulingSchema(ResponseSchema):
    """The referee adds `events`, since only it knows those of every game."""

    optional = ("row_costs",)

    row_costs = row_costs_field()
    rows = rows_field("The rows after the last placement.")
    heads = scores_field("The heads that each player took in this turn.")
    awaiting = List(Name(), "Who must name a row before the turn can go on, if anyone.")


def rule_on(values: Json) -> Json:
    """The ruling for a checked request. Raises Problem."""
    state, plays, log = _table(values), values["plays"], Log()
    if defects := list(_defects(state)):
        raise INVALID_STATE.of(defects)

    turns.reveal(state, log)
    while state.phase == CHOOSE_ROW:
        (player,) = rules.awaiting(state)
        index = state.players.index(player)
        if "row" not in plays[index]:
            break
        try:
            turns.choose_row(state, player, plays[index]["row"], log)
        except IllegalAction as refusal:
            raise ILLEGAL_ACTION.of([refusal.defect.under("plays", index)]) from None
    ruling = {
        "rows": state.rows,
        "heads": state.scores,
        "events": log.events,
        "awaiting": [],
    }
    if state.phase == CHOOSE_ROW:
        return ruling | {"awaiting": rules.awaiting(state), "row_costs": turns.row_costs(state)}
    return ruling


def _table(values: Json) -> State:
    chosen = {play["player"]: play["card"] for play in values["plays"]}
    options = options_for(values["game"], values.get("options", {}))
    return State(
        game=values["game"],
        options=options,
        players=list(chosen),
        rows=values["rows"],
        hands={player: [card] for player, card in chosen.items()},
        chosen=chosen,
        taken={player: [] for player in chosen},
        scores=dict.fromkeys(chosen, 0),
        deck=other_cards([*values["rows"], chosen.values()], options.card_count(len(chosen))),
    )


def _defects(state: State) -> Iterator[Defect]:
    yield from row_defects(state.rows)
    places: list[Place] = [(("rows", index), row) for index, row in enumerate(state.rows)]
    places += [(("plays", i, "card"), card) for i, card in enumerate(state.chosen.values())]
    yield from card_defects([*places, ((), state.deck)], state.card_count)
