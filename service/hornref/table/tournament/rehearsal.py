"""The bots of a rehearsal. They play and report by themselves, and cause an evening's troubles."""

import random
from collections.abc import Callable, Iterator
from functools import partial

from hornref.engine.state import Json
from hornref.referee.live_game import LiveGame
from hornref.table.tournament import names, offer
from hornref.table.tournament.changes import Changed, Facts
from hornref.table.tournament.model import Actor, Place, Tournament

BOTS = (
    *("Angus", "Bruno", "Carla", "Daisy", "Elsa", "Ferdi", "Greta", "Hugo"),
    *("Ines", "Jun", "Kai", "Mika", "Nora", "Olga", "Resi", "Toro"),
)
_LATECOMER = "Lotte"
_DISPUTE = {"heat": 1, "table": 2}
_SLOW_TABLE = {"heat": 2, "table": 3}
_SECONDS_A_GAME, _SECONDS_A_SLOW_GAME, _SECONDS_BETWEEN_TAPS = 2, 25, 1
_FIGURES = {"scores": "score", "places": "rank"}

Move = Callable[[], Changed]


def due_at(tournament: Tournament) -> float | None:
    return min((moment for moment, _ in _moves(tournament)), default=None)


def act(tournament: Tournament, facts: Facts) -> Changed | None:
    return next((move() for moment, move in _moves(tournament) if moment <= facts.now), None)


def _moves(tournament: Tournament) -> Iterator[tuple[float, Move]]:
    for place in tournament.places() if tournament.bots else ():
        if place.sitting.started_at is None or place.is_settled:
            continue
        seconds = _SECONDS_A_SLOW_GAME if place.where == _SLOW_TABLE else _SECONDS_A_GAME
        taps = place.table["table"] + len(place.table["reports"])
        if move := _at_the_table(tournament, place):
            yield place.sitting.started_at + seconds + taps * _SECONDS_BETWEEN_TAPS, move
        if place.where == _SLOW_TABLE and _awaits_the_latecomer(tournament):
            yield place.sitting.started_at + _SECONDS_A_GAME, partial(_come_late, tournament)


def _awaits_the_latecomer(tournament: Tournament) -> bool:
    has_come = _LATECOMER in tournament.bots or names.listed_as(_LATECOMER, tournament.names)
    return len(tournament.sittings) == _SLOW_TABLE["heat"] and not has_come


def _at_the_table(tournament: Tournament, place: Place) -> Move | None:
    players, reports = place.table["players"], place.table["reports"]
    bots = [name for name in players if name in tournament.bots]
    if place.sitting.is_online:
        return partial(_play_online, tournament, place) if bots == players else None
    if not bots or len(reports) > 1:
        return None
    if not reports:
        return partial(_report, place, bots[0], partial(_result, tournament, place))
    if reports[0]["player"] not in bots:
        return partial(_report, place, bots[0], lambda: reports[0]["result"])
    # A person at the table is to confirm it.
    if bots != players:
        return None
    slip = _misread if place.where == _DISPUTE else dict
    other = next(name for name in bots if name != reports[0]["player"])
    return partial(_report, place, other, lambda: slip(reports[0]["result"]))


def _come_late(tournament: Tournament) -> Changed:
    tournament.bots.append(_LATECOMER)
    return Changed(Actor(_LATECOMER), [{"type": "enter", "player": _LATECOMER}])


def _report(place: Place, bot: str, result: Callable[[], Json]) -> Changed:
    action = {"type": "report", **place.where, "player": bot, "result": result()}
    return Changed(Actor(bot), [action])


def _play_online(tournament: Tournament, place: Place) -> Changed:
    action = {"type": "set_result", **place.where, "record": _played(tournament, place)}
    return Changed(Actor(), [action])


def _result(tournament: Tournament, place: Place) -> Json:
    form = offer.ways(tournament.state["game"])["by"]
    ranking, key = _played(tournament, place)["result"]["ranking"], _FIGURES[form]
    return {form: {line["player"]: line[key] for line in ranking}}


def _misread(result: Json) -> Json:
    """The winner is given the figure of the last. If all are level, the winner alone is worse."""
    ((form, figures),) = result.items()
    winner, best, worst = next(iter(figures)), min(figures.values()), max(figures.values())
    return {form: figures | {winner: max(worst, best + 1)}}


def _played(tournament: Tournament, place: Place) -> Json:
    """The record of a game of random moves."""
    setup = {key: tournament.state[key] for key in ("game", "options")}
    setup |= {"players": place.table["players"], "seed": place.sitting.game}
    game, chance, actions = LiveGame(setup), random.Random(place.sitting.game), []
    while awaited := game.public["awaiting"]:
        moves = [chance.choice(game.views[name]["legal_actions"]) for name in awaited]
        game.apply(moves)
        actions += moves
    return {"format": 1, "setup": setup, "actions": actions, "result": game.public["result"]}
