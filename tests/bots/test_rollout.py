"""The expert's arrays against the engine."""

import random

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from hornref.games.six_nimmt.batch import NO_FIT, NO_WISH, Tables, unpack
from hornref.games.six_nimmt.bots import greedy
from hornref.games.six_nimmt.bots.expert import styles
from hornref.games.six_nimmt.bots.expert.rollout import Dice, Rollout, Seats
from hornref.games.six_nimmt.placement import cheapest, slots_for
from tests.support.playing import act, resolve

tables_of_any_kind = given(
    players=st.integers(2, 10), both_ends=st.booleans(), seed=st.integers(0, 2**32)
)


def a_state(players, both_ends, chance):
    """With tactics the cards lie close, so ties and full rows are common."""
    cards = chance.sample(range(1, 10 * players + 5), 10 * players + 4)
    names = [f"p{seat}" for seat in range(players)]
    return {
        "game": "hornochsen",
        "options": {"tactics": True, "both_ends": both_ends},
        "players": names,
        "hands": {name: [cards.pop() for _ in range(10)] for name in names},
        "rows": [[card] for card in cards],
    }


def play_turn(state, cards, wishes):
    names = state["players"]
    plays = (act("play", name, card=card) for name, card in zip(names, cards, strict=True))
    answer = resolve(state, *plays)
    while (state := answer["state"])["phase"] == "choose_row":
        player, card = state["revealed"][0].values()
        wish = wishes[names.index(player)]
        slots = slots_for(card, state["rows"], state["options"]["both_ends"])
        allowed = any(slot.row == wish for slot in slots)
        choice = act("choose_row", player, row=wish) if allowed else act("timeout", player)
        answer = resolve(state, choice)
    return state


def summaries(states):
    return np.concatenate([Tables.summary(state["rows"]) for state in states], axis=-1)


@tables_of_any_kind
def test_the_arrays_place_cards_as_the_engine_does(players, both_ends, seed):
    chance = random.Random(seed)
    states = [a_state(players, both_ends, chance) for _ in range(2)]
    tables = Tables(summaries(states), players, both_ends)
    for _ in range(10):
        cards = [[chance.choice(hand) for hand in state["hands"].values()] for state in states]
        wishes = [[chance.randint(0, NO_WISH) for _ in range(players)] for _ in states]
        tables.place_all(np.array(cards, np.uint8).T, np.array(wishes, np.uint8).T)
        states = list(map(play_turn, states, cards, wishes))

        first, *rest = summaries(states)
        assert np.array_equal([tables.last, tables.length, tables.heads], rest)
        assert not both_ends or np.array_equal(tables.first, first)
        assert tables.taken.T.tolist() == [list(state["scores"].values()) for state in states]


@tables_of_any_kind
def test_a_cards_situation_is_the_slot_that_the_engine_finds(players, both_ends, seed):
    chance = random.Random(seed)
    state = a_state(players, both_ends, chance)
    for _ in range(chance.randrange(10)):
        cards = [chance.choice(hand) for hand in state["hands"].values()]
        state = play_turn(state, cards, [NO_WISH] * players)
    rows, cards = state["rows"], [card for hand in state["hands"].values() for card in hand]
    situations = Tables(Tables.summary(rows), 0, both_ends).situations(np.array(cards)[:, None])
    for card, gap, length, heads in zip(cards, *unpack(situations[:, 0]), strict=True):
        slots = slots_for(card, rows, both_ends)
        cost, _, true_gap = greedy.price(card, rows, both_ends)
        assert (gap, heads if gap == NO_FIT or length == 5 else 0) == (true_gap, cost)
        assert (gap == NO_FIT) == (cheapest(slots, rows).side is None)
        assert length in [len(rows[slot.row]) for slot in slots]


@given(players=st.integers(2, 10), seed=st.integers(0, 2**32))
def test_a_rollout_scores_a_round_as_the_engine_does(players, seed):
    chance = random.Random(seed)
    state = a_state(players, False, chance)
    tastes = chance.choices([styles.GREEDY, styles.LOWEST, styles.HIGHEST], k=players)
    never = np.zeros((players, 1), bool)
    seats = Seats(styles.dislikes_for(players, 104), np.array(tastes)[:, None], never, never)
    hands = np.array(list(state["hands"].values()), np.uint8).T[:, :, None, None]
    tables = Tables(Tables.summary(state["rows"]), players, False)
    taken = Rollout(tables, hands, seats, Dice(seed)).finish()

    def choice(taste, hand):
        if taste == styles.GREEDY:
            return min(sorted(hand), key=lambda card: greedy.price(card, state["rows"], False))
        return min(hand) if taste == styles.LOWEST else max(hand)

    for _ in range(10):
        cards = list(map(choice, tastes, state["hands"].values()))
        state = play_turn(state, cards, [NO_WISH] * players)
    assert taken.ravel().tolist() == list(state["scores"].values())
