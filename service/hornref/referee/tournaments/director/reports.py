"""A table's result: as its players report it, or as the host sets it."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from hornref.engine.errors import Defect, IllegalAction
from hornref.engine.state import Json
from hornref.referee import records
from hornref.referee.tournaments.director import lookup
from hornref.referee.tournaments.director.heats import void_draft
from hornref.referee.tournaments.director.model import (
    Report,
    Status,
    Table,
    Tournament,
    result_json,
)
from hornref.referee.tournaments.operations import path_to
from hornref.referee.tournaments.outcomes import Outcome
from hornref.text.wording import Sentence, join_words, quote


class GameRecord(NamedTuple):
    given: Json
    values: Json
    """As `records.RECORD` has read it."""


def report(
    tournament: Tournament, heat: int, table: int, player: str, result: Outcome
) -> list[Json]:
    lookup.require_player(tournament, player)
    at = lookup.started_table(tournament, heat, table)
    if player not in at.players:
        raise IllegalAction(*_stranger(tournament, at, player).under("player"))
    lookup.require_unsettled(heat, at)
    _require_fitting(tournament, at, result)
    at.reports = [*(old for old in at.reports if old.player != player), Report(player, result)]
    at.status = status_by(at.reports)

    where = {"heat": heat, "table": table}
    events = [{"type": "result_reported", **where, "player": player, "result": result_json(result)}]
    if at.status == "disputed":
        events.append({"type": "result_disputed", **where})
    elif at.status == "confirmed":
        events += _settle(tournament, heat, at, at.reports[0].result)
    return events


def set_result(
    tournament: Tournament,
    heat: int,
    table: int,
    result: Outcome | None = None,
    record: GameRecord | None = None,
    forfeits: Sequence[str] = (),
    note: str | None = None,
) -> list[Json]:
    at = lookup.started_table(tournament, heat, table)
    if record:
        result = _replayed(tournament, at, record.values)
    if result:
        _require_fitting(tournament, at, result)
        for index, name in enumerate(forfeits):
            if name not in at.players:
                raise IllegalAction(*_stranger(tournament, at, name).under("forfeits", index))
        result = result._replace(forfeits=list(dict.fromkeys([*result.forfeits, *forfeits])))
    else:
        at.reports, tournament.is_finished = [], False
    return _settle(tournament, heat, at, result, note)


def cancel_table(tournament: Tournament, heat: int, table: int) -> list[Json]:
    at = lookup.started_table(tournament, heat, table)
    lookup.require_unsettled(heat, at)
    at.status = "cancelled"
    return [{"type": "table_cancelled", "heat": heat, "table": table}]


def status_by(reports: Sequence[Report]) -> Status:
    if len(reports) < 2:
        return "reported" if reports else "open"
    first, *others = (_meaning(report.result) for report in reports)
    return "confirmed" if all(other == first for other in others) else "disputed"


def misfits(tournament: Tournament, table: Table, result: Outcome) -> Iterator[Defect]:
    """Why the standings could not count this result for this table."""
    for name in result.players:
        if name not in table.players:
            yield _stranger(tournament, table, name).under(*path_to(name, result))
    if absent := [name for name in table.players if name not in result.players]:
        text = f"The result leaves out {join_words(map(quote, absent))}."
        yield Defect("invalid_result", (result.form,), Sentence(text, players=absent))
    for index, name in enumerate(result.forfeits):
        if name not in table.players:
            yield _stranger(tournament, table, name).under("forfeits", index)
    if result.form == "places" and tournament.setup.rank_by == "total_score":
        detail = "This tournament ranks by total_score, so a result needs scores."
        yield Defect("invalid_result", ("places",), detail)


def _settle(
    tournament: Tournament, heat: int, table: Table, result: Outcome | None, note: str | None = None
) -> list[Json]:
    before, was_cancelled = table.result, table.status == "cancelled"
    table.result = result
    table.status = "confirmed" if result else "open"
    event: Json = {"type": "table_reopened", "heat": heat, "table": table.number}
    if result:
        event |= {"type": "result_confirmed", "result": result_json(result)}
    event |= {"replaced": before and result_json(before), "note": note}
    has_changed = was_cancelled or (before and _meaning(before)) != (result and _meaning(result))
    return [event, *(void_draft(tournament, "results") if has_changed else ())]


def _meaning(result: Outcome) -> object:
    """All that counts of a result, however it was written."""
    order = sorted(result.ranks.values())
    places = {name: order.index(rank) for name, rank in result.ranks.items()}
    return dict(result.scores), places, set(result.forfeits)


def _require_fitting(tournament: Tournament, table: Table, result: Outcome) -> None:
    if defect := next(misfits(tournament, table, result), None):
        raise IllegalAction(*defect.under("result"))


def _stranger(tournament: Tournament, table: Table, name: str) -> Defect:
    if name not in tournament.roster:
        return Defect("unknown_player", (), lookup.not_entered(tournament, name))
    text = f"{quote(name)} does not sit at table {table.number} in that heat."
    return Defect("not_at_table", (), Sentence(text, player=name, table=table.number))


def _replayed(tournament: Tournament, table: Table, record: Json) -> Outcome:
    played, wanted = record["setup"].setup, tournament.setup
    for key, given, own in (
        ("game", [played.game], [wanted.game]),
        ("options", _listed(played.options), _listed(wanted.options)),
        ("players", played.players, table.players),
    ):
        if set(given) != set(own):
            lacked = [each for each in own if each not in given]
            difference = "lacks" if lacked else "also has"
            which = join_words(map(quote, lacked or [each for each in given if each not in own]))
            text = f"The record does not have the {key} of this table. It {difference} {which}."
            detail = Sentence(text, key=key)
            raise IllegalAction("wrong_record", ("record", "setup", key), detail)
    result, defects = records.replayed(record)
    if defects:
        code, path, cause = defects[0]
        detail = Sentence(f"The record does not verify. {cause}", cause=code)
        raise IllegalAction("invalid_record", ("record", *path), detail)
    assert result is not None
    return Outcome.of_result(result)


def _listed(options: Any) -> list[str]:
    return [f"{key}: {json.dumps(value)}" for key, value in options.to_json().items()]
