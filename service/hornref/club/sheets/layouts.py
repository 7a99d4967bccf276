"""The layouts. Each is a function from the rows under one header to plain scores."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from hornref.club import words
from hornref.club.files.grids import as_name
from hornref.club.headings import has_word, heading
from hornref.club.score import ONLY_TABLE, Score
from hornref.club.sheets.columns import Column
from hornref.club.sheets.header import Part
from hornref.club.sheets.roles import Roles, without
from hornref.club.sheets.scores import scores_in
from hornref.referee.tournaments.outcomes import LARGEST_TABLE


class Plan(NamedTuple):
    layout: Callable[[Part, "Plan"], Iterable[Score]]
    shared: Roles
    """The columns that hold for a whole row."""
    groups: dict[int, Roles]
    """Those of each seat, heat or round, by its number."""

    def columns(self, *roles: str) -> list[Column]:
        sets = (self.shared, *self.groups.values())
        return [column for role in roles for each in sets for column in each.get(role, ())]


def row_per_score(part: Part, plan: Plan) -> Iterator[Score]:
    """Heat, Table, Player, Score"""
    return scores_in(part, plan.shared)


def column_per_round(part: Part, plan: Plan) -> Iterator[Score]:
    """Heat, Table, Player, Round 1, Round 2, and perhaps their Total"""
    shared = without(plan.shared, "score")
    if "score" in plan.shared:
        yield from scores_in(part, plan.shared)
        shared["total"] = plan.shared["score"]
    for number, own in plan.groups.items():
        for score in scores_in(part, shared | without(own, "claim")):
            score.round = str(number)
            yield score


def row_per_player(part: Part, plan: Plan) -> Iterator[Score]:
    """Player, Heat 1 table, Heat 1 score, Heat 2 table, Heat 2 score"""
    for number, own in plan.groups.items():
        merged = () if "table" in own else ("table",)
        for score in scores_in(part, plan.shared | own, merged=merged, is_beside_others=True):
            score.heat = score.heat if "heat" in own or has_banner(part) else str(number)
            yield score


def side_by_side(part: Part, plan: Plan) -> Iterator[Score]:
    """Table, Player, Score, Table, Player, Score, each perhaps under a title"""
    is_repeated = not any(heading(cell).number for cell in part.header.cells)
    is_titled = has_banner(part) or (is_repeated and part.is_titled("heat"))
    for number, own in plan.groups.items():
        roles = plan.shared | own
        for score in scores_in(part, roles, is_beside_others=True):
            score.heat = score.heat if is_titled or "heat" in roles else str(number)
            yield score


def row_per_table(part: Part, plan: Plan) -> Iterator[Score]:
    """Heat, Table, Player 1, Score 1, Player 2, Score 2, however the seats are headed"""
    seats = (
        scores_in(part, plan.shared | own, merged=_outer(plan)) for own in plan.groups.values()
    )
    return _a_game_a_row(part, plan, [score for seat in seats for score in seat])


def finishing_order(part: Part, plan: Plan) -> Iterator[Score]:
    """Date, 1st, 2nd, 3rd, with names below them"""
    scores, sizes = [], Counter[int]()
    for rank, own in sorted(plan.groups.items(), key=lambda group: group[0] == words.LAST):
        for score in scores_in(part, plan.shared | own, merged=_outer(plan)):
            sizes[score.spot.line] += 1
            score.is_place = True
            score.value = sizes[score.spot.line] if rank == words.LAST else rank
            scores.append(score)
    return _a_game_a_row(part, plan, scores)


def column_per_player(part: Part, plan: Plan) -> Iterator[Score]:
    """Game, Ann, Bob, Cy, with scores below them"""
    scores: list[Score] = []
    for own in plan.groups.values():
        name = as_name((own.get("score") or own["place"])[0].title)
        scores += scores_in(part, plan.shared | own, merged=_outer(plan), player=name)
    return _a_game_a_row(part, plan, scores)


def log_of_games(part: Part, plan: Plan) -> Iterator[Score]:
    """Date, Player, Score: all who share a date or a game's number sat at one table."""
    for score in (column_per_round if plan.groups else row_per_score)(part, plan):
        # By total_score a score needs no table, so none is assumed.
        if not (score.table or part.counting.by_total):
            score.table, score.is_casual = ONLY_TABLE, True
        yield score


A_GAME_A_ROW = (row_per_table, finishing_order, column_per_player, log_of_games)


def _outer(plan: Plan) -> tuple[str, ...]:
    """Where a row is a game, its innermost label is its own, and so is never a merged cell."""
    return ("division", "stage", "heat", *["table"] * ("round" in plan.shared))


def _a_game_a_row(part: Part, plan: Plan, scores: list[Score]) -> Iterator[Score]:
    """Gives each row the heat and the table that no column or title gives it."""
    roles, sizes = plan.shared, Counter(score.spot.line for score in scores)
    is_a_pad, first = plan.layout is column_per_player, dict[object, Score]()
    kinds = {column.kind for column in roles.get("heat", ())}
    has_heats = not kinds.isdisjoint(("heat", "round"))
    for score in scores:
        spot = part.header.spot if "round" in roles else score.spot
        line = f"in {spot.unit} {spot.line}"
        # Under one heat's title, a pad's rows are still a game each, of the same players.
        is_in_a_heat = score.heat and (
            has_heats or "round" in roles or "table" in roles or not (kinds or is_a_pad)
        )
        if not is_in_a_heat:
            is_numbered = bool(kinds - {"date"}) and score.heat.isdecimal()
            score.is_casual = not (is_a_pad and is_numbered)
            score.heat = score.heat if is_numbered else f"{score.heat} {line}".strip()
        # More than fit at one table are a heat whose tables are not known.
        if "table" not in roles and not (is_a_pad and sizes[score.spot.line] > LARGEST_TABLE):
            score.table = score.table or line
        twin = first.setdefault((*score.game, score.round), score).spot
        if twin != score.spot and score.table and score.kind in ("played", "forfeit"):
            why = f"This row and {twin.seen_from(score.spot)} both have table {score.table}."
            part.report.object_to(max(twin, score.spot), why)
        yield score


def has_banner(part: Part) -> bool:
    """A title for each group of repeated headings, unless it only numbers the seats."""
    cells = list(filter(None, part.titles[-1].cells)) if part.titles else []
    is_repeated = len(set(titles := list(filter(None, part.header.cells)))) < len(titles)
    seats = words.HEADINGS["seat"] | words.HEADINGS["player"]
    return is_repeated and len(cells) > 1 and not has_word(cells[-1], seats)
