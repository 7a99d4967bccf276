"""Bodies and their limits, from both sides, on a real gunicorn."""

import gzip
import json
import socket
import zlib

import pytest

from tests.api.raw_http import BODY, CHUNKED, HEAD, answer_on, connect, exchange, problem_in, sized
from tests.wire.samples import ROWS_AFTER, TURN, changed

MIB = 1024 * 1024
LATE = {"type": "timeout", "player": "ann", "step": 1}


def late_actions(count, **more):
    return {"state": {**TURN["state"], "step": 2}, "actions": [LATE] * count, **more}


def in_chunks(body, size=50_000):
    return (body[start : start + size] for start in range(0, len(body), size))


@pytest.mark.parametrize(
    "content_type",
    [
        None,
        "application/x-www-form-urlencoded",
        "multipart/form-data; boundary=x",
        "text/plain; charset=latin-1",
        "application/json; charset=nonsense",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_any_or_no_content_type_will_do(http, content_type, encoding):
    body = json.dumps(TURN, indent=1, ensure_ascii=False).replace("\n", "\r\n").encode(encoding)
    headers = {"Content-Type": content_type} if content_type else {}
    answer = http.post("/resolve", content=body, headers=headers)
    assert answer.headers["Content-Type"] == "application/json"
    assert answer.json()["state"]["rows"] == ROWS_AFTER


@pytest.mark.parametrize(
    ("body", "status", "kind", "code", "pointer"),
    [
        (b"{", 400, "malformed-request", "invalid_json", ""),
        (b"[]", 400, "malformed-request", "invalid_field", ""),
        (b"null", 400, "malformed-request", "invalid_field", ""),
        (
            BODY.replace(b"27}", b"1e999}"),
            400,
            "malformed-request",
            "invalid_field",
            "/actions/0/card",
        ),
        (
            changed(TURN, "/state/rows/0", [2]),
            422,
            "invalid-state",
            "duplicate_card",
            "/state/hands/ann/0",
        ),
        (
            changed(TURN, "/actions/1/card", 31),
            422,
            "illegal-action",
            "card_not_in_hand",
            "/actions/1/card",
        ),
        (b"[" * 100_000, 413, "too-large", "limit_exceeded", ""),
    ],
    ids=lambda value: str(value)[:20],
)
def test_each_kind_of_refusal_is_a_problem_whose_page_lists_its_code(
    http, body, status, kind, code, pointer
):
    content = body if isinstance(body, bytes) else json.dumps(body)
    problem = problem_in(http.post("/resolve", content=content), status)
    assert problem["type"] == f"/problems/{kind}"
    assert [(error["code"], error["pointer"]) for error in problem["errors"]] == [(code, pointer)]
    assert f"<code>{code}</code>" in http.get(problem["type"]).text


@pytest.mark.parametrize("send", [bytes, in_chunks])
def test_a_body_may_have_4_mib_and_no_more(http, send):
    # Padded at the end, so that a body that was cut at the limit would still be valid.
    assert http.post("/resolve", content=send(BODY.ljust(4 * MIB))).status_code == 200
    answer = http.post("/resolve", content=send(BODY.ljust(4 * MIB + 1)))
    assert "4 MiB" in problem_in(answer, 413)["detail"]
    assert http.post("/resolve", content=BODY).status_code == 200


def test_a_length_past_the_limit_is_refused_before_the_body_is_sent(referee):
    problem_in(exchange(referee, sized(10**30)), 413)


@pytest.mark.parametrize(("opening", "closing"), [(b"[", b"]"), (b'{"a":', b"}")])
def test_a_body_may_nest_32_levels_and_no_more(http, opening, closing):
    def nested(levels):
        return http.post("/resolve", content=opening * levels + b"0" + closing * levels)

    assert problem_in(nested(32), 400)["errors"][0]["code"] == "invalid_field"
    assert "32 levels" in problem_in(nested(33), 413)["detail"]


def test_a_body_may_hold_300_000_objects_and_lists_and_no_more(http):
    problem_in(http.post("/resolve", json=[[]] * 299_999), 400)
    assert "300,000" in problem_in(http.post("/resolve", json=[[]] * 300_000), 413)["detail"]


@pytest.mark.parametrize(
    ("limit", "wanted"),
    [(25_000, {"views": False}), (1_000, {"views": True}), (1_000, {"language": "de"})],
)
def test_actions_are_counted_before_any_is_read(http, limit, wanted):
    answer = http.post("/resolve", json=late_actions(limit, **wanted))
    assert len(answer.json()["events"]) == limit
    too_many = {"state": "unread", "actions": [0] * (limit + 1), **wanted}
    (error,) = problem_in(http.post("/resolve", json=too_many), 413)["errors"]
    assert error["pointer"] == "/actions"
    assert f"{limit:,} actions, not {limit + 1:,}" in error["detail"]


@pytest.mark.parametrize(
    ("at_the_limit", "one_more", "named"),
    [
        ([late_actions(0)] * 1000, late_actions(0), "1,000 requests"),
        ([late_actions(0, views=True)] * 100, late_actions(0, views=True), "100 requests with"),
        ([late_actions(0, views=True)] * 100, late_actions(0, language="ja"), "or a language"),
        ([late_actions(12_500)] * 2, late_actions(1), "25,000 actions"),
        ([late_actions(500, views=True)] * 2, late_actions(1, views=True), "1,000 actions"),
    ],
    ids=["requests", "views", "language", "actions", "actions with views"],
)
def test_a_batch_past_a_limit_fails_whole(http, at_the_limit, one_more, named):
    outcomes = http.post("/resolve/batch", json={"requests": at_the_limit}).json()["responses"]
    assert [list(outcome) for outcome in outcomes] == [["resolution"]] * len(at_the_limit)
    answer = http.post("/resolve/batch", json={"requests": [*at_the_limit, one_more]})
    assert named in problem_in(answer, 413)["detail"]


@pytest.mark.parametrize(
    "data",
    [
        pytest.param(sized(len(BODY) + 1) + BODY, id="short of its length"),
        pytest.param(CHUNKED + b"%x\r\n%b\r\n" % (len(BODY), BODY), id="no last chunk"),
        pytest.param(CHUNKED + b"zz\r\n{}\r\n0\r\n\r\n", id="a size that is no number"),
        pytest.param(CHUNKED + b"1\r\n{}\r\n0\r\n\r\n", id="a chunk too long"),
        pytest.param(CHUNKED + b"2;\r\r\n{}\r\n0\r\n\r\n", id="a bad extension"),
        pytest.param(CHUNKED + b"2\r\n{}\r\n0\r\nno colon\r\n\r\n", id="a bad trailer"),
        pytest.param(HEAD + b"\r\n", id="no body"),
    ],
)
def test_a_body_that_did_not_arrive_whole_is_not_played(referee, data):
    with connect(referee, data) as connection:
        connection.shutdown(socket.SHUT_WR)
        assert problem_in(answer_on(connection), 400)["errors"][0]["code"] == "invalid_json"


@pytest.mark.parametrize(
    ("data", "status"),
    [
        (BODY + b"\r\n\r\n", 400),
        (b"\x16\x03\x01\x02\x00\r\n\r\n", 400),
        (b"GET /healthz HTTP/9.9\r\n\r\n", 400),
        (b"GET http://[ HTTP/1.1\r\nHost: here\r\n\r\n", 400),
        (HEAD + b"Content-Length: -1\r\n\r\n", 400),
        (HEAD + b"Content-Length: " + b"9" * 5000 + b"\r\n\r\n", 400),
        (HEAD + b"Content-Length: 1\r\nContent-Length: 2\r\n\r\n", 400),
        (HEAD + b"Transfer-Encoding: rot13\r\n\r\n", 400),
        (HEAD + b"SCRIPT_NAME: /elsewhere\r\n\r\n", 400),
        (HEAD + b"no colon\r\n\r\n", 400),
        (HEAD + b"Expect: a miracle\r\n\r\n", 417),
        (HEAD + b"A: b\r\n" * 200 + b"\r\n", 431),
        (b"GET /" + b"a" * 5000 + b" HTTP/1.1\r\n\r\n", 414),
        (b"GET /%ff%00 HTTP/1.1\r\nHost: here\r\n\r\n", 404),
        (b"GET /docs/swagger/%00 HTTP/1.1\r\nHost: here\r\n\r\n", 404),
        (b"GET /docs/static/../pages.py HTTP/1.1\r\nHost: here\r\n\r\n", 404),
        (b"GET /docs/static/" + b"a" * 300 + b" HTTP/1.1\r\nHost: here\r\n\r\n", 404),
        (b"GET /docs/static/docs.js HTTP/1.1\r\nHost: here\r\nRange: bytes=9999-\r\n\r\n", 416),
    ],
    ids=lambda value: str(value)[-32:],
)
def test_broken_http_is_refused_with_a_problem(referee, data, status):
    problem_in(exchange(referee, data), status)


@pytest.mark.parametrize(
    "header", [b"Host: \xff[", b"Host: a..b", b"Host:", b"Host: a\r\nCookie: \xff=;;\r\nAccept: ;q"]
)
@pytest.mark.parametrize("target", [b"/", b"/healthz?\xff=%", b"/docs/", b"//games", b"/nowhere"])
def test_odd_headers_and_targets_cause_no_500(referee, header, target):
    assert exchange(referee, b"GET %b HTTP/1.1\r\n%b\r\n\r\n" % (target, header)).status_code < 500


@pytest.mark.parametrize(
    ("coding", "compress"), [("deflate", zlib.compress), ("GZip", gzip.compress)]
)
def test_a_compressed_body_gets_415_and_a_plain_one_under_that_header_is_read(
    client, coding, compress
):
    headers = {"Content-Encoding": coding}
    answer = client.post("/resolve", data=compress(BODY), headers=headers)
    assert coding in problem_in(answer, 415)["detail"]
    assert answer.headers["Accept-Encoding"] == "identity"
    assert client.post("/resolve", data=BODY, headers=headers).status_code == 200
