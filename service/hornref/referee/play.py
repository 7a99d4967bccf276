"""Starting a game, and moving it on.

Views share lists with the state and with each other, which is sound for a caller that only reads
them. The public functions hand out copies.
"""

import copy
from collections.abc import Iterable
from itertools import chain
from typing import Any

from hornref.engine.actions import Action
from hornref.engine.errors import IllegalAction
from hornref.engine.log import Log
from hornref.engine.loop import advance
from hornref.engine.state import OVER, BaseState, Json, Setup
from hornref.engine.views import build_views
from hornref.games import FAMILIES, GAMES
from hornref.referee.refusals import refusals_in_words
from hornref.referee.requests import NEW_REQUEST, RESOLVE_REQUEST
from hornref.wire.family import Family
from hornref.wire.problems import ILLEGAL_ACTION, INVALID_STATE
from hornref.wire.schemas import read
from hornref.words.answers import add_text, rules_text
from hornref.words.language import Language


def new(request: Json) -> Json:
    """The request and the answer of `POST /new`."""
    with refusals_in_words(request, "game"):
        setup, views, language = read(NEW_REQUEST, request)
    family, log = GAMES[setup.game], Log()
    answer = resolution(family, family.rules.start(setup, log), log, views, language)
    if language:
        answer["rules"] = how_to_play(setup, language)
    return answer


def resolve(request: Json) -> Json:
    """The request and the answer of `POST /resolve`."""
    with refusals_in_words(request, "state", "game"):
        values = read(RESOLVE_REQUEST, request)
        state = values["state"]
        family, log = GAMES[state.game], Log()
        defects = iter(family.defects(state))
        if first := next(defects, None):
            raise INVALID_STATE.of(defect.under("state") for defect in chain([first], defects))
        apply(family, state, values.get("actions", ()), log)
    return resolution(family, state, log, values.get("views", False), values.get("language"))


def games() -> Json:
    """The answer of `GET /games`."""
    listed: Json = {}
    for family in FAMILIES:
        listed.setdefault(family.listed_under, []).extend(copy.deepcopy(family.listings))
    return listed


def apply(
    family: Family[Any], state: BaseState, actions: Iterable[Action], log: Log, first_index: int = 0
) -> None:
    try:
        advance(family.rules, state, actions, log, first_index)
    except IllegalAction as refusal:
        raise ILLEGAL_ACTION.of([refusal.defect.under("actions")]) from None


def resolution(
    family: Family[Any], state: BaseState, log: Log, views: bool, language: Language | None
) -> Json:
    answer = {
        "state": state.to_json(),
        "events": log.events,
        "awaiting": family.rules.awaiting(state),
        "result": family.rules.result(state) if state.phase == OVER else None,
    }
    if views:
        answer["views"], answer["spectator_view"] = build_views(
            family.rules, family.visibility, state, log
        )
    if language:
        add_text(answer, family.words, language)
    return answer


def how_to_play(setup: Setup[Any], language: Language) -> str:
    words = GAMES[setup.game].words
    return rules_text(words, language, setup.options.to_json(), len(setup.players))
