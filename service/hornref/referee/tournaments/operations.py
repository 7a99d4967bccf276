"""Seating and standings, JSON value in and JSON value out. Both raise Problem."""

from collections.abc import Collection, Iterable, Iterator
from itertools import chain

from hornref.engine.errors import Defect, Path
from hornref.engine.state import Json
from hornref.referee.tournaments import seating
from hornref.referee.tournaments.outcomes import Outcome
from hornref.referee.tournaments.requests import (
    SCHEDULE_REQUEST,
    STANDINGS_REQUEST,
    needs_standings,
)
from hornref.referee.tournaments.results import Unplayed
from hornref.referee.tournaments.tally import DEFAULT_TIEBREAKS, Tally
from hornref.text.names import Directory
from hornref.text.wording import Sentence, params_of, quote
from hornref.wire.problems import INVALID_STATE, TOO_LARGE
from hornref.wire.schemas import read


def schedule(request: Json) -> Json:
    """The request and the answer of `POST /tournaments/schedule`."""
    values = read(SCHEDULE_REQUEST, request)
    results, seed = values.get("results", []), values.get("seed", "")
    _refuse(_absent_forfeits(results))
    names, size = values["entrants"], values["table_size"]
    if needs_standings(values):
        names = seating.seeding(_standings(names, values), seed)[: values.get("top")]
    met = (result.players if isinstance(result, Outcome) else result for result in results)
    tables = seating.seat(names, size, values.get("pairing", "mixed"), met, seed)
    return {"tables": [{"players": players} for players in tables]}


def standings(request: Json, *, most_entrants: int | None = None) -> Json:
    """The request and the answer of `POST /tournaments/standings`.

    `most_entrants` limits the names that the results bring in where the request lists none.
    """
    values = read(STANDINGS_REQUEST, request)
    results = values["results"]
    entrants = values.get("entrants")
    if entrants is None:
        entrants = set().union(*(result.players for result in results))
        if most_entrants is not None and len(entrants) > most_entrants:
            detail = f"The results may name {most_entrants:,} entrants, not {len(entrants):,}."
            raise TOO_LARGE.at(
                "limit_exceeded",
                ("results",),
                Sentence(detail, limit=most_entrants, count=len(entrants)),
            )
    _refuse(chain(_unknown_players(results, frozenset(entrants)), _absent_forfeits(results)))
    return {"standings": _standings(entrants, values)}


def _standings(entrants: Iterable[str], values: Json) -> list[Json]:
    tally = Tally(
        entrants,
        values.get("points"),
        values.get("tiebreaks", DEFAULT_TIEBREAKS),
        rank_by=values.get("rank_by", "points"),
        highest_wins=values.get("highest_wins", False),
    )
    for result in values.get("results", ()):
        if isinstance(result, Outcome):
            tally.add(result)
    return tally.standings()


def _refuse(defects: Iterator[Defect]) -> None:
    if first := next(defects, None):
        raise INVALID_STATE.of(chain([first], defects))


def _unknown_players(results: list[Outcome], entrants: frozenset[str]) -> Iterator[Defect]:
    """Each name that is not an entrant's, where it first appears."""
    seen, directory = set(entrants), None
    for index, result in enumerate(results):
        if seen.issuperset(result.players):
            continue
        directory = directory or Directory(entrants)
        for name in sorted(set(result.players) - seen):
            seen.add(name)
            detail = _not_among(name, "one of the entrants", directory)
            yield Defect("unknown_player", ("results", index, *path_to(name, result)), detail)


def _not_among(name: str, where: str, directory: Directory) -> Sentence:
    hint = directory.hint(name)
    return Sentence(f"{quote(name)} is not {where}.{hint}", player=name, **params_of(hint))


def path_to(name: str, result: Outcome) -> Path:
    if result.form != "ranking":
        return (result.form, name)
    return ("ranking", list(result.players).index(name), "player")


def _absent_forfeits(results: Collection[Outcome | Unplayed]) -> Iterator[Defect]:
    for index, result in enumerate(results):
        if not isinstance(result, Outcome):
            continue
        for place, name in enumerate(result.forfeits):
            if name not in result.players:
                detail = _not_among(name, "in this game", Directory(result.players))
                yield Defect("unknown_player", ("results", index, "forfeits", place), detail)
