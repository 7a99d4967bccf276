"""What the commands that run bots share: errors in one line, signals and a progress bar."""

import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from hornref.cli.printing import print_line
from hornref.runner.errors import RunError

_SECONDS_BETWEEN_LINES = 10

rules_option = click.option(
    "--rules",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Play by a tournament file's game, options, table size, time limits and language. "
    "Default: one round for four, with 500 ms a move.",
)
env_option = click.option(
    "--env",
    metavar="NAME",
    multiple=True,
    help="Pass this environment variable on to each function or command. Can be repeated.",
)
jobs_option = click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    default=1,
    metavar="N",
    help="Play N games side by side. Default: 1.",
)


@contextmanager
def running_bots() -> Iterator[None]:
    """Import the runner only inside this: it needs modules that Windows lacks."""
    if sys.platform == "win32":
        raise click.ClickException("Running bots needs Linux or macOS. On Windows, use WSL.")
    try:
        yield
    except RunError as error:
        raise click.ClickException(str(error)) from None


def say(text: str) -> None:
    print_line(text, err=True)


@contextmanager
def stoppable(farewell: str) -> Iterator[None]:
    """The first signal unwinds the run, which ends every bot. A second one ends it at once."""
    # One that is ignored, as under nohup, stays so.
    stoppers = [
        number
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
        if signal.getsignal(number) != signal.SIG_IGN
    ]

    def stop(number: int, _: object) -> None:
        for stopper in stoppers:
            signal.signal(stopper, signal.SIG_DFL)
        raise SystemExit(128 + number)

    before = {number: signal.signal(number, stop) for number in stoppers}
    try:
        yield
    except SystemExit:
        say(farewell)
        raise
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def progress_display() -> Iterator[Callable[[int, int], None]]:
    """A bar on a terminal, and otherwise a line now and then."""
    from rich import progress
    from rich.console import Console

    console = Console(stderr=True)
    if not console.is_interactive:
        yield _progress_lines()
        return
    bar = progress.Progress(
        progress.BarColumn(),
        progress.MofNCompleteColumn(),
        "games",
        progress.TimeRemainingColumn(elapsed_when_finished=True),
        console=console,
        refresh_per_second=4,
    )

    def advance(done: int, total: int) -> None:
        if not bar.task_ids:
            bar.add_task("", total=total, completed=done)
            bar.start()
        bar.update(bar.task_ids[0], completed=done)

    try:
        yield advance
    finally:
        if bar.task_ids:
            bar.stop()


def _progress_lines() -> Callable[[int, int], None]:
    said_at, said = time.monotonic(), -1

    def advance(done: int, total: int) -> None:
        nonlocal said_at, said
        is_due = done == total or time.monotonic() - said_at >= _SECONDS_BETWEEN_LINES
        if is_due and done != said:
            say(f"{done}/{total} games")
            said_at, said = time.monotonic(), done

    return advance
