"""How true and how quick the advice is: `make bench-advice`. docs/performance.md has the method."""

import sys
import time
from collections.abc import Iterable
from statistics import fmean
from typing import NamedTuple

import hornref
from benchmarks.players import Player, casual, play, player_called
from hornref.engine.state import Json

ROUNDS = 200
"""For each kind of player. A round has nine cards to choose, so that makes 5,400 decisions."""
TIMED_ROUNDS = 10
FEWEST_CASES = 300


class Forecast(NamedTuple):
    take_chance: float
    took_a_row: bool


class Round(NamedTuple):
    forecasts: list[Forecast]
    """For each card but the last. A choice of rows is left out, since its outcome is known."""
    review: Json


def setup_of(index: int, players: int) -> tuple[Json, str]:
    """A round with a deal of its own, and the seat that is watched in it."""
    names = [f"seat {number}" for number in range(players)]
    setup = {"game": "hornochsen", "players": names, "seed": f"advice/{index}"}
    return setup, names[index % players]


def watch(player: Player, index: int) -> Round:
    """A round against three casual."""
    setup, seat = setup_of(index, 4)
    actions, chances = [], []

    def noted(request: Json) -> Json:
        view = request["view"]
        answer = (player if view["player"] == seat else casual)(request)
        actions.append(answer["action"])
        if view["player"] == seat and view["phase"] == "play" and len(view["hand"]) > 1:
            moves = hornref.analyse(request)["moves"]
            chances.extend(m["take_chance"] for m in moves if m["action"] == answer["action"])
        return answer

    play(setup, dict.fromkeys(setup["players"], noted))
    took_a_row = []
    events = hornref.resolve({"state": hornref.new(setup)["state"], "actions": actions})["events"]
    for event in events:
        if event["type"] == "cards_revealed":
            took_a_row.append(False)
        elif event["type"] == "row_taken" and event["player"] == seat:
            took_a_row[-1] = True
    record = {"format": 1, "setup": setup, "actions": actions}
    (review,) = hornref.review(record | {"player": seat})["rounds"]
    return Round(list(map(Forecast._make, zip(chances, took_a_row[:-1], strict=True))), review)


def by_fifth(forecasts: Iterable[Forecast]) -> list[list[Forecast]]:
    fifths = [[] for _ in range(5)]
    for forecast in forecasts:
        fifths[min(round(100 * forecast.take_chance) // 20, 4)].append(forecast)
    return fifths


def milliseconds(players: int) -> tuple[float, float]:
    """The CPU for an analysis in words, and for expert's move, on the same requests."""
    expert, analyses, moves = player_called("expert"), [], []

    def timed(request: Json) -> Json:
        started = time.process_time()
        answer = expert(request)
        if len(request["view"]["legal_actions"]) > 1:
            moved = time.process_time()
            hornref.analyse(request | {"language": "en"})
            moves.append(moved - started)
            analyses.append(time.process_time() - moved)
        return answer

    for index in range(TIMED_ROUNDS):
        setup, seat = setup_of(index, players)
        play(setup, dict.fromkeys(setup["players"], casual) | {seat: timed})
    # The first of each loads its tables.
    return 1000 * fmean(analyses[1:]), 1000 * fmean(moves[1:])


def meets_targets() -> bool:
    verdicts = []

    def show(line: str, target: str, is_met: bool) -> None:
        verdicts.append(is_met)
        print(f"{line}; target {target}: {'met' if is_met else 'MISSED'}", flush=True)

    print(f"advice: {ROUNDS} rounds each of expert, casual and random, against three casual")
    forecasts = []
    for name in "expert", "casual", "random":
        rounds = [watch(player_called(name), index) for index in range(ROUNDS)]
        forecasts += [forecast for each in rounds for forecast in each.forecasts]
        share = fmean(bool(each.review["mistakes"]) for each in rounds)
        line = f"rounds with a mistake by {name}: {share:.1%}"
        if name == "expert":
            show(line, "under 5%", share < 0.05)
        else:
            show(line, "over half", share > 0.5)

    for number, cases in enumerate(by_fifth(forecasts)):
        if not cases:
            continue
        said, happened = map(fmean, zip(*cases, strict=True))
        line = (
            f"take_chance from {20 * number}%: {said:.1%} said, {happened:.1%} happened, "
            f"in {len(cases):,} of {len(forecasts):,} decisions"
        )
        if len(cases) >= FEWEST_CASES:
            show(line, "within 10 points", abs(said - happened) <= 0.1)
        else:
            print(f"{line}; too few for a target")

    for players in 2, 4, 10:
        analysis, move = milliseconds(players)
        line = f"CPU with {players} players: /analyse {analysis:.1f} ms, expert {move:.1f} ms"
        show(line, "at most three moves", analysis <= 3 * move)
    return all(verdicts)


if __name__ == "__main__":
    sys.exit(0 if meets_targets() else 1)
