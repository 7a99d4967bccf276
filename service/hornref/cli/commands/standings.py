from typing import BinaryIO

import click

from hornref.cli import club
from hornref.cli.printing import print_json, print_standings, warn
from hornref.club import checks
from hornref.engine.state import Json
from hornref.referee.tournaments.operations import standings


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
            checks.require_entrants(sheet, file, entrants)
        else:
            warn(*checks.misspellings(sheet, file))
        warn(*checks.lookalike_names(sheet, entrants or []))
        checks.require_points_for(sheet, points)
        if not sheet.results:
            warn(f"{file.name} has no scores yet.")
        request = {"entrants": entrants, "points": points, "tiebreaks": tiebreaks}
        answer = standings({**request, "results": sheet.results})
    if as_json:
        print_json(answer)
    else:
        print_standings(answer["standings"])
