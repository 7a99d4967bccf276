"""The app factory."""

from flask import Flask, Response, request

from hornref.api.access import View, allow_origins, behind_key
from hornref.api.admission import Admission, Queues
from hornref.api.answers import Encoded, encode
from hornref.api.body import parse_body, read_body
from hornref.api.errors import answer_failures_as_problems
from hornref.api.limits import MAX_PLAIN_BYTES, is_long
from hornref.api.pages import pages
from hornref.api.route import Route
from hornref.api.routes import ROUTES
from hornref.api.settings import Settings
from hornref.monitoring import metrics
from hornref.monitoring.request_log import RequestLogging


class _App(Flask):
    def make_default_options_response(self) -> Response:
        """Flask lists the methods in the order of a set, which differs between replicas."""
        response = super().make_default_options_response()
        response.headers["Allow"] = ", ".join(sorted(response.allow))
        return response


def build_app(settings: Settings | None = None, queues: Queues | None = None) -> Flask:
    """Without `settings`, they come from the environment."""
    settings, queues = settings or Settings.read(), queues or Queues()
    app = _App(__name__, static_folder=None)
    # Merging slashes would answer a POST with a redirect.
    app.url_map.merge_slashes = False
    for route in ROUTES:
        rule = route.path.replace("{", "<").replace("}", ">")
        view = behind_key(_view(route, queues), settings.api_key if route.needs_key else None)
        app.add_url_rule(rule, route.operation_id, view, methods=[route.method])
    app.add_url_rule("/metrics", "metrics", behind_key(_metrics, settings.api_key))
    app.register_blueprint(pages)
    answer_failures_as_problems(app)
    allow_origins(app, settings.cors_origins)
    paths = {route.path for route in ROUTES}
    admission = Admission(app.wsgi_app, queues, paths, settings.cors_origins)
    app.wsgi_app = RequestLogging(admission)  # type: ignore[method-assign]
    return app


def _view(route: Route, queues: Queues) -> View:
    def view(**parameters: str) -> Response:
        if route.request is None:
            answer = encode(route.answer(**parameters))
        else:
            answer = _answer_in_turn(route, queues, parameters)
        response = Response(answer.pieces, content_type="application/json")
        response.headers.add("Content-Length", str(answer.length))
        return response

    return view


def _answer_in_turn(route: Route, queues: Queues, parameters: dict[str, str]) -> Encoded:
    environ = request.environ
    # Read first, so that a slow upload keeps nobody waiting.
    body = read_body(environ)
    if route.costly or len(body) > MAX_PLAIN_BYTES:
        # No variable holds the parsed body, so that it is freed before the answer is written.
        return queues.do_costly(
            environ, lambda: encode(route.answer(parse_body(body, environ), **parameters))
        )
    value = parse_body(body, environ)
    if is_long(value):
        return queues.do_costly(environ, lambda: encode(route.answer(value, **parameters)))
    return encode(route.answer(value, **parameters))


def _metrics() -> Response:
    return Response(metrics.report(), content_type=metrics.CONTENT_TYPE)
