"""Which games the report can show, and what the page needs to show them."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import orjson

from hornref.engine.state import Json
from hornref.referee.live_game import LiveGame
from hornref.runner.journal import read_lines
from hornref.runner.report.summary import EntrantTotals

_MOST_GAMES = 80
_MOST_BYTES = 3_000_000
"""No further game is added once they take this much."""


class Replay(NamedTuple):
    """One reason to watch a game. Several bots may have one for the same game."""

    game: int
    player: str
    fault_step: int | None = None
    """The player's fault at which it opens, or None for the player's best game."""


def choose_replays(
    ranked: Mapping[str, EntrantTotals], journal: Path
) -> tuple[list[Replay], dict[int, Json]]:
    """The replays, and their games by number."""
    replays = list(_worth_watching(ranked))
    wanted = list(dict.fromkeys(replay.game for replay in replays))[:_MOST_GAMES]
    records = {line.number: line.value for line in read_lines(journal) if line.number in wanted}
    games, size = {}, 0
    for number in wanted:
        if size < _MOST_BYTES:
            record = records[number]
            players = record["setup"]["players"]
            games[number] = {"players": players, "events": list(_events(record)), **record["meta"]}
            size += len(orjson.dumps(games[number]))
    return [replay for replay in replays if replay.game in games], games


def _worth_watching(ranked: Mapping[str, EntrantTotals]) -> Iterator[Replay]:
    """Every student wants to see their own bot, so each gets one before any gets another."""
    for name, entrant in ranked.items():
        if entrant.best_game:
            yield Replay(entrant.best_game, name)
    for causes in (slice(1), slice(1, None)):
        for name, entrant in ranked.items():
            for cause in entrant.faults.causes[causes]:
                yield Replay(cause.first_game, name, cause.first_step)


def _events(record: Json) -> Iterator[Json]:
    """The page knows no rule. It shows what the referee says happened, and what it offered."""
    game = LiveGame(record["setup"])
    yield from _news(game)
    for action in record["actions"]:
        game.apply([action])
        yield from _news(game)


def _news(game: LiveGame) -> Iterator[Json]:
    yield from (event for event in game.events if event["type"] != "card_chosen")
    table, kinds = game.public, {event["type"] for event in game.events}
    if table["phase"] == "draft" and "round_started" in kinds:
        yield {"type": "draft_opened", "cards": list(table["deck"])}
    elif table["phase"] == "choose_row" and kinds & {"cards_revealed", "card_placed"}:
        (player,) = table["awaiting"]
        rows = [action["row"] for action in game.views[player]["legal_actions"]]
        yield {"type": "rows_offered", "player": player, "rows": rows}
