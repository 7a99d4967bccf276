"""What each legal move is worth, and which moves of a recorded game were mistakes."""

from collections.abc import Callable

from marshmallow import Schema, ValidationError

from hornref.engine.checks import unknown_player
from hornref.engine.errors import IllegalAction
from hornref.engine.state import MAX_COUNT, Json
from hornref.games import GAMES
from hornref.referee import bots
from hornref.referee.records import record_schema
from hornref.referee.refusals import refusals_in_words
from hornref.referee.requests import ByGame, Families, actions_field
from hornref.referee.responses import legal_action_field
from hornref.text.wording import Sentence, join_words
from hornref.wire.advice import Adviser
from hornref.wire.fields import Boolean, Integer, List, Name, Nested, Number
from hornref.wire.problems import ILLEGAL_ACTION, INVALID_STATE
from hornref.wire.reading import member_at
from hornref.wire.requests import language_field
from hornref.wire.responses import text_field
from hornref.wire.schemas import LenientSchema, ResponseSchema, fields_of, read, schema_class

ANALYSE_REQUEST = Nested(
    schema_class(
        "AnalyseRequest",
        "A bot's request. Keys and events that are not known are ignored.",
        LenientSchema,
        fields_of(bots.BotRequest, "view", "history") | {"language": language_field()},
    )
)


class AnalysedMove(ResponseSchema):
    """What one legal action is worth."""

    optional = ("text",)

    action = legal_action_field("As the view has it, ready for /resolve.")
    expected_heads = Number(
        0, MAX_COUNT, "What the player takes from this move to the end of the round, on average."
    )
    margin = Number(0, MAX_COUNT, "Half the 95% interval of its difference from the first move.")
    take_chance = Number(0, 1, "The chance that this move takes a row in this turn.")
    safe = Boolean(
        "True only if it takes no row in this turn, whatever the others hold, play and choose. "
        "This is proved, not sampled."
    )
    text = text_field("the reason, in things that the player can count.")


class Analysis(ResponseSchema):
    """The moves of one decision."""

    moves = List(
        Nested(AnalysedMove),
        "Every legal action, with the fewest expected_heads first. In a draft, a sample of them.",
    )


def _review_request(families: Families) -> type[Schema]:
    members = {
        "actions": actions_field(families, "Those so far, in order."),
        "player": Name("Whose moves to judge.", required=True),
        "round": Integer(1, doc="Judge only this round. Default: all."),
        "language": language_field(),
    }
    doc = "A record, finished or not, and whose review it is. Its claims are not checked."
    return schema_class("ReviewRequest", doc, record_schema(families), members)


REVIEW_REQUEST = ByGame("setup", _review_request)
_STEPS = List(Integer())


class Mistake(ResponseSchema):
    """A move that costs more than 1.5 heads beyond its margin."""

    optional = ("text",)

    step = Integer(1, doc="The number of the decision.")
    action = legal_action_field("What the player did.")
    better = legal_action_field("The best move, by what the player knew then.")
    cost = Number(0, MAX_COUNT, "The difference between their expected_heads.")
    text = text_field("the mistake and its reason, for the player.")


class ReviewedRound(ResponseSchema):
    """One round, as one player played it."""

    optional = ("text",)

    round = Integer(1)
    heads = Integer(doc="What the player took.")
    expected_heads = Number(0, MAX_COUNT, "That of the best move at the round's first card.")
    mistakes = List(Nested(Mistake), "The three worst at most, in order of play.")
    text = text_field("how the round went, for the player.")


class Review(ResponseSchema):
    """One player's game."""

    rounds = List(Nested(ReviewedRound), "Those in which the record has a card of the player.")


def analyse(request: Json) -> Json:
    """The request and the answer of `POST /analyse`. Raises `Problem`."""
    with refusals_in_words(request, "view", "game"):
        values = read(ANALYSE_REQUEST, request)
        adviser = _adviser(values["view"]["game"], "view")
        decision = bots.decision_in(values)
        moves = adviser.analyse(decision, values.get("language"))
        for move in moves:
            move["action"] = bots.as_offered(move["action"], decision, request)
    return {"moves": moves}


def review(request: Json, check_size: Callable[[int, int], None] | None = None) -> Json:
    """The request and the answer of `POST /review`. Raises `Problem`.

    `check_size` gets the numbers of rounds and of players before any round is judged.
    """
    with refusals_in_words(request, "setup", "game"):
        values = read(REVIEW_REQUEST, request)
        setup, player = values["setup"].setup, values["player"]
        adviser = _adviser(setup.game, "setup")
        if player not in setup.players:
            raise INVALID_STATE.of([unknown_player(player, setup.players, "player")])
        not_judged = stand_in_steps(values.get("meta"), player)
        try:
            game = adviser.review(player, setup, values.get("actions", ()), not_judged)
        except IllegalAction as refusal:
            raise ILLEGAL_ACTION.of([refusal.defect.under("actions")]) from None
    numbers = [number for number in game.rounds if number == values.get("round", number)]
    if check_size:
        check_size(len(numbers), len(setup.players))
    return {"rounds": [game.judge(number, values.get("language")) for number in numbers]}


def _adviser(game: str, key: str) -> Adviser:
    if adviser := GAMES[game].adviser:
        return adviser
    allowed = [each for each, family in GAMES.items() if family.adviser]
    detail = f"There is no advice for {game}, only for {join_words(allowed)}."
    raise INVALID_STATE.at(
        "game_not_played", (key, "game"), Sentence(detail, game=game, allowed=allowed)
    )


def stand_in_steps(meta: object, player: str) -> set[int]:
    """`meta` is the host's own, so whatever has another shape than the table's counts as none."""
    try:
        return set(_STEPS.read(member_at(meta, "stand_ins", player, "steps")))
    except ValidationError:
        return set()
