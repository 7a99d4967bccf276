"""Failures leave as problem documents. The page shows their `text`, and repeats after a 503."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException

from hornref.table.game.refusal import Refusal
from hornref.table.live import wording
from hornref.table.live.log import log
from hornref.table.live.referees import RefereeDown
from hornref.table.web.languages import page, this_language
from hornref.wire.problems import Problem, http_problem


def answer_failures_as_problems(app: Flask) -> None:
    app.register_error_handler(Problem, _response)
    app.register_error_handler(Refusal, _refusal)
    app.register_error_handler(HTTPException, _http_failure)
    app.register_error_handler(RefereeDown, _referee_down)
    app.register_error_handler(sqlite3.Error, _store_down)


@contextmanager
def refusals_of(game: str) -> Iterator[None]:
    """Gives each refusal its `text`: the referee's in the words of that game."""
    try:
        yield
    except Refusal as refusal:
        refusal.body = wording.problem_document(this_language(), refusal)
        raise
    except Problem as problem:
        if text := wording.refusal(game, this_language(), problem):
            problem.body["text"] = text
        raise


def _response(problem: Problem) -> Response:
    body = orjson.dumps(problem.body)
    return Response(body, problem.status, content_type="application/problem+json")


def _refusal(refusal: Refusal) -> Response:
    response = _response(Problem(wording.problem_document(this_language(), refusal)))
    response.headers.update(refusal.headers)
    return response


def _http_failure(error: HTTPException) -> Response:
    if error.code == 404 and "text/html" in request.headers.get("Accept", ""):
        # A person has followed a link that was cut short. The page tells them so.
        response = page("table.html")
        response.status_code = 404
        return response
    response = _response(http_problem(error.code or 500, error.description or error.name))
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _referee_down(error: RefereeDown) -> Response:
    log.warning("The referee gave no ruling. %s", error)
    return _refusal(Refusal(503, "The referee is not answering just now."))


def _store_down(error: sqlite3.Error) -> Response:
    log.error("The database failed: %s", error)
    return _refusal(Refusal(503, "The table cannot save or load games just now."))
