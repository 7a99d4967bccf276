"""What `hornref schedule` and `hornref standings` share: options, and an organiser's files."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, BinaryIO, TypeVar

import click

from hornref.cli.printing import print_line, warn
from hornref.club.entrants import read_entrants
from hornref.club.files import TextFile, Unusable
from hornref.club.sheet import Sheet, read_sheet
from hornref.engine.state import MAX_COUNT, Json
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, SMALLEST_TABLE
from hornref.referee.tournaments.tally import DEFAULT_TIEBREAKS, TIEBREAKS
from hornref.text.wording import join_words, quote, suggestion
from hornref.wire.problems import Problem

Command = TypeVar("Command", bound=Callable[..., None])

# Lazy, or click would leave it open when it refuses a later option.
FILE = click.File("rb", lazy=True)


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
                "--encoding",
                metavar="NAME",
                callback=_encoding,
                help="The code page of files that are not Unicode, such as cp1250 or mac-roman. "
                "Default: Windows-1252.",
            ),
            click.option("--json", "as_json", is_flag=True, help="Print the answer as JSON."),
        ]
    ):
        command = option(command)
    return command


@contextmanager
def plain_errors() -> Iterator[None]:
    try:
        yield
    except Unusable as mistakes:
        for mistake in str(mistakes).split("\n"):
            print_line(f"Error: {mistake}", err=True)
        raise SystemExit(1) from None
    except Problem as problem:
        # The files are sound by now, so it is an option that was refused: /table_size, say.
        subject, _, rest = str(problem).partition(" ")
        if subject.startswith("/"):
            subject = "--" + subject.split("/")[1].replace("_", "-")
        raise click.ClickException(f"{subject} {rest}") from None


def entrants_in(stream: BinaryIO, encoding: str | None) -> list[str]:
    file = _text_file(stream, encoding)
    entrants = read_entrants(file)
    warn(*file.warnings)
    return entrants


def sheet_in(
    stream: BinaryIO, encoding: str | None, *, allow_unplayed: bool = False
) -> tuple[Sheet, TextFile]:
    file = _text_file(stream, encoding)
    sheet = read_sheet(file, allow_unplayed=allow_unplayed)
    warn(*file.warnings)
    return sheet, file


def _text_file(stream: BinaryIO, encoding: str | None) -> TextFile:
    name = click.format_filename(str(getattr(stream, "name", "<stdin>")))
    return TextFile.read(name, stream.read(), encoding)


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
        if places[0] < places[-1]:
            warn(f"--points {text} gives the last more than the first, and the most points win.")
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


def _encoding(context: click.Context, option: click.Parameter, name: str | None) -> str | None:
    try:
        # Unlike codecs.lookup, this refuses what is no encoding of text, such as base64.
        b"name".decode(name or "utf-8", "replace")
    except (LookupError, ValueError):
        raise click.BadParameter(f"{quote(name)} is not a code page. Try cp1250, say.") from None
    return name or None
