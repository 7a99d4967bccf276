"""The table's own time, in which all deadlines are set.

While the table runs it follows the monotonic clock, so a step of the system's clock moves no
deadline. From one run to the next, only the system's clock can say how much time has passed.
"""

import time

_LONGEST_SILENCE = 2
"""The scheduler reads the time far more often, so after a longer gap the table has stood still."""


class TableTime:
    def __init__(self, anchor: list[float] | None = None) -> None:
        system = time.time()
        own_then, system_then = anchor or (system, system)
        now = own_then + max(0, system - system_then)
        self._offset = now - time.monotonic()
        self._read_at = now
        self.anchor = [now, system]
        """One moment by this clock and by the system's. To be kept for the next run."""
        self.resumed_at = now
        """The end of the last outage: a start, a suspension, a sleep or a failed save."""

    def note_outage(self) -> None:
        self.resumed_at = self.now()

    def now(self) -> float:
        now, system = time.monotonic() + self._offset, time.time()
        # The monotonic clock stops while the machine sleeps, so waking looks like a step too.
        has_stepped = abs((system - self.anchor[1]) - (now - self.anchor[0])) > _LONGEST_SILENCE
        if has_stepped:
            self.anchor = [now, system]
        if has_stepped or now - self._read_at > _LONGEST_SILENCE:
            self.resumed_at = now
        self._read_at = now
        return now
