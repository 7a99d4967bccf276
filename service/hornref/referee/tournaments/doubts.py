"""Results that can be counted, but are more likely a slip than the truth."""

import math
import statistics
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from hornref.referee.tournaments.outcomes import SMALLEST_TABLE, Outcome

# A game of 6 nimmt! ends at 66, and its last round hardly ever brings 55 more.
_HIGHEST_USUAL_SCORE = 120
# Clubs that play longer games have a higher median.
_USUAL_TIMES_MEDIAN = 3
# How many players may be expected to have such zeros by chance, before it is no surprise.
_ZEROS_BY_CHANCE = 0.25
# Up to this median, scores are cards left, and the best player may well have 0 in most games.
_FEW_POINTS = 10
# Games with fewer possible scores may well end alike twice, as those of two players may.
_FEW_RESULTS = 500
# The odds against a rise by chance that make it a doubt. Two rounds rise all too easily.
_ODDS, _LONG_ODDS = 30, 200


class Doubt(NamedTuple):
    code: Literal["all_zero", "all_forfeit", "far_out", "often_zero", "repeated"]
    games: list[int]
    """The indices of the games that it is about."""
    player: str = ""


def doubts(outcomes: Sequence[Outcome]) -> Iterator[Doubt]:
    finished = [
        {name: score for name, score in game.scores.items() if name not in game.forfeits}
        for game in outcomes
    ]
    for index, (game, scores) in enumerate(zip(outcomes, finished, strict=True)):
        if is_all_zero(scores.values()):
            yield Doubt("all_zero", [index])
        elif SMALLEST_TABLE <= len(game.players) == len(game.forfeits):
            yield Doubt("all_forfeit", [index])
    yield from _far_out(finished)
    yield from _often_zero(finished)
    yield from _repeated(finished)


def only_rise(series: Collection[Sequence[int]], *, may_fall: bool = False, tries: int = 1) -> bool:
    """Whether these are totals so far, more likely than scores. Each is one player's, in order.

    Totals that count down `may_fall`. Of many `tries`, one may well rise by chance.
    """
    ways = (False, True) if may_fall else (False,)
    if not any(all(list(own) == sorted(own, reverse=way) for own in series) for way in ways):
        return False
    lengths = [len(own) for own in series if len(set(own)) > 1]
    odds = math.prod(math.factorial(min(length, 10)) for length in lengths[:100])
    return odds >= (_ODDS if tries == 1 and max(lengths, default=0) > 2 else _LONG_ODDS) * tries


def rising_games(
    games: Sequence[Collection[Sequence[int]]], *, may_fall: bool = False
) -> list[int]:
    """The indices of the games whose rounds only rise. All together tell more than each alone."""
    if only_rise([own for game in games for own in game], may_fall=may_fall):
        return list(range(len(games)))
    tries = len(games) + 1
    return [at for at, game in enumerate(games) if only_rise(game, may_fall=may_fall, tries=tries)]


def bears_out(ranks: Mapping[str, int], places: Mapping[str, int]) -> bool:
    """Whether all who are placed ahead have the lower rank. Those without a place come last."""
    ordered = sorted((places.get(name, math.inf), rank) for name, rank in ranks.items())
    return all(ahead[0] == behind[0] or ahead[1] < behind[1] for ahead, behind in pairwise(ordered))


def is_all_zero(scores: Collection[int]) -> bool:
    return len(scores) >= SMALLEST_TABLE and not any(scores)


def _far_out(games: list[dict[str, int]]) -> Iterator[Doubt]:
    sizes = [abs(score) for scores in games for score in scores.values() if score]
    limit = max(_HIGHEST_USUAL_SCORE, _USUAL_TIMES_MEDIAN * statistics.median_low(sizes or [0]))
    for index, scores in enumerate(games):
        for name, score in scores.items():
            if abs(score) > limit:
                yield Doubt("far_out", [index], name)


def _often_zero(games: list[dict[str, int]]) -> Iterator[Doubt]:
    """Some write 0 for whoever was not there, and the lowest score wins."""
    zeros, played = defaultdict(list), Counter[str]()
    for index, scores in enumerate(games):
        if not is_all_zero(scores.values()):
            played.update(scores.keys())
            for name in (name for name, score in scores.items() if not score):
                zeros[name].append(index)
    usual = statistics.median_low([abs(s) for scores in games for s in scores.values()] or [0])
    least = {name: n if usual <= _FEW_POINTS else n // 2 + 1 for name, n in played.items()}
    often = {name for name, found in zeros.items() if len(found) >= max(2, least[name])}
    others = sum(count for name, count in played.items() if name not in often)
    share = sum(len(found) for name, found in zeros.items() if name not in often) / (others or 1)
    for name in sorted(often):
        if share ** len(zeros[name]) * len(played) < _ZEROS_BY_CHANCE:
            yield Doubt("often_zero", zeros[name], name)


def _repeated(games: list[dict[str, int]]) -> Iterator[Doubt]:
    first: dict[frozenset[tuple[str, int]], int] = {}
    for index, scores in enumerate(games):
        possible = math.prod(abs(score) + 1 for score in scores.values())
        if len(scores) > SMALLEST_TABLE and possible > _FEW_RESULTS:
            earlier = first.setdefault(frozenset(scores.items()), index)
            if earlier != index:
                yield Doubt("repeated", [index, earlier])
