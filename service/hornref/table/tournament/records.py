"""A tournament's record: writing it, and carrying on from one."""

import time
from typing import Annotated, NamedTuple

import msgspec
import orjson

from hornref.engine.state import Json
from hornref.referee.tournaments.director import operations
from hornref.referee.tournaments.director.model import FORMAT
from hornref.table.storage.tournaments import Entry
from hornref.table.tournament import offer
from hornref.table.tournament.changes import Facts, apply_resolution
from hornref.table.tournament.model import Actor, Tournament
from hornref.table.tournament.requests import LONGEST_TITLE
from hornref.table.tournament.service import MOST_ENTRIES
from hornref.wire.problems import Problem
from hornref.wire.reading import member_at, read_json

MOST_BYTES = 32 * 2**20
_MOST_HEAT_ACTIONS = 2_000
_SETUP = ("game", "table_size", "options", "seed", "points", "tiebreaks", "rank_by")


class _Author(msgspec.Struct):
    at: Annotated[float, msgspec.Meta(ge=0, le=2**40)]
    player: Annotated[str, msgspec.Meta(max_length=64)] | None = None
    organiser: Annotated[int, msgspec.Meta(ge=1, le=MOST_ENTRIES)] | None = None


class _Meta(msgspec.Struct):
    """What this host adds to a record."""

    title: Annotated[str, msgspec.Meta(max_length=LONGEST_TITLE)] = ""
    online: bool = False
    online_tables: list[tuple[int, int]] = []
    authors: list[_Author] = []
    """Who sent each action, and when."""
    bots: list[str] = []


class Carried(NamedTuple):
    tournament: Tournament
    entries: list[Entry]


def written(tournament: Tournament, entries: list[Entry]) -> bytes:
    """On one line. `entries` are those of the log that have an action."""
    meta = {
        "title": tournament.title,
        "online": tournament.is_online,
        "online_tables": [[*p.where.values()] for p in tournament.places() if p.sitting.is_online],
        "authors": [{"at": round(entry.at), **orjson.loads(entry.by)} for entry in entries],
        "bots": tournament.bots,
    }
    record = {
        "format": FORMAT,
        "tournament": {key: tournament.state[key] for key in _SETUP},
        "actions": [orjson.Fragment(entry.action or "") for entry in entries],
        "standings": tournament.standings,
        "meta": meta,
    }
    return orjson.dumps(record) + b"\n"


def carried_on(file: bytes, tournament_id: str, now: float, random_bits: int) -> Carried | str:
    """Or why the file will not do. It replays every game, so it runs in a process of its own."""
    try:
        record = read_json(file, "The record")
        if member_at(record, "tournament") is None:
            return ""
        if _is_excessive(member_at(record, "actions")):
            return "It has too many actions."
        resolution, steps = operations.replay(record)
    except Problem as problem:
        return str(problem).replace("The request", "The record")
    try:
        meta = msgspec.convert(record.get("meta"), _Meta)
    except msgspec.ValidationError:
        # Another host keeps other things there.
        meta = _Meta()
    can_be_online = offer.ways(resolution["state"]["game"])["can_be_online"]
    tournament = Tournament(tournament_id, meta.title, meta.online and can_be_online, {}, [], [])
    apply_resolution(tournament, Facts(now, random_bits, lambda sitting: False), resolution)
    tournament.bots = sorted(set(meta.bots) & set(tournament.names))
    online = set(meta.online_tables) if can_be_online else set()
    for place in tournament.places():
        place.sitting.is_online = tuple(place.where.values()) in online and (
            place.is_settled or not place.table["reports"]
        )

    unknown = [_Author(time.time(), organiser=1)] * len(steps)
    authors = meta.authors if len(meta.authors) == len(steps) else unknown
    tournament.organisers_ever = max((author.organiser or 0 for author in authors), default=0)
    entries = [
        Entry.of(author.at, Actor(author.player, author.organiser), *step)
        for author, step in zip(authors, steps, strict=True)
    ]
    return Carried(tournament, entries)


def _is_excessive(actions: object) -> bool:
    """No record of a real tournament has so many, and they could take hours."""
    listed: list[Json] = (
        [a for a in actions if isinstance(a, dict)] if isinstance(actions, list) else []
    )
    heavy = [action for action in listed if action.get("type") in ("seat_heat", "finish")]
    return len(listed) >= MOST_ENTRIES or len(heavy) > _MOST_HEAT_ACTIONS
