"""Chooses the layout that fits a header, and the columns that it reads."""

from collections import defaultdict

from hornref.club import words
from hornref.club.headings import is_ordinal, is_word
from hornref.club.options import column_option
from hornref.club.report import Unusable
from hornref.club.sheets import layouts
from hornref.club.sheets.columns import NAMED, Column
from hornref.club.sheets.header import Part
from hornref.club.sheets.layouts import Plan
from hornref.club.sheets.roles import Roles, roles_of, without
from hornref.text.wording import join_words

_OF_A_SEAT = ("player", "score", "place", "forfeit", "status")


def plan_for(part: Part) -> Plan:
    """Raises Unusable for a header that can be read in two ways."""
    if players := [column for column in part.columns if column.role == "pad"]:
        shared = roles_of(part.columns, part.header.spot)
        # A first heading that is left empty stands over the games.
        if not part.columns[0].is_headed and not part.columns[0].role:
            shared.setdefault("heat", part.columns[:1])
        # Rounds with a total below them are those of one game.
        for column in shared.get("heat", ()):
            has_total = any(is_word(cell, words.SUMMARY) for cell in column.cells)
            if column.role == "round" and has_total and "round" not in shared:
                shared["round"] = shared.pop("heat")
        cells = [cell for column in players for cell in column.cells]
        result = "place" if 2 * sum(map(is_ordinal, cells)) > len(cells) else "score"
        groups = {column.at: {result: [column]} for column in players}
        return Plan(layouts.column_per_player, _of_a_game(part, shared), groups)

    shared, groups = _shared_and_numbered(part)
    own = {role for roles in groups.values() for role in roles}
    if "rank" in own:
        ranks = {
            rank: {"player": roles["rank"]} for rank, roles in groups.items() if "rank" in roles
        }
        return Plan(layouts.finishing_order, _of_a_game(part, shared), ranks)
    if own.isdisjoint(("score", "place")) or ("table" in own and _is_decisive(shared)):
        return _of_one_player(part, shared, {})
    if "player" in own:
        if "table" in own or layouts.has_banner(part) or any(c.period for c in part.columns):
            return _checked(part, Plan(layouts.side_by_side, without(shared, *_OF_A_SEAT), groups))
        return _checked(part, Plan(layouts.row_per_table, _of_a_game(part, shared), groups))
    if "table" not in own and _are_rounds(part, shared):
        rounds = {n: roles for n, roles in groups.items() if "score" in roles}
        return _of_one_player(part, shared, {} if "place" in shared else rounds)
    shared = without(shared, *_OF_A_SEAT[1:], "claim")
    return _checked(part, Plan(layouts.row_per_player, shared, groups))


def _of_one_player(part: Part, shared: Roles, rounds: dict[int, Roles]) -> Plan:
    """A row is one player's game. Without tables, a date or a game's number makes it a log."""
    shared = _dated(part, shared, least_rows=2)
    kinds = {column.kind for column in shared.get("heat", ())}
    layout = layouts.column_per_round if rounds else layouts.row_per_score
    is_a_log = "table" not in shared and kinds and kinds <= {"game", "date"}
    return _checked(part, Plan(layouts.log_of_games if is_a_log else layout, shared, rounds))


def _of_a_game(part: Part, shared: Roles) -> Roles:
    return _dated(part, without(shared, *_OF_A_SEAT), least_rows=1)


def _shared_and_numbered(part: Part) -> tuple[Roles, dict[int, Roles]]:
    by_number: defaultdict[int | None, list[Column]] = defaultdict(list)
    for column in part.columns:
        by_number[column.number].append(column)
    found = {number: roles_of(columns, part.header.spot) for number, columns in by_number.items()}
    shared = found.get(None, {})
    groups = {
        n: r
        for n, r in found.items()
        if n is not None and r.keys() & {"table", "rank", *_OF_A_SEAT}
    }
    if _is_whole(shared) and any(map(_is_whole, groups.values())):
        # Spreadsheets make headings unique so: Player, Score, Player2, Score2.
        own = {role for roles in groups.values() for role in roles}
        groups = {0: {role: shared.pop(role) for role in own & shared.keys()}} | groups
    return shared, groups


def _dated(part: Part, shared: Roles, least_rows: int) -> Roles:
    """A date is the heat where nothing else is. Without tables, it also tells game 1 from game 1.

    With fewer than `least_rows` for each date, it only says when a row was entered.
    """
    date = next((c for c in part.columns if c.role == c.kind == "date" and not c.number), None)
    heats = shared.get("heat", [])
    if not date or date in heats or least_rows * len(set(date.cells)) > len(part.rows):
        return shared
    has_heats = heats or part.is_titled("heat") or len(set(date.cells)) < 2
    if has_heats if "table" in shared else any(c.kind != "game" for c in heats):
        return shared
    return shared | {"heat": [date, *heats]}


def _is_decisive(shared: Roles) -> bool:
    """Whether a plain column has the result, so that numbered ones only lead to it."""
    result = shared.get("score") or shared.get("place") or []
    is_named = any(column.doubt == NAMED for column in result)
    return _is_whole(shared) and (is_named or shared.keys() >= {"heat", "table"})


def _are_rounds(part: Part, shared: Roles) -> bool:
    """Whether numbered scores are the rounds of one game, and not a heat each."""
    scores = [c for c in part.columns if c.number is not None and c.role == "score"]
    periods = {column.period for column in scores}
    if "round!" in periods or "heat" in shared or _is_decisive(shared):
        return True
    if not scores or periods & {"heat", "heat!"}:
        return False
    if part.is_titled("heat") or "heat" in _dated(part, shared, 2):
        return True
    if "table" not in shared and not part.is_titled("table"):
        return False
    if part.reading.running_totals or (periods == {"round"} and "score" in shared):
        return True
    options = join_words((column_option(role, scores[0].title) for role in ("heat", "round")), "or")
    text = (
        f"{part.header.spot}: {join_words(scores)} could be a heat each, or the rounds of one game."
    )
    if "table" in shared:
        raise Unusable(f"{text} Give {options}.")
    part.report.warn(f"{text} They count as heats. Give {options}.")
    return False


def _is_whole(roles: Roles) -> bool:
    return "player" in roles and ("score" in roles or "place" in roles)


def _checked(part: Part, plan: Plan) -> Plan:
    for own in plan.groups.values() or [{}]:
        if not _is_whole(roles := plan.shared | own):
            lacking = "score" if "player" in roles else "player"
            beside = join_words(column for columns in (own or roles).values() for column in columns)
            raise Unusable(f"{part.header.spot}: No column gives the {lacking} for {beside}.")
    return plan
