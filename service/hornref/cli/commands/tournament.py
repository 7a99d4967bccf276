import re
import signal
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from hornref.cli.printing import print_line, print_table, warn

_SECONDS_BETWEEN_LINES = 10


def _read_shard(_: click.Context, __: click.Parameter, text: str | None) -> tuple[int, int] | None:
    if text is None:
        return None
    match = re.fullmatch(r"(\d{1,6})/(\d{1,6})", text.strip())
    if not match or not 1 <= int(match[1]) <= int(match[2]):
        raise click.BadParameter("write K/N with K from 1 to N, such as 2/4.")
    return int(match[1]), int(match[2])


@click.command("tournament")
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option(
    "--out",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="The folder for the records, standings, report and logs.",
)
@click.option(
    "--jobs",
    type=click.IntRange(1, 256),
    default=1,
    metavar="N",
    help="Play N games side by side. Default: 1.",
)
@click.option(
    "--shard",
    metavar="K/N",
    callback=_read_shard,
    help="Play only share K of N. To merge the shares, run once more without it.",
)
def command(file: Path, out: Path, jobs: int, shard: tuple[int, int] | None) -> None:
    """Run a tournament of bots.

    FILE is a TOML file that names the game and the entrants: commands, URLs or built-in bots.
    The same command again resumes a run that was stopped.
    """
    if sys.platform == "win32":
        raise click.ClickException("Running bots needs Linux or macOS. On Windows, use WSL.")
    from hornref.runner.config_file import read_config
    from hornref.runner.errors import RunError
    from hornref.runner.folder import REPORT, Shard
    from hornref.runner.run import Audience, run_shard, run_whole

    try:
        config = read_config(file)
        warn(*config.warnings(jobs))
        with _stoppable(), _progress() as progress:
            audience = Audience(_say, progress)
            if shard:
                share = run_shard(config, out, jobs, Shard(*shard), audience)
            else:
                standings = run_whole(config, out, jobs, audience)
    except RunError as error:
        raise click.ClickException(str(error)) from None
    except OSError as error:
        cause = f"{error.filename or out}: {error.strerror or error}"
        raise click.ClickException(f"{cause}. Mend that, and run the same command again.") from None

    if shard:
        click.echo(f"Shard {shard[0]}/{shard[1]} has played its {share} of the games.")
        click.echo("When all shards have, run the command without --shard to merge them.")
        return
    rows = [
        [
            *(str(line["rank"]), line["name"], f"{line['points']:.1f}"),
            "{:.1f} to {:.1f}".format(*line["interval"]),
            *(f"{line['mean_score']:.1f}", str(line["faults"]), str(line["forfeits"])),
        ]
        for line in standings
    ]
    headings = ["Rank", "Bot", "Points", "95% interval", "Heads a game", "Faults", "Forfeits"]
    print_table(headings, rows, left=(1,))
    print_line(f"\nThe report is {click.format_filename(out / REPORT)}")


def _say(text: str) -> None:
    print_line(text, err=True)


@contextmanager
def _stoppable() -> Iterator[None]:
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
        _say("Stopped. The same command again resumes.")
        raise
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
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
            _say(f"{done}/{total} games")
            said_at, said = time.monotonic(), done

    return advance
