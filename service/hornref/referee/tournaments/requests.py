"""How the requests for a seating and for standings are read."""

from typing import Any

from marshmallow import ValidationError

from hornref.engine.state import MAX_COUNT, Json
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, SMALLEST_TABLE, Outcome
from hornref.referee.tournaments.results import GameInput, GameOrTableInput
from hornref.referee.tournaments.seating import table_sizes
from hornref.referee.tournaments.tally import TIEBREAKS, Points
from hornref.text.wording import quote
from hornref.wire.fields import ByPlayer, Choice, Integer, List, Name, Nested, Number, Seed, refuse
from hornref.wire.schemas import RequestSchema

_SIZES = {str(size): size for size in range(SMALLEST_TABLE, LARGEST_TABLE + 1)}


def table_size_field(**options: Any) -> Integer:
    doc = "The most players at a table. The tables differ by at most one."
    return Integer(SMALLEST_TABLE, LARGEST_TABLE, doc, **options)


def pairing_field() -> Choice:
    return Choice(
        ["mixed", "swiss"],
        "mixed avoids rematches first, then shares out the small tables. swiss groups by the "
        "standings. Default: mixed.",
    )


def points_field() -> "PointsBySize":
    return PointsBySize(
        "By table size, the points for each place from first to last. It must cover every size "
        "that was played. Default: evenly from 1 to 0."
    )


def tiebreaks_field() -> List:
    doc = "What decides between equal points, in order. Default: relative_score, mean_score."
    return List(Choice(TIEBREAKS), doc, most=len(TIEBREAKS), distinct=True)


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
                raise ValidationError(f"has the key {quote(key)}, but a table seats {sizes}.")
            if len(places) != _SIZES[key]:
                detail = f"must have {key} numbers, one for each place, not {len(places)}."
                raise ValidationError({key: [detail]})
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
    pairing = pairing_field()
    seed = Seed("Decides the lots. The same request gives the same seating, with or without it.")
    results = List(Nested(GameOrTableInput), "The earlier games, in any order.")
    points = points_field()
    tiebreaks = tiebreaks_field()

    def build(self, values: Json) -> Json:
        count, size = len(values["entrants"]), values["table_size"]
        if table_sizes(count, size)[-1] < SMALLEST_TABLE:
            detail = (
                f"of {size} would leave one of the {count} entrants alone at a table. "
                f"Allow {size + 1}, or seat an even number."
            )
            raise ValidationError({"table_size": [detail]})
        if values.get("pairing") == "swiss":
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

    def build(self, values: Json) -> Json:
        _require_points_for_every_size(values.get("points"), values["results"])
        return values


def _require_points_for_every_size(points: Points | None, results: list[Any]) -> None:
    if points is None:
        return
    for index, result in enumerate(results):
        if isinstance(result, Outcome) and (size := len(result.scores)) not in points:
            detail = f"has no entry for a table of {size}, which /results/{index} is."
            raise ValidationError({"points": [detail]})


SCHEDULE_REQUEST = Nested(ScheduleRequest)
STANDINGS_REQUEST = Nested(StandingsRequest)
