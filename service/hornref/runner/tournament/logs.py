"""Each bot's log: what it printed and how it was at fault, game by game."""

import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path

from hornref.engine.state import Json

LONGEST_LOG = 1024 * 1024
"""In bytes. The game that crosses it is the last one logged."""
_LONGEST_SLUG = 40


def log_names(entrants: Iterable[str]) -> dict[str, str]:
    """A name may be "../x", "NUL" or differ from another only in case, hence slug and number."""
    return {name: f"{number:02}-{_slug(name)}.log" for number, name in enumerate(entrants, 1)}


def _slug(name: str) -> str:
    plain = unicodedata.normalize("NFKD", name.casefold()).encode("ascii", "ignore").decode()
    return "-".join(re.findall("[a-z0-9]+", plain))[:_LONGEST_SLUG] or "bot"


class Logs:
    def __init__(self, folder: Path, entrants: Iterable[str]) -> None:
        folder.mkdir(exist_ok=True)
        self._paths = {name: folder / file for name, file in log_names(entrants).items()}
        for path in self._paths.values():
            path.open("ab").close()

    def add(self, player: str, place: Json, text: str) -> None:
        if not text:
            return
        heading = "== game {number}: heat {heat}, table {table}, deal {deal}\n".format_map(place)
        entry = (heading + text).encode()
        # In one write, so that shards which share the file do not cut into each other's entries.
        with self._paths[player].open("ab", buffering=0) as log:
            room = LONGEST_LOG - os.fstat(log.fileno()).st_size
            if room > len(entry):
                log.write(entry)
            elif room > 0:
                log.write(entry + b"hornref: this log is full. Later faults are in games.jsonl.\n")
