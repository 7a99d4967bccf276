"""Puts the referee's doubts about scores into words, with their lines."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import groupby

from hornref.club.options import Counting
from hornref.club.sheet import Sheet, Table
from hornref.referee.tournaments.doubts import Doubt, doubts, only_rise, rising_games
from hornref.text.wording import join_words, quote

_TEXTS = {
    "all_zero": "{everyone} all have 0 at {table}. If it was not played, empty its scores.",
    "all_forfeit": "{everyone} all forfeit {table}.",
    "far_out": "{name} has {score}, far more than is usual. If it is a slip, correct it.",
    "often_zero": "{name} has 0 in {count} games. If that means absent, remove those scores.",
    "repeated": "{everyone} have the very scores of {other}. If it is a copy, remove it.",
}
_RUNNING = "If they are totals so far, give --running-totals."


def unlikely(tables: list[Table]) -> list[Iterator[str]]:
    """The warnings of each kind."""
    found = sorted(doubts([table.outcome for table in tables]))
    kinds = [list(alike) for _, alike in groupby(found, lambda doubt: doubt.code)]
    return [(_in_words(doubt, tables) for doubt in alike) for alike in kinds]


def _in_words(doubt: Doubt, tables: list[Table]) -> str:
    table = tables[doubt.games[0]]
    spot = next((s.spot for s in table.scores if s.player == doubt.player), table.spot)
    text = _TEXTS[doubt.code].format(
        table=table,
        count=len(doubt.games),
        everyone=join_words(map(quote, table.players)),
        name=quote(doubt.player),
        score=table.outcome.scores.get(doubt.player),
        other=tables[doubt.games[-1]].spot.seen_from(spot),
    )
    return f"{spot}: {text}"


def rising(sheet: Sheet, tables: list[Table], counting: Counting) -> Iterator[str]:
    """From round to round, or where there are none, from heat to heat."""
    in_rounds = [(table, rounds) for table in tables if (rounds := table.rounds)]
    summed = [(table, rounds) for table, rounds in in_rounds if not _ends_on_total(table, rounds)]
    heats, order = defaultdict(list), {heat: at for at, heat in enumerate(sheet.heats)}
    for table in () if in_rounds else sorted(tables, key=lambda table: order[table.heat]):
        for name, score in table.result.get("scores", {}).items():
            heats[table.heat.stage, name].append(score)
    way = "only rise or only fall" if counting.highest_wins else "only rise"
    for index in rising_games([r.values() for _, r in summed], may_fall=counting.highest_wins):
        table, rounds = summed[index]
        yield f"{table.spot}: The rounds of {join_words(map(quote, rounds))} {way}. {_RUNNING}"
    if only_rise(heats.values(), may_fall=counting.highest_wins):
        names = join_words(quote(name) for _, name in heats)
        yield f"{tables[0].spot}: The scores of {names} {way}. {_RUNNING}"


def falling(tables: list[Table], counting: Counting) -> Iterator[str]:
    for table in () if counting.highest_wins else tables:
        for name in (name for name, own in table.rounds.items() if own != sorted(own)):
            yield f"{table.spot}: The totals of {quote(name)} fall, yet only the last counts."


def wrong_totals(tables: list[Table], counting: Counting) -> Iterator[str]:
    """A total counts in place of the rounds beside it, so a slip in adding them would too."""
    for table in tables:
        if not (rounds := table.rounds) or _ends_on_total(table, rounds):
            continue
        for score in (s for s in table.scores if not s.round and s.kind == "played"):
            own = rounds.get(score.player, [])
            text = f"{score.spot}: The score of {quote(score.player)} counts as {score.value}, but"
            if len(own) < max(map(len, rounds.values())):
                yield f"{text} a round is missing."
            # Whoever counts down takes the rounds away from some number.
            elif score.value != sum(own) and not counting.highest_wins:
                yield f"{text} the rounds add up to {sum(own)}."


def _ends_on_total(table: Table, rounds: dict[str, list[int]]) -> bool:
    """Then the rounds are running totals, and the right number counts."""
    totals = {score.player: score.value for score in table.scores if not score.round}
    return totals == {name: own[-1] for name, own in rounds.items()}
