"""Of the columns that could have a role, which one is read."""

from hornref.club.headings import EXACT, MIXED, PERIODS, VAGUE
from hornref.club.options import column_option, key
from hornref.club.report import Spot, Unusable
from hornref.club.sheets.columns import NAME_PARTS, NAMED, RESULTS, Column
from hornref.text.wording import join_words

Roles = dict[str, list[Column]]
"""The columns that are read for each role. Several are read as one."""


def roles_of(columns: list[Column], spot: Spot) -> Roles:
    """Raises Unusable if two columns have an equal claim."""
    roles = {role: _best(columns, role, spot) for role in ("stage", "table", "forfeit", "rank")}
    roles["player"] = name_columns(columns, spot)
    roles["status"] = [c for c in columns if c.role == "status"]
    roles["division"] = [c for c in columns if c.kind in ("division", "date") and c.role != "pad"][
        :1
    ]
    # A total or a place beside a score follows from it, and only serves to check it.
    results = [c for c in columns if c.role in RESULTS]
    result = min(results, key=lambda c: (c.doubt != NAMED, RESULTS.index(c.role)), default=None)
    if result:
        roles["place" if result.role == "place" else "score"] = _best(columns, result.role, spot)
        claims = ("winner",) if result.role == "place" else ("winner", "place")
        roles["claim"] = [column for column in columns if column.role in claims]
    else:
        roles["claim"] = [column for column in columns if column.role == "winner"]

    heats, rounds = _best(columns, "heat", spot), _best(columns, "round", spot)
    games = [] if heats else _best(columns, "game", spot)
    # Beside a date, "Azul" is the title of a game, and no label.
    if not (heats or rounds or games) and (roles["table"] or not roles["division"]):
        games = _best(columns, "named game", spot)
    if rounds and rounds[0].doubt == NAMED:
        heats = heats or games or _best([c for c in columns if c not in rounds], "round", spot)
    elif rounds and games:
        raise Unusable(
            f"{spot}: {rounds[0]} and {games[0]} could each be the heat. If a game has rounds, "
            f"give {column_option('heat', games[0].title)}. If a round has games, give "
            f"{column_option('heat', rounds[0].title)} {column_option('table', games[0].title)}."
        )
    elif not heats:
        # With --column table=Game, each game is a heat too.
        games += [c for c in roles["table"] if c.kind in (*PERIODS, "date")]
        heats, rounds = rounds or games, []
    roles |= {"heat": heats, "round": rounds}
    return {role: found for role, found in roles.items() if found}


def name_columns(columns: list[Column], spot: Spot) -> list[Column]:
    """The one column with a player's name, or those with its parts, in their order."""
    whole, start, middle, end = (_best(columns, role, spot) for role in ("player", *NAME_PARTS))
    is_sure = whole and whole[0].doubt < VAGUE
    if not (start or end) or (is_sure and (whole[0].doubt <= EXACT or (start and end))):
        return whole
    other_half = whole if is_sure else []
    return [*(start or other_half), *middle, *(end or other_half)]


def without(roles: Roles, *unwanted: str) -> Roles:
    return {role: columns for role, columns in roles.items() if role not in unwanted}


def _best(columns: list[Column], role: str, spot: Spot) -> list[Column]:
    """The least doubtful column for a role, or all that --column names."""
    most = MIXED - 1 if role in ("stage", "forfeit", *NAME_PARTS) else VAGUE
    fit = [column for column in columns if column.role == role and column.doubt <= most]
    least = min((column.doubt for column in fit), default=VAGUE)
    best = [column for column in fit if column.doubt == least]
    if len({key(column.title) for column in best}) < len(best):
        raise Unusable(f"{spot}: Two columns are headed {best[0]}. Rename one.")
    if len(best) < 2 or (least == NAMED and role != "place"):
        return best
    option = {"total": "score", "game": "heat"}.get(role, "player" if role in NAME_PARTS else role)
    choices = join_words((column_option(option, column.title) for column in best), "or")
    raise Unusable(f"{spot}: {join_words(best)} could each be the {option}. Give {choices}.")
