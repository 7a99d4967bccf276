"""Compares the names in the sheets with each other, and with the list of entrants."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from itertools import islice

from hornref.club.entrants import Entrants
from hornref.club.report import MOST_OF_A_KIND, Report
from hornref.club.sheet import Heat, Sheet
from hornref.referee.tournaments import stages
from hornref.text.names import Directory, fold, lookalikes
from hornref.text.wording import join_words, quote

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
    if sheet.has_several_evenings:
        return
    away = set(entrants.away)
    report.warn_of_each(_absent(sheet, entrants, lambda name: name not in away))
    for text in islice(_absent(sheet, entrants, away.__contains__) if away else (), MOST_OF_A_KIND):
        report.note(f"Not playing now: {text}")
    games = Counter(name for heat, names in sheet.heats.items() if heat.is_casual for name in names)
    if len(set(games.values())) > 1:
        names = sorted(games, key=lambda name: (-games[name], name))
        played = join_words(f"{quote(name)} {games[name]}" for name in names)
        report.note(f"Not all have played as many games: {played}.")


def _absent(sheet: Sheet, entrants: Entrants, is_meant: Callable[[str], bool]) -> Iterator[str]:
    # The last heat comes first, since its slips can still be found.
    heats = [heat for heat in reversed(sheet.heats) if not heat.is_casual]
    seated = ((heat.stage, sheet.heats[heat]) for heat in heats)
    missing = stages.absentees(seated, sheet.fields, [*sheet.names, *entrants.playing])
    for heat, absent in zip(heats, missing, strict=True):
        if names := list(islice(map(quote, filter(is_meant, absent)), _MOST_NAMED + 1)):
            names[_MOST_NAMED:] = ["more"] * (len(names) > _MOST_NAMED)
            yield f"{_all_of(names)} {'has' if len(names) == 1 else 'have'} no score in {heat}."


def _all_of(names: list[str]) -> str:
    return f"{', '.join(names[:-1])} and {names[-1]}" if len(names) > 1 else names[0]
