from typing import BinaryIO

import click

from hornref.cli import club
from hornref.cli.output import print_json
from hornref.cli.printing import print_standings
from hornref.club.files import TextFile
from hornref.club.sheet import Sheet
from hornref.engine.state import Json
from hornref.referee.tournaments.operations import standings
from hornref.text.names import Directory, fold
from hornref.text.wording import quote


@click.command("standings")
@click.argument("scores", type=club.FILE)
@click.option(
    "--entrants",
    "entrants_file",
    metavar="FILE",
    type=club.FILE,
    help="Everyone, drop-outs included, a name a line. Any other name in SCORES is then refused.",
)
@club.shared_options
def command(
    scores: BinaryIO,
    entrants_file: BinaryIO | None,
    points: Json | None,
    tiebreaks: list[str] | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Work out the standings from a score sheet.

    SCORES is a CSV file with the columns heat, table, player and score, and a row for each player
    in each heat. At each table the lowest score wins.
    """
    with club.plain_errors():
        sheet, file = club.sheet_in(scores, encoding)
        entrants = club.entrants_in(entrants_file, encoding) if entrants_file else None
        if entrants:
            _require_entrants(sheet, file, entrants)
        else:
            _warn_of_misspellings(sheet, file)
        club.warn_of_lookalikes(entrants or [], sheet)
        club.require_points_for(sheet, points)
        if not sheet.results:
            club.warn(f"{file.name} has no scores yet.")
        request = {"entrants": entrants, "points": points, "tiebreaks": tiebreaks}
        answer = standings({**request, "results": sheet.results})
    if as_json:
        print_json(answer)
    else:
        print_standings(answer["standings"])


def _require_entrants(sheet: Sheet, file: TextFile, entrants: list[str]) -> None:
    directory = Directory(entrants)
    for name in sheet.first_lines.keys() - set(entrants):
        # For `schedule` the organiser takes a drop-out off the list, and may give that list here.
        hint = (
            directory.hint_if_alike(name)
            or f"{directory.hint(name)} For the standings, list the drop-outs too."
        )
        file.object_to(sheet.first_lines[name], f"{quote(name)} is not one of the entrants.{hint}")
    file.require_no_mistakes()


def _warn_of_misspellings(sheet: Sheet, file: TextFile) -> None:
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
            club.warn(f"{file.name}, line {line}: {quote(name)} counts as a new player.{hint}")
