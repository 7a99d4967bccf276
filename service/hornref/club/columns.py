"""What the columns under a header are for.

Every layout comes down to blocks. A block is the columns that give one player's score in one game,
so a row for each player and heat has one block, and a row for each table has one for each seat.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from xlsxwriter.utility import xl_col_to_name

from hornref.club import words
from hornref.club.cells import Row, as_name
from hornref.club.headings import EXACT, MIXED, PERIODS, VAGUE, Heading, heading, is_word
from hornref.club.options import Reading, key
from hornref.club.report import Unusable
from hornref.text.wording import join_words, quote

_NAME_PARTS = ("name_start", "name_middle", "name_end")
_PERSONAL = ("player", "score", "place", "forfeit")
NAMED = -1
"""The doubt of a column that --column names."""


class Column(NamedTuple):
    at: int
    title: str
    role: str
    doubt: int
    number: int | None
    period: str
    """What the number counts. It ends in "!" if --column says so."""


Roles = dict[str, list[Column]]


@dataclass
class Block:
    columns: Roles
    given: dict[str, str] = field(default_factory=dict)
    """What the header itself says: the heat of "Heat 2 score", or the player of "Ann"."""
    titled: dict[str, str] = field(default_factory=dict)
    """What the titles above say, the tab's name and the file's."""

    @property
    def last(self) -> int:
        return max(
            column.at for role in ("score", "place") for column in self.columns.get(role, ())
        )

    def value(self, role: str, row: Row) -> str:
        if (columns := self.columns.get(role)) is None:
            return self.given.get(role) or self.titled.get(role, "")
        if len(columns) == 1:
            return row.cell(columns[0].at)
        # "Name" beside "First name" may be the last name, or the whole.
        cells = [row.cell(column.at) for column in columns]
        whole = max(cells, key=len)
        if role == "player" and " " in whole and set(" ".join(cells).split()) <= set(whole.split()):
            return whole
        return " ".join(filter(None, cells))


class Plan(NamedTuple):
    header: Row
    blocks: list[Block]
    row_is: str
    """An "entry", a "player" with the heats side by side, or a "table" with its seats so."""

    @property
    def used(self) -> Roles:
        used: defaultdict[str, dict[int, Column]] = defaultdict(dict)
        for block in self.blocks:
            for role, columns in block.columns.items():
                used[role] |= {column.at: column for column in columns}
        return {role: list(columns.values()) for role, columns in used.items()}


def columns_in(header: Row, reading: Reading) -> list[Column]:
    """A column for each role that a heading may have. One without a role has the role ""."""
    columns = []
    for at, title in enumerate(header.cells):
        meant = heading(title) if title else Heading()
        named = reading.roles_for(title) if reading.columns else []
        for role in named:
            if role in PERIODS and meant.kind == "score" and meant.number is not None:
                # --column round="Round 1" says what such numbers count.
                columns.append(Column(at, title, meant.kind, meant.doubt, meant.number, f"{role}!"))
            else:
                columns.append(Column(at, title, role, NAMED, meant.number, meant.period))
        if not named or (named == ["table"] and meant.kind in PERIODS):
            columns.append(Column(at, title, *meant))
    if any(column.role in ("player", *_NAME_PARTS) for column in columns):
        return columns
    # With nothing else for the names, they stand under "Seat 1" and "Seat 2".
    return [c._replace(role="player") if c.role == "seat" and c.number else c for c in columns]


def without_empty_names(header: Row, rows: Sequence[Row]) -> Row:
    """An anonymous form has an empty "Name" beside the question that asks for it."""
    meant = {at: heading(title) for at, title in enumerate(header.cells)}
    names = {at for at, each in meant.items() if each.kind == "player" and each.number is None}
    empty = {at for at in names if not any(row.cell(at) for row in rows)}
    if empty == names or len({header.cells[at] for at in names}) < len(names):
        return header
    return header._replace(cells=["" if at in empty else c for at, c in enumerate(header.cells)])


def name_columns(columns: list[Column], header: Row) -> list[Column]:
    """The one column with a player's name, or those with its parts, in their order."""
    whole, *parts = (_best(columns, role, header) for role in ("player", *_NAME_PARTS))
    start, middle, end = ([column for column in part if column.doubt < VAGUE] for part in parts)
    if whole and (whole[0].doubt <= EXACT or (start and end and whole[0].doubt < VAGUE)):
        return whole
    if not (start or end):
        return whole
    other_half = [column for column in whole if column.doubt < VAGUE]
    return [*(start or other_half), *middle, *(end or other_half)]


def plan_for(header: Row, reading: Reading, *, banner: int, heat_is_titled: bool) -> Plan:
    """`banner` is the number of cells in the row above."""
    columns = columns_in(header, reading)
    repeats = _number_the_repeats(columns)
    groups: defaultdict[int | None, list[Column]] = defaultdict(list)
    for column in columns:
        groups[column.number].append(column)
    shared = _roles(groups.pop(None, []), header)
    numbered = {number: _roles(group, header) for number, group in groups.items()}
    if _is_whole(shared) and any(map(_is_whole, numbered.values())):
        # Spreadsheets make headings unique so: Player, Score, Player2, Score2.
        own = set().union(*numbered.values())
        numbered = {0: {role: shared.pop(role) for role in own & shared.keys()}} | numbered
    if not any(map(_has_result, numbered.values())) or _is_settled(shared, numbered.values()):
        return _checked(Plan(header, [Block(shared)], "entry"))

    has_own = {role for roles in numbered.values() for role in roles}
    is_one_player = "player" not in has_own
    if (
        is_one_player
        and "table" not in has_own
        and _counts_rounds(header, shared, columns, heat_is_titled)
    ):
        if _has_result(shared):
            return _checked(Plan(header, [Block(shared)], "entry"))
        rounds = [Block(shared | roles, {"round": str(n)}) for n, roles in numbered.items()]
        return _checked(Plan(header, rounds, "entry"))

    for role in _PERSONAL[is_one_player:]:
        shared.pop(role, None)
    is_titled = repeats and banner > 1
    is_seats = not is_one_player and not (
        is_titled or "table" in has_own or any(c.period for c in columns)
    )
    is_heats = not (is_seats or is_titled) and (is_one_player or not (repeats and heat_is_titled))
    blocks = [
        Block(shared | roles, {"heat": str(number)} if is_heats else {})
        for number, roles in numbered.items()
        if roles.keys() & {"table", *_PERSONAL}
    ]
    return _checked(
        Plan(header, blocks, "player" if is_one_player else "table" if is_seats else "entry")
    )


def plan_for_players(header: Row, reading: Reading) -> Plan:
    """Where the header holds the players' names. A first cell left empty stands over the heats."""
    columns = columns_in(header, reading)
    players = [column for column in columns if is_name(column)]
    others = [column for column in columns if column not in players]
    if not header.cells[0] and not any(column.role in PERIODS for column in others):
        others.append(Column(0, "", "heat", VAGUE, None, ""))
    shared = {role: c for role, c in _roles(others, header).items() if role not in _PERSONAL}
    blocks = [Block(shared | {"score": [c]}, {"player": as_name(c.title)}) for c in players]
    return Plan(header, blocks, "table")


def is_name(column: Column) -> bool:
    if not column.role:
        return any(map(str.isalpha, column.title)) and not is_word(column.title, words.NUMBER_SIGNS)
    return column.doubt == VAGUE or (column.role == "player" and column.number is not None)


def shown(column: Column) -> str:
    return quote(column.title) if column.title else f"column {xl_col_to_name(column.at)}"


def _roles(columns: list[Column], header: Row) -> Roles:
    """Which of these columns serves for what."""
    found = {"player": name_columns(columns, header)}
    for role in ("stage", "table", "forfeit"):
        found[role] = _best(columns, role, header)

    # A place beside a score, or a total beside either, follows from it.
    named = [
        role for role in ("score", "place") if (role, NAMED) in {(c.role, c.doubt) for c in columns}
    ]
    for role in named or ("score", "total", "place"):
        if best := _best(columns, role, header):
            found["place" if role == "place" else "score"] = best
            break

    heats, rounds = _best(columns, "heat", header), _best(columns, "round", header)
    games = [] if heats else _best(columns, "game", header)
    if rounds and rounds[0].doubt == NAMED:
        heats = heats or games or _best([c for c in columns if c not in rounds], "round", header)
    elif rounds and games:
        both = join_words(map(shown, rounds + games))
        advice = 'Say which with --column heat="...".'
        raise Unusable(f"{header.spot}: {both} could each be the heat. {advice}")
    elif not heats:
        heats, rounds = rounds or games, []
    found |= {"heat": heats, "round": rounds}
    found["division"] = [c for c in columns if c.role == "division" and c.doubt < VAGUE][:1]
    return {role: best for role, best in found.items() if best}


def _best(columns: list[Column], role: str, header: Row) -> list[Column]:
    """The least doubtful column for a role. Several that --column names are read as one."""
    fit = [column for column in columns if column.role == role]
    if role in ("stage", "forfeit", *_NAME_PARTS):
        fit = [column for column in fit if column.doubt < MIXED]
    least = min((column.doubt for column in fit), default=VAGUE)
    best = [column for column in fit if column.doubt == least]
    if len(best) < 2 or (least == NAMED and role not in ("score", "place")):
        return best
    if len({key(column.title) for column in best}) == 1:
        raise Unusable(f"{header.spot}: Two columns are headed {shown(best[0])}. Rename one.")
    option = {"total": "score", "game": "heat"}.get(role, "player" if role in _NAME_PARTS else role)
    raise Unusable(
        f"{header.spot}: {join_words(map(shown, best))} could each be the {option}. "
        f"Say which, as in --column {option}={shown(best[0])}."
    )


def _number_the_repeats(columns: list[Column]) -> bool:
    """Reads "Player, Score, Player, Score" as "Player 1, Score 1, Player 2, Score 2"."""
    alike = defaultdict(list)
    for index, column in enumerate(columns):
        if column.role and column.number is None:
            alike[column.role, key(column.title)].append(index)
    # "Player 1, Score, Player 2, Score" and "Table, Heat 1, Table, Heat 2" number only one half.
    for found in alike.values():
        for role in {"player", "score"} - {columns[found[0]].role}:
            numbers = [c.number for c in columns if c.role == role and c.number is not None]
            if len(found) == len(numbers) > 1 and columns[found[0]].role in ("score", "table"):
                for number, index in zip(numbers, found, strict=True):
                    columns[index] = columns[index]._replace(number=number)
    counts = {role: len(found) for (role, _), found in alike.items() if len(found) > 1}
    count = counts.get("score") or counts.get("total") or counts.get("place")
    if not count or count not in map(counts.get, ("player", "table", *_NAME_PARTS)):
        return False
    for found in alike.values():
        if len(found) == count:
            for number, index in enumerate(found, 1):
                columns[index] = columns[index]._replace(number=number)
    return True


def _has_result(roles: Roles) -> bool:
    return "score" in roles or "place" in roles


def _is_whole(roles: Roles) -> bool:
    return "player" in roles and _has_result(roles)


def _is_settled(shared: Roles, numbered: Iterable[Roles]) -> bool:
    """Whether the plain columns give all that is needed, and numbered ones are only workings."""
    result = shared.get("score") or shared.get("place")
    if not result or "player" not in shared:
        return False
    is_named = any(c.doubt == NAMED for roles in numbered for c in roles.get("score", ()))
    return not is_named and (result[0].doubt == NAMED or shared.keys() >= {"heat", "table"})


def _counts_rounds(header: Row, shared: Roles, columns: list[Column], is_titled: bool) -> bool:
    """Whether numbered scores are the rounds of one game, and not a heat each."""
    scores = [column for column in columns if column.number is not None and column.role == "score"]
    periods = {column.period for column in scores}
    if "round!" in periods or "heat" in shared:
        return True
    if not scores or periods & {"heat", "heat!"} or not (is_titled or "table" in shared):
        return False
    if is_titled:
        return True
    first = shown(scores[0])
    raise Unusable(
        f"{header.spot}: {join_words(map(shown, scores))} could be a heat each, or the rounds of "
        f"one game. Give --column heat={first} or --column round={first}."
    )


def _checked(plan: Plan) -> Plan:
    for block in plan.blocks:
        if not _is_whole(block.columns):
            lacking = "score" if "player" in block.columns else "player"
            beside = join_words(shown(c) for columns in block.columns.values() for c in columns)
            raise Unusable(
                f"{plan.header.spot}: No column gives the {lacking} for {beside}. "
                f'Add one, or name it with --column {lacking}="...".'
            )
    return plan
