"""The properties that every game must have, written once. Each family brings a kit (kits.py)."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

import hornref
from hornref.referee.play import games
from tests.games.kits import KIT_OF, KITS
from tests.games.match import Match, views_of
from tests.games.strategies import MAX_COUNT, rngs
from tests.support.playing import act, refusal, resolve

every_kit = pytest.mark.parametrize("kit", KITS.values(), ids=KITS)
while_on = precondition(lambda self: not self.match.is_over)
while_awaiting = precondition(lambda self: self.match.answer["awaiting"])


class AnyMatch(RuleBasedStateMachine):
    """Plays any legal match, and tries what is not legal along the way.

    `Match` holds each answer to the kit's rules of the game. The rules here add what holds for
    every game.
    """

    def __init__(self, kit):
        super().__init__()
        self.kit, self.match = kit, None

    @initialize(data=st.data())
    def start(self, data):
        self.match = Match.from_setup(data.draw(self.kit.setups()))

    @while_on
    @rule(rng=rngs, count=st.integers(1, 40))
    def the_game_goes_on(self, rng, count):
        self.match.play_on(rng, count)

    @while_awaiting
    @rule(rng=rngs)
    def every_listed_action_is_accepted(self, rng):
        match = self.match
        able = [player for player in match.state["players"] if match.legal_actions(player)]
        listed = match.legal_actions(rng.choice(able))
        for action in listed:
            assert resolve(match.state, action)["events"][0]["type"] != "action_discarded"
        match.apply(rng.choice(listed))

    @rule(rng=rngs)
    def every_other_move_is_refused(self, rng):
        match = self.match
        match.check_refusals(rng.choice(match.answer["awaiting"] * 3 + match.state["players"]))

    @rule(rng=rngs)
    def a_refusal_does_not_depend_on_hidden_cards(self, rng):
        state = self.match.state
        player = rng.choice(state["players"])
        twin = self.kit.with_other_secrets(state, player, rng)
        for move in rng.sample(self.match.unlisted_moves(player), 20):
            assert refusal(state, move) == refusal(twin, move)

    @while_awaiting
    @rule(rng=rngs)
    def a_time_out_makes_a_legal_move(self, rng):
        match = self.match
        player = rng.choice(match.answer["awaiting"])
        possible = [resolve(match.state, move)["state"] for move in match.legal_actions(player)]
        match.apply(act("timeout", player))
        assert match.state in possible

    @precondition(lambda self: self.match.state["step"] > 1)
    @rule(rng=rngs)
    def a_late_move_changes_nothing(self, rng):
        before = self.match.state
        move = rng.choice(self.kit.conceivable_moves(before))
        player, step = rng.choice(before["players"]), rng.randrange(1, before["step"])
        self.match.apply({**move, "player": player, "step": step})
        assert self.match.state == before
        assert self.match.answer["events"] == [act("action_discarded", player, index=0)]

    @precondition(lambda self: self.match.answer["awaiting"] and len(self.match.actions) > 8)
    @rule(rng=rngs)
    def something_interrupts(self, rng):
        self.match.apply(self.kit.interruption(self.match.state, rng))

    @while_awaiting
    @rule(rng=rngs)
    def the_order_of_choosing_does_not_matter(self, rng):
        match = self.match
        moves = [rng.choice(match.legal_actions(player)) for player in match.answer["awaiting"]]
        one_way, another = (resolve(match.state, *rng.sample(moves, len(moves))) for _ in "12")
        assert json.dumps(one_way["state"]) == json.dumps(another["state"])
        assert one_way["events"][len(moves) :] == another["events"][len(moves) :]

    @rule(rng=rngs)
    def hidden_cards_never_change_a_view(self, rng):
        state = self.match.state
        viewer = rng.choice([*state["players"], None])
        twin = self.kit.with_other_secrets(state, viewer, rng)
        twin["seed"] = state["seed"] and "another seed"
        views = [views_of(resolve(table, views=True))[viewer] for table in (state, twin)]
        real, other = (json.dumps({**view, "commitment": None}) for view in views)
        assert real == other

    @invariant()
    def every_state_is_accepted_back_as_it_is(self):
        again = resolve(json.loads(json.dumps(self.match.state, sort_keys=True)))
        assert (json.dumps(again["state"]), again["events"]) == (json.dumps(self.match.state), [])

    @invariant()
    def answers_match_the_document(self):
        self.match.check_against_the_document()

    def teardown(self):
        if self.match:
            self.match.check_that_one_request_equals_many()


@every_kit
def test_any_match_keeps_the_rules(kit):
    examples = settings.default.max_examples // 2
    run_state_machine_as_test(
        lambda: AnyMatch(kit), settings=settings(max_examples=examples, stateful_step_count=30)
    )


@every_kit
@settings(max_examples=settings.default.max_examples // 4)
@given(data=st.data(), rng=rngs)
def test_every_game_ends(kit, data, rng):
    match = Match.from_setup(data.draw(kit.setups()))
    match.play_on(rng)
    assert match.events[-1] == {"type": "game_ended", **match.answer["result"]}
    match.check_that_one_request_equals_many()


@every_kit
@settings(max_examples=settings.default.max_examples * 2)
@given(data=st.data(), rng=rngs)
def test_no_valid_written_state_crashes_or_gets_stuck(kit, data, rng):
    match = Match.from_state(data.draw(kit.written_states()))
    for player in match.answer["awaiting"][:1]:
        match.check_refusals(player)
    match.play_on(rng, 4)
    if match.answer["awaiting"] and rng.random() < 0.3:
        match.apply(kit.interruption(match.state, rng))
    match.play_on(rng, 30)
    assert resolve(match.state)["state"] == match.state
    match.check_against_the_document()


def _spots(value):
    """Each (container, key) inside a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _spots(value[key])


@every_kit
@settings(max_examples=settings.default.max_examples * 2)
@given(data=st.data(), rng=rngs)
def test_a_damaged_state_is_refused_or_plays_on(kit, data, rng):
    """The checks alone stand between the rules and a state that they were not written for."""
    state, donor = (resolve(data.draw(kit.written_states()))["state"] for _ in "12")
    if rng.random() < 0.8:
        del state["deck"]
    for _ in range(12):
        damaged = json.loads(json.dumps(state))
        for _ in range(rng.randint(1, 2)):
            _damage(damaged, json.loads(json.dumps(donor)), rng)
        try:
            answer = resolve(damaged, views=True)
        except hornref.Problem:
            continue
        match = Match(answer)
        match.play_on(rng, 6)
        assert resolve(match.state)["state"] == match.state


def _damage(state, donor, rng):
    key = rng.choice(sorted(state))
    spots = list(_spots(state[key]))
    if not spots or rng.random() < 0.4:
        state[key] = rng.choice([donor[key], None])
        return
    container, spot = rng.choice(spots)
    if rng.random() < 0.5:
        del container[spot]
    else:
        container[spot] = rng.choice([[], 0, 1, 2, 17, 20, MAX_COUNT, True, *donor["players"]])


@pytest.mark.parametrize("listing", games()["games"], ids=lambda listing: listing["id"])
def test_a_game_plays_with_the_options_and_players_that_it_lists(listing):
    assert listing["id"] in KIT_OF, "every game needs a kit"
    for count in (listing["min_players"], listing["max_players"]):
        setup = {"game": listing["id"], "players": list("abcdefghijk"[:count]), "seed": count}
        match = Match.from_setup(setup)
        assert match.state["options"] == listing["options"]
        match.play_on(Random(count))
        assert match.is_over
    for count in (listing["min_players"] - 1, listing["max_players"] + 1):
        with pytest.raises(hornref.Problem, match="/players must have"):
            hornref.new({"game": listing["id"], "players": list("abcdefghijk"[:count])})


@every_kit
@settings(max_examples=10)
@given(data=st.data())
def test_a_view_shares_no_list_or_object_with_the_state(kit, data):
    answer = resolve(data.draw(kit.written_states()), views=True)

    def containers(value):
        return {id(c[key]) for c, key in _spots(value) if isinstance(c[key], dict | list)}

    assert not containers(answer["state"]) & containers([answer["events"], views_of(answer)])
