import re
from pathlib import Path

import click

from hornref.cli.printing import print_line, print_table, warn
from hornref.cli.running import jobs_option, progress_display, running_bots, say, stoppable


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
@jobs_option
@click.option(
    "--shard",
    metavar="K/N",
    callback=_read_shard,
    help="Play only share K of N. To merge the shares, run once more without it.",
)
def command(file: Path, out: Path, jobs: int, shard: tuple[int, int] | None) -> None:
    """Run a tournament of bots.

    FILE is a TOML file that names the game and the entrants: Python functions, commands, URLs or
    built-in bots. The same command again resumes a run that was stopped, or plays the heats that
    were added to the file.
    """
    with running_bots():
        from hornref.runner.config.tournament_file import read_config
        from hornref.runner.report.summary import HEADINGS, as_rows
        from hornref.runner.tournament.folder import REPORT, Shard, has_started
        from hornref.runner.tournament.run import Reporter, run_shard, run_whole

        try:
            config = read_config(file, has_started=has_started(out))
            warn(*config.warnings(jobs))
            farewell = "Stopped. The same command again resumes."
            with stoppable(farewell), progress_display() as progress:
                reporter = Reporter(say, progress)
                if shard:
                    share = run_shard(config, out, jobs, Shard(*shard), reporter)
                else:
                    standings = run_whole(config, out, jobs, reporter)
        except OSError as error:
            cause = f"{error.filename or out}: {error.strerror or error}"
            advice = "Mend that, and run the same command again."
            raise click.ClickException(f"{cause}. {advice}") from None

    if shard:
        print_line(f"Shard {shard[0]}/{shard[1]} has played its {share} of the games.")
        print_line("When all shards have, run the command without --shard to merge them.")
    else:
        print_table(HEADINGS, as_rows(standings), left=(1,))
        print_line(f"\nThe report is {click.format_filename(out / REPORT)}")
