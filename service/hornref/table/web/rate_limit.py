"""Limits how many games one address opens in an hour."""

import math
import time
from collections import Counter, deque
from collections.abc import Callable

from hornref.text.wording import counted
from hornref.wire.problems import Problem, http_problem

_HOUR = 3600


class TooMany(Problem):
    def __init__(self, seconds: int) -> None:
        minutes = counted(math.ceil(seconds / 60), "minute")
        detail = f"That is a lot of new games from one address. Try again in {minutes}."
        super().__init__(http_problem(429, detail).body)
        self.seconds = seconds


class RateLimit:
    def __init__(self, per_hour: int, now: Callable[[], float] = time.monotonic) -> None:
        self._per_hour, self._now = per_hour, now
        self._recent: deque[tuple[float, str]] = deque()
        self._counts = Counter[str]()

    def count(self, address: str) -> None:
        """Raises TooMany instead if the address has had its share."""
        now = self._now()
        while self._recent and self._recent[0][0] <= now - _HOUR:
            _, earlier = self._recent.popleft()
            self._counts[earlier] -= 1
            if not self._counts[earlier]:
                del self._counts[earlier]
        if self._counts[address] >= self._per_hour:
            oldest = next(moment for moment, sender in self._recent if sender == address)
            raise TooMany(math.ceil(oldest + _HOUR - now))
        self._recent.append((now, address))
        self._counts[address] += 1
