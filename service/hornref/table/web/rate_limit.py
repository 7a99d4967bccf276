"""Limits how many games one address opens in an hour."""

import math
from collections import deque

from hornref.table.game.refusal import Refusal

_HOUR = 3600


class RateLimit:
    def __init__(self, per_hour: int) -> None:
        self._per_hour = per_hour
        self._recent: deque[tuple[float, str]] = deque()

    def count(self, address: str, now: float) -> None:
        """Raises a Refusal instead if the address has had its share."""
        while self._recent and self._recent[0][0] <= now - _HOUR:
            self._recent.popleft()
        own = [moment for moment, sender in self._recent if sender == address]
        if len(own) >= self._per_hour:
            seconds = math.ceil(own[0] + _HOUR - now)
            refusal = Refusal(
                429,
                "That is a lot of new games from one address. Try again in {minutes} min.",
                minutes=math.ceil(seconds / 60),
            )
            refusal.headers["Retry-After"] = str(seconds)
            raise refusal
        self._recent.append((now, address))
