"""How 6 nimmt! setups, states and actions are read."""

from typing import Any

from marshmallow import ValidationError

from hornref.engine.checks import other_cards
from hornref.engine.state import DEAL, OVER, Json
from hornref.games.six_nimmt.actions import ChooseRow, DealCards, Draft, Play, ScoreRound
from hornref.games.six_nimmt.cards import CARD_COUNT, MAX_PLAYERS, MIN_PLAYERS, ROW_COUNT, heads
from hornref.games.six_nimmt.options import DEFAULTS, Options
from hornref.games.six_nimmt.state import CHOOSE_ROW, DRAFT, MAX_ROUND_SCORES, PLAY, State
from hornref.wire.fields import Boolean, ByPlayer, Choice, Integer, List, Name, Nested, Tag
from hornref.wire.requests import (
    ActionSchema,
    DealtSetupSchema,
    MoveSchema,
    ResignActionInput,
    StateSchema,
    game_field,
    players_field,
    require_given,
    state_seed_field,
)
from hornref.wire.schemas import RequestSchema

# Lengths here only bound the work. They are loose, so that a row too many or a card too many
# is named by the checks, in the words of the game.
_MOST_ENTRIES = 2 * MAX_PLAYERS


def card_field(doc: str = "", **options: Any) -> Integer:
    return Integer(1, CARD_COUNT, doc, **options)


def cards_field(doc: str = "") -> List:
    return List(card_field(), doc, most=CARD_COUNT)


def row_field(doc: str = "Counted from 0.", **options: Any) -> Integer:
    return Integer(0, ROW_COUNT - 1, doc, **options)


def rows_field(doc: str, **options: Any) -> List:
    return List(cards_field(), doc, most=_MOST_ENTRIES, **options)


def piles_field(doc: str, **options: Any) -> ByPlayer:
    return ByPlayer(cards_field(), doc, most=_MOST_ENTRIES, **options)


def scores_field(doc: str = "", **options: Any) -> ByPlayer:
    return ByPlayer(Integer(), doc, most=_MOST_ENTRIES, **options)


def options_for(game: str, given: Json) -> Options:
    defaults = DEFAULTS[game]
    if "rounds" in given or "max_score" in given:
        given = {"rounds": None, "max_score": None, **given}
    return Options(**{**defaults._asdict(), **given}) if given else defaults


class SixNimmtOptionsInput(RequestSchema):
    """The options of a 6 nimmt! game. /games lists each game's defaults."""

    nullable = ("rounds", "max_score")

    rounds = Integer(
        1, 100, "The number of the last round. With it, the game's own max_score is dropped."
    )
    max_score = Integer(
        0,
        1000,
        "The highest total with which another round is played. With it, the game's own rounds "
        "is dropped.",
    )
    change_card = Boolean("Players may swap their card while anyone has yet to choose.")
    row_choice = Choice(
        ["player", "cheapest"],
        "Whether the game pauses when a card leaves a choice of rows, or makes the default move.",
    )
    tactics = Boolean("With n players, leave out the cards above 10n+4.")
    draft = Boolean(
        "Players take turns to pick their cards from the open deck. Needs tactics. Our rulings: "
        "the first pick moves on by a seat each round, and the last four start the rows, ascending."
    )
    both_ends = Boolean(
        "Rows also grow to the left, and a card joins the closest of the eight ends. "
        "Our ruling: if two are equally close, its player picks one."
    )

    def build(self, values: Json) -> Json:
        if values.get("draft") and not values.get("tactics"):
            raise ValidationError({"draft": ['needs "tactics": true as well.']})
        return values


class SixNimmtSetup(DealtSetupSchema):
    """A new game of 6 nimmt!."""

    game = game_field(DEFAULTS)
    players = players_field(MIN_PLAYERS, MAX_PLAYERS)
    options = Nested(SixNimmtOptionsInput)

    def options_for(self, game: str, given: Json) -> Options:
        return options_for(game, given)


class RevealedCardInput(RequestSchema):
    """A card that was turned face up, and who played it."""

    player = Name(required=True)
    card = card_field(required=True)


class SixNimmtStateInput(StateSchema):
    """A 6 nimmt! table. It shows every hand, so it stays with the host, who returns it untouched.

    If you write one yourself, give game, players, rows and hands. All else has a default.
    """

    nullable = ("seed",)

    game = game_field(DEFAULTS)
    options = Nested(SixNimmtOptionsInput)
    players = players_field(MIN_PLAYERS, MAX_PLAYERS)
    seed = state_seed_field()
    round = Integer(1, doc="Counted from 1. Default: 1.")
    phase = Choice([DEAL, DRAFT, PLAY, CHOOSE_ROW, OVER], "Default: play.")
    rows = rows_field("Four ascending rows of 1 to 5 cards; none in deal and draft.")
    hands = piles_field("Each player's cards.")
    chosen = ByPlayer(
        card_field(), "Secret choices. A chosen card stays in its hand.", most=_MOST_ENTRIES
    )
    revealed = List(
        Nested(RevealedCardInput), "Cards that wait to be placed, lowest first.", most=MAX_PLAYERS
    )
    taken = piles_field("The cards that each player took this round.")
    deck = cards_field("Every card that is nowhere else, which is also its default.")
    scores = scores_field("Running totals, this round included. Default: the heads in taken.")
    round_scores = List(scores_field(), "The heads of each finished round.", most=MAX_ROUND_SCORES)
    resigned = List(Name(), "Who has resigned.", most=MAX_PLAYERS, distinct=True)

    def options_for(self, game: str, given: Json) -> Options:
        """A game that builds on this one overrides it."""
        return options_for(game, given)

    def build(self, values: Json) -> State:
        values.pop("format", None)
        players, left_out = values["players"], [k for k in ("rows", "hands") if k not in values]
        values["options"] = options = self.options_for(values["game"], values.get("options", {}))
        values["rows"] = values["rows"] if any(values.get("rows", ())) else []
        # Seat order comes first. An unknown player's entry is kept, for the checks to name.
        values["hands"] = hands = {p: [] for p in players} | values.get("hands", {})
        values["taken"] = taken = {p: [] for p in players} | values.get("taken", {})
        values["scores"] = {p: heads(taken[p]) for p in players} | values.get("scores", {})
        values["round_scores"] = [
            {p: score[p] for p in players if p in score} | score
            for score in values.get("round_scores", ())
        ]
        if left_out or "deck" not in values:
            revealed = [play["card"] for play in values.get("revealed", ())]
            piles = [*values["rows"], *hands.values(), *taken.values(), revealed]
            nowhere = other_cards(
                [*piles, values.get("deck", ())], options.card_count(len(players))
            )
            require_given(_not_plainly_empty(left_out, values.get("phase", PLAY), nowhere))
            values.setdefault("deck", nowhere)
        return State(**values)


def _not_plainly_empty(left_out: list[str], phase: str, cards_nowhere: list[int]) -> list[str]:
    """Some databases drop empty values. These are the missing keys which that cannot explain."""
    if phase == DEAL or (phase != PLAY and not cards_nowhere):
        return []
    return [key for key in left_out if (key, phase) != ("rows", DRAFT)]


class PlayActionInput(MoveSchema):
    """Choose a card in secret, or with change_card, choose another."""

    action = Play
    type = Tag(Play.type)
    card = card_field("A card in the player's hand.", required=True)


class ChooseRowActionInput(MoveSchema):
    """Say which row the player's revealed card goes to."""

    action = ChooseRow
    type = Tag(ChooseRow.type)
    row = row_field(required=True)


class DraftActionInput(MoveSchema):
    """Pick one of the cards that lie face up."""

    action = Draft
    type = Tag(Draft.type)
    card = card_field("A card of the deck.", required=True)


class DealCardsActionInput(ActionSchema):
    """From the host: the cards of a round, in a game without a seed."""

    action = DealCards
    type = Tag(DealCards.type)
    hands = piles_field("Ten cards for each player.", required=True)
    rows = rows_field("Four rows of one card each.", required=True)


class ScoreRoundActionInput(ActionSchema):
    """From the host, in place of deal_cards: the round was played off the record."""

    action = ScoreRound
    type = Tag(ScoreRound.type)
    heads = scores_field("What each player who has not resigned took.", required=True)
    step = Integer(1, doc="The state's step. With it, a repeat is refused and not counted twice.")


ACTIONS = (
    PlayActionInput,
    ChooseRowActionInput,
    DraftActionInput,
    ResignActionInput,
    DealCardsActionInput,
    ScoreRoundActionInput,
)
