"""The last step: what would make a sheet's standings wrong, though each cell can be read."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from itertools import pairwise

from hornref.club import words
from hornref.club.columns import NAMED
from hornref.club.headings import EXACT, WHOLE_NUMBER, has_word, heading, is_word
from hornref.club.layout import Entry, Page
from hornref.club.options import Counting
from hornref.club.report import Report, Unusable
from hornref.club.sheet import Heat, Sheet, Table
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, SMALLEST_TABLE
from hornref.text.wording import join_words, quote


def seats(sheet: Sheet, report: Report) -> None:
    """Nobody sits twice in a heat."""
    taken: dict[tuple[Heat, str], Entry] = {}
    for table in sheet.tables:
        rounds: dict[tuple[str, str], Entry] = {}
        own: dict[str, Entry] = {}
        for entry in table.entries:
            own.setdefault(entry.player, entry)
            first = taken.setdefault((table.heat, entry.player), entry)
            if first is own[entry.player]:
                first = rounds.setdefault(
                    (entry.player, "" if entry.is_place else entry.round), entry
                )
            if first is not entry:
                report.object_to(entry.spot, _twice(entry, first, table.heat))
        rows = {(entry.round, entry.spot) for entry in table.entries}
        if table.entries[0].plan.row_is == "table" and len(rows) > len(dict(rows)):
            first_row = table.entries[0].spot.seen_from(table.entries[-1].spot)
            report.object_to(table.entries[-1].spot, f"This row and {first_row} both have {table}.")
        if len({entry.is_place for entry in table.entries}) > 1:
            report.object_to(table.entries[-1].spot, f"There are scores and places at {table}.")


def _twice(entry: Entry, first: Entry, heat: Heat) -> str:
    one, other = sorted([first.spot, entry.spot])
    other = one if other == entry.spot else other
    text = f"{quote(entry.player)} is twice in {heat}: here and on {other.seen_from(entry.spot)}."
    if "heat" not in entry.block.columns and not entry.heat:
        return f'{text} If a column gives the heat, name it with --column heat="...".'
    if "round" not in entry.block.columns and entry.table == first.table:
        return f'{text} If a column gives the round, name it with --column round="...".'
    return text


def stages(page: Page, report: Report) -> None:
    """A stage that is left empty is 1, which in the middle of a later one is a slip."""
    for above, entry in pairwise(page.entries):
        both = {above.stage, entry.stage}
        is_same_table = (above.heat, above.table) == (entry.heat, entry.table)
        if is_same_table and "" in both and both - {"", "1"}:
            report.object_to((above if entry.stage else entry).spot, "This row has no stage.")


def tables(sheet: Sheet, report: Report) -> None:
    doubts = []
    for table in sheet.tables:
        first, last, size = table.entries[0], table.entries[-1], len(table.players)
        if table.label and size < SMALLEST_TABLE:
            report.object_to(first.spot, f"{quote(first.player)} is alone at {table}.")
        elif size > LARGEST_TABLE:
            why = f"There are {size} players at {table}, but a table seats {LARGEST_TABLE}."
            report.object_to(table.entries[LARGEST_TABLE].spot, why)
        elif places := table.result.get("places"):
            ranks = sorted(
                v for n, v in places.items() if n not in table.result.get("forfeits", ())
            )
            if ranks and (ranks[-1] > size or ranks[0] > 1 + size - len(ranks)):
                why = (
                    f"The places at {table} are {join_words(ranks)}, but {size} players sit there."
                )
                report.object_to(first.spot, f"{why} Is a row missing?")
        elif _ends_in_its_sum(table):
            if is_word(last.player, words.SUMMARY):
                why = f"{quote(last.player)} is the table's total. Remove this row."
                report.object_to(last.spot, why)
            elif not last.has_own_table:
                doubts.append(
                    f"{last.spot}: {quote(last.player)} has the sum of the scores above. "
                    "It counts as a player. If it is a total, remove it."
                )
    doubts += [
        f"{spot}: {quote(name)} counts as a player. If it is a total, remove it."
        for name, spot in sheet.names.items()
        if is_word(name, words.SUMMARY)
    ]
    report.warn_of_each(doubts)


def places_beside_scores(sheet: Sheet, counting: Counting) -> Iterator[str]:
    """A place that was left aside shows whether the scores were counted the right way round."""
    sign = -1 if counting.highest_wins else 1
    for table in sheet.tables:
        first, scores = table.entries[0], table.result.get("scores", {})
        titles = first.plan.header.cells if len(first.plan.blocks) == 1 else []
        at = next((at for at, title in enumerate(titles) if heading(title).kind == "place"), None)
        if at is None or len(scores) < SMALLEST_TABLE or "forfeits" in table.result:
            continue
        by_place = {e.row.cell(at): sign * scores[e.player] for e in table.entries}
        signed = [sign * score for score in scores.values()]
        if by_place.get("1") == max(signed) > min(signed):
            way = "leave out" if counting.highest_wins else "give"
            yield (
                f"{first.spot}: By {quote(titles[at])}, the worst score won {table}. If so, {way} "
                f"--highest-wins, or give --column place={quote(titles[at])}."
            )
            return


def _ends_in_its_sum(table: Table) -> bool:
    """A player's score can be the sum of the others' by chance, so that alone proves nothing."""
    scores = list(table.result.get("scores", {}).values())
    return len(scores) > SMALLEST_TABLE and 0 != scores[-1] == sum(scores[:-1])


def score_pad(page: Page, report: Report) -> None:
    """With a column for each player, nothing but the numbers tells scores from other things."""
    block = page.plans[0].blocks[0]
    if not (page.entries and (first := block.given.get("player"))):
        return
    columns = defaultdict(list)
    for entry in page.entries:
        if entry.result.isdecimal() and len(entry.result) < 10:
            columns[entry.player].append(int(entry.result))
    counts_up = columns[first] == list(range(1, max(2, len(columns[first])) + 1))
    if counts_up and not block.columns.keys() & {"heat", "round"}:
        raise Unusable(
            f"{page.plans[0].header.spot}: {quote(first)} counts up from 1, so it may be no "
            f"player. Give --column heat={quote(first)}, or add a column for the heat."
        )
    long, last = [scores for scores in columns.values() if len(scores) > 2], page.entries[-1]
    if len(long) < 2:
        return
    if all(scores[-1] == sum(scores[:-1]) for scores in long):
        text = f"{last.spot}: This row has the sums of those above. If it is a total, remove it."
        if not block.value("heat", last.row).isdecimal():
            raise Unusable(text)
        report.warn(text)
    elif all(scores == sorted(scores) for scores in long):
        why = "Every player's scores only rise. Each row counts as a game, not as a running total."
        report.warn(f"{page.grid.name}: {why}")


def heats(sheet: Sheet) -> Iterator[str]:
    """Heats that count otherwise than their labels suggest."""
    later = [heat.number for heat in sheet.heats if heat.stage > 1 and heat.number]
    opening = min(later, default=1)
    for heat in sheet.heats:
        if heat.stage == 1 and (
            has_word(heat.label, words.FINALS) or 1 < opening < (heat.number or 0)
        ):
            yield (
                f"The {heat} counts like any other of stage 1. To rank "
                "its players above the rest, give it a higher number in a column headed stage."
            )


def rounds(sheet: Sheet) -> None:
    """A "Round" is a heat, but where nobody ever changes tables it may be a part of one game."""
    first = sheet.tables[0].entries[0] if sheet.tables else None
    columns = first.block.columns.get("heat", []) if first else []
    if first and len(sheet.heats) > 1 and any(column.role == "round" for column in columns):
        seatings = Counter(frozenset(table.players) for table in sheet.tables if table.label)
        if min(seatings.values(), default=0) > 1 and _are_apart(seatings) and not first.is_place:
            title = quote(columns[0].title)
            raise Unusable(
                f"{first.plan.header.spot}: The same players meet in every {title}. If each is a "
                f"game, give --column heat={title}. To add them up, give --column round={title}."
            )


def _are_apart(seatings: Collection[frozenset[str]]) -> bool:
    return sum(map(len, seatings)) == len(set().union(*seatings))


def other_scores(page: Page) -> Iterator[str]:
    """Columns that were left aside, though they may hold what should have been counted."""
    plan = page.plans[0]
    used, titles = plan.used, plan.header.cells
    scores = used.get("score", [])
    if not scores or "player" not in used:
        return
    if scores[0].role == "score" and scores[0].doubt <= EXACT:
        return
    taken = {column.at for columns in used.values() for column in columns}
    is_a_sum = scores[0].role == "total" and not used.keys() & {"heat", "table"}
    for at, title in enumerate(titles):
        meant = heading(title)
        is_a_score = meant.kind == "score" and meant.number is None and len(plan.blocks) == 1
        is_a_heat = has_word(title, words.FINALS) or (is_a_sum and title[:1].isdigit())
        if at not in taken and (is_a_score or is_a_heat):
            advice = (
                f"If it is the score, give --column score={quote(title)}."
                if is_a_score
                else "If it is a heat, give its heading a number, as in Heat 3."
            )
            yield f"{plan.header.spot}: {quote(title)} is not counted. {advice}"


def totals_of_rounds(page: Page, counting: Counting) -> Iterator[str]:
    """A total counts in place of the rounds beside it, so a slip in adding them would too."""
    plan = page.plans[0]
    meant = {at: heading(title) for at, title in enumerate(plan.header.cells)}
    rounds = [at for at, each in meant.items() if each.kind == "score" and each.number]
    if len(plan.blocks) > 1 or len(rounds) < 2 or counting.highest_wins:
        return
    for entry in page.entries:
        cells = [entry.result, *filter(None, map(entry.row.cell, rounds))]
        numbers = [int(match[1]) for match in map(WHOLE_NUMBER.fullmatch, cells) if match]
        is_whole = entry.plan is plan and not entry.is_place and len(numbers) == len(cells) > 1
        if is_whole and plan.blocks[0].last not in rounds and numbers[0] != sum(numbers[1:]):
            yield (
                f"{entry.spot}: The score of {quote(entry.player)} counts as {numbers[0]}, but "
                f"the rounds add up to {sum(numbers[1:])}."
            )


def direction(page: Page, counting: Counting) -> None:
    """Scores that count down need not go below zero, so a heading may be the only sign."""
    for column in page.plans[0].used.get("score", ()):
        is_ours = (
            column.doubt == NAMED
            or counting.highest_wins
            or "player" in page.plans[0].blocks[0].given
        )
        if not is_ours and has_word(column.title, words.COUNTING_DOWN):
            title = quote(column.title)
            raise Unusable(
                f"{page.plans[0].header.spot}: {title} may count down. If so, give "
                f"--highest-wins. If the lowest score wins, give --column score={title}."
            )
