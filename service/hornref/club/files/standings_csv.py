"""The standings as a file for a spreadsheet."""

import re

from hornref.engine.state import Json
from hornref.text.spreadsheet import csv_file

_HEADER = "rank,name,points,games,wins,relative_score,mean_score,stage,total_score"


def standings_csv(answer: Json) -> bytes:
    keys = _HEADER.split(",")
    return csv_file([keys, *([line[key] for key in keys] for line in answer["standings"])])


def is_standings_csv(content: bytes) -> bool:
    """Also after a spreadsheet has saved it again, with other separators."""
    return b",".join(re.findall(rb"[a-z_]+", content[:200])).startswith(_HEADER.encode())
