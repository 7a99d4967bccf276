"""Starting a tournament, moving it on and replaying it: JSON in, JSON out. All raise Problem."""

import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import pairwise
from typing import NamedTuple

from marshmallow import ValidationError

from hornref.engine.errors import Defect, IllegalAction
from hornref.engine.state import Json
from hornref.referee.tournaments.director import checks, ranking, words
from hornref.referee.tournaments.director.actions import Action
from hornref.referee.tournaments.director.model import Tournament
from hornref.referee.tournaments.director.requests import (
    NEW_TOURNAMENT,
    RESOLVE_TOURNAMENT,
    TOURNAMENT_RECORD,
)
from hornref.text.wording import Sentence, quote
from hornref.wire.problems import ILLEGAL_ACTION, INVALID_STATE, Problem, error_json
from hornref.wire.reading import member_at
from hornref.wire.requests import language_field
from hornref.wire.schemas import read
from hornref.words.language import Language

_LANGUAGE = language_field()


class Step(NamedTuple):
    action: Json
    """As a record keeps it."""
    events: list[Json]


def new(request: Json) -> Json:
    """The request and the answer of `POST /tournaments/new`."""
    with _refusals_in_words(request):
        values = read(NEW_TOURNAMENT, request)
    return resolution(Tournament(values["setup"]), [], values["language"])


def resolve(request: Json) -> Json:
    """The request and the answer of `POST /tournaments/resolve`."""
    return resolve_by_steps(request)[0]


def resolve_by_steps(request: Json) -> tuple[Json, list[Step]]:
    """For a host that logs each action with its own events."""
    with _refusals_in_words(request):
        values = read(RESOLVE_TOURNAMENT, request)
        if defects := checks.defects(values["state"]):
            raise INVALID_STATE.of(defect.under("state") for defect in defects)
        steps = apply(values["state"], values.get("actions", ()))
    return resolution(values["state"], steps, values.get("language")), steps


def replay(record: Json) -> tuple[Json, list[Step]]:
    """As `resolve_by_steps` from the setup on. A false record is refused."""
    values = read(TOURNAMENT_RECORD, record)
    tournament = Tournament(values["tournament"]["setup"])
    steps = apply(tournament, values["actions"])
    answer = resolution(tournament, steps, None)
    if defect := false_claim(values.get("standings"), answer["standings"]):
        raise INVALID_STATE.of([defect])
    return answer, steps


def verify(record: Json) -> Json:
    """The request and the answer of `POST /tournaments/verify`. A false record is an answer."""
    return verify_in_full(record)[0]


def verify_in_full(record: Json) -> tuple[Json, Tournament]:
    """The verdict, and the tournament as far as its actions were legal."""
    with _refusals_in_words(record):
        values = read(TOURNAMENT_RECORD, record)
    tournament, standings = Tournament(values["tournament"]["setup"]), None
    try:
        apply(tournament, values["actions"])
    except Problem as problem:
        errors = problem.body["errors"]
    else:
        standings = ranking.standings(tournament, tournament.roster)
        defect = false_claim(values.get("standings"), standings)
        errors = [error_json(defect)] if defect else []
    if language := values.get("language") or values["tournament"]["language"]:
        _add_text(errors, language)
    return {"valid": not errors, "standings": standings, "errors": errors}, tournament


def apply(tournament: Tournament, actions: Iterable[Action]) -> list[Step]:
    steps = []
    for index, action in enumerate(actions):
        try:
            events = action.step(tournament, **action.arguments)
        except IllegalAction as refusal:
            raise ILLEGAL_ACTION.of([refusal.defect.under("actions", index)]) from None
        recorded = action.to_json()
        if action.type == "seat_heat":
            # A better search for seats must never falsify an old record.
            recorded["tables"] = [list(table.players) for table in tournament.heats[-1].tables]
        steps.append(Step(recorded, events))
    return steps


def resolution(tournament: Tournament, steps: list[Step], language: Language | None) -> Json:
    events = [event for step in steps for event in step.events]
    standings, warnings = ranking.ranking(tournament)
    if language:
        for event in events:
            event["text"] = words.event_text(language, event)
        for warning in warnings:
            warning["text"] = words.warning_text(language, warning)
    return {
        "state": tournament.to_json(),
        "events": events,
        "standings": standings,
        "warnings": warnings,
        "recorded": [step.action for step in steps],
    }


def false_claim(claimed: list[Json] | None, standings: list[Json]) -> Defect | None:
    """The first thing in which the claimed standings differ. Tied lines may be in any order."""
    if claimed is None:
        return None
    unclaimed = {line["name"]: line for line in standings}
    for index, claim in enumerate(claimed):
        name = claim["name"]
        if (line := unclaimed.pop(name, None)) is None:
            text = f"The standings claim {quote(name)} twice, or the replay has no such player."
            return Defect("wrong_standings", ("standings", index), Sentence(text, player=name))
        for key, value in claim.items():
            # A program may have written the last digit of a fraction differently.
            if key != "name" and (line[key] is None or not math.isclose(value, line[key])):
                text = (
                    f"For {quote(name)}, the replay gives {key} {quote(line[key])}, not {value:g}."
                )
                detail = Sentence(text, player=name, claimed=value, replayed=line[key])
                return Defect("wrong_standings", ("standings", index, key), detail)
    if absent := next(iter(unclaimed), None):
        detail = Sentence(f"The standings leave out {quote(absent)}.", player=absent)
        return Defect("wrong_standings", ("standings",), detail)
    if any(upper["rank"] > lower["rank"] for upper, lower in pairwise(claimed)):
        return Defect("wrong_standings", ("standings",), "The standings are not in order of rank.")
    return None


@contextmanager
def _refusals_in_words(request: object) -> Iterator[None]:
    try:
        yield
    except Problem as problem:
        with suppress(ValidationError):
            _add_text(problem.body["errors"], _LANGUAGE.read(member_at(request, "language")))
        raise


def _add_text(errors: list[Json], language: Language) -> None:
    for error in errors:
        if text := words.error_text(language, error):
            error["text"] = text
