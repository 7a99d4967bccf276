"""Which of two bots is better: each plays the same deals, from the same seats."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from contextlib import closing
from dataclasses import dataclass, field

from hornref.engine.state import Json
from hornref.runner.bots.entrants import Source
from hornref.runner.compare.paired import SMALLEST_DIFFERENCE, Estimate, estimate
from hornref.runner.config.model import Terms
from hornref.runner.play.faults import Faults, about_retries
from hornref.runner.play.game import Fixture, game_seed
from hornref.runner.play.pool import Pool
from hornref.runner.play.trial import PLAYER, rivals, seats
from hornref.runner.play.worker import JobSettings
from hornref.text.wording import counted

SIDES = ("A", "B")
AGAINST = "against"
_SECRETS = re.compile(r"(?<=://)[^/]*@|\?.*")
_MOST_LEFT_OUT = 5
"""Forfeits after which it stops: one already rules a verdict out, and each can take seconds."""


@dataclass
class Comparison:
    heads: Counter[str] = field(default_factory=Counter)
    differences: Counter[int] = field(default_factory=Counter)
    """How many deals had each difference: A's heads less B's."""
    left_out: int = 0
    """Deals with a forfeit, whose heads are not the bots' own."""
    faults: dict[str, Faults] = field(
        default_factory=lambda: {bot: Faults() for bot in (*SIDES, AGAINST)}
    )

    def add(self, records: Mapping[str, Json]) -> None:
        """One deal's record for each side."""
        heads = {}
        for side, record in records.items():
            for line in record["result"]["ranking"]:
                is_side = line["player"] == PLAYER
                self.faults[side if is_side else AGAINST].add(record["meta"], line["player"])
                if is_side:
                    heads[side] = line["score"]
        if any(record["meta"]["forfeits"] for record in records.values()):
            self.left_out += 1
        else:
            self.heads.update(heads)
            self.differences[heads["A"] - heads["B"]] += 1

    def to_json(self) -> Json:
        deals, found = self.differences.total(), estimate(self.differences)
        judged = None if self.left_out else found
        return {
            "difference": found and found.mean,
            "interval": found and list(found.interval),
            "deals": deals,
            "better": SIDES[judged.mean > 0] if judged and judged.is_clear else None,
            "deals_needed": judged and judged.deals_needed,
            "heads": {side: self.heads[side] / deals if deals else None for side in SIDES},
            "left_out": self.left_out,
            "faults": {bot: faults.count for bot, faults in self.faults.items()},
            "forfeits": {bot: faults.forfeits for bot, faults in self.faults.items()},
        }

    def verdict(self, names: Mapping[str, str]) -> str:
        deals, found = self.differences.total(), estimate(self.differences)
        if self.left_out or not found:
            rest = f" In the other {deals:,}, {_lead(found, names)}." if found else ""
            return f"No verdict: {counted(self.left_out, 'deal')} had a forfeit.{rest}"
        if found.is_clear:
            better, worse = (names[side] for side in SIDES[:: 1 if found.mean < 0 else -1])
            text = f"{better} is better than {worse} by {_margin(found, '')}, over {deals:,} deals."
        elif found.deals_needed:
            size = "that size" if abs(found.mean) >= SMALLEST_DIFFERENCE else SMALLEST_DIFFERENCE
            text = (
                f"Cannot tell yet: over {deals:,} deals, {_lead(found, names)}. "
                f"About {found.deals_needed:,} deals would show a difference of {size}."
            )
        else:
            text = f"Cannot tell them apart: they took the same heads in all {deals:,} deals."
        if count := sum(faults.count for faults in self.faults.values()):
            text += f" That includes the referee's default moves after {counted(count, 'fault')}."
        return text

    def so_far(self, names: Mapping[str, str]) -> str:
        """Gives no verdict, since stopping at a moment of one's choice would bias it."""
        deals, found = self.differences.total(), estimate(self.differences)
        lead = f" Over {deals:,} deals so far, {_lead(found, names)}." if found else ""
        return f"No verdict.{lead}"

    def warnings(self, names: Mapping[str, str]) -> Iterator[str]:
        for bot, faults in self.faults.items():
            if faults.count:
                forfeits = f" and forfeited {counted(faults.forfeits, 'game')}"
                made = counted(faults.count, "fault") + (forfeits if faults.forfeits else "")
                causes = (
                    f"\n  {cause.count} {cause.reason}: {cause.detail or 'Others of this kind.'}"
                    for cause in faults.causes
                )
                yield f"{names[bot]} made {made}. hornref check-bot says more.{''.join(causes)}"
            if faults.retries:
                yield about_retries(names[bot], faults.retries)
        if self.left_out >= _MOST_LEFT_OUT:
            yield f"The comparison stopped after {self.left_out} deals with a forfeit."


def compare(
    bots: Mapping[str, Source],
    terms: Terms,
    deals: int,
    seed: str,
    jobs: int,
    progress: Callable[[int, int], None],
    comparison: Comparison,
) -> None:
    """`bots` has the two SIDES and AGAINST. `comparison` is added to, deal by deal."""
    sources = {side: bots[side] for side in SIDES}
    sources |= dict.fromkeys(rivals(terms.table_size), bots[AGAINST])
    settings = JobSettings(terms.rules, sources, terms.startup_ms, restart_every_game=False)
    games = deals * len(SIDES)
    progress(0, games)
    with closing(Pool(settings, jobs)) as pool:
        played = pool.play(_fixtures(terms.table_size, deals, seed))
        for deal in range(1, deals + 1):
            comparison.add({side: next(played).record for side in SIDES})
            progress(deal * len(SIDES), games)
            if comparison.left_out >= _MOST_LEFT_OUT:
                break


def labels(words: Mapping[str, str]) -> dict[str, str]:
    """What to call each bot, from how it was named. A URL loses its password and its query."""
    roles = {"A": "A", "B": "B", AGAINST: "A rival"}
    return {bot: f"{roles[bot]} ({_SECRETS.sub('', word)})" for bot, word in words.items()}


def _fixtures(table_size: int, deals: int, seed: str) -> Iterator[Fixture]:
    """Both play under one name, so that the rivals' luck, too, is the same until a move differs."""
    for deal in range(1, deals + 1):
        players = seats(table_size, deal)
        for side in SIDES:
            yield Fixture(deal, 1, 1, deal, 1, players, game_seed(seed, 1, 1, deal), {PLAYER: side})


def _lead(found: Estimate, names: Mapping[str, str]) -> str:
    return f"{names[SIDES[found.mean > 0]]} took {_margin(found, 'fewer ')}"


def _margin(found: Estimate, adjective: str) -> str:
    """The difference and its interval, signed so that the lead is positive."""
    low, high = sorted(end if found.mean > 0 else -end for end in found.interval)
    return f"{abs(found.mean):.2f} {adjective}heads a game (95% interval {low:z.2f} to {high:z.2f})"
