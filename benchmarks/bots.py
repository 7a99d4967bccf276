"""How strong and how quick `expert` is: `make bench-bots`. docs/performance.md has the method.

Without arguments, it goes on to measure the advice.
"""

import argparse
import math
import statistics
import sys
import time
from dataclasses import dataclass, field

from benchmarks import advice
from benchmarks.players import Player, play, player_called
from hornref.engine.state import Json
from hornref.referee import bots

# By opponent and players: the least share of wins.
TARGETS = {("random", 4): 0.71, ("greedy", 4): 0.58, ("casual", 4): 0.45, ("casual", 10): 0.13}


@dataclass
class Tally:
    wins: list[float] = field(default_factory=list)
    heads: list[float] = field(default_factory=list)
    others_heads: list[float] = field(default_factory=list)
    move_ms: list[float] = field(default_factory=list)
    """CPU time of the moves that had more than one legal action."""


def play_round(
    setup: Json, seat: str, bot: Player, opponent: Player, with_history: bool, tally: Tally
) -> None:
    def timed(request: Json) -> Json:
        started = time.process_time()
        answer = bot(request if with_history else {**request, "history": []})
        if len(request["view"]["legal_actions"]) > 1:
            tally.move_ms.append(1000 * (time.process_time() - started))
        return answer

    resolution = play(setup, dict.fromkeys(setup["players"], opponent) | {seat: timed})
    winners, scores = resolution["result"]["winners"], resolution["state"]["scores"]
    tally.wins.append((seat in winners) / len(winners))
    tally.heads.append(scores.pop(seat))
    tally.others_heads.append(statistics.fmean(scores.values()))


def measure(
    bot: str,
    opponent: str,
    rounds: int,
    seed: str,
    players: int = 4,
    with_history: bool = True,
    options: Json | None = None,
) -> Tally:
    """Each round has a deal of its own, and the bot moves on by a seat."""
    names = [f"seat {number}" for number in range(players)]
    tally = Tally()
    for index in range(rounds):
        setup = {
            "game": "hornochsen",
            "players": names,
            "options": options,
            "seed": f"{seed}/{index}",
        }
        seat = names[index % players]
        play_round(setup, seat, player_called(bot), player_called(opponent), with_history, tally)
    return tally


def margin(values: list[float]) -> float:
    """Half the width of a 95% interval for the mean."""
    return 1.96 * statistics.stdev(values) / math.sqrt(len(values))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    everyone = [*bots.names_for("hornochsen"), "casual"]
    parser.add_argument("--bot", default="expert", choices=everyone)
    parser.add_argument(
        "--against", nargs="+", default=["random", "greedy", "casual"], choices=everyone
    )
    parser.add_argument("--rounds", type=int, default=2000)
    parser.add_argument("--players", type=int, default=4, choices=range(2, 11))
    parser.add_argument(
        "--options", nargs="+", default=[], choices=["tactics", "draft", "both_ends"]
    )
    parser.add_argument("--no-history", action="store_true", help="send the bot an empty history")
    parser.add_argument("--seed", default="figures")
    given = parser.parse_args()
    if given.rounds < 2:
        parser.error("an interval needs at least two --rounds")
    if "draft" in given.options:
        given.options.append("tactics")

    as_targeted = all(
        getattr(given, name) == parser.get_default(name)
        for name in ("bot", "rounds", "options", "no_history")
    )
    missed = False
    print(f"{given.bot}: {given.rounds} rounds of {given.players} players, with 95% intervals")
    for opponent in given.against:
        tally = measure(
            given.bot,
            opponent,
            given.rounds,
            given.seed,
            given.players,
            not given.no_history,
            dict.fromkeys(given.options, True),
        )
        wins, own_heads = statistics.fmean(tally.wins), statistics.fmean(tally.heads)
        line = (
            f"against {opponent}: wins {wins:.1%} ± {100 * margin(tally.wins):.1f}, "
            f"heads {own_heads:.2f} ± {margin(tally.heads):.2f} "
            f"(each opponent {statistics.fmean(tally.others_heads):.2f}), "
            f"CPU a move {statistics.fmean(tally.move_ms):.1f} ms "
            f"(99% under {statistics.quantiles(tally.move_ms, n=100)[-1]:.0f})"
        )
        if as_targeted and (least := TARGETS.get((opponent, given.players))):
            missed |= wins < least
            line += f"; target {least:.0%}: {'met' if wins >= least else 'MISSED'}"
        print(line, flush=True)
    if given == parser.parse_args([]):
        missed |= not advice.meets_targets()
    return int(missed)


if __name__ == "__main__":
    sys.exit(main())
