from pathlib import Path
from typing import BinaryIO

import click

from hornref.cli import club
from hornref.cli.printing import print_json, print_line, print_table, warn
from hornref.club import checks
from hornref.club.sheet import Sheet
from hornref.club.slips import slips_page
from hornref.engine.state import Json
from hornref.referee.tournaments.operations import schedule
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, SMALLEST_TABLE
from hornref.text.wording import quote

_NOTHING_PLAYED = Sheet(results=[], first_lines={}, heats_played={}, next_heat=1)


def _page_path(context: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    # This also keeps a slip of the hand from writing over the scores.
    if path and path.suffix.lower() not in (".html", ".htm"):
        raise click.BadParameter("The slips are a web page, so end the name in .html.")
    return path


@click.command("schedule")
@click.argument("entrants_file", metavar="ENTRANTS", type=club.FILE)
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
    type=club.FILE,
    help="The score sheet so far, with the columns heat, table, player and score.",
)
@click.option(
    "--pairing",
    type=click.Choice(["mixed", "swiss"], case_sensitive=False),
    default="mixed",
    show_default=True,
    help="mixed avoids rematches; swiss groups by the standings.",
)
@click.option("--seed", help="Any text. Another seed draws other lots.")
@click.option(
    "--slips",
    metavar="FILE.html",
    type=click.Path(dir_okay=False, path_type=Path),
    callback=_page_path,
    help="Also write a slip for each table, to print from a browser.",
)
@club.shared_options
def command(
    entrants_file: BinaryIO,
    table_size: int,
    results: BinaryIO | None,
    pairing: str,
    seed: str | None,
    slips: Path | None,
    points: Json | None,
    tiebreaks: list[str] | None,
    encoding: str | None,
    as_json: bool,
) -> None:
    """Seat the next heat.

    ENTRANTS has a name a line: all who play in this heat. The same files and options always give
    the same seating. --points and --tiebreaks matter only with --pairing swiss.
    """
    with club.plain_errors():
        entrants, sheet = club.entrants_in(entrants_file, encoding), _NOTHING_PLAYED
        if results:
            sheet, file = club.sheet_in(results, encoding, allow_unplayed=pairing == "mixed")
            warn(*checks.drop_outs(sheet, file, entrants))
        warn(*checks.lookalike_names(sheet, entrants))
        if len(entrants) < SMALLEST_TABLE:
            raise click.ClickException(
                f"{quote(entrants[0])} is the only entrant. Write one name a line."
            )
        if pairing == "swiss":
            checks.require_points_for(sheet, points)
        answer = schedule(
            {
                "entrants": entrants,
                "table_size": table_size,
                "pairing": pairing,
                "seed": seed,
                "results": sheet.results,
                "points": points,
                "tiebreaks": tiebreaks,
            }
        )
    tables = [table["players"] for table in answer["tables"]]
    if slips:
        _write(slips, slips_page(sheet.next_heat, tables))
    if as_json:
        print_json(answer)
    else:
        _print_seating(sheet.next_heat, tables)


def _write(path: Path, page: str) -> None:
    try:
        path.write_text(page, encoding="utf-8")
    except OSError as error:
        name = click.format_filename(path)
        raise click.ClickException(f"Cannot write {name}: {error.strerror}.") from None


def _print_seating(heat: int, tables: list[list[str]]) -> None:
    seats = len(tables[0])
    rows = [[str(number), *players] for number, players in enumerate(tables, 1)]
    print_line(f"Heat {heat}\n")
    headings = ["Table", *(f"Seat {seat}" for seat in range(1, seats + 1))]
    print_table(headings, rows, left=range(1, seats + 1))
