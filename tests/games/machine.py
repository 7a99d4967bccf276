"""The state machine that plays any match of any family. Hypothesis draws every action."""

import json
from random import Random
from typing import NamedTuple

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from hornref.words.language import CODES
from tests.games.match import views_of
from tests.games.stores import through_firebase, through_lua, through_php
from tests.games.strategies import rngs
from tests.support.playing import act, event_types, events_of, refusal, resolve, without_text
from tests.support.spec import assert_matches

SHARED_CASES = ("a late move", "a tied rank", "a move that looks the same whatever is hidden")
"""What a run must reach in every family, besides its kit's CASES."""


class Run(NamedTuple):
    actions: int
    cases: set


@st.composite
def next_actions(draw, match, most_actions):
    state, kit, awaiting = match.state, match.kit, match.answer["awaiting"]
    if state["phase"] == "deal":
        return kit.host_action(state, draw(rngs))
    # Plain moves come first, since a failure shrinks towards them. An interruption may end the
    # game, so it is rarer in a longer run.
    kinds = (["move"] * 8 + ["timeout", "late move"]) * (most_actions // 20) + ["interruption"]
    kind = draw(st.sampled_from(kinds))
    if kind == "timeout" and kit.HAS_TIMEOUTS:
        return act("timeout", draw(st.sampled_from(awaiting)))
    if kind == "late move" and state["step"] > 1:
        move = draw(st.sampled_from(kit.conceivable_moves(state)))
        player = draw(st.sampled_from(state["players"]))
        return {**move, "player": player, "step": draw(st.integers(1, state["step"] - 1))}
    if kind == "interruption" and (interruption := kit.interruption(state, draw(rngs))):
        return interruption
    # Someone who is not awaited may still have a move, such as changing a card.
    others = [p for p in state["players"] if p not in awaiting and match.legal_actions(p)]
    player = draw(st.sampled_from(awaiting * 8 + others))
    return draw(st.sampled_from(match.legal_actions(player)))


def _sight(viewer, language, state, *actions):
    view = views_of(resolve(state, *actions, views=True, language=language))[viewer]
    return {**view, "commitment": None}


after_each_action = precondition(lambda self: self.has_moved)
now_and_then = precondition(lambda self: self.has_moved and self.looks_closely)


class AnyMatch(RuleBasedStateMachine):
    """Plays the match that `begin` makes of one of `starts`, and adds what it reached to `runs`.

    `Match` holds each answer to the kit's invariants. Those here hold for every game. The ones that
    take many requests are checked in each phase that a run comes to, and at every 20th action.
    """

    def __init__(self, starts, begin, most_actions, runs):
        super().__init__()
        self.starts, self.begin, self.most_actions, self.runs = starts, begin, most_actions, runs
        self.match, self.phases, self.cases, self.told = None, set(), set(), set()

    @initialize(data=st.data())
    def start(self, data):
        self.match = self.begin(data.draw(self.starts, "start"))
        self._arrive()

    # There is one rule, because hypothesis switches rules off at random for a whole run, and a run
    # without its moves tests nothing.
    @rule(data=st.data())
    def play(self, data):
        match, before = self.match, self.match.state
        self.has_moved = False
        if match.is_over:
            return
        action = data.draw(next_actions(match, self.most_actions), "action")
        if action["type"] == "timeout":
            self._a_time_out_makes_a_legal_move(action)
        elif action.get("step", before["step"]) < before["step"]:
            self._a_late_move_changes_nothing(action)
        else:
            match.apply(action)
        if self.looks_closely or not self.told.issuperset(event_types(match.answer)):
            self._a_language_only_adds_text(before, action)
        self.cases.update(match.kit.cases(before, match.answer))
        if result := match.answer["result"]:
            self.cases.add(f"ending: {result['reason']}")
            ranks = [line["rank"] for line in result["ranking"]]
            if 1 < len(set(ranks)) < len(ranks):
                self.cases.add("a tied rank")
        self._arrive()

    def _arrive(self):
        phase, count = self.match.state["phase"], len(self.match.actions)
        self.has_moved = True
        self.looks_closely = phase not in self.phases or count % 20 == 0
        self.phases.add(phase)
        # It picks whose eyes to look through and redeals hidden cards. It never makes a move.
        self.rng = Random(json.dumps(self.match.state))

    def _a_time_out_makes_a_legal_move(self, timeout):
        match = self.match
        moves = match.legal_actions(timeout["player"])
        possible = [resolve(match.state, move)["state"] for move in moves]
        match.apply(timeout)
        assert match.state in possible

    def _a_late_move_changes_nothing(self, move):
        match, before = self.match, self.match.state
        match.apply(move)
        assert match.state == before
        (event,) = match.answer["events"]
        assert event == act("action_discarded", move["player"], index=0, reason="late")
        self.cases.add("a late move")

    def _a_language_only_adds_text(self, before, action):
        worded = resolve(before, action, views=True, language=self.rng.choice(CODES))
        assert json.dumps(without_text(worded)) == json.dumps(self.match.answer)
        views = views_of(worded).values()
        assert all(event["text"] for part in (worded, *views) for event in part["events"])
        for view in views:
            assert view["text"]["table"]
            assert view["text"]["prompt"]
            assert len(set(view["text"]["actions"])) == len(view["legal_actions"])
        assert_matches("Resolution", worded)
        self.told.update(event_types(worded))

    @after_each_action
    @invariant()
    def every_state_is_accepted_back_as_it_is(self):
        again = resolve(json.loads(json.dumps(self.match.state, sort_keys=True)))
        assert (json.dumps(again["state"]), again["events"]) == (json.dumps(self.match.state), [])

    @after_each_action
    @invariant()
    def a_state_survives_a_store_that_loses_what_is_empty(self):
        state = self.match.state
        if state["options"].get("one_wall_roofs") == []:
            # Left out, this option means its default. The manual says so.
            stored = self.rng.choice([through_php, through_lua])(state)
        else:
            stored = self.rng.choice([through_php, through_lua, through_firebase])(state)
        assert json.dumps(resolve(stored)["state"]) == json.dumps(state)

    @after_each_action
    @invariant()
    def answers_match_the_document(self):
        self.match.check_against_the_document()

    @now_and_then
    @invariant()
    def every_listed_action_is_accepted(self):
        match = self.match
        for action in match.legal_actions(self._someone()):
            assert not events_of(resolve(match.state, action), "action_discarded")

    @now_and_then
    @invariant()
    def other_moves_are_refused_whatever_is_hidden(self):
        match, kit, player = self.match, self.match.kit, self._someone()
        twin = kit.with_other_secrets(match.state, player, self.rng)
        moves = kit.tempting_moves(match.state, player)
        moves += self.rng.choices(kit.conceivable_moves(match.state), k=3)
        for move in match.unlisted(moves, player):
            problem, language = refusal(match.state, move), self.rng.choice(CODES)
            assert problem["type"] == "/problems/illegal-action"
            worded = refusal(match.state, move, language=language)
            assert worded == refusal(twin, move, language=language)
            assert worded["errors"][0]["text"]
            assert without_text(worded) == problem
            (error,) = problem["errors"]
            for value in error["params"].values():
                for item in value if isinstance(value, list) else [value]:
                    assert isinstance(item, bool) or str(item) in error["detail"], "no more is told"

    @now_and_then
    @invariant()
    def hidden_cards_never_change_a_view(self):
        match = self.match
        viewer = self.rng.choice([*match.state["players"], None])
        twin = match.kit.with_other_secrets(match.state, viewer, self.rng)
        if twin.get("seed"):
            twin["seed"] = "another seed"
        language = self.rng.choice(CODES)
        real, other = (_sight(viewer, language, state) for state in (match.state, twin))
        assert json.dumps(real) == json.dumps(other)

    @now_and_then
    @invariant()
    def hidden_cards_never_change_the_words_for_a_move(self):
        match, rng = self.match, self.rng
        if not match.answer["awaiting"]:
            return
        viewer, language = rng.choice([*match.state["players"], None]), rng.choice(CODES)
        mover, sights = rng.choice(match.answer["awaiting"]), []
        for state in match.state, match.kit.with_other_secrets(match.state, viewer, rng):
            move = resolve(state, views=True)["views"][mover]["legal_actions"][0]
            sights.append(_sight(viewer, language, state, move))
        # A move may rightly bring a hidden card to light.
        if without_text(sights[0]) == without_text(sights[1]):
            assert sights[0] == sights[1]
            self.cases.add("a move that looks the same whatever is hidden")

    @now_and_then
    @invariant()
    def the_order_of_choosing_does_not_matter(self):
        match, rng = self.match, self.rng
        if len(match.answer["awaiting"]) < 2:
            return
        moves = [rng.choice(match.legal_actions(player)) for player in match.answer["awaiting"]]
        one_way, another = (resolve(match.state, *rng.sample(moves, len(moves))) for _ in "12")
        assert json.dumps(one_way["state"]) == json.dumps(another["state"])
        assert one_way["events"][len(moves) :] == another["events"][len(moves) :]

    @now_and_then
    @invariant()
    def one_request_equals_many(self):
        self.match.check_that_one_request_equals_many()

    def _someone(self):
        """Mostly a player who is awaited."""
        players, awaiting = self.match.state["players"], self.match.answer["awaiting"]
        return self.rng.choice(awaiting if awaiting and self.rng.random() < 0.8 else players)

    def teardown(self):
        if self.match:
            self.runs.append(Run(len(self.match.actions), self.cases))
