"""The ways to reach a bot: the pipes of its process, a URL, or a call to a built-in one."""

from hornref.runner.bots.entrants import BuiltIn, Command, Function, Source
from hornref.runner.bots.protocol import Bot
from hornref.runner.bots.transports.built_in import BuiltInBot
from hornref.runner.bots.transports.command import CommandBot
from hornref.runner.bots.transports.function import FunctionBot


def connect(source: Source, startup_ms: int) -> Bot:
    """Nothing is started or opened until the bot is first asked."""
    if isinstance(source, BuiltIn):
        return BuiltInBot(source.name)
    if isinstance(source, Command):
        return CommandBot(source, startup_ms)
    if isinstance(source, Function):
        return FunctionBot(source, startup_ms)
    # httpx is slow to import.
    from hornref.runner.bots.transports.url import UrlBot

    return UrlBot(source)
