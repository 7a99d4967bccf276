"""report.html: one file that needs no network."""

import math
from collections.abc import Mapping
from importlib import resources
from pathlib import Path

from hornref.engine.state import Json
from hornref.runner.bots.entrants import BuiltIn
from hornref.runner.config.model import Config
from hornref.runner.report.replays import choose_replays
from hornref.runner.report.summary import EntrantTotals, has_played
from hornref.text.wording import counted

_MOST_IN_THE_GRID = 50
_ENOUGH_DEALS = 20
"""With fewer, a bootstrap interval is clearly too narrow."""
_TIEBREAK_WORDS = {
    "relative_score": "the fewest relative heads (1 is the mean of the bot's tables)",
    "mean_score": "the fewest heads a game",
    "wins": "the most wins",
}


def render_report(
    config: Config,
    standings: list[Json],
    totals: Mapping[str, EntrantTotals],
    games: Path,
    logs: Mapping[str, str],
) -> str:
    """`games` is the file of the records, and `logs` has the name of each entrant's log."""
    import jinja2

    ranked = {line["name"]: totals[line["name"]] for line in standings}
    replays, shown_games = choose_replays(ranked, games)
    pages = jinja2.Environment(
        autoescape=True, undefined=jinja2.StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    pages.filters.update(figure=_figure, counted=counted, tiebreak=_TIEBREAK_WORDS.__getitem__)
    pages.tests.update(has_played=has_played)
    return pages.from_string(_asset("report.html")).render(
        config=config,
        standings=standings,
        totals=ranked,
        built_in={name for name, bot in config.entrants.items() if isinstance(bot, BuiltIn)},
        logs=logs,
        axis=_Axis(standings),
        has_few_deals=config.heats * config.deals < _ENOUGH_DEALS,
        in_the_grid=standings[:_MOST_IN_THE_GRID],
        podium=_podium(standings),
        replays={replay: f"replay-{number}" for number, replay in enumerate(replays, 1)},
        games=shown_games,
        heads={card["card"]: card["heads"] for card in config.listing["cards"]},
        style=_asset("report.css"),
        script=_asset("replay.js"),
    )


class _Axis:
    """A scale of round numbers that holds every interval."""

    def __init__(self, standings: list[Json]) -> None:
        ends = [end for line in standings for end in (*line["interval"], line["points"])]
        low, high = min(0, *ends), max(ends)
        rough_step = (high - low) / 6 or 1
        unit = 10 ** math.floor(math.log10(rough_step))
        step = next(unit * factor for factor in (1, 2, 5, 10, 20) if unit * factor >= rough_step)
        first = math.floor(low / step)
        last = max(math.ceil(high / step), first + 1)
        self.ticks = [step * index for index in range(first, last + 1)]

    def percent(self, points: float) -> float:
        first, *_, last = self.ticks
        return round(float(100 * (points - first) / (last - first)), 2)


def _podium(standings: list[Json]) -> list[Json]:
    """All who share the first three ranks, but none that forfeited every game."""
    return [line for line in standings if line["rank"] <= 3 and has_played(line)]


def _figure(number: float | None, places: int = 1) -> str:
    if number is None:
        return "\N{EN DASH}"
    text = f"{number:,.{places}f}"
    return text.rstrip("0").rstrip(".") if places > 2 else text


def _asset(name: str) -> str:
    return resources.files(__name__).joinpath(name).read_text(encoding="utf-8")
