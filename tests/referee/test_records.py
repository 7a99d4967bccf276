import copy
import json

import pytest

from hornref.referee.records import verify
from tests.referee.recording import record_of
from tests.support.playing import act
from tests.support.spec import assert_matches


@pytest.fixture
def record():
    return record_of()


@pytest.fixture
def errors_of(client):
    def errors_of(record, status=200):
        response = client.post("/verify", json=record)
        assert response.status_code == status
        if status == 200:
            assert_matches("Verdict", response.json)
            assert response.json["valid"] == (not response.json["errors"])
        return [(error["code"], error["pointer"]) for error in response.json["errors"]]

    return errors_of


@pytest.mark.parametrize("dealer", ["referee", "host"])
@pytest.mark.parametrize("game", ["hornochsen", "haudegen", "six_nimmt", "rhino_hero"])
def test_a_true_record_is_valid_and_left_unchanged(game, dealer):
    record = record_of(game, dealer=dealer)
    before = copy.deepcopy(record)
    assert_matches("Record", record)
    assert verify(record) == {"valid": True, "result": record["result"], "errors": []}
    assert record == before


def test_the_claims_are_optional(record):
    result = record.pop("result")
    del record["commitment"]
    assert verify(record) == {"valid": True, "result": result, "errors": []}


@pytest.mark.parametrize("meta", [None, 0, "", [1, [None]], {"_schema": {"": 2**80}, "format": 7}])
def test_meta_may_hold_anything(client, record, meta):
    assert client.post("/verify", data=json.dumps({**record, "meta": meta})).json["valid"]


def test_an_illegal_action_is_named_and_gives_no_result(record, errors_of):
    record["actions"][2]["card"] = record["actions"][0]["card"]
    assert errors_of(record) == [("card_not_in_hand", "/actions/2/card")]
    assert verify(record)["result"] is None


def test_an_action_after_the_end_is_illegal(record, errors_of):
    record["actions"].append(act("resign", "ann"))
    assert errors_of(record) == [("game_over", f"/actions/{len(record['actions']) - 1}")]


def test_a_late_action_is_discarded_as_it_was_in_the_game(record, errors_of):
    record["actions"].append(record["actions"][0])
    assert errors_of(record) == []


def test_a_game_that_has_not_ended_is_unfinished(record, errors_of):
    del record["actions"][2:]
    assert errors_of(record) == [("unfinished", "/actions")]
    assert verify(record)["errors"][0]["detail"].endswith("waits for cy.")


def test_a_game_that_lacks_its_deal_is_unfinished():
    (error,) = verify({**record_of(dealer="host"), "actions": []})["errors"]
    assert error["detail"].endswith("waits for the host's deal.")


@pytest.mark.parametrize(
    "falsify",
    [
        lambda result: result.update(reason="resignation"),
        lambda result: result.update(winners=[result["ranking"][-1]["player"]]),
        lambda result: result.update(winners=[]),
        lambda result: result["ranking"][1].update(score=170),
        lambda result: result["ranking"][2].update(rank=1),
        lambda result: result["ranking"].reverse(),
        lambda result: result["ranking"].pop(),
    ],
)
def test_a_false_claim_is_a_wrong_result_beside_the_true_one(record, errors_of, falsify):
    true_result = copy.deepcopy(record["result"])
    falsify(record["result"])
    assert errors_of(record) == [("wrong_result", "/result")]
    assert verify(record)["result"] == true_result


def test_a_claim_may_name_just_the_winners(record, errors_of):
    assert errors_of({**record, "result": {"winners": record["result"]["winners"]}}) == []


def test_the_commitment_must_be_the_seeds(record, errors_of):
    other = record_of(seed="another")["commitment"]
    assert errors_of({**record, "commitment": other}) == [("wrong_commitment", "/commitment")]
    assert errors_of({**record, "commitment": record["commitment"].upper()}) == []


def test_a_swapped_seed_shows_in_both_the_actions_and_the_commitment(record, errors_of):
    record["setup"]["seed"] = "another"
    assert [code for code, _ in errors_of(record)] == ["card_not_in_hand", "wrong_commitment"]


def test_a_game_that_the_host_dealt_has_no_commitment(record, errors_of):
    dealt = {**record_of(dealer="host"), "commitment": record["commitment"]}
    assert errors_of(dealt) == [("wrong_commitment", "/commitment")]


@pytest.mark.parametrize("setup", [{}, {"seed": None}, {"dealer": "referee"}])
def test_without_a_seed_or_a_host_dealer_nothing_can_be_verified(client, record, setup):
    del record["setup"]["seed"]
    record["setup"].update(setup)
    problem = client.post("/verify", json=record).json
    assert (problem["status"], problem["errors"][0]["pointer"]) == (400, "/setup/seed")
    assert "can never be verified" in problem["detail"]


@pytest.mark.parametrize(
    ("change", "pointer"),
    [
        ({"format": 2}, "/format"),
        ({"format": None}, "/format"),
        ({"setup": None}, "/setup"),
        ({"setup": []}, "/setup"),
        ({"actions": None}, "/actions"),
        ({"actions": [act("place_walls", "ann")]}, "/actions/0/type"),
        ({"result": "ann"}, "/result"),
        ({"comitment": "0"}, "/comitment"),
    ],
)
def test_what_is_no_record_is_refused(record, errors_of, change, pointer):
    assert errors_of({**record, **change}, 400) == [("invalid_field", pointer)]


def test_only_http_limits_the_actions(record, errors_of):
    record["actions"] += [record["actions"][0]] * (25_000 - len(record["actions"]))
    assert errors_of(record) == []
    record["actions"].append(record["actions"][0])
    assert errors_of(record, 413) == [("limit_exceeded", "/actions")]
    assert verify(record)["valid"]
