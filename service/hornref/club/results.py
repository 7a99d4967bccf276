"""The result of each table, from its scores. What cannot be counted is refused here."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import product
from typing import Literal

from hornref.club.headings import final_in
from hornref.club.options import Counting, Reading
from hornref.club.report import Report, Spot
from hornref.club.score import Score, never_mix
from hornref.club.sheet import Heat, Sheet, Table, shown_label
from hornref.engine.state import MAX_COUNT
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, SMALLEST_TABLE
from hornref.text.wording import join_words, quote

MayLack = Literal["no", "all", "any"]
"""Which of its scores a table may lack, and so count as not yet played."""


def as_one_game(scores: list[Score]) -> None:
    """For running totals: where nobody changes tables, the games are the rounds of one."""
    if not any(score.round for score in scores) and never_mix(scores):
        first: dict[str, tuple[str, str]] = {}
        for score in scores:
            score.round = score.heat
            score.heat, score.table = first.setdefault(score.player, (score.heat, score.table))


def stage_finals(scores: list[Score], usual_heat: str, reading: Reading) -> None:
    """--column stage=semi-final --column stage=final makes later stages of the heats so called."""
    names = [name for role, name in reading.columns if role == "stage" and final_in(name)]
    for stage, name in enumerate(names, 2):
        for score in scores:
            if score.stage == 1 and final_in(score.heat or usual_heat) == final_in(name):
                score.stage = stage
                reading.meet([name])


def work_out(
    sheet: Sheet, counting: Counting, report: Report, may_lack: MayLack, *, is_running: bool
) -> None:
    """Raises Unusable."""
    _require_one_seat_each(sheet, report)
    so_far = defaultdict[int, Counter[str]](Counter)
    order = {heat: at for at, heat in enumerate(sheet.heats)}
    for table in sorted(sheet.tables, key=lambda table: order[table.heat]):
        if table.result:
            continue
        values, gaps = _values(table, is_running)
        forfeits = list(dict.fromkeys(s.player for s in table.scores if s.kind == "forfeit"))
        missing = [(score, what) for score, what in gaps if score.player not in forfeits]
        if missing and (may_lack == "any" or (may_lack == "all" and not (values or forfeits))):
            table.result = {"players": table.players}
            continue
        advice = "" if values else " If the table is still playing, give --partial."
        for score, what in missing:
            report.object_to(score.spot, f"{quote(score.player)} has no {what}.{advice}")
        if is_running and not any(score.round or score.is_place for score in table.scores):
            earlier = so_far[table.heat.stage]
            values = {name: total - earlier[name] for name, total in values.items()}
            earlier.update(values)
            if min(values.values(), default=0) < 0 and not counting.highest_wins:
                report.object_to(
                    table.spot, f"A total falls at {table}, so these are no running totals."
                )
        if any(abs(value) > MAX_COUNT for value in values.values()):
            report.object_to(table.spot, f"The rounds add up to more than {MAX_COUNT}.")
        _set_result(table, values, {score.player for score, _ in gaps}, forfeits, counting)
    report.require_no_mistakes()
    # A row that was refused leaves a gap at its table, so tables are judged only now.
    for table in sheet.tables:
        for spot, fault in _faults(table):
            report.object_to(spot, fault)
    report.require_no_mistakes()


def _require_one_seat_each(sheet: Sheet, report: Report) -> None:
    seats = defaultdict[Heat, dict[str, Table]](dict)
    for table in sheet.tables:
        taken, first = seats[table.heat], dict[tuple[str, str], Score]()
        for score in table.scores:
            other = taken.setdefault(score.player, table)
            twin = first.setdefault((score.player, "" if score.is_place else score.round), score)
            # A heat of records may have several games for each player.
            if other is not table and not other.result:
                twin = next(each for each in other.scores if each.player == score.player)
            if twin is not score:
                where = f"here and on {twin.spot.seen_from(score.spot)}"
                report.object_to(
                    score.spot, f"{quote(score.player)} is twice in {table.heat}: {where}."
                )


def _values(table: Table, is_running: bool) -> tuple[dict[str, int], list[tuple[Score, str]]]:
    """Each player's number so far, and whose is missing where. A total outranks its rounds."""
    rounds, wholes = table.rounds, [score for score in table.scores if not score.round]
    # Where no round is entered, a spreadsheet's sum shows 0.
    if len(wholes) < len(table.scores) and not rounds and not any(s.value for s in wholes):
        wholes = []
    values = {score.player: score.value for score in wholes if score.value is not None}
    if is_running or not wholes:
        values |= {name: own[-1] if is_running else sum(own) for name, own in rounds.items()}
    last = {score.player: score for score in table.scores}
    gaps = {
        name: "place" if s.is_place else "score" for name, s in last.items() if name not in values
    }
    if not wholes and len(table.scores) > len(last):
        entered = {(s.player, s.round) for s in table.scores if s.value is not None}
        played = sorted({round_ for _, round_ in entered}, reverse=True)
        lacking = (seat for seat in product(last, played) if seat not in entered)
        gaps |= {name: f"score in round {shown_label(round_)}" for name, round_ in lacking}
    return values, [(last[name], what) for name, what in gaps.items()]


def _set_result(
    table: Table, values: dict[str, int], lacking: set[str], forfeits: list[str], counting: Counting
) -> None:
    players, is_place = table.players, table.scores[0].is_place
    # Whoever gave up without a score gets the table's worst, so that giving up improves no mean.
    worst = (min if counting.highest_wins else max)(values.values(), default=0)
    stand_in = min(len(players), LARGEST_TABLE) if is_place else worst
    numbers = {name: stand_in if name in lacking else values[name] for name in players}
    table.result = {"places" if is_place else "scores": numbers}
    if forfeits:
        table.result["forfeits"] = forfeits
    if table.heat.stage > 1:
        table.result["stage"] = table.heat.stage


def _faults(table: Table) -> Iterator[tuple[Spot, str]]:
    players, scores = table.players, table.scores
    if table.label and len(players) < SMALLEST_TABLE:
        yield table.spot, f"{quote(players[0])} is alone at {table}."
    elif len(players) > LARGEST_TABLE:
        why = f"There are {len(players)} players at {table}, but a table seats {LARGEST_TABLE}."
        yield scores[LARGEST_TABLE].spot, why
    elif len({score.is_place for score in scores}) > 1:
        yield scores[-1].spot, f"There are scores and places at {table}."
    elif places := table.result.get("places"):
        ranks = sorted(v for n, v in places.items() if n not in table.result.get("forfeits", ()))
        if ranks and (ranks[-1] > len(players) or ranks[0] > 1 + len(players) - len(ranks)):
            why = f"The places at {table} are {join_words(ranks)}, but {len(players)} sit there."
            yield table.spot, f"{why} Is a row missing?"
