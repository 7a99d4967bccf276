"""Limits how many games one address opens in an hour."""

import math
from collections import deque

from werkzeug.exceptions import TooManyRequests

from hornref.text.wording import counted

_HOUR = 3600


class RateLimit:
    def __init__(self, per_hour: int) -> None:
        self._per_hour = per_hour
        self._recent: deque[tuple[float, str]] = deque()

    def count(self, address: str, now: float) -> None:
        """Raises TooManyRequests instead if the address has had its share."""
        while self._recent and self._recent[0][0] <= now - _HOUR:
            self._recent.popleft()
        own = [moment for moment, sender in self._recent if sender == address]
        if len(own) >= self._per_hour:
            seconds = math.ceil(own[0] + _HOUR - now)
            minutes = counted(math.ceil(seconds / 60), "minute")
            detail = f"That is a lot of new games from one address. Try again in {minutes}."
            raise TooManyRequests(detail, retry_after=seconds)
        self._recent.append((now, address))
