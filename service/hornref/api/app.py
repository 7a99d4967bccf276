"""The app factory."""

from collections.abc import Callable

import orjson
from flask import Flask, Response, request

from hornref.api.body import read_body
from hornref.api.errors import answer_failures_as_problems
from hornref.api.pages import pages
from hornref.api.route import Route
from hornref.api.routes import ROUTES


def build_app() -> Flask:
    app = Flask(__name__, static_folder=None)
    # Merging slashes would answer a POST with a redirect.
    app.url_map.merge_slashes = False
    for route in ROUTES:
        rule = route.path.replace("{", "<").replace("}", ">")
        app.add_url_rule(rule, route.operation_id, _view(route), methods=[route.method])
    app.register_blueprint(pages)
    answer_failures_as_problems(app)
    return app


def _view(route: Route) -> Callable[..., Response]:
    def view(**parameters: str) -> Response:
        body = () if route.request is None else (read_body(request),)
        answer = route.answer(*body, **parameters)
        return Response(orjson.dumps(answer), content_type="application/json")

    return view
