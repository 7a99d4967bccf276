"""The log and the metrics."""

import io
import json
import re

import pytest

from benchmarks import worst
from hornref.referee import play
from tests.api.raw_http import (
    BODY,
    HEAD,
    client_of,
    exchange,
    log_lines,
    paused,
    problem_in,
    sample,
    workers_of,
)
from tests.support.programs import running, wait_until
from tests.wire.samples import TURN, changed

SECRET = "n0t-f0r-the-l0g"


def logged(client, path, **options):
    log = io.StringIO()
    answer = client.post(path, errors_stream=log, buffered=True, **options)
    (line,) = log.getvalue().splitlines()
    return answer, json.loads(line)


def test_a_request_leaves_one_line_with_the_id_of_its_answer(client):
    answer, line = logged(client, "/resolve", json=changed(TURN, "/actions/0/card", 31))
    assert re.fullmatch(r"\d{4}-\d\d-\d\dT[\d:.]+Z", line.pop("time"))
    assert line.pop("ms") > 0
    assert line == {
        "request_id": answer.headers["X-Request-ID"],
        "method": "POST",
        "route": "/resolve",
        "status": 422,
        "code": "card_not_in_hand",
    }


@pytest.mark.parametrize(
    ("offered", "is_kept"), [("table-7.turn_3", True), ('a "b"', False), ("x" * 129, False)]
)
def test_the_callers_id_is_kept_if_it_is_plain(client, offered, is_kept):
    answer, line = logged(client, "/resolve", json=TURN, headers={"X-Request-ID": offered})
    assert line["request_id"] == answer.headers["X-Request-ID"]
    assert re.fullmatch(offered if is_kept else "[0-9a-f]{32}", line["request_id"])


def test_a_log_that_cannot_be_written_fails_no_request(client):
    class FullDisk(io.StringIO):
        def write(self, text):
            raise OSError("No space left on device")

    assert client.post("/resolve", json=TURN, errors_stream=FullDisk()).status_code == 200


def _crash(*arguments):
    raise KeyError(SECRET)


@pytest.mark.parametrize(
    ("path", "body"), [("/resolve", TURN), ("/resolve/batch", {"requests": [0]})]
)
def test_a_crash_is_logged_by_its_place_and_not_its_message(
    client, monkeypatch, caplog, path, body
):
    monkeypatch.setattr(play, "resolve", _crash)
    answer, line = logged(client, path, json=body)
    assert line["request_id"] in problem_in(answer, 500)["detail"]
    assert (line["status"], line["exception"]) == (500, "KeyError")
    assert line["traceback"][-1].endswith("in _crash")
    assert SECRET not in answer.text + str(line) + caplog.text


def test_a_crash_in_the_middle_of_a_long_answer_is_a_whole_500(client, monkeypatch):
    match, resolve = worst.ten_seats(1500), play.resolve
    monkeypatch.setattr(play, "resolve", lambda item: resolve(item) if item else _crash())
    answer, line = logged(client, "/resolve/batch", json={"requests": [match, 0]})
    problem_in(answer, 500)
    assert (line["status"], line["exception"]) == (500, "KeyError")


def test_nothing_that_a_client_sends_reaches_the_log_or_the_metrics():
    secret, key = SECRET.encode(), f"{SECRET}-key"
    with (
        running("serve", "--workers", 1, env={"HORNREF_API_KEY": key}) as server,
        client_of(server, headers={"Authorization": f"Bearer {key}"}) as http,
    ):
        before = len(log_lines(server.log))
        answers = [
            http.post("/new", json={"game": "haudegen", "players": [SECRET, "b"], "seed": SECRET}),
            http.post("/resolve", json={SECRET: SECRET}),
            http.post("/resolve", content=SECRET),
            http.post(f"/bots/{SECRET}", json={}),
            http.get(f"/{SECRET}?seed={SECRET}", headers={"User-Agent": SECRET}),
            http.get("/games", headers={"Authorization": f"Bearer {SECRET}"}),
            exchange(server, secret.upper() + b" /games HTTP/1.1\r\nHost: here\r\n\r\n"),
            exchange(server, b'{"seed": "%b"}%b\r\n\r\n' % (secret, BODY)),
            exchange(server, HEAD + b"Authorization Bearer %b\r\n\r\n" % secret),
            exchange(server, HEAD + b"Transfer-Encoding: %b\r\n\r\n" % secret),
            exchange(server, HEAD + b"Transfer-Encoding: chunked\r\n\r\n%b\r\n" % secret),
            report := http.get("/metrics"),
        ]
        assert SECRET not in (server.log + report.text).lower()
        lines = log_lines(server.log)[before:]
    assert [(line["request_id"], line["status"]) for line in lines] == [
        (answer.headers["X-Request-ID"], answer.status_code) for answer in answers
    ]
    routes = set(re.findall('route="(.*?)"', report.text))
    assert routes == {"/healthz", "/new", "/resolve", "/bots/{name}", "/games", "unmatched"}


def test_an_app_counts_by_route_and_status(client):
    def counts():
        report = client.get("/metrics").text
        return [
            sample(report, "hornref_requests_total", route="/resolve", status="200"),
            sample(report, "hornref_requests_total", route="/resolve", status="400"),
            sample(report, "hornref_request_duration_seconds_count", route="/resolve"),
        ]

    before = counts()
    for request in (TURN, TURN, {}):
        client.post("/resolve", json=request)
    assert [now - then for now, then in zip(counts(), before, strict=True)] == [2, 1, 3]


@pytest.mark.slow
def test_any_worker_reports_the_sum_of_all_even_after_one_has_died():
    with running("serve", "--workers", 2) as server:

        def fresh(method, path, **options):
            with client_of(server) as http:
                return http.request(method, path, **options)

        def totals():
            report = fresh("GET", "/metrics").text
            return (
                sample(report, "hornref_requests_total", route="/resolve", status="200"),
                sample(report, "hornref_request_duration_seconds_count", route="/resolve"),
            )

        workers = workers_of(server, 2)
        # With one worker paused, the other must take every request.
        for worker, total in zip(workers, (3, 6), strict=True):
            with paused(worker):
                for _ in range(3):
                    fresh("POST", "/resolve", json=TURN)
                assert totals() == (total, total)
        workers[0].kill()
        wait_until(lambda: not workers[0].is_running(), "the worker to end")
        assert totals() == (6, 6)
