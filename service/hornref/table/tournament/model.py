"""What the table keeps of a tournament beside the referee's state.

These fields are part of the database's format. Moments are in the table's own time.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from hornref.engine.state import Json
from hornref.referee.tournaments.director.model import SETTLED
from hornref.table.game.model import Knock
from hornref.table.game.refusal import Refusal

Farewell = Literal["replaced", "refused", "removed"]
"""Why a browser is no longer a player's phone, or did not become one."""

_MOST_FAREWELLS = 200


@dataclass
class Sitting:
    """How and when one table plays."""

    is_online: bool
    game: str
    """The id of its online game, which exists from the first Play on."""
    is_counted: bool = False
    """Whether the result of that game has been handed to the referee."""
    started_at: float | None = None
    ended_at: float | None = None


class Place(NamedTuple):
    """One table of one heat, as the referee's state has them, and its sitting."""

    heat: Json
    table: Json
    sitting: Sitting

    @property
    def where(self) -> Json:
        return {"heat": self.heat["heat"], "table": self.table["table"]}

    @property
    def is_settled(self) -> bool:
        return self.table["status"] in SETTLED

    @property
    def is_final(self) -> bool:
        return bool(self.heat["stage"] > 1 and len(self.heat["tables"]) == 1)

    @property
    def awaits_its_game(self) -> bool:
        return self.sitting.is_online and self.heat["started"] and not self.is_settled


@dataclass(frozen=True)
class Actor:
    """Who did something: a player, an organiser by number, or with neither, an online game."""

    player: str | None = None
    organiser: int | None = None


@dataclass
class Tournament:
    id: str
    title: str
    is_online: bool
    """What a new heat's tables are, unless the organiser says otherwise."""
    state: Json
    standings: list[Json]
    warnings: list[Json]
    version: int = 0
    log_count: int = 0
    sittings: list[list[Sitting]] = field(default_factory=list)
    """By heat and table."""
    drafted_in: int = 0
    """The version that seated the last heat, by which a page names the draft that it showed."""
    voided: Json | None = None
    """The event with which a change has voided the last draft."""

    organisers: dict[str, int] = field(default_factory=dict)
    """By browser, the number under which the log knows them."""
    organisers_ever: int = 0
    links: list[str] = field(default_factory=list)
    """The hashes of the secrets in the organisers' private links."""
    is_open: bool = True
    phones: dict[str, str] = field(default_factory=dict)
    """By player, their browser."""
    self_entered: list[str] = field(default_factory=list)
    knocks: list[Knock] = field(default_factory=list)
    farewells: dict[str, Farewell] = field(default_factory=dict)
    bots: list[str] = field(default_factory=list)
    """The players of a rehearsal."""

    @property
    def names(self) -> list[str]:
        return [player["name"] for player in self.state["players"]]

    @property
    def browsers(self) -> set[str]:
        return {*self.organisers, *self.phones.values()}

    def places(self) -> Iterator[Place]:
        for heat, sittings in zip(self.state["heats"], self.sittings, strict=True):
            for table, sitting in zip(heat["tables"], sittings, strict=True):
                yield Place(heat, table, sitting)

    def place(self, heat: int, table: int) -> Place:
        if heat > len(self.sittings) or table > len(self.sittings[heat - 1]):
            raise Refusal(409, "That heat or table is not there, or can no longer be changed.")
        its_heat = self.state["heats"][heat - 1]
        return Place(its_heat, its_heat["tables"][table - 1], self.sittings[heat - 1][table - 1])

    def last_place_of(self, player: str | None) -> Place | None:
        """In the last heat."""
        last = len(self.sittings)
        places = (place for place in self.places() if place.heat["heat"] == last)
        return next((place for place in places if player in place.table["players"]), None)

    def player_of(self, browser: str | None) -> str | None:
        return next((name for name, phone in self.phones.items() if phone == browser), None)

    def require_player(self, browser: str) -> str:
        if (player := self.player_of(browser)) is None:
            raise Refusal(403, "Join the tournament first.")
        return player

    def require_organiser(self, browser: str | None) -> None:
        if browser not in self.organisers:
            raise Refusal(403, "Only an organiser can do that.")

    def admit_organiser(self, browser: str) -> None:
        self.organisers_ever += 1
        self.organisers[browser] = self.organisers_ever

    def give_phone(self, player: str, browser: str) -> None:
        """A player has one phone, so a lost one stops working."""
        self.take_phone(player, "replaced")
        self.phones[player] = browser
        self.farewells.pop(browser, None)
        self.knocks = [k for k in self.knocks if browser != k.browser and player != k.name]

    def take_phone(self, player: str, reason: Farewell) -> None:
        if browser := self.phones.pop(player, None):
            self.bid_farewell(browser, reason)

    def bid_farewell(self, browser: str, reason: Farewell) -> None:
        self.farewells = dict([*self.farewells.items(), (browser, reason)][-_MOST_FAREWELLS:])
