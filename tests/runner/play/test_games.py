"""Faults, forfeits, and what a bot is told."""

import json

import pytest

import hornref
from hornref.referee.records import verify
from hornref.runner.bots.entrants import BuiltIn
from hornref.runner.bots.protocol import Bot, Fault
from hornref.runner.bots.transports import connect
from hornref.runner.play.game import Fixture, GameSettings, play

NO_PAUSES = {"row_choice": "cheapest"}


class Scripted(Bot):
    """At fault on the moves with these numbers, counted from 1."""

    def __init__(self, *faults):
        super().__init__()
        self.faults, self.requests = faults, []

    def ask(self, request):
        self.requests.append(json.loads(json.dumps(request)))
        if len(self.requests) in self.faults:
            raise Fault("late", "Too slow.")
        return {"action": request["view"]["legal_actions"][-1]}


def played(options=NO_PAUSES, game="hornochsen", **bots):
    record = play(
        Fixture(7, 1, 1, 1, 1, list(bots), "seed"), GameSettings(game, options, 500), bots
    )
    assert verify(record)["valid"]
    return record


def types_of(record, player):
    return [action["type"] for action in record["actions"] if action["player"] == player]


def test_a_fault_gets_the_default_move_and_is_recorded():
    record = played(ann=Scripted(2), bob=Scripted())
    assert types_of(record, "ann") == ["play", "timeout", *["play"] * 8]
    fault = {"player": "ann", "step": 2, "reason": "late", "detail": "Too slow."}
    assert (record["meta"]["faults"], record["meta"]["forfeits"]) == ([fault], [])


def test_faults_that_are_not_three_in_a_row_forfeit_nothing():
    record = played(ann=Scripted(1, 2, 4, 5, 7, 8, 10), bob=Scripted())
    assert (len(record["meta"]["faults"]), record["meta"]["forfeits"]) == (7, [])


def test_after_three_faults_in_a_row_a_bot_resigns_and_is_asked_no_more():
    ann = Scripted(2, 3, 4)
    record = played(ann=ann, bob=Scripted(), cy=Scripted())
    assert types_of(record, "ann") == ["play", "timeout", "timeout", "timeout", "resign"]
    assert len(ann.requests) == 4
    assert record["meta"]["forfeits"] == ["ann"]
    assert types_of(record, "bob") == ["play"] * 10


def test_a_third_fault_on_the_last_move_forfeits_without_a_resignation():
    record = played(ann=Scripted(8, 9, 10), bob=Scripted())
    assert "resign" not in types_of(record, "ann")
    assert record["meta"]["forfeits"] == ["ann"]


def test_the_last_bot_left_forfeits_too_if_it_has_three_faults():
    record = played(ann=Scripted(1, 2, 3), bob=Scripted(1, 2, 3))
    assert record["result"]["winners"] == ["bob"]
    assert record["meta"]["forfeits"] == ["ann", "bob"]


def test_a_bot_that_gave_no_valid_answer_forfeits_with_fewer_than_three_faults():
    record = played({"tactics": True, "draft": True}, ann=Scripted(1, 2, 3), bob=Scripted(1, 2))
    assert types_of(record, "bob") == ["timeout", "timeout"]
    assert record["meta"]["forfeits"] == ["ann", "bob"]


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("hornochsen", {}),
        ("haudegen", {"max_score": 25}),
        ("six_nimmt", {"rounds": 2, "tactics": True, "draft": True, "both_ends": True}),
    ],
)
def test_a_request_holds_the_players_view_and_their_events_of_this_round_and_no_more(game, options):
    bob = Scripted()
    record = played(options, game, ann=Scripted(3), bob=bob, cy=Scripted(5, 6, 7))
    start = hornref.new({**record["setup"], "views": True})
    for request in bob.requests:
        assert request.keys() == {"id", "view", "history", "time_limit_ms"}
        step = request["view"]["step"]
        count = next(i for i, a in enumerate(record["actions"]) if a.get("step") == step)
        so_far = {"state": start["state"], "actions": record["actions"][:count], "views": True}
        view = hornref.resolve(so_far)["views"]["bob"]
        events = start["views"]["bob"]["events"] + view["events"]
        since = events.index({"type": "round_started", "round": view["round"]})
        assert request["history"] == events[since:]
        assert {**request["view"], "events": []} == {**view, "events": []}
    ids = [request["id"] for request in bob.requests]
    assert len(set(ids)) == len(ids) >= 10


class Checked(Bot):
    """A built-in bot whose every answer is compared with that of the service."""

    def __init__(self, name):
        super().__init__()
        self.name, self.bot = name, connect(BuiltIn(name), 0)

    def ask(self, request):
        sent = json.dumps(request)
        answer = self.bot.ask(request)
        assert json.dumps(request) == sent, "the request shares lists with the game's state"
        assert answer["action"] == hornref.bot_move(self.name, json.loads(sent))["action"]
        return answer


@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("hornochsen", {}),
        ("haudegen", {"max_score": 25, "both_ends": True}),
        ("six_nimmt", {"rounds": 1, "tactics": True, "draft": True}),
    ],
)
@pytest.mark.slow
def test_a_built_in_bot_moves_as_it_does_in_the_service(game, options):
    bots = {name: Checked(name) for name in ("random", "greedy", "expert")}
    record = played(options, game, **bots, quitter=Scripted(4, 5, 6))
    assert record["meta"]["forfeits"] == ["quitter"]
