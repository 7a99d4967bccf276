import sys
from pathlib import Path

import click

from hornref.cli.printing import print_json, print_line, warn
from hornref.cli.running import (
    env_option,
    jobs_option,
    progress_display,
    rules_option,
    running_bots,
    say,
    stoppable,
)


@click.command("compare")
@click.argument("a")
@click.argument("b")
@click.option(
    "--against", metavar="BOT", default="greedy", help="Plays the other seats. Default: greedy."
)
@click.option(
    "--deals",
    type=click.IntRange(2, 10_000_000),
    default=1000,
    metavar="N",
    help="A and B each play N deals. Default: 1000.",
)
@click.option("--seed", default="compare", help="Decides the deals. Default: always the same.")
@rules_option
@env_option
@jobs_option
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def command(
    a: str,
    b: str,
    against: str,
    deals: int,
    seed: str,
    rules: Path | None,
    env: tuple[str, ...],
    jobs: int,
    as_json: bool,
) -> None:
    """Say which of two bots is better, and by how many heads.

    A and B do not meet: each plays the same deals, from the same seats, against the same rivals.
    Each is a built-in bot, a Python function, a URL or a command in quotes:

    \b
      hornref compare bot.py:choose greedy
      hornref compare "node new.js" "node old.js" --against expert

    The exit status is 1 if a forfeit prevents a verdict.
    """
    with running_bots():
        from hornref.runner.bots.entrants import with_env
        from hornref.runner.compare.comparison import AGAINST, Comparison, compare, labels
        from hornref.runner.config.bot_argument import check_env, parse_word
        from hornref.runner.config.model import about_cores
        from hornref.runner.config.tournament_file import read_terms

        terms, words, bots = read_terms(rules), {"A": a, "B": b, AGAINST: against}, {}
        for role, word in words.items():
            try:
                bots[role] = with_env(parse_word(word, terms.rules.game), env)
            except ValueError as error:
                raise click.BadParameter(str(error), param_hint=role) from None
        check_env(env, bots.values())
        warn(*about_cores(bots.values(), jobs))
        comparison, names = Comparison(), labels(words)
        try:
            with stoppable("Stopped."), progress_display() as progress:
                compare(bots, terms, deals, seed, jobs, progress, comparison)
        except SystemExit:
            say(comparison.so_far(names))
            raise
        finally:
            warn(*comparison.warnings(names))
    if as_json:
        print_json(comparison.to_json())
    else:
        print_line(comparison.verdict(names))
    sys.exit(1 if comparison.left_out else 0)
