"""Games' records, which count once the referee has replayed them."""

import hashlib
import io
import json
from collections.abc import Iterator
from pathlib import PurePath

from hornref.club.files.grids import tidy
from hornref.club.files.storage import File
from hornref.club.headings import label
from hornref.club.report import Report, Spot, Unusable
from hornref.club.score import ONLY_TABLE, Score
from hornref.club.sheet import Heat, Table
from hornref.engine.state import Json
from hornref.referee.record_files import record_texts
from hornref.referee.records import verify
from hornref.referee.tournaments.results import GameInput
from hornref.text.wording import counted, quote
from hornref.wire.fields import Nested
from hornref.wire.problems import Problem
from hornref.wire.reading import read_json
from hornref.wire.schemas import read

_GAME = Nested(GameInput)


def holds_records(file: File) -> bool:
    is_named = PurePath(file.name).suffix.lower() in (".json", ".jsonl")
    return is_named or file.content[:100].lstrip().startswith((b'{"', b"{\n", b"{\r"))


def tables_in(files: list[File], report: Report) -> Iterator[Table]:
    seen, twins = dict[bytes, Table](), []
    for file in files:
        texts = list(record_texts(io.BytesIO(file.content)))
        if not texts:
            raise Unusable(f"{file.name}: There is no record in it.")
        for text in texts:
            spot = Spot(file.name, text.line or 1)
            try:
                record = read_json(text.text, "The record", first_line=spot.line)
                table = _table(record, spot)
            except (Problem, ValueError) as fault:
                report.object_to(spot, str(fault).replace("The request", "The record"))
                continue
            # Two short games may well have gone alike, but not at one table of one heat.
            game = json.dumps([record["setup"], record["actions"]], sort_keys=True)
            twin = seen.setdefault(hashlib.sha256(game.encode()).digest(), table)
            if twin is not table:
                is_told_apart = not (twin.heat.is_casual or table.heat.is_casual)
                if is_told_apart and (twin.heat, twin.label) != (table.heat, table.label):
                    twins.append(
                        f"{spot}: This is the game of {twin.spot}, move for move. Both count."
                    )
                else:
                    report.object_to(
                        spot, f"This is the game of {twin.spot}, and would count twice."
                    )
            yield table
        report.note(f"{file.name}: Replayed {counted(len(texts), 'record')}.")
    report.warn_of_each(twins)


def _table(record: Json, spot: Spot) -> Table:
    """Raises Problem for what is no record, and ValueError for one that cannot count."""
    verdict = verify(record)
    if not verdict["valid"]:
        raise ValueError(f"This record does not count. {verdict['errors'][0]['detail']}")
    meta = record["meta"] if isinstance(record.get("meta"), dict) else {}
    ranking = [line | {"player": tidy(line["player"])} for line in verdict["result"]["ranking"]]
    result = {"ranking": ranking} | {
        key: meta[key] for key in ("stage", "forfeits") if meta.get(key) is not None
    }
    try:
        outcome = read(_GAME, result)
    except Problem as problem:
        raise ValueError(f"In its meta, {problem}") from None
    result["forfeits"] = list(map(tidy, outcome.forfeits))
    if strangers := set(result["forfeits"]) - set(outcome.players):
        raise ValueError(f"In its meta, {quote(min(strangers))} forfeits, who is not in this game.")
    name, table = (label(tidy(str(meta.get(role) or "")), role) for role in ("heat", "table"))
    heat = Heat(outcome.stage, name) if name else Heat(outcome.stage, f"in {spot}", is_casual=True)
    table = table or ONLY_TABLE
    scores = [
        Score(spot, heat.stage, heat.label, table, "", *each) for each in outcome.scores.items()
    ]
    return Table(heat, table, scores, result)
