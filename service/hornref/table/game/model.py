"""What the table keeps of one game. These fields are part of the database's format.

Every moment is in the table's own time (timekeeping.py).
"""

from dataclasses import dataclass, field
from typing import Self

from hornref.engine.state import Json

LOBBY, PLAYING, OVER = "lobby", "playing", "over"
LIVE, DAYS = "live", "days"
STAND_IN = "greedy"
"""The bot that plays for someone who is away. With the strongest, staying away would pay."""


@dataclass
class Seat:
    name: str
    browsers: list[str] = field(default_factory=list)
    """The hashes of the secrets that hold this seat. None for a bot, or once its player left."""
    bot: str | None = None

    heard_at: float = 0
    """When the player last did something."""
    has_timed_out: bool = False
    question: Json | None = None
    """Whether the player is still there: asked `by` whom, and open `until` when."""
    has_stand_in: bool = False
    stand_in_steps: list[int] = field(default_factory=list)
    """Where a bot moved for the player, for the record."""
    missed: Json | None = None
    """What was played for them since their last move (missed.py)."""
    last_tap: Json | None = None
    """The `browser`, `step` and `order` of their newest move, which no older one may replace."""

    link: Json | None = None
    """The `hash` of the secret in a link to this seat, and `until` when it works."""
    handovers: list[str | None] = field(default_factory=list)
    """For each further browser, the player who let it in, or None if it came by a link."""

    @property
    def played_by(self) -> str | None:
        """The bot that moves for this seat just now."""
        return STAND_IN if self.has_stand_in else self.bot


@dataclass
class Game:
    id: str
    listing: Json
    """The referee's entry in /games, with the cards cut down to a list of their heads."""
    options: Json
    clock: int | None
    """Seconds for each decision."""
    seats: list[Seat]
    pace: str = LIVE
    version: int = 0
    """Counts the saves, so that a page can tell the newer of two snapshots."""
    rematch: Json | None = None
    invited: list[str] = field(default_factory=list)
    """In a rematch, the people of the game before."""
    host: str | None = None
    """Whoever has taken the lobby over."""
    knocks: list[Json] = field(default_factory=list)
    """Each is a `browser` that asks for the seat of `name`, and the `code` that it was shown."""
    handled: list[str] = field(default_factory=list)
    """The keys of the latest requests, so that a repeat changes nothing."""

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

    @classmethod
    def from_json(cls, document: Json) -> Self:
        return cls(**{**document, "seats": [Seat(**seat) for seat in document["seats"]]})

    @property
    def status(self) -> str:
        if self.spectator_view is None:
            return LOBBY
        return PLAYING if self.spectator_view["result"] is None else OVER

    @property
    def table(self) -> Json:
        """What everyone can see of a game that has begun."""
        assert self.spectator_view is not None
        return self.spectator_view

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.browsers]

    @property
    def owner(self) -> Seat | None:
        """The host arranges the seats and starts the game. At first, whoever came first."""
        return self.person(self.host) or next(iter(self.people), None)

    @property
    def awaited_bot(self) -> Seat | None:
        awaited = self.table["awaiting"] if self.status == PLAYING else ()
        return next((seat for seat in self.seats if seat.played_by and seat.name in awaited), None)

    @property
    def due_at(self) -> float | None:
        """When the scheduler next has something to do here."""
        if self.status == PLAYING and (self.awaited_bot or not self.people):
            return 0
        moments = [seat.question["until"] for seat in self.people if seat.question]
        return min(moments if self.deadline is None else [*moments, self.deadline], default=None)

    def seat_of(self, browser: str | None) -> Seat | None:
        return next((seat for seat in self.seats if browser in seat.browsers), None)

    def person(self, name: str | None) -> Seat | None:
        return next((seat for seat in self.people if seat.name == name), None)
