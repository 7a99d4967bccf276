from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from hornref.cli import club
from hornref.cli.printing import print_json, print_table
from hornref.club import evening, storage
from hornref.club.cells import File
from hornref.club.output.figures import figures
from hornref.club.output.projector import projector_page
from hornref.club.report import Report
from hornref.club.watching import Watcher, projected


@click.command("standings")
@click.argument("scores", type=club.FileOrPattern(), nargs=-1, required=True)
@click.option(
    "--entrants",
    metavar="FILE",
    type=club.FILE,
    help="The list of everyone, drop-outs included. Any other name in SCORES is then refused.",
)
@click.option(
    "--html", metavar="FILE.html", type=club.OutputFile(), help="Also write a page for a projector."
)
@click.option(
    "--watch", is_flag=True, help="Count anew whenever a file is saved. Implies --partial."
)
@club.shared_options
def command(
    scores: tuple[str, ...],
    entrants: str | None,
    html: Path | None,
    watch: bool,
    as_json: bool,
    **options: Any,
) -> None:
    """Work out the standings from score sheets.

    SCORES are workbooks or CSV files, with columns such as heat, table, player and score. A pattern
    in quotation marks, such as 'heat-*.xlsx', lets --watch find new files too.
    """
    if watch and storage.STDIN in (*scores, entrants):
        raise click.UsageError("--watch needs files, not standard input.")
    reading = club.reading_of(options | {"partial": options["partial"] or watch})

    def rank(sheets: Sequence[File], listed: File | None, report: Report) -> evening.Ranking:
        return evening.rank(sheets, listed, reading, club.counting_of(options), report)

    if watch:
        with suppress(KeyboardInterrupt):
            _follow(Watcher(scores, entrants, rank), html, as_json)
        return
    with club.reporting() as report:
        listed = storage.read(entrants) if entrants else None
        ranking = rank(storage.read_all(scores), listed, report)
        if html:
            storage.write_page(html, projector_page(ranking))
    _print(ranking, as_json)


def _follow(watcher: Watcher, html: Path | None, as_json: bool) -> None:
    updates = watcher.updates()
    if html:
        updates = projected(updates, lambda page: storage.write_page(html, page))
    with club.reporting():
        for ranking, report, fault in updates:
            club.print_report(report, fault)
            if ranking and not fault:
                _print(ranking, as_json)


def _print(ranking: evening.Ranking, as_json: bool) -> None:
    if as_json:
        print_json(ranking.answer)
    else:
        columns = figures(ranking)
        print_table(list(columns), zip(*columns.values(), strict=True), left=[1])
