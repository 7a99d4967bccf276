"""The columns of the standings, as text."""

from collections.abc import Sequence

from hornref.club.evening import Ranking

_DECIMALS = {"points": 3, "relative_score": 3}


def figures(ranking: Ranking) -> dict[str, list[str]]:
    """By heading. A column that says nothing about this tournament is left out."""
    lines, sheet = ranking.answer["standings"], ranking.sheet
    by_total, has_tables = ranking.counting.by_total, any(table.label for table in sheet.tables)
    shown = {
        "stage": any(line["stage"] > 1 for line in lines),
        "points": not by_total,
        "games": True,
        "total_score": by_total,
        "wins": has_tables or not by_total,
        "relative_score": not (sheet.has_places_only or ranking.counting.highest_wins)
        and (has_tables or not by_total),
        "mean_score": not sheet.has_places_only,
    }
    columns = {
        "Rank": [str(line["rank"]) for line in lines],
        "Name": [line["name"] for line in lines],
    }
    for key in filter(shown.get, shown):
        numbers = [line[key] for line in lines]
        columns[key.replace("_", " ").capitalize()] = _aligned(numbers, _DECIMALS.get(key, 2))
    return columns


def _aligned(numbers: Sequence[float | None], most_decimals: int) -> list[str]:
    """All with the same number of decimals, and no more than the column needs."""
    written = [f"{number:.{most_decimals}f}" for number in numbers if number is not None]
    decimals = max((len(text.partition(".")[2].rstrip("0")) for text in written), default=0)
    return ["-" if number is None else f"{number:.{decimals}f}" for number in numbers]
