"""A real worker with more than it can do. `make bench` holds it to the times."""

import socket
from contextlib import ExitStack, contextmanager
from types import SimpleNamespace

import pytest

from benchmarks import worst
from hornref.api.routes.bots import A_HINT
from tests.api.raw_http import (
    answer_on,
    connect,
    exchange,
    log_lines,
    paused,
    problem_in,
    workers_of,
)
from tests.deploy.nginx import REFEREE, nginx
from tests.serving.servers import A_TURN, HEALTH, counted, post, started_with
from tests.support.programs import DEADLINE, wait_until
from tests.wire.samples import TURN

ORIGIN = "https://play.example"
A_BOT_MOVE = post("/bots/greedy", A_HINT)
# The bot "hold" computes for as long as a file exists, and the bot "crash" raises.
TEST_BOTS = """
import os, sys
from hornref.referee import bots

def answer(name, request, real=bots.answer):
    if name == "crash":
        raise KeyError("the hand")
    if name == "interval":
        return {"seconds": sys.getswitchinterval()}
    if name != "hold":
        return real(name, request)
    open(request, "w").close()
    while os.path.exists(request):
        pass
    return {}

bots.answer = answer
"""


def serving(max_wait, folder, workers=1, **constants):
    """`constants` replace those of api/queues.py."""
    changes = f"vars(sys.modules['hornref.api.queues']).update({constants})"
    settings = f"Timeouts(max_wait={max_wait})"
    return started_with(settings, folder, TEST_BOTS, workers, changes, HORNREF_CORS_ORIGINS=ORIGIN)


@pytest.fixture(scope="module")
def hasty(tmp_path_factory):
    with serving(0.001, tmp_path_factory.mktemp("hasty")) as server:
        yield server


@pytest.fixture(scope="module")
def patient(tmp_path_factory):
    with serving(60, tmp_path_factory.mktemp("patient")) as server:
        yield server


@contextmanager
def busy(server):
    flag = server.log_path.with_name("busy")
    with connect(server, post("/bots/hold", str(flag))) as holder:
        wait_until(flag.exists, "the costly request to start")
        try:
            yield
        finally:
            flag.unlink()
        assert answer_on(holder).status_code == 200


def assert_shed(answer):
    assert "busy" in problem_in(answer, 503)["detail"]
    assert answer.headers["Retry-After"] == "1"


@pytest.mark.parametrize(
    ("path", "body"),
    [
        pytest.param("/bots/greedy", A_HINT, id="a bot"),
        pytest.param("/tournaments/schedule", {}, id="seating"),
        pytest.param("/replay", {}, id="a replay"),
        pytest.param("/tournaments/standings", {"results": ["x" * 20_000]}, id="a large body"),
        pytest.param("/resolve", worst.ten_seats(41), id="a small body with many actions"),
        pytest.param("/verify", {"actions": [0] * 41}, id="a long record"),
        pytest.param("/resolve/batch", {"requests": [0] * 9}, id="many requests"),
        pytest.param("/resolve/batch", {"requests": [{"actions": [0] * 21}] * 2}, id="long ones"),
    ],
)
def test_a_costly_request_that_waits_too_long_is_shed_and_counted(hasty, path, body):
    shed = {"name": "hornref_requests_shed_total", "queue": "costly", "reason": "timeout"}
    before = counted(hasty, **shed)
    with busy(hasty):
        assert_shed(exchange(hasty, post(path, body)))
    assert counted(hasty, **shed) == before + 1
    assert exchange(hasty, post(path, body)).status_code != 503


def test_plain_requests_are_answered_in_the_middle_of_a_costly_one(hasty):
    with busy(hasty):
        for request in (A_TURN, HEALTH, post("/resolve/batch", {"requests": [TURN] * 8})):
            assert exchange(hasty, request).status_code == 200


def test_a_costly_request_gives_up_the_interpreter_within_a_millisecond(patient):
    """Python's own 5 ms would be lost at each system call of a plain request. `make bench` times
    what that does."""
    assert exchange(patient, post("/bots/interval", {})).json()["seconds"] < 0.001


def test_a_slow_upload_holds_up_no_costly_request(hasty):
    with connect(hasty, A_BOT_MOVE[:-5]) as slow:
        assert exchange(hasty, A_BOT_MOVE).status_code == 200
        slow.sendall(A_BOT_MOVE[-5:])
        assert answer_on(slow).status_code == 200


def test_nginx_passes_the_503_on_and_holds_it_against_no_replica(hasty):
    with nginx({"referee-1": hasty.port, "referee-2": hasty.port}) as proxy, proxy.client() as http:
        with busy(hasty):
            for _ in range(3):
                assert_shed(
                    http.post("/bots/greedy", json=A_HINT, headers={"X-Request-Id": "once"})
                )
            assert http.get("/healthz").status_code == 200
        assert http.post("/bots/greedy", json=A_HINT).status_code == 200
    lines = [line for line in log_lines(hasty.log) if line["request_id"] == "once"]
    assert [(line["status"], line["code"]) for line in lines] == [(503, "timeout")] * 3


@pytest.mark.parametrize("is_proxied", [False, True])
def test_no_work_is_started_for_a_client_that_has_gone(patient, is_proxied):
    before = len(log_lines(patient.log))
    with ExitStack() as stack:
        port = patient.port
        if is_proxied:
            proxy = stack.enter_context(nginx({"referee-1": port, "referee-2": port}))
            port = proxy.ports[8000]
        (worker,) = workers_of(patient, 1)
        with busy(patient):
            with socket.create_connection(("127.0.0.1", port)) as leaver:
                leaver.sendall(post("/bots/crash", {}))
                wait_until(lambda: counted(patient, "hornref_requests_waiting") == 1, "it to wait")
            stayer = stack.enter_context(connect(patient, A_BOT_MOVE))
            wait_until(lambda: counted(patient, "hornref_requests_waiting") == 2, "both to wait")
            wait_until(
                lambda: "CLOSE_WAIT" in {each.status for each in worker.net_connections()},
                "the end of the connection to arrive",
            )
        assert answer_on(stayer).status_code == 200
    lines = [line for line in log_lines(patient.log)[before:] if line["route"] == "/bots/{name}"]
    assert [line.get("code") for line in lines if line["status"] != 200] == ["client_gone"]
    assert counted(patient, "hornref_requests_waiting") == 0
    assert counted(patient, "hornref_request_wait_seconds_sum", queue="costly") > 0


def test_a_client_that_closes_only_its_sending_side_is_served(patient):
    with paused(*workers_of(patient, 1)):
        client = connect(patient, A_BOT_MOVE)
        client.shutdown(socket.SHUT_WR)
    with client:
        assert answer_on(client).status_code == 200


def test_a_crash_in_a_costly_request_is_a_500_that_is_not_quoted(patient):
    problem_in(exchange(patient, post("/bots/crash", {})), 500)
    assert "in answer" in patient.log
    assert "the hand" not in patient.log
    assert exchange(patient, A_BOT_MOVE).status_code == 200


def answers_to_a_flood(server, requests):
    with ExitStack() as stack:
        clients = [stack.enter_context(connect(server, HEALTH)) for _ in requests]
        for client in clients:
            answer_on(client)
        with paused(*workers_of(server, 1)):
            for client, request in zip(clients, requests, strict=True):
                client.sendall(request)
        return [answer_on(client) for client in clients]


def test_a_flood_of_turns_is_shed_in_part_and_a_probe_never(hasty):
    turn = post("/resolve", TURN, f"Origin: {ORIGIN}\r\n")
    answers = answers_to_a_flood(hasty, [turn, turn, turn, HEALTH] * 50)
    assert {answer.status_code for answer in answers[3::4]} == {200}
    shed = [answer for answer in answers if answer.status_code != 200]
    assert 0 < len(shed) <= 150 - 32
    for answer in shed:
        assert_shed(answer)
        assert answer.headers["Access-Control-Allow-Origin"] == ORIGIN
        assert "Retry-After" in answer.headers["Access-Control-Expose-Headers"]
    assert counted(hasty, "hornref_requests_shed_total", queue="plain") == len(shed)


def test_a_flood_that_can_be_served_in_time_is_served(patient):
    assert {answer.status_code for answer in answers_to_a_flood(patient, [A_TURN] * 150)} == {200}
    assert counted(patient, "hornref_request_wait_seconds_count", queue="plain") > 0


def answers_on_new_connections(server, requests, workers=1):
    """All are sent before any worker can accept one."""
    with ExitStack() as stack:
        with ExitStack() as pauses:
            for worker in workers_of(server, workers):
                pauses.enter_context(paused(worker))
            clients = [stack.enter_context(connect(server, request)) for request in requests]
        return [answer_on(client) for client in clients]


@pytest.mark.slow
@pytest.mark.parametrize(("workers", "flood"), [(1, 600), (2, 800)])
def test_a_flood_of_new_connections_is_shed_and_a_probe_passes_it(workers, flood, tmp_path):
    with serving(0.001, tmp_path, workers) as server:
        *turns, probe = answers_on_new_connections(server, [A_TURN] * flood + [HEALTH], workers)
        shed = [answer for answer in turns if answer.status_code != 200]
        assert probe.status_code == 200
        assert flood / 2 < len(shed) < flood
        for answer in shed:
            assert_shed(answer)
        assert counted(server, "hornref_requests_shed_total") == len(shed)


@pytest.mark.slow
def test_a_full_queue_refuses_a_new_connection_at_once_and_lets_a_kept_one_wait(tmp_path):
    with serving(60, tmp_path, _MOST_WAITING=10) as server:
        assert {each.status_code for each in answers_to_a_flood(server, [A_TURN] * 300)} == {200}
        statuses = [each.status_code for each in answers_on_new_connections(server, [A_TURN] * 300)]
        refused = counted(server, "hornref_requests_shed_total", reason="queue_full")
        assert 0 < refused == statuses.count(503) == 300 - statuses.count(200)


@pytest.mark.slow
def test_nginx_sheds_what_the_replicas_cannot_hold_and_their_metrics_show_it(tmp_path):
    limit = {"max_conns=128": "max_conns=1"}
    with serving(60, tmp_path) as server, ExitStack() as stack:
        replicas = dict.fromkeys(["referee-1", "referee-2"], server.port)
        proxy = stack.enter_context(nginx(replicas, changes=limit))
        http = stack.enter_context(proxy.client())
        with busy(server):
            behind = SimpleNamespace(port=proxy.ports[REFEREE])
            waiting = []
            for count in range(1, 5):
                waiting.append(stack.enter_context(connect(behind, A_BOT_MOVE)))
                wait_until(lambda n=count: counted(server, "hornref_requests_waiting") == n, "it")
            answers = [http.post("/resolve", json=TURN) for _ in range(1000)]
            assert http.get("/healthz").status_code == 200
        assert [answer_on(client).status_code for client in waiting] == [200] * 4
        assert http.post("/resolve", json=TURN, headers={"X-Hornref-Refuse": "1"}).is_success
        assert 0 < counted(server, "hornref_requests_shed_total", reason="proxy_full") < 100
    assert_shed(answers[0])
    alike = {(each.status_code, each.text, each.headers["Retry-After"]) for each in answers}
    assert len(alike) == 1, "nginx refuses in the service's own words"


@pytest.mark.slow
def test_a_worker_counts_in_a_block_of_its_own_so_its_queue_is_forgotten_when_it_dies(tmp_path):
    with serving(60, tmp_path) as server:
        (worker,) = workers_of(server, 1)
        hang = post("/bots/hold", str(tmp_path / "for ever"))
        with connect(server, hang), connect(server, hang):
            wait_until(lambda: counted(server, "hornref_requests_waiting") == 1, "one to wait")
            worker.kill()
            wait_until(lambda: not worker.is_running(), "the worker to end")
        assert counted(server, "hornref_requests_waiting") == 0


@pytest.mark.slow
def test_a_worker_whose_costly_request_hangs_is_replaced_and_nobody_is_left_waiting(tmp_path):
    with serving(60, tmp_path, _LONGEST_WORK=8) as server:
        (worker,) = workers_of(server, 1)
        hang = post("/bots/hold", str(tmp_path / "for ever"))
        with connect(server, hang), connect(server, hang):
            wait_until(lambda: counted(server, "hornref_requests_waiting") == 1, "one to wait")
            wait_until(lambda: not worker.is_running(), "the worker to end")
        assert exchange(server, A_BOT_MOVE).status_code == 200


@pytest.mark.slow
def test_sigterm_answers_the_requests_that_wait_for_their_turn(tmp_path):
    with serving(60, tmp_path) as server, ExitStack() as stack:
        with busy(server):
            waiting = [stack.enter_context(connect(server, A_BOT_MOVE)) for _ in range(3)]
            wait_until(lambda: counted(server, "hornref_requests_waiting") == 3, "all to wait")
            idle = stack.enter_context(connect(server, HEALTH))
            answer_on(idle)
            server.process.terminate()
            assert idle.recv(1) == b""
        assert [answer_on(client).status_code for client in waiting] == [200] * 3
        assert server.process.wait(DEADLINE) == 0


@pytest.mark.slow
@pytest.mark.parametrize("workers", [1, 2])
def test_sigterm_answers_every_request_that_was_sent_before_it(workers, tmp_path):
    """These are more than a worker has room for, and none has been accepted yet."""
    batch = post("/resolve/batch", {"requests": [TURN] * 20})
    settings = "Timeouts(max_wait=60), worker_connections=100"
    with started_with(settings, tmp_path, workers=workers) as server, ExitStack() as stack:
        processes = workers_of(server, workers)
        with ExitStack() as pauses:
            for worker in processes:
                pauses.enter_context(paused(worker))
            requests = [batch] * 6 + [A_TURN] * 300
            clients = [stack.enter_context(connect(server, request)) for request in requests]
            for process in [*processes, server.process]:
                process.terminate()
        assert {answer_on(client).status_code for client in clients} == {200}
        assert server.process.wait(DEADLINE) == 0
        assert "Traceback" not in server.log
