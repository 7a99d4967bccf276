"""Finds what an action names, or refuses the action."""

from hornref.engine.errors import IllegalAction, Path
from hornref.referee.tournaments.director.model import Heat, Table, Tournament
from hornref.text.names import Directory
from hornref.text.wording import Sentence, accent_hint, params_of, quote


def require_player(tournament: Tournament, name: str, path: Path = ("player",)) -> None:
    if name not in tournament.roster:
        raise IllegalAction("unknown_player", path, not_entered(tournament, name))


def not_entered(tournament: Tournament, name: str) -> Sentence:
    names = list(tournament.roster)
    hint = accent_hint(name, names) or Directory(names).hint(name)
    text = f"{quote(name)} is not in this tournament.{hint}"
    return Sentence(text, player=name, **params_of(hint))


def require_unfinished(tournament: Tournament) -> None:
    if tournament.is_finished:
        detail = "The tournament is finished. Only set_result can change it now."
        raise IllegalAction("tournament_finished", ("type",), detail)


def last_heat(tournament: Tournament, named: int | None) -> Heat:
    require_unfinished(tournament)
    count = len(tournament.heats)
    if named not in (None, count):
        last = f"the last is heat {count}" if count else "there is none"
        detail = Sentence(f"This is meant for heat {named}, but {last}.", heat=named, last=count)
        raise IllegalAction("wrong_heat", ("heat",), detail)
    if not count:
        raise IllegalAction("no_heat", ("type",), "No heat has been seated.")
    return tournament.heats[-1]


def table_in(heat: Heat, number: int) -> Table:
    if number > len(heat.tables):
        text = f"Heat {heat.number} has no table {number}. Its last is {len(heat.tables)}."
        detail = Sentence(text, heat=heat.number, table=number)
        raise IllegalAction("unknown_table", ("table",), detail)
    return heat.tables[number - 1]


def started_table(tournament: Tournament, heat: int, table: int) -> Table:
    if heat > len(tournament.heats):
        detail = Sentence(f"There is no heat {heat}.", heat=heat, table=table)
        raise IllegalAction("unknown_table", ("heat",), detail)
    if not tournament.heats[heat - 1].is_started:
        detail = Sentence(f"Heat {heat} is only a draft. Start it first.", heat=heat)
        raise IllegalAction("heat_not_started", ("heat",), detail)
    return table_in(tournament.heats[heat - 1], table)


def require_unsettled(heat: int, table: Table, path: Path = ("table",)) -> None:
    if table.is_settled:
        code = "already_confirmed" if table.status == "confirmed" else "table_cancelled"
        text = f"Table {table.number} of heat {heat} is {table.status}. set_result can change that."
        raise IllegalAction(code, path, Sentence(text, heat=heat, table=table.number))


def require_all_settled(tournament: Tournament, path: Path, advice: str) -> None:
    missing = [(h.number, t.number) for h, t in tournament.started_tables() if not t.is_settled]
    if missing:
        (heat, table), count = missing[0], len(missing)
        more = f", nor have {count - 1} more" if count > 1 else ""
        text = f"Table {table} of heat {heat} has no confirmed result{more}. {advice}"
        detail = Sentence(text, heat=heat, table=table, count=count)
        raise IllegalAction("results_missing", path, detail)
