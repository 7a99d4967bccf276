"""Compares the names in the sheets with each other, and with the list of entrants."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice

from hornref.club.entrants import Entrants
from hornref.club.report import MOST_OF_A_KIND, Report
from hornref.club.sheet import Heat, Sheet
from hornref.text.names import Directory, fold, lookalikes
from hornref.text.wording import quote

_MOST_NAMED = 100
# Each name is compared with all, so without a limit the time would grow with the square.
_MOST_COMPARISONS = 250_000


def require_entrants(sheet: Sheet, entrants: Entrants, report: Report) -> None:
    for count, (name, directory) in enumerate(_strangers(sheet, entrants)):
        hint = ""
        if count < MOST_OF_A_KIND:
            hint = directory.hint_if_alike(name) or (
                f"{directory.hint(name)} For the standings, list the drop-outs too."
            )
        report.object_to(sheet.names[name], f"{quote(name)} is not one of the entrants.{hint}")
    report.require_no_mistakes()


def drop_outs(sheet: Sheet, entrants: Entrants) -> Iterator[str]:
    """A misspelt name looks just like a drop-out who was taken off the list."""
    for name, directory in _strangers(sheet, entrants):
        yield (
            f"{sheet.names[name]}: {quote(name)} is not one of the entrants, and counts as a "
            f"drop-out.{directory.hint_if_alike(name)}"
        )


def _strangers(sheet: Sheet, entrants: Entrants) -> list[tuple[str, Directory]]:
    known = set(entrants.everyone)
    strangers = [name for name in sheet.names if name not in known]
    directory = Directory(known if strangers else ())
    return [(name, directory) for name in strangers]


def lookalike_names(sheet: Sheet, entrants: Entrants) -> Iterator[str]:
    spots = sheet.names
    for group in lookalikes([*entrants.everyone, *spots]):
        first = next((spots[name] for name in group if name in spots), None)
        names = [
            quote(name) + (f" ({spots[name].seen_from(first)})" if first and name in spots else "")
            for name in group
        ]
        yield f"{_all_of(names)} differ only in case or accents, and count as different players."


def misspellings(sheet: Sheet) -> Iterator[str]:
    """With no list to go by, a misspelling shows as two like names that never share a heat."""
    heats: defaultdict[str, set[Heat]] = defaultdict(set)
    for heat, players in sheet.heats.items():
        for name in players:
            heats[name].add(heat)
    names = [name for name in sheet.names if len(heats[name]) < len(sheet.heats)]
    directory, folded = Directory(names), {name: fold(name) for name in names}
    rarest = sorted(range(len(names)), key=lambda at: (len(heats[names[at]]), -at))
    for at in sorted(rarest[: _MOST_COMPARISONS // (len(names) or 1)]):
        name = names[at]
        # Names that differ only in case or accents have a warning of their own.
        apart = (
            earlier
            for earlier in names[:at]
            if heats[name].isdisjoint(heats[earlier]) and folded[name] != folded[earlier]
        )
        if hint := directory.hint_if_alike(name, apart):
            yield f"{sheet.names[name]}: {quote(name)} counts as a new player.{hint}"


def absences(sheet: Sheet, entrants: Entrants, report: Report) -> None:
    """Names whoever lacks a heat of a stage that they are in. Those marked with # get a note."""
    in_stage: defaultdict[int, set[str]] = defaultdict(set)
    for heat, players in sheet.heats.items():
        in_stage[heat.stage] |= players
    # Whoever joins at a later stage was given a bye to it.
    in_stage[1] |= {*sheet.names, *entrants.playing} - set().union(*in_stage.values())
    away = set(entrants.away)
    report.warn_of_each(_absent(sheet, {s: sorted(names - away) for s, names in in_stage.items()}))
    gone = _absent(sheet, {stage: sorted(names & away) for stage, names in in_stage.items()})
    for text in islice(gone, MOST_OF_A_KIND):
        report.note(f"Not playing now: {text}")


def _absent(sheet: Sheet, expected: dict[int, list[str]]) -> Iterator[str]:
    # The last heat comes first, since its slips can still be found.
    for heat, players in reversed(sheet.heats.items()):
        absent = (quote(name) for name in expected[heat.stage] if name not in players)
        if names := list(islice(absent, _MOST_NAMED + 1)):
            names[_MOST_NAMED:] = ["more"] * (len(names) > _MOST_NAMED)
            yield f"{_all_of(names)} {'has' if len(names) == 1 else 'have'} no score in {heat}."


def _all_of(names: list[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]
