"""What every game must do besides the state machine's rules. Each family has a kit (kits.py)."""

import json
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hornref
from tests.games.kits import KIT_OF, KITS
from tests.games.match import Match, views_of
from tests.games.strategies import MAX_COUNT, rngs
from tests.support.playing import refusal, resolve

LISTINGS = [listing for listed in hornref.list_games().values() for listing in listed]
every_kit = pytest.mark.parametrize("kit", KITS.values(), ids=KITS)


@every_kit
@settings(max_examples=settings.default.max_examples // 4)
@given(data=st.data(), rng=rngs)
def test_every_game_ends(kit, data, rng):
    match = Match.from_setup(setup := data.draw(kit.setups()))
    match.play_on(rng)
    assert match.events[-1] == {"type": "game_ended", **match.answer["result"]}
    match.check_that_one_request_equals_many()

    record = {"format": 1, "setup": setup, "actions": match.actions}
    assert hornref.verify({**record, "result": match.answer["result"]})["valid"]
    frames = hornref.replay(record)["frames"]
    assert frames[-1]["state"] == match.state
    assert [event for frame in frames[1:] for event in frame["events"]] == match.events


@every_kit
@settings(max_examples=settings.default.max_examples // 3)
@given(data=st.data())
def test_every_move_that_is_not_listed_is_refused(kit, data):
    match = Match.from_state(data.draw(kit.written_states()))
    player = data.draw(st.sampled_from(match.answer["awaiting"] * 3 + match.state["players"]))
    for move in match.unlisted(kit.conceivable_moves(match.state), player):
        assert refusal(match.state, move)["type"] == "/problems/illegal-action"


def _spots(value):
    """Each (container, key) inside a JSON value."""
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _spots(value[key])


@pytest.mark.slow
@every_kit
@given(data=st.data(), rng=rngs)
def test_a_damaged_state_is_refused_or_plays_on(kit, data, rng):
    """The checks alone stand between the rules and a state that they were not written for."""
    state, donor = (resolve(data.draw(kit.written_states()))["state"] for _ in "12")
    if rng.randrange(5):
        # A deck that is left out is worked out, so fewer kinds of damage are refused.
        state.pop("deck", None)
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
    if not spots or rng.randrange(5) < 2:
        state[key] = rng.choice([donor.get(key), None])
        return
    container, spot = rng.choice(spots)
    if rng.randrange(2):
        del container[spot]
    else:
        container[spot] = rng.choice([[], 0, 1, 2, 17, 20, MAX_COUNT, True, *donor["players"]])


@pytest.mark.parametrize("listing", LISTINGS, ids=lambda listing: listing["id"])
def test_a_game_plays_with_the_options_and_players_that_it_lists(listing):
    assert listing["id"] in KIT_OF, "every game needs a kit"
    for count in (listing["min_players"], listing["max_players"]):
        setup = {"game": listing["id"], "players": list("abcdefghijk"[:count])}
        if listing in hornref.list_games()["games"]:
            setup["seed"] = count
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
