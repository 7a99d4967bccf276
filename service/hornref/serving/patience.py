"""How long a server waits for what, in seconds."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Patience:
    keep_alive: int = 75
    """Longer than the 60 s for which nginx and most balancers keep an idle connection. The side
    that sends must hang up first, or a request can arrive as the connection closes, and be lost."""
    connection_age: int = 60
    """After this, the next answer on a connection is its last."""
    max_wait: float = 1
    """For a request's turn."""
