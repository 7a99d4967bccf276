"""How long the server waits for what, in seconds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Timeouts:
    keep_alive: int = 75
    """Longer than the 60 s for which nginx and most balancers keep an idle connection. The side
    that sends must hang up first, or a request can arrive as the connection closes, and be lost."""
    connection_age: int = 60
    """After this, the next answer on a connection is its last."""
    max_wait: float = 1
    """The longest that the app keeps a request in a queue."""
