"""What the table keeps of one game. These fields are part of the database's format.

Every moment is in the table's own time (live/timekeeping.py).
"""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from hornref.engine.state import Json
from hornref.table.game.refusal import Refusal

STAND_IN = "greedy"
"""The bot that plays for someone who is away. With the strongest, staying away would pay."""

Substitute = Literal["clock", "bot"]
"""What made a move that its player did not."""

Way = Literal["link", "knock", "rematch"]
FarewellReason = Literal["removed", "left", "taken_off", "refused"]

_MOST_FAREWELLS = 50


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    OVER = "over"


class Pace(StrEnum):
    LIVE = "live"
    DAYS = "days"


@dataclass(frozen=True)
class TableListing:
    """The referee's entry in /games, with the cards cut down to their heads."""

    id: str
    name: str
    min_players: int
    max_players: int
    options: Json
    heads: dict[str, int]


@dataclass(frozen=True)
class Question:
    """Another player has asked whether this one is still there."""

    by: str
    until: float


@dataclass(frozen=True)
class Tap:
    """Where a move came from. `order` grows with each tap in that browser."""

    browser: str
    step: int
    order: int | None
    version: int | None = None
    """Of the game: the one that the page showed, or for a tap that counted, the one it led to."""


@dataclass(frozen=True)
class SeatLink:
    hash: str
    until: float
    made_by: str
    """A browser."""

    def opens(self, secret: str, now: float) -> bool:
        return self.hash == digest(secret) and now < self.until


@dataclass(frozen=True)
class Knock:
    """A browser asks for the seat of `name`, and was shown this code."""

    name: str
    browser: str
    code: str


@dataclass(frozen=True)
class Handover:
    """A further browser got a seat.

    Pages dismiss it by its number. That is random, since any count can start again, as after a
    restore from a backup.
    """

    number: int
    browser: str
    way: Way
    by: str | None = None
    """The player who let it in."""


@dataclass(frozen=True)
class Farewell:
    """Why a browser has lost the seat of `player`, or did not get it."""

    reason: FarewellReason
    player: str


@dataclass(frozen=True)
class Fixture:
    """The table of a tournament for which a game is played."""

    tournament: str
    title: str
    heat: int
    table: int
    is_final: bool
    patience: float
    """After so many seconds of waiting, a bot steps in without anyone asking for it."""
    counts: bool = True
    """False once the desk has settled the table in another way."""


@dataclass
class MissedMove:
    round: int
    type: str
    by: Substitute
    card: int
    row: int | None = None
    heads: int = 0
    row_by: Substitute | None = None
    """What chose the row for this card, unless the player or the rules did."""


@dataclass
class Missed:
    """What was played for someone since their own last move, and what it cost."""

    moves: int = 0
    heads: int = 0
    latest: list[MissedMove] = field(default_factory=list)


@dataclass
class Seat:
    name: str
    browsers: list[str] = field(default_factory=list)
    """The hashes of the secrets that hold this seat. Empty for a bot, or once its player left."""
    bot: str | None = None
    is_reserved: bool = False
    """A tournament's player has their seat whether or not they have a browser."""

    heard_at: float = 0
    """When the player last did something."""
    has_timed_out: bool = False
    question: Question | None = None
    has_stand_in: bool = False
    stand_in_steps: list[int] = field(default_factory=list)
    """Where a bot moved for the player, for the record."""
    missed: Missed | None = None
    last_tap: Tap | None = None

    links: list[SeatLink] = field(default_factory=list)
    handovers: list[Handover] = field(default_factory=list)
    """Also those whose browser has been taken off since: it has seen the hand."""

    @property
    def played_by(self) -> str | None:
        """The bot that moves for this seat just now."""
        return STAND_IN if self.has_stand_in else self.bot


@dataclass
class Game:
    id: str
    listing: TableListing
    options: Json
    clock: int | None
    """Seconds for each decision."""
    seats: list[Seat]
    pace: Pace = Pace.LIVE
    version: int = 0
    """Counts the saves, so that a page can tell the newer of two snapshots."""
    series: str | None = None
    """In a rematch, the id of the game with which these rematches began."""
    invited: list[str] = field(default_factory=list)
    """In a rematch, the people of the game before."""
    host: str | None = None
    """Whoever has taken the lobby over."""
    fixture: Fixture | None = None
    forfeits: list[str] = field(default_factory=list)
    """Of a fixture: those for whom a bot was playing when it ended."""
    knocks: list[Knock] = field(default_factory=list)
    farewells: dict[str, Farewell] = field(default_factory=dict)
    """By browser. Each is kept until it has been read, since its page may be closed."""

    state: Json | None = None
    views: dict[str, Json] = field(default_factory=dict)
    spectator_view: Json | None = None
    """Views are kept, without their events, so that a page can load while the referee is down."""
    last_turn: list[Json] = field(default_factory=list)
    """The public events since the last reveal, for a page that was not there to see them."""
    shown_at: float = 0
    """When the pages will have finished showing what has happened."""
    waiting_since: float = 0
    """For the open decision, or in a lobby for its host."""
    deadline: float | None = None

    @property
    def status(self) -> Status:
        if self.spectator_view is None:
            return Status.LOBBY
        return Status.PLAYING if self.spectator_view["result"] is None else Status.OVER

    @property
    def public_view(self) -> Json:
        """The spectator's view, of a game that is known to have begun."""
        assert self.spectator_view is not None
        return self.spectator_view

    @property
    def awaiting(self) -> list[str]:
        return self.public_view["awaiting"] if self.status == Status.PLAYING else []

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.browsers or seat.is_reserved]

    @property
    def current_host(self) -> Seat | None:
        """The host arranges the seats and starts the game. At first, whoever came first."""
        return self.person(self.host) or next(iter(self.people), None)

    @property
    def is_deserted(self) -> bool:
        return self.status == Status.PLAYING and not self.people

    @property
    def awaited_bot(self) -> Seat | None:
        bots = (seat for seat in self.seats if seat.played_by)
        return next((seat for seat in bots if seat.name in self.awaiting), None)

    @property
    def due_at(self) -> float | None:
        """When the scheduler next has something to do here."""
        if self.awaited_bot or self.is_deserted:
            return 0
        moments = [seat.question.until for seat in self.people if seat.question]
        moments += [moment for moment, _ in self.stand_ins_due()]
        return min(moments if self.deadline is None else [*moments, self.deadline], default=None)

    @property
    def coached_seat(self) -> Seat | None:
        """Whoever is alone with bots may have hints. Someone who is only away still counts."""
        is_alone = len(self.people) == 1 and self.fixture is None
        return self.people[0] if self.status == Status.PLAYING and is_alone else None

    def stand_ins_due(self) -> list[tuple[float, Seat]]:
        """In a fixture, when the table stops waiting for each player. It waits on for the last."""
        present = [seat for seat in self.people if not seat.has_stand_in]
        if self.fixture is None or len(present) < 2:
            return []
        return [
            (max(self.waiting_since, seat.heard_at) + self.fixture.patience, seat)
            for seat in present
            if seat.name in self.awaiting and not seat.question
        ]

    def require_no_fixture(self) -> None:
        if self.fixture:
            raise Refusal(409, "In a tournament, the desk looks after the seats and the next game.")

    def bid_farewell(self, browsers: Iterable[str], reason: FarewellReason, player: str) -> None:
        farewells = {**self.farewells, **dict.fromkeys(browsers, Farewell(reason, player))}
        self.farewells = dict(list(farewells.items())[-_MOST_FAREWELLS:])

    def person(self, name: str | None) -> Seat | None:
        return next((seat for seat in self.people if seat.name == name), None)

    def seat_of(self, browser: str | None) -> Seat | None:
        return next((seat for seat in self.seats if browser in seat.browsers), None)

    def require_seat(self, browser: str) -> Seat:
        seat = self.seat_of(browser)
        if seat is None:
            raise Refusal(403, "You have no seat in this game.")
        return seat


def digest(secret: str) -> str:
    """Only this hash of a cookie or a link is stored, so the database gives away no seat."""
    return hashlib.sha256(secret.encode()).hexdigest()
