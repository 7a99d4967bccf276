"""Tries one bot as a tournament would, up to its first fault."""

import statistics
import textwrap
import time
from collections.abc import Iterator
from dataclasses import dataclass, field

from hornref.engine.state import Json
from hornref.runner.bots.entrants import BuiltIn, Source
from hornref.runner.bots.protocol import Bot, Fault, encode
from hornref.runner.bots.transports import connect
from hornref.runner.config.model import Terms
from hornref.runner.play.faults import about_retries
from hornref.runner.play.game import Fixture, play
from hornref.runner.play.trial import PLAYER, rivals, seats
from hornref.text.wording import counted, join_words

_UNKNOWN_KEY = "some_later_key"
_FEWEST_GAMES = 5
_MOST_GAMES = 40
_LINES_SHOWN = 25
_COLUMNS_SHOWN = 200
_CLOSE_TO_THE_LIMIT = 0.5
_RARE_MOVE = "choose_row"
"""The check goes on until this move has come up, since new bots most often forget it."""


@dataclass
class Findings:
    games: int = 0
    times_ms: list[float] = field(default_factory=list)
    """Of each valid answer."""
    move_types: set[str] = field(default_factory=set)
    retries: int = 0
    fault: Fault | None = None
    request: Json = field(default_factory=dict)
    """The latest request that the bot was sent."""
    output: str = ""
    """What the bot printed in the last game besides its answers."""

    def in_words(self) -> str:
        lines = self._explanation(self.fault) if self.fault else self._approval()
        return "\n".join(lines)

    def _explanation(self, fault: Fault) -> Iterator[str]:
        answers = len(self.times_ms)
        when = f"after {counted(answers, 'good answer')}" if answers else "on its first request"
        kind = self.request["view"]["legal_actions"][0]["type"]
        yield f"Your bot made a fault ({fault.reason}) {when}, when it was asked to {kind}.\n"
        yield textwrap.indent(f"{fault.detail}\n{fault.hint}".strip(), "  ")
        if lines := self.output.splitlines():
            yield "\nThe last that it printed, besides answers:\n"
            yield from (f"  {line[:_COLUMNS_SHOWN]}" for line in lines[-_LINES_SHOWN:])
        yield f"\nThe request, which you can send it yourself:\n\n{encode(self.request).decode()}"

    def _approval(self) -> Iterator[str]:
        first, *times = self.times_ms
        limit = self.request["time_limit_ms"]
        answers = counted(len(self.times_ms), "legal answer")
        kinds = join_words(sorted(self.move_types))
        yield f"Your bot is ready: {answers} ({kinds}) in {self.games} games, and no fault."
        yield (
            f"It took {statistics.median(times):.1f} ms a move and {max(times):.1f} ms at most, of "
            f"{limit} ms. The first answer, with its start, took {first:.0f} ms."
        )
        if self.retries:
            yield about_retries("The server", self.retries)
        if max(times) > _CLOSE_TO_THE_LIMIT * limit:
            yield "That is close to the limit: on a slower machine it may be late."


class _FoundFault(Exception):
    pass


class _Examined(Bot):
    def __init__(self, bot: Bot, findings: Findings) -> None:
        super().__init__()
        self._bot, self._findings = bot, findings

    def ask(self, request: Json) -> Json:
        findings = self._findings
        if findings.games == _FEWEST_GAMES:
            request = {**request, _UNKNOWN_KEY: 1, "view": {**request["view"], _UNKNOWN_KEY: 1}}
        findings.request, start = request, time.monotonic()
        try:
            action = self._bot.move(request)
        except Fault as fault:
            if _UNKNOWN_KEY in request:
                advice = f'This request has a key "{_UNKNOWN_KEY}": ignore keys you do not know.'
                fault = Fault(fault.reason, fault.detail, f"{fault.hint}\n{advice}".strip())
            findings.fault = fault
            raise _FoundFault from None
        findings.times_ms.append(1000 * (time.monotonic() - start))
        findings.move_types.add(action["type"])
        return {"action": action}


def examine(source: Source, terms: Terms) -> Findings:
    """The deals are always the same, so that a fault can be reproduced."""
    rules, table_size, startup_ms = terms
    findings, bot = Findings(), connect(source, startup_ms)
    bots = {name: connect(BuiltIn("random"), 0) for name in rivals(table_size)}
    bots[PLAYER] = _Examined(bot, findings)
    try:
        for number in range(1, _MOST_GAMES + 1):
            bot.transcript.take()
            findings.games = number
            players = seats(table_size, number)
            record = play(Fixture(number, 1, 1, number, 1, players, f"check {number}"), rules, bots)
            can_come = record["setup"]["options"].get("row_choice") == "player"
            if number >= _FEWEST_GAMES and (_RARE_MOVE in findings.move_types or not can_come):
                break
    except _FoundFault:
        pass
    finally:
        bot.stop()
    findings.output, findings.retries = bot.transcript.take(), bot.take_retries()
    return findings
