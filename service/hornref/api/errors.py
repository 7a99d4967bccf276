"""Every failure leaves the app as a problem document."""

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed, NotFound

from hornref.engine.wording import listing, quote
from hornref.wire.problems import Problem, http_problem


def answer_failures_as_problems(app: Flask) -> None:
    app.register_error_handler(Problem, problem_response)
    app.register_error_handler(HTTPException, _http_failure)


def problem_response(problem: Problem) -> Response:
    body = orjson.dumps(problem.body)
    return Response(body, problem.body["status"], content_type="application/problem+json")


def _http_failure(error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = sorted(error.valid_methods or ())
        detail = f"{quote(request.path)} takes {listing(allowed, 'or')}."
        response = problem_response(http_problem(405, detail))
        response.headers["Allow"] = ", ".join(allowed)
        return response
    if isinstance(error, NotFound):
        detail = f"There is nothing at {quote(request.path)}."
    else:
        detail = error.description or error.name
    return problem_response(http_problem(error.code or 500, detail))
