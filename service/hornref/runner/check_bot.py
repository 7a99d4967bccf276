"""Tries one bot as a tournament would, up to its first fault."""

import re
import shlex
import time
from dataclasses import dataclass, field
from pathlib import Path

from hornref.engine.state import Json
from hornref.runner.config import Terms
from hornref.runner.entrants import BuiltIn, Command, Source, Url
from hornref.runner.game import Fixture, play
from hornref.runner.transports import connect
from hornref.runner.transports.protocol import Bot, Fault, chosen_action

_NAME = "your bot"
_UNKNOWN_KEY = "some_later_key"
_FEWEST_GAMES = 5
_MOST_GAMES = 40
_RARE_MOVE = "choose_row"
"""A good bot can go several games without one, and it is what a new bot most often forgets."""


@dataclass
class Findings:
    games: int = 0
    times_ms: list[float] = field(default_factory=list)
    """Of each valid answer."""
    move_types: set[str] = field(default_factory=set)
    fault: Fault | None = None
    request: Json = field(default_factory=dict)
    """The last one."""
    output: str = ""
    """What the bot printed in the last game besides its answers."""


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
            answer = self._bot.ask(request)
            action = chosen_action(answer, request["view"]["legal_actions"])
        except Fault as fault:
            if _UNKNOWN_KEY in request:
                advice = f'This request has a key "{_UNKNOWN_KEY}": ignore keys you do not know.'
                fault = Fault(fault.reason, fault.detail, f"{fault.hint}\n{advice}".strip())
            findings.fault = fault
            raise _FoundFault from None
        findings.times_ms.append(1000 * (time.monotonic() - start))
        findings.move_types.add(action["type"])
        return answer


def parse_bot(words: tuple[str, ...]) -> Source:
    """A URL or a command, as a shell hands it over. Raises ValueError with the cause."""
    is_url = re.match(r"\w+://|[\w.-]+:\d+(/|$)", words[0])
    if is_url and len(words) > 1:
        raise ValueError("Give the URL last, after any option.")
    try:
        if is_url:
            return Url.parse(words[0])
        command = Command.parse(words, Path.cwd())
        if len(words) == 1 and not command.find_program():
            # The whole command may have come in one pair of quotes.
            return Command.parse(shlex.split(words[0]) or words, Path.cwd())
    except ValueError as error:
        raise ValueError(f"The {'URL ' if is_url else ''}{error}") from None
    return command


def examine(source: Source, terms: Terms) -> Findings:
    """The deals are always the same, so that a fault can be had again."""
    rules, table_size, startup_ms = terms
    findings, bot = Findings(), connect(source, startup_ms)
    rivals = [f"rival {number}" for number in range(1, table_size)]
    bots = {name: connect(BuiltIn("random"), 0) for name in rivals}
    bots[_NAME] = _Examined(bot, findings)
    try:
        for number in range(1, _MOST_GAMES + 1):
            bot.transcript.take()
            findings.games = number
            seat = (number - 1) % table_size
            players = [*rivals[:seat], _NAME, *rivals[seat:]]
            record = play(Fixture(number, 1, 1, number, 1, players, f"check {number}"), rules, bots)
            can_come = record["setup"]["options"].get("row_choice") == "player"
            if number >= _FEWEST_GAMES and (_RARE_MOVE in findings.move_types or not can_come):
                break
    except _FoundFault:
        pass
    finally:
        bot.stop()
    findings.output = bot.transcript.take()
    return findings
