from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import click

from hornref.cli import club
from hornref.cli.printing import print_json, print_table
from hornref.club import evening
from hornref.club.files import storage
from hornref.club.files.standings_csv import is_standings_csv, standings_csv
from hornref.club.files.storage import File
from hornref.club.output.figures import figures
from hornref.club.output.projector import projector_page
from hornref.club.report import Report, Unusable
from hornref.club.watching import Watcher, projected
from hornref.words.language import Language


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
    "--csv", metavar="FILE.csv", type=club.OutputFile([".csv"]), help="Also write a spreadsheet."
)
@click.option(
    "--watch", is_flag=True, help="Count anew whenever a file is saved. Implies --partial."
)
@club.shared_options
def command(
    scores: tuple[str, ...],
    entrants: str | None,
    html: Path | None,
    csv: Path | None,
    watch: bool,
    as_json: bool,
    language: Language,
    **options: Any,
) -> None:
    """Work out the standings from score sheets.

    SCORES are workbooks or CSV files, with columns such as heat, table, player and score, or games'
    records. A pattern in quotation marks, such as 'heat-*.xlsx', lets --watch find new files too.
    """
    if watch and storage.STDIN in (*scores, entrants):
        raise click.UsageError("--watch needs files, not standard input.")
    reading = club.reading_of(options | {"partial": options["partial"] or watch})

    def rank(sheets: Sequence[File], listed: File | None, report: Report) -> evening.Ranking:
        return evening.rank(sheets, listed, reading, club.counting_of(options), report)

    if watch:
        report = _follow(Watcher(scores, entrants, rank), html, csv, as_json, language)
    else:
        with club.reporting() as report:
            listed = storage.read(entrants) if entrants else None
            ranking = rank(storage.read_all(scores), listed, report)
            _write_csv(csv, ranking)
            if html:
                storage.overwrite(html, projector_page(ranking, language).encode())
        _print(ranking, as_json)
    club.exit_if_strict(options, report)


def _follow(
    watcher: Watcher, html: Path | None, csv: Path | None, as_json: bool, language: Language
) -> Report:
    """Until Ctrl-C. Returns what the last count had to say."""
    updates, report = watcher.updates(), Report()
    if html:
        updates = projected(updates, lambda page: storage.overwrite(html, page.encode()), language)
    with club.reporting(), suppress(KeyboardInterrupt):
        for ranking, report, fault in updates:
            club.print_report(report, fault)
            if ranking and not fault:
                _print(ranking, as_json)
                # Excel locks a file that it shows, which must not stop the projector.
                try:
                    _write_csv(csv, ranking)
                except Unusable as error:
                    club.print_report(Report(), str(error))
    return report


def _write_csv(path: Path | None, ranking: evening.Ranking) -> None:
    if not path:
        return
    old = storage.read(str(path)).content if path.exists() else b""
    if old and not is_standings_csv(old):
        storage.require_new(path)
    new = standings_csv(ranking.answer)
    # Writing the same again would wake a watcher whose pattern finds this file.
    if new != old:
        storage.overwrite(path, new)


def _print(ranking: evening.Ranking, as_json: bool) -> None:
    if as_json:
        print_json(ranking.answer)
    else:
        columns = figures(ranking)
        print_table(list(columns), zip(*columns.values(), strict=True), left=[1])
