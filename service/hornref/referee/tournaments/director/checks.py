"""Whether a tournament's state can be. The actions rely on nothing else."""

from collections.abc import Iterator
from itertools import islice

from hornref.engine.errors import Defect
from hornref.referee.tournaments.director.heats import wrong_size
from hornref.referee.tournaments.director.lookup import not_entered
from hornref.referee.tournaments.director.model import MOST_SEATS, Heat, Table, Tournament
from hornref.referee.tournaments.director.reports import misfits, status_by
from hornref.text.wording import Sentence, quote

# Each unknown name is held against the whole roster, for a hint.
_MOST_DEFECTS = 5


def defects(tournament: Tournament) -> list[Defect]:
    return list(islice(_of_the_tournament(tournament), _MOST_DEFECTS))


def _of_the_tournament(tournament: Tournament) -> Iterator[Defect]:
    stage, seats = 1, 0
    for index, heat in enumerate(tournament.heats):
        for defect in _of_a_heat(tournament, heat, index + 1, stage):
            yield defect.under("heats", index)
        stage, seats = heat.stage, seats + len(heat.seats)
    if seats > MOST_SEATS:
        text = f"A tournament has {MOST_SEATS:,} seats in all its heats at most, not {seats:,}."
        yield Defect("invalid_heat", ("heats",), Sentence(text, limit=MOST_SEATS, count=seats))
    tables = (table for heat in tournament.heats for table in heat.tables)
    if tournament.is_finished and not all(table.is_settled for table in tables):
        detail = "The tournament is finished, but not every table is confirmed or cancelled."
        yield Defect("invalid_status", ("finished",), detail)


def _of_a_heat(tournament: Tournament, heat: Heat, number: int, stage: int) -> Iterator[Defect]:
    """`stage` is that of the heat before."""
    if heat.number != number:
        yield Defect("invalid_heat", ("heat",), f"Heat {heat.number} stands in place {number}.")
    if heat.stage not in (stage, stage + 1):
        detail = f"Heat {number} must be in stage {stage} or {stage + 1}, not {heat.stage}."
        yield Defect("invalid_heat", ("stage",), detail)
    if not heat.is_started and number < len(tournament.heats):
        detail = f"Heat {number} has not started, but only the last heat can be a draft."
        yield Defect("invalid_heat", ("started",), detail)
    if (heat.cut is not None) != (heat.stage > stage):
        yield Defect(
            "invalid_heat", ("cut",), "A heat has a cut if it opens a stage, and only then."
        )
    if heat.cut:
        if not (heat.is_by_standings and heat.cut.qualified <= heat.cut.among):
            detail = "A cut goes by the standings, and those who qualified are among its players."
            yield Defect("invalid_heat", ("cut",), detail)
        for name in sorted(heat.cut.among - tournament.roster.keys()):
            yield Defect("unknown_player", ("cut", "among"), not_entered(tournament, name))
    for index, table in enumerate(heat.tables):
        if table.number != index + 1:
            detail = f"Table {table.number} stands in place {index + 1}."
            yield Defect("invalid_heat", ("tables", index, "table"), detail)
        for defect in (*_of_the_seats(tournament, heat, table), *_of_the_status(heat, table)):
            yield defect.under("tables", index)
        for defect in _of_the_results(tournament, table):
            yield defect.under("tables", index)


def _of_the_seats(tournament: Tournament, heat: Heat, table: Table) -> Iterator[Defect]:
    if len(table.players) not in tournament.setup.sizes:
        size = wrong_size(tournament.setup, len(table.players))
        yield Defect("invalid_table_size", ("players",), size)
    for seat, name in enumerate(table.players):
        if name not in tournament.roster:
            yield Defect("unknown_player", ("players", seat), not_entered(tournament, name))
        elif heat.seats[name] is not table:
            detail = Sentence(f"{quote(name)} sits twice in heat {heat.number}.", player=name)
            yield Defect("seated_twice", ("players", seat), detail)
        elif tournament.roster[name] == "withdrawn" and not heat.is_started:
            detail = Sentence(f"{quote(name)} has withdrawn, but is in the draft.", player=name)
            yield Defect("invalid_heat", ("players", seat), detail)


def _of_the_status(heat: Heat, table: Table) -> Iterator[Defect]:
    if (table.status == "confirmed") != (table.result is not None):
        detail = "A table has a result if it is confirmed, and only then."
    elif not heat.is_started and table.status != "open":
        detail = f"A table of a draft is open, not {table.status}."
    elif table.status == "cancelled" and status_by(table.reports) == "confirmed":
        detail = "Its reports have confirmed this table, so it cannot be cancelled."
    elif not table.is_settled and table.status != (status := status_by(table.reports)):
        detail = f"By its reports this table is {status}, not {table.status}."
    else:
        return
    yield Defect("invalid_status", ("status",), detail)


def _of_the_results(tournament: Tournament, table: Table) -> Iterator[Defect]:
    if table.result:
        yield from (defect.under("result") for defect in misfits(tournament, table, table.result))
    yet_to_report = set(table.players)
    for index, (player, result) in enumerate(table.reports):
        if player not in yet_to_report:
            text = f"{quote(player)} does not sit at this table, or has two reports."
            path = ("reports", index, "player")
            yield Defect("not_at_table", path, Sentence(text, player=player))
        yet_to_report.discard(player)
        for defect in misfits(tournament, table, result):
            yield defect.under("reports", index, "result")
