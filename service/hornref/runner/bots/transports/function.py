"""A bot that is a Python function. It runs as a command, in hornref's own Python."""

import os
import sys
from pathlib import Path

from hornref.engine.state import Json
from hornref.runner.bots.entrants import Command, Function
from hornref.runner.bots.protocol import NO_ANSWER, Fault, chosen_action
from hornref.runner.bots.transcript import printable
from hornref.runner.bots.transports.command import CommandBot
from hornref.text.wording import quote

# With -P, the files beside function_host.py are not taken for the bot's own modules.
_HOST = (sys.executable, "-P", str(Path(__file__).with_name("function_host.py")))
_WHAT_TO_RETURN = 'Return one of request["view"]["legal_actions"], whole.'


class FunctionBot(CommandBot):
    def __init__(self, function: Function, startup_ms: int) -> None:
        arguments = (*_HOST, function.where, function.name)
        command = Command(arguments, function.folder, _variables(function), function.env)
        super().__init__(command, startup_ms)

    def ask(self, request: Json) -> Json:
        answer = super().ask(request)
        match answer:
            case {"fault": ["missing", str(detail)]}:
                hint = f"It runs in {sys.executable}." if "ModuleNotFoundError" in detail else ""
                raise self._crashed(printable(detail), hint)
            case {"fault": ["illegal", str(detail)]}:
                raise Fault("illegal", printable(detail), _WHAT_TO_RETURN)
            case {"action": dict()}:
                try:
                    chosen_action(answer, request["view"]["legal_actions"])
                except Fault as fault:
                    # The usual hint is about an answer's "action" key, which a function never has.
                    raise Fault("illegal", fault.detail, _WHAT_TO_RETURN) from None
                return answer
        returned = "None" if answer.get("action") is None else quote(answer["action"])
        raise Fault("illegal", f"The function returned {returned}, not an action.", _WHAT_TO_RETURN)

    def _late(self, allowed_ms: int) -> Fault:
        return Fault("late", NO_ANSWER, f"It had {allowed_ms} ms.")


def _variables(function: Function) -> tuple[tuple[str, str], ...]:
    """The function finds the same modules as hornref, and by default numpy keeps to one core."""
    folders = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    search_path = os.pathsep.join(str(Path(folder).absolute()) for folder in folders)
    one_core = () if "OMP_NUM_THREADS" in function.env else (("OMP_NUM_THREADS", "1"),)
    return (("PYTHONPATH", search_path), *one_core)
