"""What a change to a tournament is given, what it gives, and how the referee's answer goes in.

As for a game, a change alters a working copy or raises Problem, and does no I/O.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from hornref.engine.state import Json
from hornref.referee.tournaments.director.model import SETTLED
from hornref.table.game.model import digest
from hornref.table.tournament.model import Actor, Sitting, Tournament

_ID_LENGTH = 15


@dataclass(frozen=True)
class Facts:
    now: float
    random_bits: int
    has_begun: Callable[[Sitting], bool]
    """Whether a table's online game exists."""

    def game_id(self, heat: int, table: int) -> str:
        return digest(f"{self.random_bits}/{heat}/{table}")[:_ID_LENGTH]


class Changed(NamedTuple):
    by: Actor
    actions: Sequence[Json] = ()
    """For the referee to rule on."""
    notices: Sequence[Json] = ()
    """Events of the host's own, for the log."""
    is_online: bool | None = None
    """For the tables of a heat that the actions seat."""


Change = Callable[[Tournament, Facts], Changed | None]
"""Gives None if nothing has changed."""


def apply_resolution(
    tournament: Tournament, facts: Facts, resolution: Json, is_online: bool | None = None
) -> None:
    tournament.state = resolution["state"]
    tournament.standings, tournament.warnings = resolution["standings"], resolution["warnings"]
    is_online = tournament.is_online if is_online is None else is_online
    for event in resolution["events"]:
        _follow(tournament, facts, event, is_online)


def _follow(tournament: Tournament, facts: Facts, event: Json, is_online: bool) -> None:
    sittings, heat = tournament.sittings, event.get("heat", 0)
    match event["type"]:
        case "player_withdrew" if event["removed"]:
            player = event["player"]
            tournament.take_phone(player, "removed")
            tournament.knocks = [knock for knock in tournament.knocks if knock.name != player]
            tournament.self_entered = [name for name in tournament.self_entered if name != player]
        case "heat_drafted":
            tables = range(1, len(event["tables"]) + 1)
            sittings[heat - 1 :] = [[Sitting(is_online, facts.game_id(heat, n)) for n in tables]]
            tournament.drafted_in, tournament.voided = tournament.version, None
        case "player_moved" if event["table"] != event["from_table"]:
            for table in filter(None, (event["table"], event["from_table"])):
                sittings[heat - 1][table - 1].game = facts.game_id(heat, table)
        case "heat_cancelled":
            del sittings[heat - 1 :]
            tournament.voided = None if event["reason"] == "host" else event
        case "heat_started":
            for sitting in sittings[heat - 1]:
                sitting.started_at = facts.now
        case "result_confirmed" | "table_cancelled":
            sitting = sittings[heat - 1][event["table"] - 1]
            sitting.ended_at = sitting.ended_at or facts.now
        case "table_reopened" if _stays_open(tournament, event):
            sitting = sittings[heat - 1][event["table"] - 1]
            sitting.ended_at = None
            # Its game's result would only arrive again, so the table gets a new game.
            if sitting.is_counted:
                sitting.game, sitting.is_counted = facts.game_id(heat, event["table"]), False
        case "tournament_finished":
            tournament.voided = None


def _stays_open(tournament: Tournament, event: Json) -> bool:
    """A later action of the same request may have settled the table, or removed its heat."""
    heats = tournament.state["heats"][event["heat"] - 1 : event["heat"]]
    tables = (table for heat in heats for table in heat["tables"])
    return any(t["table"] == event["table"] and t["status"] not in SETTLED for t in tables)
