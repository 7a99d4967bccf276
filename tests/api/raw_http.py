"""Bare HTTP over a socket, for what no client library will send; and the server's own reports."""

import json
import socket
from contextlib import contextmanager
from http.client import HTTPResponse

import httpx
import psutil
from prometheus_client.parser import text_string_to_metric_families

from tests.support.programs import DEADLINE, wait_until
from tests.support.spec import assert_matches
from tests.wire.samples import TURN

BODY = json.dumps(TURN).encode()
HEAD = b"POST /resolve HTTP/1.1\r\nHost: here\r\n"
CHUNKED = HEAD + b"Transfer-Encoding: chunked\r\n\r\n"


def sized(length):
    return HEAD + b"Content-Length: %d\r\n\r\n" % length


def connect(server, first_bytes=b""):
    connection = socket.create_connection(("127.0.0.1", server.port), timeout=DEADLINE)
    connection.sendall(first_bytes)
    return connection


def answer_on(connection):
    with HTTPResponse(connection) as answer:
        answer.begin()
        return httpx.Response(answer.status, headers=answer.getheaders(), content=answer.read())


def exchange(server, data):
    with connect(server, data) as connection:
        return answer_on(connection)


@contextmanager
def client_of(server, **options):
    with httpx.Client(base_url=server.url, timeout=DEADLINE, trust_env=False, **options) as client:
        yield client


def problem_in(answer, status):
    """The problem document of an answer from httpx or from Flask's test client."""
    assert answer.status_code == status, answer.text[:500]
    assert answer.headers["Content-Type"] == "application/problem+json"
    problem = json.loads(answer.text)
    assert_matches("Problem", problem)
    assert problem["status"] == status
    return problem


def log_lines(text):
    """A log's JSON lines. A last line with no newline is still being written, and skipped."""
    return [json.loads(line) for line in text.split("\n")[:-1] if line.startswith("{")]


def sample(report, name, **labels):
    samples = (s for family in text_string_to_metric_families(report) for s in family.samples)
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def workers_of(server, count):
    master = psutil.Process(server.process.pid)
    wait_until(lambda: len(master.children()) == count, f"{count} workers")
    return master.children()


@contextmanager
def paused(worker):
    worker.suspend()
    wait_until(lambda: worker.status() == psutil.STATUS_STOPPED, "the worker to pause")
    yield
    worker.resume()
