"""What an organiser can do. Most of it is passed on to the referee as it is."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from hornref.engine.state import Json
from hornref.table.game.model import digest
from hornref.table.game.refusal import Refusal
from hornref.table.tournament import names as lists
from hornref.table.tournament import offer
from hornref.table.tournament.changes import Changed, Facts
from hornref.table.tournament.model import Actor, Place, Tournament

_MOST_LINKS = 20
_MOST_ORGANISERS = 50


class Order(NamedTuple):
    actions: Sequence[Json] = ()
    notices: Sequence[Json] = ()
    is_online: bool | None = None


Command = Callable[..., Order | None]


def as_organiser(
    command: Command, tournament: Tournament, facts: Facts, browser: str, **arguments: Any
) -> Changed | None:
    """Every command goes through here."""
    tournament.require_organiser(browser)
    by = Actor(tournament.player_of(browser), tournament.organisers[browser])
    order = command(tournament, facts, **arguments)
    return None if order is None else Changed(by, *order)


def add(tournament: Tournament, facts: Facts, names: str) -> Order | None:
    """A list that has grown can be pasted again, whole."""
    wanted = lists.pasted(names)
    new = lists.new_among(wanted, tournament.names)
    if not wanted:
        raise Refusal(400, "Type a name, so that the others know who you are.")
    if not new:
        raise Refusal(409, "{player} is already in this tournament.", player=wanted[0])
    return Order([{"type": "enter", "player": name} for name in new])


def enter(tournament: Tournament, facts: Facts, player: str) -> Order:
    name = lists.listed_as(player, tournament.names) or lists.typed(player)
    return Order([{"type": "enter", "player": name}])


def withdraw(tournament: Tournament, facts: Facts, player: str, unseat: bool) -> Order:
    place, actions = tournament.last_place_of(player), [{"type": "withdraw", "player": player}]
    # In a game that has begun, a bot plays on for them.
    if unseat and place and place.heat["started"] and _is_waiting(place, facts):
        return Order([{"type": "move", "player": player, "table": None}, *actions])
    return Order(actions)


def seat(tournament: Tournament, facts: Facts, online: bool | None, **wishes: Any) -> Order:
    offer.require_online(tournament.state["game"], online)
    return Order([{"type": "seat_heat", **wishes}], is_online=online)


def move(tournament: Tournament, facts: Facts, **move: Any) -> Order:
    places = [tournament.last_place_of(move.get(key)) for key in ("player", "swap_with")]
    if move.get("table"):
        places.append(tournament.place(move["heat"], move["table"]))
    for place in filter(None, places):
        if facts.has_begun(place.sitting) and not place.is_settled:
            raise Refusal(
                409,
                "Table {table} has begun its game online, so its players are fixed.",
                table=place.table["table"],
            )
    return Order([{"type": "move", "table": None, **move}])


def start(tournament: Tournament, facts: Facts, heat: int, draft: int) -> Order:
    _require_as_shown(tournament, heat, draft)
    return Order([{"type": "start_heat", "heat": heat}])


def cancel_heat(tournament: Tournament, facts: Facts, heat: int, draft: int) -> Order:
    _require_as_shown(tournament, heat, draft)
    return Order([{"type": "cancel_heat", "heat": heat}])


def cancel_table(tournament: Tournament, facts: Facts, **where: int) -> Order:
    return Order([{"type": "cancel_table", **where}])


def set_result(tournament: Tournament, facts: Facts, note: str, **result: Any) -> Order:
    return Order([{"type": "set_result", **result, "note": note.strip() or None}])


def finish(tournament: Tournament, facts: Facts) -> Order:
    has_draft = any(not heat["started"] for heat in tournament.state["heats"])
    return Order([*([{"type": "cancel_heat"}] if has_draft else []), {"type": "finish"}])


def resume(tournament: Tournament, facts: Facts) -> Order | None:
    """Only opening a table undoes a finish, so one is opened and at once settled as it was."""
    place = next(tournament.places(), None)
    if not (tournament.state["finished"] and place):
        return None
    reopen, result = {"type": "set_result", **place.where, "result": None}, place.table["result"]
    settle = reopen | {"result": result} if result else {"type": "cancel_table", **place.where}
    return Order([reopen, settle], [{"type": "resumed"}])


def switch(
    tournament: Tournament, facts: Facts, heat: int, table: int, online: bool
) -> Order | None:
    place = tournament.place(heat, table)
    offer.require_online(tournament.state["game"], online)
    if place.sitting.is_online == online:
        return None
    if place.table["status"] != "open":
        raise Refusal(409, "This table has a result or a report. Open it again first.")
    place.sitting.is_online, place.sitting.game = online, facts.game_id(heat, table)
    return Order(notices=[{"type": "table_switched", **place.where, "online": online}])


def unlink(tournament: Tournament, facts: Facts, player: str) -> Order | None:
    if player not in tournament.phones:
        return None
    tournament.take_phone(player, "removed")
    return Order(notices=[{"type": "phone_left", "player": player}])


def door(tournament: Tournament, facts: Facts, name: str, code: str, let_in: bool) -> Order:
    knock = next((k for k in tournament.knocks if (k.name, k.code) == (name, code)), None)
    if knock is None:
        raise Refusal(409, "That request has been answered or withdrawn.")
    tournament.knocks.remove(knock)
    if not let_in:
        tournament.bid_farewell(knock.browser, "refused")
        return Order()
    tournament.give_phone(name, knock.browser)
    return Order(notices=[{"type": "phone_let_in", "player": name}])


def set_open(tournament: Tournament, facts: Facts, is_open: bool) -> Order | None:
    if tournament.is_open == is_open:
        return None
    tournament.is_open = is_open
    return Order(notices=[{"type": "joining_opened" if is_open else "joining_closed"}])


def make_link(tournament: Tournament, facts: Facts, secret: str) -> Order | None:
    if digest(secret) in tournament.links:
        return None
    tournament.links = [*tournament.links, digest(secret)][-_MOST_LINKS:]
    return Order()


def revoke(tournament: Tournament, facts: Facts, browser: str) -> Changed:
    tournament.require_organiser(browser)
    number = tournament.organisers[browser]
    tournament.organisers, tournament.links = {browser: number}, []
    return Changed(Actor(tournament.player_of(browser), number), notices=[{"type": "revoked"}])


def follow_link(tournament: Tournament, facts: Facts, browser: str, secret: str) -> Changed | None:
    if browser in tournament.organisers:
        return None
    if digest(secret) not in tournament.links or len(tournament.organisers) >= _MOST_ORGANISERS:
        raise Refusal(403, "This link for organisers no longer works. Ask for a new one.")
    tournament.admit_organiser(browser)
    by = Actor(tournament.player_of(browser), tournament.organisers[browser])
    return Changed(by, notices=[{"type": "organiser_joined"}])


def _is_waiting(place: Place, facts: Facts) -> bool:
    return place.table["status"] == "open" and not facts.has_begun(place.sitting)


def _require_as_shown(tournament: Tournament, heat: int, draft: int) -> None:
    """Another organiser may have seated the heat anew, or a latecomer voided it."""
    if (heat, draft) != (len(tournament.sittings), tournament.drafted_in):
        raise Refusal(409, "The seating has changed in the meantime. Look at it again.")
