"""What `hornref schedule` and `hornref standings` share: options, and an organiser's files."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

import click
from marshmallow import ValidationError

from hornref.cli.printing import print_line, warn
from hornref.club.files.grids import tidy
from hornref.club.files.storage import is_pattern
from hornref.club.options import ROLES, Counting, Reading
from hornref.club.report import Report, Unusable
from hornref.engine.state import MAX_COUNT, Json
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, SMALLEST_TABLE
from hornref.referee.tournaments.tally import DEFAULT_TIEBREAKS, RANK_BY, TIEBREAKS
from hornref.text.wording import join_words, quote, suggestion
from hornref.wire.requests import language_field
from hornref.words.language import CODES, SOURCE_LANGUAGE, Language

Command = TypeVar("Command", bound=Callable[..., None])

FILE = click.Path(exists=True, dir_okay=False, allow_dash=True)


class FileOrPattern(click.Path):
    def __init__(self) -> None:
        super().__init__(dir_okay=False, allow_dash=True)

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        return value if is_pattern(value) else FILE.convert(value, param, ctx)


class OutputFile(click.Path):
    """Insisting on the ending keeps a slip of the hand from writing a page over the scores."""

    def __init__(self, endings: Collection[str] = (".html", ".htm")) -> None:
        super().__init__(dir_okay=False, path_type=Path)
        self._endings = endings

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        if Path(value).suffix.lower() not in self._endings:
            self.fail(f"Please end the name in {join_words(self._endings, 'or')}.", param, ctx)
        return super().convert(value, param, ctx)


def shared_options(command: Command) -> Command:
    for option in reversed(
        [
            click.option(
                "--points",
                metavar="5,3,1",
                multiple=True,
                callback=_points,
                help="The points for each place, first to last. Give it once for each size of "
                "table. Default: evenly from 1 to 0.",
            ),
            click.option(
                "--tiebreaks",
                metavar="LIST",
                callback=_tiebreaks,
                help="What decides between equal points, in order: any of "
                f"{join_words(TIEBREAKS)}, or none. Default: {','.join(DEFAULT_TIEBREAKS)}.",
            ),
            click.option(
                "--rank-by",
                type=click.Choice(RANK_BY, case_sensitive=False),
                help="total_score ranks by the most games completed, then by the sum of the "
                "scores. Default: points.",
            ),
            click.option("--highest-wins", is_flag=True, help="For scores that count down."),
            click.option(
                "--running-totals",
                is_flag=True,
                help="A player's rounds are totals so far, and the last counts.",
            ),
            click.option(
                "--column",
                "columns",
                metavar="ROLE=HEADING",
                multiple=True,
                callback=_columns,
                help=f"What a column holds: {join_words(ROLES, 'or')}.",
            ),
            click.option(
                "--where",
                metavar="HEADING=VALUE",
                multiple=True,
                callback=_pairs,
                help="Read only the rows with this value, as in Division=Juniors. tab=NAME "
                "chooses a tab of a workbook.",
            ),
            click.option(
                "--partial", is_flag=True, help="Leave out the tables whose scores are not in yet."
            ),
            click.option(
                "--encoding",
                metavar="NAME",
                callback=_encoding,
                help="The code page of files that are not Unicode, such as cp1250 or mac-roman. "
                "Default: Windows-1252.",
            ),
            click.option(
                "--language",
                metavar="CODE",
                default=SOURCE_LANGUAGE,
                callback=_language,
                help=f"Of the page that players read: {join_words(CODES, 'or')}. Default: en.",
            ),
            click.option("--strict", is_flag=True, help="Exit with 1 if there is any warning."),
            click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON."),
        ]
    ):
        command = option(command)
    return command


def reading_of(options: Json) -> Reading:
    return Reading(
        options["encoding"],
        options["columns"],
        options["where"],
        options["partial"],
        options["running_totals"],
    )


def counting_of(options: Json) -> Counting:
    return Counting(
        options["points"], options["tiebreaks"], options["rank_by"], options["highest_wins"]
    )


@contextmanager
def reporting() -> Iterator[Report]:
    """What was found is printed even if the files are then refused."""
    report = Report()
    try:
        yield report
    except Unusable as fault:
        print_report(report, str(fault))
        raise SystemExit(1) from None
    print_report(report)


def exit_if_strict(options: Json, report: Report) -> None:
    if options["strict"] and report.warnings:
        print_line("Error: There are warnings, and --strict allows none.", err=True)
        raise SystemExit(1)


def print_report(report: Report, fault: str = "") -> None:
    for note in dict.fromkeys(report.notes):
        print_line(f"Note: {note}", err=True)
    warn(*report.warnings)
    for mistake in filter(None, fault.split("\n")):
        print_line(f"Error: {mistake}", err=True)


def _pairs(
    context: click.Context, option: click.Parameter, texts: Sequence[str]
) -> list[tuple[str, str]]:
    pairs = []
    for text in texts:
        name, sign, value = map(tidy, text.partition("="))
        if not (name and sign):
            raise click.BadParameter(f"{quote(text)} is not of the form {option.metavar}.")
        pairs.append((name, value))
    return pairs


def _columns(
    context: click.Context, option: click.Parameter, texts: Sequence[str]
) -> list[tuple[str, str]]:
    columns = [(role.casefold(), title) for role, title in _pairs(context, option, texts)]
    for role, _ in columns:
        if role not in ROLES:
            known = join_words(ROLES, "or")
            raise click.BadParameter(f"{quote(role)} is not {known}.{suggestion(role, ROLES)}")
    return columns


def _points(context: click.Context, option: click.Parameter, lists: Sequence[str]) -> Json | None:
    points: Json = {}
    for text in lists:
        try:
            places = [float(number) for number in text.split(",")]
        except ValueError:
            places = []
        if not places or not all(abs(place) <= MAX_COUNT for place in places):
            raise click.BadParameter(f"{quote(text)} is not a list of numbers such as 5,3,1.5,0.")
        if not SMALLEST_TABLE <= len(places) <= LARGEST_TABLE:
            sizes = f"{SMALLEST_TABLE} to {LARGEST_TABLE}"
            raise click.BadParameter(f"{quote(text)} needs a number for each of {sizes} places.")
        if points.setdefault(str(len(places)), places) != places:
            raise click.BadParameter(f"There are two lists for a table of {len(places)}.")
    return points or None


def _tiebreaks(context: click.Context, option: click.Parameter, text: str | None) -> Any:
    if text is None:
        return None
    names = text.casefold().replace("-", "_").replace(",", " ").split()
    if names == ["none"]:
        return []
    for name in names:
        if name not in TIEBREAKS:
            known = join_words([*TIEBREAKS, "none"], "or")
            raise click.BadParameter(f"{quote(name)} is not {known}.{suggestion(name, TIEBREAKS)}")
    return names


def _language(context: click.Context, option: click.Parameter, tag: str) -> Language:
    try:
        return language_field().read(tag)
    except ValidationError:
        raise click.BadParameter(f"{quote(tag)} is not {join_words(CODES, 'or')}.") from None


def _encoding(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    try:
        # Unlike codecs.lookup, this refuses what is no encoding of text, such as base64.
        b"name".decode(name or "utf-8", "replace")
    except (LookupError, ValueError):
        raise click.BadParameter(f"{quote(name)} is not a code page. Try cp1250, say.") from None
    return name or None
