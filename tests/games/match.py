"""A match in the hands of a host who knows no rules, with every answer checked."""

import copy
import json

import hornref
from tests.games.kits import KIT_OF
from tests.support.playing import resolve
from tests.support.spec import assert_matches

MOST_ACTIONS = 5_000
"""Far more than any game that the kits set up can take."""


def views_of(answer):
    return {**answer["views"], None: answer["spectator_view"]}


class Match:
    def __init__(self, answer):
        self.kit = KIT_OF[answer["state"]["game"]]
        self.first_state, self.answer = answer["state"], answer
        self.actions, self.events = [], []
        self._check_the_answer()

    @classmethod
    def from_setup(cls, setup):
        return cls(hornref.new({**setup, "views": True}))

    @classmethod
    def from_state(cls, state):
        return cls(resolve(state, views=True))

    @property
    def state(self):
        return self.answer["state"]

    @property
    def is_over(self):
        return self.answer["result"] is not None

    def legal_actions(self, player):
        return self.answer["views"][player]["legal_actions"]

    def unlisted(self, moves, player):
        """Those of the moves that the player's view does not list."""
        moves = [{**move, "player": player} for move in moves]
        listed, step = self.legal_actions(player), self.state["step"]
        return [move for move in moves if {**move, "step": step} not in listed]

    def next_action(self, rng):
        if self.state["phase"] == "deal":
            return self.kit.host_action(self.state, rng)
        return rng.choice(self.legal_actions(rng.choice(self.answer["awaiting"])))

    def apply(self, action):
        before, sent = self.state, json.dumps([self.state, action])
        self.answer = resolve(before, action, views=True)
        assert json.dumps([before, action]) == sent, "the request is left unchanged"
        for invariant in self.kit.STEP_INVARIANTS:
            invariant(before, self.answer)
        self._check_the_answer()
        for viewer, view in views_of(self.answer).items():
            seen = (self.kit.as_seen(event, viewer, before) for event in self.answer["events"])
            assert view["events"] == [event for event in seen if event]

        for event in copy.deepcopy(self.answer["events"]):
            if event["type"] == "action_discarded":
                event["index"] = len(self.actions)
            self.events.append(event)
        self.actions.append(action)

    def play_on(self, rng, most=MOST_ACTIONS):
        for _ in range(most):
            if self.is_over:
                return
            self.apply(self.next_action(rng))

    def _check_the_answer(self):
        for invariant in self.kit.STATE_INVARIANTS:
            invariant(self.state)
        assert self.is_over == (self.state["phase"] == "over")
        awaiting = self.answer["awaiting"]
        assert bool(awaiting) == (self.state["phase"] not in ("deal", "over")), "never stuck"
        assert awaiting == [player for player in self.state["players"] if player in awaiting]
        assert all(self.legal_actions(player) for player in awaiting), "never stuck"
        for view in views_of(self.answer).values():
            for known in (self.state, {"awaiting": awaiting, "result": self.answer["result"]}):
                assert all(view[key] == known[key] for key in view.keys() & known), "views are true"
        if self.is_over:
            self._check_the_result(self.answer["result"])

    def _check_the_result(self, result):
        seat = self.state["players"].index
        lines = [(line["rank"], seat(line["player"])) for line in result["ranking"]]
        assert lines == sorted(lines), "best first, ties in seat order"
        assert sorted(seat for _, seat in lines) == list(range(len(self.state["players"])))
        assert all(rank == 1 + sum(other < rank for other, _ in lines) for rank, _ in lines)
        assert [seat(player) for player in result["winners"]] == [s for r, s in lines if r == 1]

    def check_against_the_document(self):
        assert_matches("Resolution", self.answer)
        assert_matches("ResolveRequest", {"state": self.state, "actions": self.actions[-5:]})

    def check_that_one_request_equals_many(self):
        at_once = resolve(self.first_state, *self.actions)
        assert json.dumps(at_once["state"]) == json.dumps(self.state)
        assert (at_once["events"], at_once["result"]) == (self.events, self.answer["result"])
        assert_matches("Resolution", at_once)
