"""Matches through nginx and two replicas, played by clients that never retry."""

import itertools
import json
import os
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from signal import SIGSTOP

import pytest

import hornref
from tests.deploy.nginx import nginx
from tests.support.programs import DEADLINE, require_program, running, wait_until

pytestmark = pytest.mark.slow

PLAYERS = ["ann", "bob", "cy"]


@pytest.fixture
def start_replica():
    require_program("nginx")
    with ExitStack() as replicas:
        yield lambda port=None: replicas.enter_context(running("serve", "--workers", 1, port=port))


def play(setup, new, resolve):
    """A whole match, one action a request. Returns every answer."""
    answers = [new({**setup, "views": True})]
    while (last := answers[-1])["result"] is None:
        action = last["views"][last["awaiting"][0]]["legal_actions"][0]
        answers.append(resolve({"state": last["state"], "actions": [action], "views": True}))
    return answers


def post(client, path, request):
    return client.post(path, json=request).raise_for_status().json()


def sent_twice(proxy):
    lines = [json.loads(line) for line in proxy.log.splitlines() if line.endswith("}")]
    return [line for line in lines if line["upstream_status"].endswith(", 200")]


def test_no_game_is_lost_when_a_replica_is_killed_midway(start_replica):
    setups = [
        {"game": game, "players": PLAYERS, "seed": seed}
        for game in ("haudegen", "six_nimmt", "rhino_hero")
        for seed in range(3)
    ]
    expected = [play(setup, hornref.new, hornref.resolve) for setup in setups]
    doomed, survivor = start_replica(), start_replica()
    midway, moves = sum(map(len, expected)) // 2, itertools.count()

    def play_through_nginx(setup):
        def resolve(request):
            if next(moves) == midway:
                assert "/resolve" in doomed.log
                doomed.kill()
            return post(client, "/resolve", request)

        with proxy.client() as client:
            return play(setup, lambda request: post(client, "/new", request), resolve)

    replicas = {"referee-1": doomed.port, "referee-2": survivor.port}
    with nginx(replicas) as proxy, ThreadPoolExecutor(len(setups)) as tables:
        assert list(tables.map(play_through_nginx, setups)) == expected
        assert sent_twice(proxy)


def test_a_post_whose_replica_dies_before_answering_is_sent_to_the_other(referee):
    setup = {"game": "haudegen", "players": PLAYERS, "seed": 1}
    with socket.create_server(("127.0.0.1", 0)) as doomed, ThreadPoolExecutor(1) as host:
        doomed.settimeout(DEADLINE)
        replicas = {"referee-1": doomed.getsockname()[1], "referee-2": referee.port}
        with nginx(replicas) as proxy, proxy.client() as client:
            # Of two requests, each replica is offered one.
            answers = host.map(lambda _: post(client, "/new", setup), range(2))
            with doomed.accept()[0] as connection:
                assert connection.recv(4) == b"POST"
                doomed.close()
            assert list(answers) == [hornref.new(setup)] * 2


def test_a_replica_that_freezes_is_passed_over(start_replica, referee):
    frozen = start_replica()
    os.killpg(frozen.process.pid, SIGSTOP)
    replicas = {"referee-1": frozen.port, "referee-2": referee.port}
    sooner = {"proxy_read_timeout 15s": "proxy_read_timeout 2s"}
    with nginx(replicas, changes=sooner) as proxy, proxy.client() as client:
        assert [client.get("/games").status_code for _ in range(2)] == [200, 200]
        assert wait_until(lambda: sent_twice(proxy), "the log")[0]["upstream_status"][:3] == "504"


def test_replicas_can_be_replaced_one_right_after_the_other(start_replica):
    first, second = start_replica(), start_replica()
    # However long a replica takes to start here, nginx still holds its failure against it.
    unforgiving = {"fail_timeout=5s": "fail_timeout=1h"}
    replicas = {"referee-1": first.port, "referee-2": second.port}
    with nginx(replicas, changes=unforgiving) as proxy, proxy.client() as client:
        for replica in (first, second):
            replica.kill()
            assert [client.get("/games").status_code for _ in range(4)] == [200] * 4
            start_replica(replica.port)


def test_an_answer_leaves_a_replica_in_one_piece(referee):
    """Once nginx has the headers it cannot turn to another replica, so the body comes with them."""
    with socket.create_connection(("127.0.0.1", referee.port), timeout=DEADLINE) as connection:
        for _ in range(300):
            connection.sendall(b"GET /healthz HTTP/1.1\r\nHost: here\r\n\r\n")
            assert connection.recv(65536).endswith(b'{"status":"ok"}')
