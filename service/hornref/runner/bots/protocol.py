"""What is the same however a request travels: how it is written, and what counts as an answer."""

import json
from collections.abc import Iterable
from typing import Any, Literal

import orjson

from hornref.engine.state import Json
from hornref.runner.bots.transcript import Secrets, Transcript
from hornref.text.wording import join_words, quote
from hornref.wire.problems import Problem
from hornref.wire.reading import read_json

LONGEST_ANSWER = 64 * 1024
"""In bytes. A plain answer has about a hundred."""

NO_ANSWER = "No answer came in time."

Reason = Literal["late", "illegal", "missing"]


class Fault(Exception):
    """A request that got no valid answer.

    `detail` goes into the record, so it is the same whenever the bot does the same. `hint` is for
    the bot's author, and may depend on timing.
    """

    def __init__(self, reason: Reason, detail: str, hint: str = "") -> None:
        super().__init__(f"{detail} {hint}".strip())
        self.reason, self.detail, self.hint = reason, detail, hint


class Bot:
    def __init__(self, secrets: Iterable[str] = ()) -> None:
        self._secrets = Secrets(secrets)
        self.transcript = Transcript(self._secrets)
        self._retries = 0

    def take_retries(self) -> int:
        """How often it was asked again after saying that it was busy. The count starts anew."""
        retries, self._retries = self._retries, 0
        return retries

    def move(self, request: Json) -> Json:
        """The legal action that the bot chooses. Raises Fault, which tells none of its secrets."""
        try:
            return chosen_action(self.ask(request), request["view"]["legal_actions"])
        except Fault as fault:
            hide = self._secrets.hide
            raise Fault(fault.reason, hide(fault.detail), hide(fault.hint)) from None

    def ask(self, request: Json) -> Json:
        """The bot's answer, within the request's `time_limit_ms`. Raises Fault."""
        raise NotImplementedError

    def hang_up(self) -> None:
        """Begin to stop, so that many bots can do so side by side."""

    def stop(self) -> None:
        """End whatever runs on the bot's behalf. The next request starts it anew."""


def encode(request: Json) -> bytes:
    """One line of ASCII, which reads the same in any locale and to any idea of a line's end."""
    line = orjson.dumps(request)
    return line if line.isascii() else json.dumps(request, separators=(",", ":")).encode()


def decode(body: bytes) -> Json:
    """Raises Fault."""
    try:
        answer = read_json(body, "The answer")
    except Problem as problem:
        raise Fault("illegal", str(problem)) from None
    if not isinstance(answer, dict):
        raise Fault("illegal", f"The answer is {quote(answer)}, not a JSON object.")
    return answer


def chosen_action(answer: Json, legal_actions: list[Json]) -> Json:
    """The legal action that an answer names. Raises Fault.

    It is the referee's own copy, so nothing that a bot wrote is ever applied.
    """
    action = answer.get("action")
    if action is None:
        raise _illegal('The answer has no "action".', legal_actions)
    if not isinstance(action, dict):
        raise _illegal(f'"action" is {quote(action)}, not an object.', legal_actions)
    given = {key: value for key, value in action.items() if value is not None}
    for legal in legal_actions:
        if given == legal and not any(isinstance(value, bool) for value in given.values()):
            return legal
    raise _illegal(_difference(given, legal_actions), legal_actions)


def _illegal(detail: str, legal_actions: list[Json]) -> Fault:
    example = json.dumps(legal_actions[0], ensure_ascii=False)
    hint = f'As "action", send back one of view.legal_actions whole, such as {example}.'
    return Fault("illegal", detail, hint)


def _difference(given: Json, legal_actions: list[Json]) -> str:
    for key in legal_actions[0]:
        allowed: list[Any] = list(dict.fromkeys(legal[key] for legal in legal_actions))
        if key not in given:
            return f"The action has no {quote(key)}."
        if isinstance(given[key], bool) or given[key] not in allowed:
            choices = join_words(map(quote, allowed), "or")
            return f"The action's {quote(key)} is {quote(given[key])}, not {choices}."
    if unknown := given.keys() - legal_actions[0].keys():
        return f"The action has the unknown key {quote(min(unknown))}."
    return "The action is not one of the legal ones."
