"""What the two commands do: read the files, and ask the referee."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from hornref.club.checks import attendance
from hornref.club.entrants import Entrants, read_entrants
from hornref.club.files.storage import File
from hornref.club.options import Counting, Reading
from hornref.club.reader import read_sheets
from hornref.club.report import Report, Unusable
from hornref.club.sheet import Sheet
from hornref.engine.state import Json
from hornref.referee.tournaments import operations, stages
from hornref.referee.tournaments.outcomes import LAST_STAGE, SMALLEST_TABLE
from hornref.referee.tournaments.requests import needs_standings
from hornref.text.wording import counted, join_words, quote
from hornref.wire.problems import Problem

# The search behind `mixed` keeps a count for every pair.
_MOST_MIXED = 10_000


class Ranking(NamedTuple):
    answer: Json
    sheet: Sheet
    counting: Counting


@dataclass(frozen=True)
class Seating:
    """The organiser's wishes for the next heat."""

    table_size: int
    pairing: str = "mixed"
    seed: str | None = None
    top: int | None = None
    stage: int | None = None
    places: bool = False


class NextHeat(NamedTuple):
    number: int
    stage: int
    tables: list[list[str]]
    asks_for_places: bool = False
    highest_wins: bool = False

    def __str__(self) -> str:
        return (
            f"Heat {self.number}" if self.stage == 1 else f"Stage {self.stage}, heat {self.number}"
        )


def rank(
    sheets: Sequence[File],
    listed: File | None,
    reading: Reading,
    counting: Counting,
    report: Report,
) -> Ranking:
    """Raises Unusable."""
    entrants, sheet = _read(sheets, listed, reading, counting, report, allow_unplayed=False)
    if listed:
        attendance.require_entrants(sheet, entrants, report)
    else:
        report.warn_of_each(attendance.misspellings(sheet))
    attendance.absences(sheet, entrants, report)
    _require_points(sheet, counting)
    if not sheet.played:
        report.warn(f"{join_words(file.name for file in sheets)} has no scores yet.")
    names = entrants.everyone or list(sheet.names)
    report.warn_of_each(_changed_cuts(sheet, entrants, counting))
    return Ranking(_standings(names, sheet, counting), sheet, counting)


def seat(
    sheets: Sequence[File],
    listed: File,
    reading: Reading,
    counting: Counting,
    seating: Seating,
    report: Report,
) -> NextHeat:
    """Raises Unusable."""
    is_ranked = needs_standings(asdict(seating))
    entrants, sheet = _read(sheets, listed, reading, counting, report, allow_unplayed=not is_ranked)
    report.warn_of_each(attendance.drop_outs(sheet, entrants))
    attendance.absences(sheet, entrants, report)
    if is_ranked:
        _require_points(sheet, counting)
        if sheet.playing:
            report.warn(f"These seats take no account of {join_words(sheet.playing)}.")
    stage = _stage(sheet, seating)
    names = _field(entrants, sheet, stage, seating)
    request = {key: getattr(seating, key) for key in ("table_size", "pairing", "seed", "top")}
    request |= {"entrants": names, "results": [table.result for table in sheet.tables]}
    try:
        answer = operations.schedule(request | asdict(counting))
    except Problem as problem:
        raise _about_an_option(problem) from None
    tables = [table["players"] for table in answer["tables"]]
    if seating.top:
        _announce_the_cut(_standings(names, sheet, counting), tables, seating.top, report)
    places = seating.places or sheet.has_places_only
    return NextHeat(sheet.next_heat, stage, tables, places, counting.highest_wins)


def _read(
    sheets: Sequence[File],
    listed: File | None,
    reading: Reading,
    counting: Counting,
    report: Report,
    *,
    allow_unplayed: bool,
) -> tuple[Entrants, Sheet]:
    report.warn_of_each(
        f"--points {','.join(f'{n:g}' for n in points)} gives the last more than the first, "
        "and the most points win."
        for points in (counting.points or {}).values()
        if points[0] < points[-1]
    )
    # A copy, which has met no headings yet.
    reading = replace(reading)
    entrants = read_entrants(listed, reading, report) if listed else Entrants()
    sheet = read_sheets(sheets, reading, counting, report, allow_unplayed=allow_unplayed)
    report.warn_of_each(attendance.lookalike_names(sheet, entrants))
    places = next((table for table in sheet.tables if "places" in table.result), None)
    if places and counting.by_total:
        why = "These are places, so --rank-by total_score has no scores to add up."
        raise Unusable(f"{places.spot}: {why}")
    return entrants, sheet


def _standings(
    names: Collection[str], sheet: Sheet, counting: Counting, up_to_stage: int = LAST_STAGE
) -> Json:
    """Of `names` alone, who may have met others."""
    request = {
        "entrants": list({*names, *sheet.names}),
        "results": [t.result for t in sheet.played if t.heat.stage <= up_to_stage],
    }
    try:
        lines = operations.standings(request | asdict(counting))["standings"]
    except Problem as problem:
        raise _about_an_option(problem) from None
    wanted = set(names)
    return {"standings": [line for line in lines if line["name"] in wanted]}


def _about_an_option(problem: Problem) -> Unusable:
    """The files are sound by now, so it is an option that was refused: /table_size, say."""
    subject, _, rest = str(problem).partition(" ")
    if subject.startswith("/"):
        subject = "--" + subject.split("/")[1].replace("_", "-")
    return Unusable(f"{subject} {rest}")


def _require_points(sheet: Sheet, counting: Counting) -> None:
    for size in sorted({len(table.players) for table in sheet.played if table.label}):
        if counting.points and str(size) not in counting.points:
            raise Unusable(
                f"The sheet has a table of {size}, so give --points with {size} numbers as well."
            )


def _stage(sheet: Sheet, seating: Seating) -> int:
    last = sheet.last_stage
    stage = seating.stage or stages.next_stage(sheet.fields, is_cut=bool(seating.top))
    if last > 1 and not (seating.stage or seating.top):
        raise Unusable(
            f"The sheet has reached stage {last}. For a further heat of it, give --stage {last}. "
            "To open the next, give --top N."
        )
    if not stages.can_seat(stage, sheet.fields):
        raise Unusable(f"The sheet has reached stage {last}, so there is no stage {stage} yet.")
    return stage


def _field(entrants: Entrants, sheet: Sheet, stage: int, seating: Seating) -> list[str]:
    names = (
        entrants.playing if seating.top else stages.eligible(entrants.playing, stage, sheet.fields)
    )
    if not names:
        raise Unusable("Nobody is left to seat. A # before a name marks one who is not playing.")
    if len(names) < SMALLEST_TABLE:
        raise Unusable(f"{quote(names[0])} is the only entrant to seat. Write one name a line.")
    if seating.pairing == "mixed" and min(len(names), seating.top or len(names)) > _MOST_MIXED:
        raise Unusable(f"mixed seats up to {_MOST_MIXED:,} entrants. Give --pairing swiss.")
    return names


def _announce_the_cut(standings: Json, tables: list[list[str]], top: int, report: Report) -> None:
    lines, seated = standings["standings"], {name for table in tables for name in table}
    if len(lines) < top:
        report.warn(f"--top {top} cuts nobody, since there are {counted(len(lines), 'entrant')}.")
    elif tie := stages.tie_at_cut(lines, seated):
        lucky, unlucky = (join_words(map(quote, names)) for names in tie)
        report.warn(f"There is a tie at the cut. Lots were drawn: {lucky} in, {unlucky} out.")


def _changed_cuts(sheet: Sheet, entrants: Entrants, counting: Counting) -> Iterator[str]:
    """A score may be corrected after the cut that it decided."""
    fields = {} if sheet.has_several_evenings else sheet.fields
    for before, stage in pairwise(sorted(fields)):
        hopefuls = (set(fields[before]) - set(entrants.away)).union(fields[stage])
        earlier = _standings(hopefuls, sheet, counting, before)["standings"]
        if cut := stages.changed_cut(stages.without_byes(earlier), fields[stage]):
            inside, outside = (join_words(map(quote, names)) for names in cut)
            yield (
                f"By the scores as they are now, {outside} would have made the cut to stage "
                f"{stage}, and not {inside}. The stage counts as it was played. If someone had "
                "left, put # before their name in the list of entrants."
            )
