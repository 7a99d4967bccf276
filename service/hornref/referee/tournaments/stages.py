"""Stages and cuts: who may play on, and whether a cut was fair."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from hornref.engine.state import Json
from hornref.referee.tournaments.outcomes import LAST_STAGE

Fields = Mapping[int, Collection[str]]
"""By stage, everyone who had a seat in it."""


class Cut(NamedTuple):
    """Players on either side of a cut."""

    inside: list[str]
    outside: list[str]


def last_stage(fields: Fields) -> int:
    return max(fields, default=1)


def next_stage(fields: Fields, *, is_cut: bool) -> int:
    """A cut opens a stage. Without one, the last stage goes on."""
    return last_stage(fields) + is_cut


def can_seat(stage: int, fields: Fields) -> bool:
    return stage <= min(next_stage(fields, is_cut=True), LAST_STAGE)


def eligible(playing: Iterable[str], stage: int, fields: Fields) -> list[str]:
    """A later stage that has begun is closed to those who missed its cut."""
    if not 1 < stage <= last_stage(fields):
        return list(playing)
    reached = {name for number, names in fields.items() if number >= stage for name in names}
    return [name for name in playing if name in reached]


def tie_at_cut(standings: Sequence[Json], seated: Collection[str]) -> Cut | None:
    """Those between whom lots were drawn."""
    rank = max(line["rank"] for line in standings if line["name"] in seated)
    tied = [line["name"] for line in standings if line["rank"] == rank]
    outside = [name for name in tied if name not in seated]
    return Cut([name for name in tied if name in seated], outside) if outside else None


def changed_cut(earlier: Sequence[Json], seated: Collection[str]) -> Cut | None:
    """Those who made a cut though they rank below someone who missed it, and the other way round.

    `earlier` is the standings of the stages before the cut, for those who could have made it.
    """
    size = sum(line["name"] in seated for line in earlier)
    inside = [line for line in earlier[size:] if line["name"] in seated]
    outside = [line for line in earlier[:size] if line["name"] not in seated]
    if not inside or (best_out := outside[0]["rank"]) == (worst_in := inside[-1]["rank"]):
        return None
    return Cut(
        [line["name"] for line in inside if line["rank"] > best_out],
        [line["name"] for line in outside if line["rank"] < worst_in],
    )


def without_byes(earlier: Sequence[Json]) -> list[Json]:
    """A sheet does not say among whom a cut was made, so it takes those who had played by then."""
    return [line for line in earlier if line["games"]]


def absentees(
    heats: Iterable[tuple[int, Collection[str]]], fields: Fields, entrants: Iterable[str]
) -> Iterator[Iterator[str]]:
    """For each heat, given as its stage and its players, those of that stage who are missing."""
    expected = {stage: sorted(names) for stage, names in fields.items()}
    # Whoever first plays in a later stage was given a bye to it.
    never_seated = set(entrants).difference(*fields.values())
    expected[1] = sorted({*fields.get(1, ()), *never_seated})
    for stage, players in heats:
        yield _without(expected[stage], players)


def _without(names: Iterable[str], others: Collection[str]) -> Iterator[str]:
    return (name for name in names if name not in others)


def seated_order(standings: Sequence[Json], fields: Fields) -> list[Json]:
    """The standings while a stage is being played, with all who are seated in it above its cut.

    Whoever has no result in it yet stands just before its last-ranked finishers, with no rank and
    no figures. Everyone else is ranked by their new place, and ties stay ties.
    """
    seated = {name: stage for stage in sorted(fields) for name in fields[stage]}
    last_ranks = {line["stage"]: line["rank"] for line in standings}
    marked = []
    for line in standings:
        if (stage := seated.get(line["name"], 1)) > line["stage"]:
            waiting = {"name": line["name"], "rank": None, "stage": stage}
            marked.append(((-stage, last_ranks.get(stage, 0) - 0.5), waiting))
        else:
            marked.append(((-line["stage"], line["rank"]), line))
    lines, ranks = [], dict[tuple[int, float], int]()
    for place, (mark, line) in enumerate(sorted(marked, key=lambda pair: pair[0]), 1):
        lines.append(line | {"rank": ranks.setdefault(mark, place)} if line["rank"] else line)
    return lines
