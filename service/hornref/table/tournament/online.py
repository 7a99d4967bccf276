"""A table's online game: an ordinary one with reserved seats, whose result the tournament takes."""

from dataclasses import replace
from typing import NamedTuple

from hornref.engine.state import Json
from hornref.table.game import changes as game_changes
from hornref.table.game import records, seating
from hornref.table.game.model import STAND_IN, Fixture, Game, Seat, TableListing
from hornref.table.game.refusal import Refusal
from hornref.table.tournament.changes import Changed, Facts
from hornref.table.tournament.model import Actor, Place, Tournament


class Reservation(NamedTuple):
    """What a game that has begun must keep in step with its tournament."""

    phones: dict[str, str | None]
    counts: bool


def reservation(tournament: Tournament, place: Place) -> Reservation:
    phones = {name: tournament.phones.get(name) for name in place.table["players"]}
    return Reservation(phones, counts=place.sitting.is_counted or not place.is_settled)


def reservations(tournament: Tournament) -> dict[str, Reservation]:
    """By the id of the game."""
    online = (place for place in tournament.places() if place.sitting.is_online)
    return {place.sitting.game: reservation(tournament, place) for place in online}


def require_seat(tournament: Tournament, browser: str, heat: int, table: int) -> Place:
    player, place = tournament.require_player(browser), tournament.place(heat, table)
    if player not in place.table["players"]:
        raise Refusal(403, "{player} does not sit at that table.", player=player)
    if not place.awaits_its_game:
        raise Refusal(409, "This table is not playing online just now.")
    return place


def new_game(tournament: Tournament, place: Place, listing: TableListing, patience: float) -> Game:
    seats = [
        Seat(name, bot=STAND_IN) if name in tournament.bots else Seat(name, is_reserved=True)
        for name in place.table["players"]
    ]
    game = Game(place.sitting.game, listing, tournament.state["options"], None, seats)
    game.fixture = Fixture(
        tournament.id, tournament.title, **place.where, is_final=place.is_final, patience=patience
    )
    return game


def deal(game: Game, facts: game_changes.Facts, wanted: Reservation) -> game_changes.Changed:
    keep_in_step(game, facts, wanted)
    return seating.deal(game, facts)


def keep_in_step(
    game: Game, facts: game_changes.Facts, wanted: Reservation
) -> game_changes.Changed | None:
    assert game.fixture is not None
    before = game.fixture, [seat.browsers for seat in game.seats]
    game.fixture = replace(game.fixture, counts=wanted.counts)
    for seat in game.seats:
        seat.browsers = list(filter(None, [wanted.phones.get(seat.name)]))
    is_same = before == (game.fixture, [seat.browsers for seat in game.seats])
    return None if is_same else game_changes.Changed()


def result_of(game: Game, actions: list[Json]) -> Json:
    return {"record": records.record(game, actions), "forfeits": game.forfeits}


def take_results(tournament: Tournament, facts: Facts, results: dict[str, Json]) -> Changed | None:
    """`results` are by the id of the game. The desk may have settled a table in the meantime."""
    actions = []
    for place in tournament.places():
        if place.awaits_its_game and (result := results.get(place.sitting.game)):
            place.sitting.is_counted = True
            actions.append({"type": "set_result", **place.where, **result})
    return Changed(Actor(), actions) if actions else None
