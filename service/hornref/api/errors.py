"""Every failure leaves the app as a problem document."""

import orjson
from flask import Flask, Response, current_app, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from hornref.api.admission import RETRY_AFTER_SECONDS
from hornref.monitoring.request_log import log_of
from hornref.text.wording import join_words, quote, suggestion
from hornref.wire.problems import Problem, http_problem

_HEADERS = {415: {"Accept-Encoding": "identity"}, 503: {"Retry-After": str(RETRY_AFTER_SECONDS)}}


def answer_failures_as_problems(app: Flask) -> None:
    app.register_error_handler(Problem, problem_response)
    app.register_error_handler(HTTPException, _http_failure)
    app.register_error_handler(Exception, _crash)


def problem_response(problem: Problem) -> Response:
    if errors := problem.body["errors"]:
        log_of(request.environ).notes["code"] = errors[0]["code"]
    body = orjson.dumps(problem.body)
    headers = _HEADERS.get(problem.status)
    return Response(body, problem.status, headers, content_type="application/problem+json")


def _http_failure(error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        # Sorted, because werkzeug keeps them in a set.
        error.valid_methods = sorted(error.valid_methods or ())
        detail = f"{quote(request.path)} takes {join_words(error.valid_methods, 'or')}."
    elif isinstance(error, NotFound):
        paths = [rule.rule for rule in current_app.url_map.iter_rules() if not rule.arguments]
        detail = f"There is nothing at {quote(request.path)}.{suggestion(request.path, paths)}"
    else:
        detail = error.description or error.name
    response = problem_response(http_problem(error.code or 500, detail))
    response.headers.extend(pair for pair in error.get_headers() if pair[0] != "Content-Type")
    return response


def _crash(error: Exception) -> Response:
    """Flask's own handling would log the exception's message, which may quote a hand."""
    entry = log_of(request.environ)
    entry.note_crash(error)
    detail = f"This is a fault in the referee. Its log has more under the request id {entry.id}."
    return problem_response(http_problem(500, detail))
