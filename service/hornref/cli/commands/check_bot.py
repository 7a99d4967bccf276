import sys
from pathlib import Path

import click

from hornref.cli.printing import print_line, warn
from hornref.cli.running import env_option, rules_option, running_bots


@click.command("check-bot", context_settings={"allow_interspersed_args": False})
@rules_option
@env_option
@click.argument("bot", nargs=-1, required=True, type=click.UNPROCESSED)
def command(rules: Path | None, env: tuple[str, ...], bot: tuple[str, ...]) -> None:
    """Try a bot in a few games, and say what is wrong with it.

    BOT is a Python function, a command or a URL, and comes after any option:

    \b
      hornref check-bot bot.py:choose
      hornref check-bot node bot.js
      hornref check-bot http://127.0.0.1:9000/move

    The exit status is 1 if the bot made a fault.
    """
    with running_bots():
        from hornref.runner.bots.entrants import with_env
        from hornref.runner.check_bot import examine
        from hornref.runner.config.bot_argument import check_env, parse_words
        from hornref.runner.config.tournament_file import read_terms

        flags = {word.partition("=")[0] for word in bot}
        if rules is None and "--rules" in flags:
            warn("--rules goes to the bot. For hornref, put it first.")
        terms = read_terms(rules)
        try:
            source = parse_words(bot)
        except ValueError as error:
            raise click.UsageError(str(error)) from None
        check_env(env, [source])
        findings = examine(with_env(source, env), terms)
        # Only after a fault, since docker has an --env of its own.
        if findings.fault and not env and "--env" in flags:
            warn("--env went to the bot. For hornref, put it first.")
    print_line(findings.in_words())
    sys.exit(1 if findings.fault else 0)
