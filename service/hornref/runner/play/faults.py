"""One bot's faults over many games, counted by cause in fixed memory."""

import re
from dataclasses import dataclass

from hornref.engine.state import Json
from hornref.text.wording import counted

_NUMBER = r"-?(?:0x[0-9a-f]+|\d+(?:\.\d+)?)"
_NUMBERS = re.compile(rf"{_NUMBER}(?:(?:, ?| or | +){_NUMBER})*(?: more)?", re.IGNORECASE)
_CAUSES_KEPT = 4
"""Further ones are counted under their reason alone."""


@dataclass
class Cause:
    reason: str
    detail: str
    """Of the first such fault. Empty for those that are lumped together."""
    first_game: int
    first_step: int
    count: int = 0


class Faults:
    def __init__(self) -> None:
        self.forfeits = 0
        self.retries = 0
        """Requests that a busy server turned away, and got again. They are no faults."""
        self._causes: dict[tuple[str, str], Cause] = {}

    @property
    def causes(self) -> list[Cause]:
        """In the order of their first faults."""
        return list(self._causes.values())

    @property
    def count(self) -> int:
        return sum(cause.count for cause in self._causes.values())

    def add(self, meta: Json, player: str) -> None:
        """Count the player's share of a record's `meta`."""
        self.forfeits += player in meta["forfeits"]
        self.retries += meta.get("retries", {}).get(player, 0)
        for fault in meta["faults"]:
            if fault["player"] == player:
                reason, detail = fault["reason"], fault["detail"]
                key = (reason, _without_particulars(reason, detail))
                if key not in self._causes and len(self._causes) >= _CAUSES_KEPT:
                    key, detail = (reason, ""), ""
                first = Cause(reason, detail, meta["number"], fault["step"])
                self._causes.setdefault(key, first).count += 1


def about_retries(who: str, retries: int) -> str:
    return f"{who} said that it was busy and was asked again, {counted(retries, 'time')}."


def _without_particulars(reason: str, detail: str) -> str:
    """Masks numbers, so that one bug counts as one cause. An exit or HTTP status stays."""
    if reason == "illegal":
        return _NUMBERS.sub("#", detail)
    what_happened, _, crash_message = detail.partition("It said:")
    return what_happened + _NUMBERS.sub("#", crash_message)
