"""Drafting, starting and cancelling a heat, and the end of the tournament."""

from collections.abc import Iterable
from typing import Literal

from hornref.engine.errors import IllegalAction, Path
from hornref.engine.state import Json
from hornref.referee.tournaments import seating, stages
from hornref.referee.tournaments.director import lookup
from hornref.referee.tournaments.director.model import (
    MOST_HEATS,
    MOST_SEATS,
    MOST_STAGES,
    CutMade,
    Heat,
    Setup,
    Table,
    Tournament,
)
from hornref.referee.tournaments.director.ranking import standings
from hornref.referee.tournaments.director.words import as_span
from hornref.referee.tournaments.outcomes import SMALLEST_TABLE
from hornref.text.wording import Sentence, join_words, quote


def seat_heat(
    tournament: Tournament,
    pairing: str = "mixed",
    table_size: int | None = None,
    top: int | None = None,
    partial: bool = False,
    tables: seating.Tables | None = None,
) -> list[Json]:
    lookup.require_unfinished(tournament)
    if tournament.draft:
        tournament.heats.pop()
    if top:
        lookup.require_all_settled(tournament, ("top",), "A cut needs them all.")
    elif pairing != "mixed" and not partial:
        lookup.require_all_settled(tournament, ("pairing",), 'To go on, say "partial": true.')
    fields = tournament.fields()
    names = stages.eligible(tournament.playing, stages.last_stage(fields), fields)
    if tables is None:
        tables = _search(tournament, names, pairing, table_size, top)
    else:
        _require_seating(tournament, names, tables, top)

    number, stage = len(tournament.heats) + 1, stages.next_stage(fields, is_cut=bool(top))
    heat = Heat(number, stage, [Table(at, list(players)) for at, players in enumerate(tables, 1)])
    heat.is_by_standings = bool(top) or pairing != "mixed"
    heat.cut = CutMade(set(names), set(heat.seats)) if top else None
    tournament.heats.append(heat)
    require_room(tournament)
    return [{"type": "heat_drafted", "heat": number, "stage": stage, "tables": tables}]


def start_heat(tournament: Tournament, heat: int | None = None) -> list[Json]:
    last = lookup.last_heat(tournament, heat)
    if last.is_started:
        detail = Sentence(f"Heat {last.number} has already started.", heat=last.number)
        raise IllegalAction("already_started", ("type",), detail)
    last.is_started = True
    return [{"type": "heat_started", "heat": last.number, "stage": last.stage}]


def cancel_heat(tournament: Tournament, heat: int | None = None) -> list[Json]:
    last = lookup.last_heat(tournament, heat)
    if confirmed := next((table for table in last.tables if table.result), None):
        lookup.require_unsettled(last.number, confirmed, ("type",))
    return [_cancel(tournament, "host")]


def void_draft(tournament: Tournament, reason: Literal["roster", "results"]) -> list[Json]:
    draft = tournament.draft
    if draft and (reason == "roster" or draft.is_by_standings):
        return [_cancel(tournament, reason)]
    return []


def finish(tournament: Tournament) -> list[Json]:
    lookup.require_unfinished(tournament)
    lookup.require_all_settled(tournament, ("type",), "Set each result, or cancel its table.")
    if draft := tournament.draft:
        text = f"Heat {draft.number} is drafted, and has no results. Play it, or cancel it."
        detail = Sentence(text, heat=draft.number, count=len(draft.tables))
        raise IllegalAction("results_missing", ("type",), detail)
    tournament.is_finished = True
    return [{"type": "tournament_finished"}]


def require_size(setup: Setup, size: int, path: Path) -> None:
    if size not in setup.sizes:
        raise IllegalAction("invalid_table_size", path, wrong_size(setup, size))


def wrong_size(setup: Setup, size: int) -> Sentence:
    allow = "the game allows" if setup.points is None else "the game and the points allow"
    span = as_span(setup.sizes)
    sizes = "{} to {}".format(*span) if span else join_words(setup.sizes, "or")
    text = f"A table would have {size}, but {allow} only {sizes} players."
    return Sentence(text, size=size, allowed=list(setup.sizes))


def require_room(tournament: Tournament) -> None:
    for count, limit, what in (
        (len(tournament.heats), MOST_HEATS, "heats"),
        (tournament.heats[-1].stage, MOST_STAGES, "stages"),
        (sum(len(heat.seats) for heat in tournament.heats), MOST_SEATS, "seats in all its heats"),
    ):
        if count > limit:
            detail = Sentence(f"A tournament has {limit:,} {what} at most.", limit=limit)
            raise IllegalAction("tournament_full", ("type",), detail)


def require_playing(tournament: Tournament, name: str, path: Path) -> None:
    if tournament.roster[name] == "withdrawn":
        detail = Sentence(f"{quote(name)} has withdrawn, and must enter again.", player=name)
        raise IllegalAction("already_withdrawn", path, detail)


def _cancel(tournament: Tournament, reason: str) -> Json:
    return {"type": "heat_cancelled", "heat": tournament.heats.pop().number, "reason": reason}


def _search(
    tournament: Tournament, names: list[str], pairing: str, table_size: int | None, top: int | None
) -> seating.Tables:
    setup, count = tournament.setup, min(len(names), top or len(names))
    if count < SMALLEST_TABLE:
        text = f"A heat takes {SMALLEST_TABLE} players or more, and there are {count} to seat."
        detail = Sentence(text, minimum=SMALLEST_TABLE, count=count)
        raise IllegalAction("too_few_players", ("type",), detail)
    size = table_size or setup.table_size
    for each in seating.table_sizes(count, size):
        require_size(setup, each, ("table_size" if table_size else "type",))
    if top or pairing != "mixed":
        names = seating.seeding(standings(tournament, names), setup.seed)[:top]
    return seating.seat(names, size, pairing, _met(tournament), setup.seed)


def _met(tournament: Tournament) -> Iterable[list[str]]:
    return (t.players for _, t in tournament.started_tables() if t.status != "cancelled")


def _require_seating(
    tournament: Tournament, eligible: list[str], tables: seating.Tables, top: int | None
) -> None:
    may_sit, seated = set(eligible), set[str]()
    for index, players in enumerate(tables):
        for seat, name in enumerate(players):
            path = ("tables", index, seat)
            lookup.require_player(tournament, name, path)
            require_playing(tournament, name, path)
            if name in seated:
                detail = Sentence(f"{quote(name)} would sit twice in this heat.", player=name)
                raise IllegalAction("seated_twice", path, detail)
            if name not in may_sit:
                text = f"{quote(name)} did not make the cut. Only move can seat them now."
                raise IllegalAction("missed_cut", path, Sentence(text, player=name))
            seated.add(name)
        require_size(tournament.setup, len(players), ("tables", index))
    if top and len(seated) > top:
        detail = Sentence(f"The tables seat {len(seated)}, but top is {top}.", count=len(seated))
        raise IllegalAction("missed_cut", ("tables",), detail)
