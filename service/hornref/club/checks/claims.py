"""A place or a winner beside the scores shows whether they were counted the right way round."""

from collections import defaultdict
from collections.abc import Iterator

from hornref.club import words
from hornref.club.headings import PLACE, heading, is_word, label
from hornref.club.options import Counting, column_option, if_harmless
from hornref.club.score import named_in
from hornref.club.sheet import Table
from hornref.referee.tournaments.doubts import bears_out
from hornref.text.names import fold
from hornref.text.wording import join_words, quote


def contradictions(tables: list[Table], counting: Counting) -> Iterator[str]:
    games, reversed_titles = defaultdict(list), set()
    for table in tables:
        # Scores without tables are compared within their heat.
        for title, _ in table.scores[0].claims:
            games[title, table.heat, table.label and table].append(table)
    for (title, *_), game in games.items():
        cells = {s.player: c for t in game for s in t.scores if (c := dict(s.claims).get(title))}
        has_scores = "scores" in game[0].result
        sign = -1 if counting.highest_wins and has_scores else 1
        outcomes = [table.outcome for table in game]
        ranks = {n: sign * v for o in outcomes for n, v in o.ranks.items() if n not in o.forfeits}
        players = [name for table in game for name in table.players]
        places = _winning_seat(title, cells, players) or _places(cells, players)
        if title in reversed_titles or (places is not None and bears_out(ranks, places)):
            continue
        is_one_row = len({score.spot for table in game for score in table.scores}) == 1
        says = join_words(
            dict.fromkeys(
                quote(cell) if cell in ranks or is_one_row else f"{quote(cell)} for {quote(name)}"
                for name, cell in cells.items()
            )
        )
        text = f"{game[0].spot}: The column {quote(title)} has {says}, but the scores differ."
        upside_down = {name: -rank for name, rank in ranks.items()}
        if has_scores and places and bears_out(upside_down, places):
            reversed_titles.add(title)
            text += f" {counting.other_way}"
        if places and max(places.values()) > 1:
            text += f" To count these places, give {column_option('place', title)}."
        yield f"{text} {if_harmless(title)}"


def _winning_seat(title: str, cells: dict[str, str], players: list[str]) -> dict[str, int]:
    """One number for the whole game, such as 2 or "Player 2". Empty if it is not that."""
    first, *others = (cells.get(name, "") for name in players)
    if heading(title).kind != "winner" or set(others) != {first} or first in players:
        return {}
    return {name: 1 for at, name in enumerate(players, 1) if str(at) == label(first, "player")}


def _places(cells: dict[str, str], players: list[str]) -> dict[str, int] | None:
    """A cell has a place, a mark for the winner, or the winner's name. None if it has not."""
    places: dict[str, int] = {}
    for name, cell in cells.items():
        if winners := [cell] if cell in players else named_in(cell, players):
            places |= dict.fromkeys(winners, 1)
        elif is_word(cell, words.WON):
            places[name] = 1
        elif not is_word(cell, words.LOST):
            if not (place := PLACE.fullmatch(fold(cell))):
                return None
            places[name] = int(place[1])
    # All can share only the first place.
    is_shared = len(places) == len(players) > 1 and len(set(places.values())) == 1
    return None if is_shared and 1 not in places.values() else places
