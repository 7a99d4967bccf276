"""The limits of one HTTP request.

The commands hold a JSON file to the depth alone. The Python functions have none of these limits.
"""

MAX_BODY_BYTES = 4 * 1024 * 1024
MAX_DEPTH = 32
MAX_ACTIONS = 25_000
MAX_ACTIONS_WITH_VIEWS = 1_000
MAX_BATCH = 1_000
MAX_BATCH_WITH_VIEWS = 100
MAX_REPLAY_BYTES = 32 * 1024 * 1024
"""Of the frames. The last action can still be refused, so they are held until the end."""
MAX_ENTRANTS = 1_000
MAX_RESULTS = 25_000
MAX_HEAT_ACTIONS = 200
"""A tournament's `seat_heat` and `finish`, each of which looks at all that was played."""
MAX_SEARCHES = 10
"""For a seating."""
MAX_TOURNAMENT_BYTES = 3 * 1024 * 1024
"""Of a state that has grown, so that the next request still fits."""

# Two guards against bodies that are small to send and costly to read.
MAX_CONTAINERS = 300_000
"""Objects and lists. A request that can succeed spends 14 bytes or more on each, on average."""
MAX_CHUNKS = 100_000


def max_reviewed_rounds(players: int) -> int:
    """A decision is played out for every seat, and the rest of its work costs about one more."""
    return 36 // (players + 1)
