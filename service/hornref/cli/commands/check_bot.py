import statistics
import sys
import textwrap
from pathlib import Path
from typing import TYPE_CHECKING

import click

from hornref.cli.printing import print_line, warn
from hornref.text.wording import counted, join_words

if TYPE_CHECKING:
    from hornref.runner.check_bot import Findings

_LINES_SHOWN = 25
_COLUMNS_SHOWN = 200
_CLOSE_TO_THE_LIMIT = 0.5


@click.command("check-bot", context_settings={"allow_interspersed_args": False})
@click.option(
    "--rules",
    metavar="FILE",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="Play by a tournament file's game, options, table size and time limits. "
    "Default: one round for four, with 500 ms a move.",
)
@click.argument("bot", nargs=-1, required=True, type=click.UNPROCESSED)
def command(rules: Path | None, bot: tuple[str, ...]) -> None:
    """Try a bot in a few games, and say what is wrong with it.

    BOT is a command or a URL, and comes after any option:

    \b
      hornref check-bot python3 bot.py
      hornref check-bot http://127.0.0.1:9000/move

    The exit status is 1 if the bot made a fault.
    """
    if sys.platform == "win32":
        raise click.ClickException("Running bots needs Linux or macOS. On Windows, use WSL.")
    from hornref.runner.check_bot import examine, parse_bot
    from hornref.runner.config_file import read_terms
    from hornref.runner.errors import RunError

    if rules is None and any(word.partition("=")[0] == "--rules" for word in bot):
        warn("--rules goes to the bot. For hornref, put it first.")
    try:
        terms = read_terms(rules)
        try:
            source = parse_bot(bot)
        except ValueError as error:
            raise click.UsageError(str(error)) from None
        findings = examine(source, terms)
    except RunError as error:
        raise click.ClickException(str(error)) from None
    if findings.fault:
        _explain(findings)
        sys.exit(1)
    _approve(findings, terms.rules.time_limit_ms)


def _explain(findings: "Findings") -> None:
    from hornref.runner.transports.protocol import encode

    fault, request = findings.fault, findings.request
    assert fault
    answers = len(findings.times_ms)
    when = f"after {counted(answers, 'good answer')}" if answers else "on its first request"
    kind = request["view"]["legal_actions"][0]["type"]
    print_line(f"Your bot made a fault ({fault.reason}) {when}, when it was asked to {kind}.\n")
    print_line(textwrap.indent(f"{fault.detail}\n{fault.hint}".strip(), "  "))
    if lines := findings.output.splitlines():
        print_line("\nThe last that it printed, besides answers:\n")
        print_line("\n".join(f"  {line[:_COLUMNS_SHOWN]}" for line in lines[-_LINES_SHOWN:]))
    print_line(f"\nThe request, which you can send it yourself:\n\n{encode(request).decode()}")


def _approve(findings: "Findings", time_limit_ms: int) -> None:
    first, *times = findings.times_ms
    answers = counted(len(findings.times_ms), "legal answer")
    kinds = join_words(sorted(findings.move_types))
    print_line(f"Your bot is ready: {answers} ({kinds}) in {findings.games} games, and no fault.")
    print_line(
        f"It took {statistics.median(times):.1f} ms a move and {max(times):.1f} ms at most, of "
        f"{time_limit_ms} ms. The first answer, with its start, took {first:.0f} ms."
    )
    if max(times) > _CLOSE_TO_THE_LIMIT * time_limit_ms:
        print_line("That is close to the limit: on a slower machine it may be late.")
