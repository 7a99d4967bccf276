from dataclasses import fields
from pathlib import Path
from typing import Any

import click

from hornref.cli import club
from hornref.cli.printing import print_json, print_line, print_table
from hornref.club import evening
from hornref.club.files import storage
from hornref.club.output import next_sheet
from hornref.club.output.slips import slips_page
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, LAST_STAGE, SMALLEST_TABLE
from hornref.referee.tournaments.seating import PAIRINGS


@click.command("schedule")
@click.argument("entrants", type=club.FILE)
@click.option(
    "--table-size",
    type=click.IntRange(SMALLEST_TABLE, LARGEST_TABLE),
    metavar="N",
    required=True,
    help="The most players at a table.",
)
@click.option(
    "--results",
    metavar="SCORES",
    type=club.FileOrPattern(),
    multiple=True,
    help="A score sheet or records so far, or a pattern in quotation marks, such as 'heat-*.xlsx'.",
)
@click.option(
    "--pairing",
    type=click.Choice(PAIRINGS, case_sensitive=False),
    default="mixed",
    show_default=True,
    help="mixed avoids rematches; swiss groups by the standings; snake deals them out evenly.",
)
@click.option(
    "--top",
    type=click.IntRange(SMALLEST_TABLE),
    metavar="N",
    help="Seat only the best N, and so open the next stage.",
)
@click.option(
    "--stage",
    type=click.IntRange(1, LAST_STAGE),
    metavar="N",
    help="Seat a further heat for those who have reached this stage.",
)
@click.option("--seed", help="Any text. Another seed draws other lots.")
@click.option(
    "--slips",
    metavar="FILE.html",
    type=club.OutputFile(),
    help="Also write a slip for each table, to print from a browser.",
)
@click.option(
    "--sheet",
    metavar="FILE",
    type=club.OutputFile(next_sheet.FORMATS),
    help="Also write a new .csv or .xlsx, with all but the scores filled in.",
)
@click.option("--places", is_flag=True, help="The sheet and the slips ask for places, not scores.")
@club.shared_options
def command(
    entrants: str,
    results: tuple[str, ...],
    slips: Path | None,
    sheet: Path | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Seat the next heat.

    ENTRANTS has a name a line, or a column of names. A # before a name marks someone who is not
    playing now. The same files and options always give the same seating.
    """
    reading, counting = club.reading_of(options), club.counting_of(options)
    seating = evening.Seating(**{key.name: options[key.name] for key in fields(evening.Seating)})
    with club.reporting() as report:
        if sheet:
            storage.require_new(sheet)
        sheets = storage.read_all(results)
        heat = evening.seat(sheets, storage.read(entrants), reading, counting, seating, report)
        if slips:
            storage.overwrite(slips, slips_page(heat, options["language"]).encode())
        if sheet:
            report.warn_of_each(next_sheet.seated_before(sheet, heat))
            storage.write_new(sheet, next_sheet.FORMATS[sheet.suffix.lower()](heat))
    if as_json:
        print_json({"tables": [{"players": players} for players in heat.tables]})
    else:
        _print_seating(heat)
    club.exit_if_strict(options, report)


def _print_seating(heat: evening.NextHeat) -> None:
    seats = len(heat.tables[0])
    rows = [[str(number), *players] for number, players in enumerate(heat.tables, 1)]
    print_line(f"{heat}\n")
    headings = ["Table", *(f"Seat {seat}" for seat in range(1, seats + 1))]
    print_table(headings, rows, left=range(1, seats + 1))
