"""Compares a score sheet with the entrants and the points. A check yields warnings, or raises."""

from collections.abc import Iterator

from hornref.club.files import TextFile, Unusable
from hornref.club.sheet import Sheet
from hornref.engine.state import Json
from hornref.text.names import Directory, fold, lookalikes
from hornref.text.wording import join_words, quote


def require_entrants(sheet: Sheet, file: TextFile, entrants: list[str]) -> None:
    directory = Directory(entrants)
    for name in sheet.first_lines.keys() - set(entrants):
        # For `schedule` the organiser takes a drop-out off the list, and may give that list here.
        hint = (
            directory.hint_if_alike(name)
            or f"{directory.hint(name)} For the standings, list the drop-outs too."
        )
        file.object_to(sheet.first_lines[name], f"{quote(name)} is not one of the entrants.{hint}")
    file.require_no_mistakes()


def require_points_for(sheet: Sheet, points: Json | None) -> None:
    sizes = {len(result["scores"]) for result in sheet.results if "scores" in result}
    if points and (size := min((s for s in sizes if str(s) not in points), default=None)):
        raise Unusable(
            f"The sheet has a table of {size}, so give --points with {size} numbers as well."
        )


def drop_outs(sheet: Sheet, file: TextFile, entrants: list[str]) -> Iterator[str]:
    """A misspelt name looks just like a drop-out."""
    directory, playing = Directory(entrants), set(entrants)
    for name, line in sheet.first_lines.items():
        if name not in playing:
            yield (
                f"{file.name}, line {line}: {quote(name)} is not one of the entrants, and counts "
                f"as a drop-out.{directory.hint_if_alike(name)}"
            )


def lookalike_names(sheet: Sheet, entrants: list[str]) -> Iterator[str]:
    lines = sheet.first_lines
    for group in lookalikes([*entrants, *lines]):
        names = join_words(quote(n) + (f" (line {lines[n]})" if n in lines else "") for n in group)
        yield f"{names} differ only in case or accents, and count as different players."


def misspellings(sheet: Sheet, file: TextFile) -> Iterator[str]:
    """With no list to go by, a misspelling shows as two like names that never share a heat."""
    heats, names = sheet.heats_played, list(sheet.first_lines)
    directory, folded = Directory(names), {name: fold(name) for name in names}
    for count, name in enumerate(names):
        # Names that differ only in case or accents have a warning of their own.
        apart = (
            earlier
            for earlier in names[:count]
            if heats[name].isdisjoint(heats[earlier]) and folded[name] != folded[earlier]
        )
        if hint := directory.hint_if_alike(name, apart):
            line = sheet.first_lines[name]
            yield f"{file.name}, line {line}: {quote(name)} counts as a new player.{hint}"
