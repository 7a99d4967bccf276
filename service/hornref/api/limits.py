"""Holds a request to the limits, before any of it is validated or played."""

from typing import Any

import orjson

from hornref.engine.state import Json
from hornref.text.wording import Sentence
from hornref.wire import limits
from hornref.wire.problems import TOO_LARGE

# Within these, a request takes a few milliseconds at most.
MAX_PLAIN_BYTES = 16 * 1024
_MAX_PLAIN_ACTIONS = 40
_MAX_PLAIN_BATCH = 8
_CLOSING = ("withdraw", "cancel_heat", "cancel_table", "finish")


def is_long(request: object) -> bool:
    """Whether a small body asks for much work. One action can move the cards of ten players."""
    if batch := _list_in(request, "requests"):
        return len(batch) > _MAX_PLAIN_BATCH or _action_count(batch) > _MAX_PLAIN_ACTIONS
    return len(_list_in(request, "actions")) > _MAX_PLAIN_ACTIONS


def check_actions(request: object) -> None:
    if _wants_views_or_words(request):
        count, holder = _action_count([request]), f"A request with {_wanted([request])}"
        _at_most(count, limits.MAX_ACTIONS_WITH_VIEWS, "actions", holder, "actions")
    check_record(request)


def check_record(record: object) -> None:
    """The limit on actions that holds with or without views and words."""
    _at_most(_action_count([record]), limits.MAX_ACTIONS, "actions", "A request", "actions")


def check_batch(batch: object) -> None:
    """The limits on actions are those of one HTTP request, so they hold for a batch's total."""
    requests = _list_in(batch, "requests")
    _at_most(len(requests), limits.MAX_BATCH, "requests", "A batch", "requests")
    with_views = list(filter(_wants_views_or_words, requests))
    those = f"requests with {_wanted(with_views)}"
    for count, limit, what in (
        (len(with_views), limits.MAX_BATCH_WITH_VIEWS, those),
        (_action_count(with_views), limits.MAX_ACTIONS_WITH_VIEWS, f"actions in {those}"),
        (_action_count(requests), limits.MAX_ACTIONS, "actions in all"),
    ):
        _at_most(count, limit, "requests", "A batch", what)


def check_tournament(request: object) -> None:
    for key, limit in (("entrants", limits.MAX_ENTRANTS), ("results", limits.MAX_RESULTS)):
        _at_most(len(_list_in(request, key)), limit, key, "A request", key)


def check_tournament_actions(request: object) -> None:
    actions = [action for action in _list_in(request, "actions") if isinstance(action, dict)]
    in_all = _action_count([request, *(action.get("record") for action in actions)])
    heavy = [action for action in actions if action.get("type") in ("seat_heat", "finish")]
    searches = [a for a in heavy if a["type"] == "seat_heat" and a.get("tables") is None]
    for count, limit, what in (
        (in_all, limits.MAX_ACTIONS, "actions, with those of its games' records"),
        (len(heavy), limits.MAX_HEAT_ACTIONS, "actions of the types seat_heat and finish"),
        (len(searches), limits.MAX_SEARCHES, "actions of the type seat_heat without tables"),
    ):
        _at_most(count, limit, "actions", "A request", what)


def check_tournament_growth(answer: Json) -> None:
    """Never hand out a state that could not be sent back. The way to a finish stays open."""
    if all(action["type"] in _CLOSING for action in answer["recorded"]):
        return
    if len(orjson.dumps(answer["state"])) > limits.MAX_TOURNAMENT_BYTES:
        limit = limits.MAX_TOURNAMENT_BYTES // 2**20
        detail = f"The state would grow past {limit} MiB. Finish it, or go on in Python."
        raise TOO_LARGE.at("limit_exceeded", ("actions",), Sentence(detail, limit=limit))


def _at_most(count: int, limit: int, key: str, holder: str, what: str) -> None:
    if count > limit:
        detail = f"{holder} may hold {limit:,} {what}, not {count:,}."
        raise TOO_LARGE.at("limit_exceeded", (key,), Sentence(detail, limit=limit, count=count))


def _action_count(requests: list[Any]) -> int:
    return sum(len(_list_in(request, "actions")) for request in requests)


def _wants_views_or_words(request: object) -> bool:
    """Either makes the answer for each action several times as large."""
    return isinstance(request, dict) and (
        request.get("views") is True or request.get("language") is not None
    )


def _wanted(requests: list[Any]) -> str:
    has_language = any(request.get("language") is not None for request in requests)
    return "views or a language" if has_language else "views"


def _list_in(request: object, key: str) -> list[Any]:
    """Whatever has the wrong shape counts as empty here. The schema names it afterwards."""
    value = request.get(key) if isinstance(request, dict) else None
    return value if isinstance(value, list) else []
