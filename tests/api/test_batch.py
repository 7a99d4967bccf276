import json
from datetime import datetime, timedelta

import orjson
import pytest

import hornref
from benchmarks import worst
from hornref.api.answers import MOST_BYTES_HELD
from tests.api.raw_http import answer_on, client_of, connect, log_lines, problem_in
from tests.support.programs import running
from tests.support.spec import assert_matches
from tests.wire.samples import TURN, changed


def test_each_request_gets_what_resolve_would_answer_in_order(client):
    requests = [
        TURN,
        changed(TURN, "/actions/1/card", 31),
        None,
        {**TURN, "views": True},
        changed(TURN, "/state/rows", []),
        changed(TURN, "/actions/0/card", 2**64),
        7,
    ]
    answer = client.post("/resolve/batch", json={"requests": requests})
    alone = [client.post("/resolve", data=json.dumps(request)) for request in requests]
    assert [each.status_code for each in alone] == [200, 422, 400, 200, 422, 400, 400]
    assert answer.json["responses"] == [
        {"resolution" if each.status_code == 200 else "problem": each.json} for each in alone
    ]
    assert_matches("BatchResponse", answer.json)


def test_an_empty_batch_has_an_empty_answer(client):
    assert client.post("/resolve/batch", json={"requests": []}).json == {"responses": []}


@pytest.mark.parametrize(
    ("batch", "cause"),
    [
        ([TURN], "must be an object, not a list"),
        ({}, "/requests is required"),
        ({"requests": TURN}, "/requests must be a list"),
        ({"request": [TURN]}, 'Did you mean "requests"?'),
    ],
)
def test_a_batch_of_the_wrong_shape_fails_whole(client, batch, cause):
    assert cause in problem_in(client.post("/resolve/batch", json=batch), 400)["detail"]


def test_a_huge_answer_arrives_whole_and_with_its_length(http):
    match = worst.ten_seats(500)
    huge = http.post("/resolve/batch", json={"requests": [match] * 3})
    assert int(huge.headers["Content-Length"]) == len(huge.content) > MOST_BYTES_HELD
    assert huge.json() == {"responses": [{"resolution": hornref.resolve(match)}] * 3}


@pytest.mark.parametrize("actions", [2, 200])
def test_an_answer_with_views_whole_or_in_pieces_has_the_same_bytes(client, actions):
    request = worst.ten_seats(actions) | {"views": True}
    assert client.post("/resolve", json=request).data == orjson.dumps(hornref.resolve(request))
    batch = client.post("/resolve/batch", json={"requests": [request]})
    assert batch.data == orjson.dumps({"responses": [{"resolution": hornref.resolve(request)}]})


def test_one_long_frame_of_a_replay_has_the_same_bytes(client):
    setup = {"game": "haudegen", "players": ["ann", "bob"], "seed": 1}
    card = hornref.new(setup)["state"]["hands"]["ann"][0]
    actions = [{"type": "play", "player": "ann", "card": card}] * 1001
    record = {"format": 1, "setup": setup, "actions": actions, "views": True, "language": "ja"}
    assert client.post("/replay", json=record).data == orjson.dumps(hornref.replay(record))


def test_players_may_be_named_like_the_keys_of_an_answer(client):
    setup = {"game": "haudegen", "players": ["views", "resolution"], "seed": 1, "views": True}
    assert client.post("/new", json=setup).data == orjson.dumps(hornref.new(setup))


@pytest.mark.slow
def test_a_worker_answers_others_in_the_middle_of_a_batch():
    # Much work and a short answer, so that the batch never has to wait for its reader.
    match = worst.ten_seats(1900)
    match["actions"].append({"type": "resign", "player": "nobody"})
    body = json.dumps({"requests": [match] * 13}).encode()
    head = b"POST /resolve/batch HTTP/1.1\r\nHost: here\r\nContent-Length: %d\r\n\r\n" % len(body)
    with running("serve", "--workers", 1) as server, client_of(server) as http:
        with connect(server, head + body) as batch:
            while "/resolve/batch" not in server.log:
                http.get("/healthz")
            assert answer_on(batch).status_code == 200
        lines = log_lines(server.log)
    (end,) = [line for line in lines if line["route"] == "/resolve/batch"]
    ended = datetime.fromisoformat(end["time"])
    halfway = ended - timedelta(milliseconds=end["ms"] / 2)
    assert any(halfway < datetime.fromisoformat(line["time"]) < ended for line in lines)
