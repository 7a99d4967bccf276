"""How the requests for a seating and for standings are read."""

from typing import Any

from marshmallow import ValidationError

from hornref.engine.state import MAX_COUNT, Json
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, SMALLEST_TABLE, Outcome
from hornref.referee.tournaments.results import GameInput, GameOrTableInput, too_few_players
from hornref.referee.tournaments.seating import PAIRINGS, table_sizes
from hornref.referee.tournaments.tally import RANK_BY, TIEBREAKS, Points
from hornref.text.wording import Sentence, quote, quoted
from hornref.wire.fields import (
    Boolean,
    ByPlayer,
    Choice,
    Integer,
    List,
    Name,
    Nested,
    Number,
    Seed,
    refuse,
)
from hornref.wire.schemas import RequestSchema

_SIZES = {str(size): size for size in range(SMALLEST_TABLE, LARGEST_TABLE + 1)}


def table_size_field(**options: Any) -> Integer:
    doc = "The most players at a table. The tables differ by at most one."
    return Integer(SMALLEST_TABLE, LARGEST_TABLE, doc, **options)


def pairing_field() -> Choice:
    """For a tournament without a cut, which has no use for snake."""
    return Choice(
        ["mixed", "swiss"],
        "mixed avoids rematches first, then shares out the small tables. swiss groups by the "
        "standings. Default: mixed.",
    )


def any_pairing_field() -> Choice:
    return Choice(
        PAIRINGS,
        "mixed avoids rematches first, then shares out the small tables. swiss groups by the "
        "standings. snake deals the standings out to the tables, back and forth. Default: mixed.",
    )


def points_field() -> "PointsBySize":
    return PointsBySize(
        "By table size, the points for each place from first to last. It must cover every size "
        "that was played. Default: evenly from 1 to 0."
    )


def tiebreaks_field() -> List:
    doc = "What decides between equal points, in order. Default: relative_score, mean_score."
    return List(Choice(TIEBREAKS), doc, most=len(TIEBREAKS), distinct=True)


def rank_by_field() -> Choice:
    return Choice(
        RANK_BY,
        "points ranks by the sum of the placing points. total_score ranks by the most games "
        "completed, then by the sum of the scores; a score whose table is not known may then be "
        "a result of its own. Default: points.",
    )


def _highest_wins_field() -> Boolean:
    return Boolean("For scores that count down, which may be negative. Default: false.")


class PointsBySize(ByPlayer):
    def __init__(self, doc: str) -> None:
        places = List(Number(-MAX_COUNT, MAX_COUNT), fewest=SMALLEST_TABLE, most=LARGEST_TABLE)
        super().__init__(places, doc, most=len(_SIZES))
        self.metadata["openapi"]["propertyNames"] = {"enum": list(_SIZES)}

    def read(self, value: Any) -> Any:
        if not isinstance(value, dict):
            raise refuse('an object keyed by table size, such as {"3": [5, 3, 1]}', value)
        points = {}
        for key, places in sorted(super().read(value).items()):
            if key not in _SIZES:
                sizes = f"{SMALLEST_TABLE} to {LARGEST_TABLE}"
                raise ValidationError(
                    Sentence(
                        f"has the key {quote(key)}, but a table seats {sizes}.", **quoted(key=key)
                    )
                )
            if len(places) != _SIZES[key]:
                detail = f"must have {key} numbers, one for each place, not {len(places)}."
                raise ValidationError(
                    {key: [Sentence(detail, size=_SIZES[key], count=len(places))]}
                )
            points[_SIZES[key]] = places
        return points


class ScheduleRequest(RequestSchema):
    """Who is to be seated, and what has been played so far."""

    entrants = List(
        Name(),
        "Who plays this heat. A drop-out leaves this list and stays in results.",
        fewest=SMALLEST_TABLE,
        distinct=True,
        required=True,
    )
    table_size = table_size_field(required=True)
    pairing = any_pairing_field()
    top = Integer(
        SMALLEST_TABLE, doc="Seat only this many of the entrants, the best. Lots decide a tie."
    )
    seed = Seed("Decides the lots. The same request gives the same seating, with or without it.")
    results = List(Nested(GameOrTableInput), "The earlier games, in any order.")
    points = points_field()
    tiebreaks = tiebreaks_field()
    rank_by = rank_by_field()
    highest_wins = _highest_wins_field()

    def build(self, values: Json) -> Json:
        count, size = (
            min(len(values["entrants"]), values.get("top", MAX_COUNT)),
            values["table_size"],
        )
        if table_sizes(count, size)[-1] < SMALLEST_TABLE:
            detail = (
                f"of {size} would leave one of the {count} entrants alone at a table. "
                f"Allow {size + 1}, or seat an even number."
            )
            raise ValidationError({"table_size": [Sentence(detail, value=size, count=count)]})
        _require_countable_results(values)
        if needs_standings(values):
            _require_points_for_every_size(values.get("points"), values.get("results", []))
        return values


class StandingsRequest(RequestSchema):
    """The games of a tournament, and how to count them."""

    entrants = List(
        Name(),
        "Everyone, drop-outs included. With it, any other name in results is refused, and an "
        "entrant who has not played is listed too.",
        distinct=True,
    )
    results = List(Nested(GameInput), "One for each game, in any order.", required=True)
    points = points_field()
    tiebreaks = tiebreaks_field()
    rank_by = rank_by_field()
    highest_wins = _highest_wins_field()

    def build(self, values: Json) -> Json:
        _require_countable_results(values)
        _require_points_for_every_size(values.get("points"), values["results"])
        return values


def needs_standings(schedule: Json) -> bool:
    return schedule.get("top") is not None or schedule.get("pairing") in ("swiss", "snake")


def _require_countable_results(values: Json) -> None:
    by_total, highest_wins = values.get("rank_by") == "total_score", values.get("highest_wins")
    for index, result in enumerate(values.get("results", ())):
        if isinstance(result, Outcome) and (fault := _fault(result, by_total, highest_wins)):
            raise ValidationError({"results": {index: {result.form: fault}}})


def _fault(result: Outcome, by_total: bool, highest_wins: bool | None) -> Any:
    if result.form == "places":
        return ["has no scores for rank_by total_score to add up."] if by_total else None
    if len(result.scores) < SMALLEST_TABLE and not by_total:
        return [too_few_players(len(result.scores))]
    if not highest_wins and min(result.scores.values()) < 0:
        name, score = min(item for item in result.scores.items() if item[1] < 0)
        detail = f"must be 0 or more, not {score}, unless highest_wins is true."
        return {name: [Sentence(detail, minimum=0, value=score)]}
    return None


def _require_points_for_every_size(points: Points | None, results: list[Any]) -> None:
    if points is None:
        return
    for index, result in enumerate(results):
        size = len(result.ranks) if isinstance(result, Outcome) else 0
        if size >= SMALLEST_TABLE and size not in points:
            detail = f"has no entry for a table of {size}, which /results/{index} is."
            raise ValidationError({"points": [Sentence(detail, size=size, result=index)]})


SCHEDULE_REQUEST = Nested(ScheduleRequest)
STANDINGS_REQUEST = Nested(StandingsRequest)
