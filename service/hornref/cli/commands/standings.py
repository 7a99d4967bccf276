from typing import BinaryIO

import click

from hornref.cli import club
from hornref.cli.output import print_json
from hornref.cli.tables import print_standings
from hornref.engine.state import Json
from hornref.engine.wording import quote
from hornref.tournament.club.files import TextFile
from hornref.tournament.club.sheet import Sheet
from hornref.tournament.names import Directory
from hornref.tournament.operations import standings


@click.command("standings")
@click.argument("scores", type=click.File("rb"))
@click.option(
    "--entrants",
    "entrants_file",
    metavar="FILE",
    type=click.File("rb"),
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
        why = f"{quote(name)} is not one of the entrants.{directory.hint(name)}"
        file.object_to(sheet.first_lines[name], why)
    file.require_no_mistakes()
