"""The two routes of any event stream: the stream itself, and a page's word that it is there."""

from collections.abc import Iterable

from flask import Response, request

from hornref.table.live.streams import GONE, Revision, Stream
from hornref.table.web.bodies import json_response, read_request
from hornref.table.web.browsers import known_browser
from hornref.table.web.context import context, sender
from hornref.table.web.languages import this_language
from hornref.table.web.requests import REPORT


def stream(topic: str, revision: Revision | None) -> Response:
    """`revision` is None if there is no such topic."""
    if revision is None:
        # Not 404, since a page cannot read the status of a stream that fails.
        return _response([GONE])
    if request.method == "HEAD":
        return _response([])
    streams, connection = context().service.streams, request.environ["gunicorn.socket"]
    page, is_visible = request.args.get("page"), request.args.get("visible") != "false"
    browser, language = known_browser(), this_language()
    opened = Stream(topic, revision, browser, language, sender(), connection, page, is_visible)
    streams.open(opened)
    response = _response(opened)
    response.call_on_close(lambda: streams.close(opened))
    return response


def hear(topic: str) -> Response:
    report = read_request(REPORT)
    context().service.streams.hear(topic, known_browser(), report["page"], report["visible"])
    return json_response({})


def _response(messages: Iterable[bytes]) -> Response:
    return Response(messages, content_type="text/event-stream", headers={"X-Accel-Buffering": "no"})
