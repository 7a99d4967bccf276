"""The shuffle, against the recipe in docs/reference.md."""

import hashlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hornref
from tests.games.six_nimmt.positions import TENS, last_turn

seeds = st.text(st.characters(codec="utf-8"), min_size=1, max_size=256)


def by_the_recipe(seed, round_number, count):
    stream = hashlib.shake_256(f"hornref/deal/{round_number}/{seed}".encode()).digest(8 * count)
    lots = [(int.from_bytes(stream[8 * k : 8 * k + 8], "big"), k + 1) for k in range(count)]
    return [card for _, card in sorted(lots)]


def new(game, **more):
    return hornref.new({"game": game, "players": ["ann", "bob"], "views": True, **more})


@given(seed=seeds, number=st.integers(2, 500), tactics=st.booleans())
def test_each_round_of_6_nimmt_is_dealt_by_the_recipe(seed, number, tactics):
    more = {"seed": seed, "round": number - 1, "options": {"max_score": 9, "tactics": tactics}}
    state = last_turn("1 | 2 | 3 | 4" if tactics else TENS, [21, 22], **more)["state"]
    cards = by_the_recipe(seed, number, 24 if tactics else 104)
    assert state["hands"] == {"ann": sorted(cards[:10]), "bob": sorted(cards[10:20])}
    assert state["rows"] == [[card] for card in cards[20:24]]


@given(seed=seeds)
def test_rhino_hero_is_dealt_by_the_recipe_and_committed_to(seed):
    answer, cards = new("rhino_hero", seed=seed), by_the_recipe(seed, 1, 31)
    assert answer["state"]["hands"] == {"ann": sorted(cards[:7]), "bob": sorted(cards[7:14])}
    assert answer["state"]["deck"] == cards[14:]
    commitment = hashlib.sha256(f"hornref/commit/{seed}".encode()).hexdigest()
    assert answer["spectator_view"]["commitment"] == commitment


@pytest.mark.parametrize("seed", [0, -7, 2**53 - 1, 27.0])
def test_an_integer_seed_stands_for_its_decimal_string(seed):
    assert new("haudegen", seed=seed) == new("haudegen", seed=str(int(seed)))


def test_without_a_seed_each_game_gets_256_fresh_bits():
    drawn = {new("haudegen")["state"]["seed"] for _ in range(5)}
    assert [len(bytes.fromhex(seed)) for seed in drawn] == [32] * 5


def test_a_game_that_the_host_deals_has_no_commitment():
    assert new("haudegen", dealer="host")["spectator_view"]["commitment"] is None
