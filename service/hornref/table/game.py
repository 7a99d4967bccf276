"""What the table keeps of one game. These fields are part of the database's format."""

from dataclasses import dataclass, field
from typing import Self

from hornref.engine.state import Json

LOBBY, PLAYING, OVER = "lobby", "playing", "over"


@dataclass
class Seat:
    name: str
    browser: str | None = None
    """The hash of the secret that holds this seat. None for a bot, and once its player has left."""
    bot: str | None = None


@dataclass
class Game:
    id: str
    listing: Json
    """The referee's entry in /games, with the cards cut down to a list of their heads."""
    options: Json
    clock: int | None
    """Seconds for each decision."""
    seats: list[Seat]
    version: int = 0
    """Counts the saves, so that a page can tell the newer of two snapshots."""
    rematch: Json | None = None
    invited: list[str] = field(default_factory=list)
    """In a rematch, the people of the game before."""

    state: Json | None = None
    views: dict[str, Json] = field(default_factory=dict)
    spectator_view: Json | None = None
    """Views are kept, without their events, so that a page can load while the referee is down."""
    last_turn: list[Json] = field(default_factory=list)
    """The public events since the last reveal, for a page that was not there to see them."""
    shown_at: float = 0
    """When the pages will have finished showing what has happened."""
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
        return [seat for seat in self.seats if seat.browser]

    @property
    def owner(self) -> Seat | None:
        """Whoever has been here longest arranges the seats and starts the game."""
        return next(iter(self.people), None)

    def seat_of(self, browser: str | None) -> Seat | None:
        return next((seat for seat in self.people if seat.browser == browser), None)
