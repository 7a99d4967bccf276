"""Moving a player within the last heat."""

from hornref.engine.errors import IllegalAction, Path
from hornref.engine.state import Json
from hornref.referee.tournaments.director import lookup
from hornref.referee.tournaments.director.heats import require_playing, require_room, require_size
from hornref.referee.tournaments.director.model import Heat, Table, Tournament
from hornref.text.wording import Sentence, quote


def move(
    tournament: Tournament,
    player: str,
    table: int | None = None,
    swap_with: str | None = None,
    heat: int | None = None,
) -> list[Json]:
    lookup.require_player(tournament, player)
    last = lookup.last_heat(tournament, heat)
    if swap_with is not None:
        lookup.require_player(tournament, swap_with, ("swap_with",))
        return _swap(tournament, last, player, swap_with)

    old, new = last.seats.get(player), lookup.table_in(last, table) if table else None
    _require_open(last, old, ("player",))
    _require_open(last, new, ("table",))
    event = _reseat(tournament, last, player, new, ("player",))
    if old and old is not new:
        old.players.remove(player)
        require_size(tournament.setup, len(old.players), ("player",))
    if new and old is not new:
        new.players.append(player)
        require_size(tournament.setup, len(new.players), ("table",))
        require_room(tournament)
    return [event]


def _swap(tournament: Tournament, heat: Heat, one: str, other: str) -> list[Json]:
    """Each takes the other's very seat. One of them may have none."""
    here, there = heat.seats.get(one), heat.seats.get(other)
    if not (here or there):
        text = f"Neither {quote(one)} nor {quote(other)} has a seat in heat {heat.number}."
        raise IllegalAction("not_at_table", ("swap_with",), Sentence(text, player=other))
    _require_open(heat, here, ("player",))
    _require_open(heat, there, ("swap_with",))
    events = [
        _reseat(tournament, heat, one, there, ("player",)),
        _reseat(tournament, heat, other, here, ("swap_with",)),
    ]
    for table in filter(None, [here] if here is there else [here, there]):
        table.players = [{one: other, other: one}.get(name, name) for name in table.players]
    return events


def _reseat(tournament: Tournament, heat: Heat, name: str, new: Table | None, path: Path) -> Json:
    old = heat.seats.pop(name, None)
    if new:
        if not old:
            require_playing(tournament, name, path)
        heat.seats[name] = new
    return {
        "type": "player_moved",
        "player": name,
        "heat": heat.number,
        "table": new and new.number,
        "from_table": old and old.number,
    }


def _require_open(heat: Heat, table: Table | None, path: Path) -> None:
    if table and table.status != "open":
        lookup.require_unsettled(heat.number, table, path)
        text = f"Table {table.number} has reported, so its players are fixed. Open it again first."
        detail = Sentence(text, heat=heat.number, table=table.number)
        raise IllegalAction("table_not_open", path, detail)
