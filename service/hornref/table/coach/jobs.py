"""What the coach's process does. Answers leave as bytes, so the worker only passes them on."""

from collections.abc import Callable
from typing import Any, NamedTuple

import orjson

from hornref.engine.state import Json
from hornref.referee import advice
from hornref.table.coach.frames import game_in
from hornref.table.coach.records import faults_as_refusals, player_in, read_record
from hornref.table.game.refusal import Refusal
from hornref.table.live.wording import problem_document
from hornref.words.language import Language, language_of

Job = Callable[..., Json]
"""Takes the language first."""


class Answer(NamedTuple):
    status: int
    body: bytes


def answer(job: Job, code: str, *arguments: Any) -> Answer:
    language = language_of(code)
    try:
        return Answer(200, orjson.dumps(job(language, *arguments)))
    except Refusal as refusal:
        return Answer(refusal.status, orjson.dumps(problem_document(language, refusal)))


def hint(language: Language, view: Json, history: list[Json]) -> Json:
    analysis = advice.analyse({"view": view, "history": history, "language": language.code})
    return {"step": view["step"], "moves": analysis["moves"]}


def frames(language: Language, file: bytes, seat: int | None) -> Json:
    with faults_as_refusals():
        return game_in(read_record(file), seat, language)


def review(language: Language, file: bytes, seat: int, number: int) -> Json:
    with faults_as_refusals():
        record = read_record(file)
        whose = {"player": player_in(record, seat), "round": number, "language": language.code}
        return advice.review(record | whose)
