"""Reads a record that may come from anywhere, and says why it is of no use."""

from collections.abc import Iterator
from contextlib import contextmanager

from hornref.engine.state import Json
from hornref.games import GAMES, games_with
from hornref.table.game.refusal import Refusal
from hornref.wire.family import Offer
from hornref.wire.limits import MAX_ACTIONS, MAX_CONTAINERS
from hornref.wire.problems import Problem
from hornref.wire.reading import member_at, read_json

MOST_BYTES = 8 * 2**20
"""A hundred drafts of ten players with the longest names. static/review/coach.js has it too."""

# The claims are not checked, and a key such as `views` must not ask the referee for more work.
_KEYS = ("format", "setup", "actions", "meta")


def read_record(file: bytes) -> Json:
    """Only the referee finds out whether its setup and its actions are sound."""
    whole = read_json(file, "The file", most_containers=MAX_CONTAINERS)
    game, actions = member_at(whole, "setup", "game"), member_at(whole, "actions")
    if not isinstance(game, str):
        raise _no_record()
    if game in GAMES and game not in games_with(Offer.ONLINE_TABLE):
        raise Refusal(422, "This is a record of Rhino Hero. Only 6 nimmt! games can be opened.")
    if isinstance(actions, list) and len(actions) > MAX_ACTIONS:
        raise _too_large()
    return {key: whole[key] for key in _KEYS if key in whole}


def player_in(record: Json, seat: int) -> str:
    players = record["setup"].get("players")
    if not isinstance(players, list):
        raise _no_record()
    if seat >= len(players):
        raise Refusal(400, "That seat is not in play.")
    name: str = players[seat]
    return name


@contextmanager
def faults_as_refusals() -> Iterator[None]:
    """The referee's `errors` stay with the refusal, for whoever wants to mend the file."""
    try:
        yield
    except Refusal:
        raise
    except Problem as problem:
        refusal = _refusal_for(problem)
        refusal.body["errors"] = problem.body["errors"]
        raise refusal from None


def _refusal_for(problem: Problem) -> Refusal:
    if problem.code == "invalid_json":
        return Refusal(400, "This file is not JSON, or it is damaged.")
    if problem.code == "limit_exceeded":
        return _too_large()
    if problem.body["type"] == "/problems/illegal-action":
        number = int(str(problem.pointer).split("/")[2]) + 1
        return Refusal(422, "Move {number} in this record breaks the rules.", number=number)
    return _no_record()


def _no_record() -> Refusal:
    return Refusal(400, "This is not a record of a game, or a part of it is missing or wrong.")


def _too_large() -> Refusal:
    return Refusal(413, "This record is too large to open.")
