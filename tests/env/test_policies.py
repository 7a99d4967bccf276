"""What a policy is given, in training and as an entrant. Trained policies depend on all of it."""

from math import comb

import numpy as np
import pytest

from hornref.env import BatchEnv, card_features, entrant
from hornref.games.six_nimmt.cards import HEADS, heads
from hornref.games.six_nimmt.placement import cheapest, cost, slots_for
from tests.bots.asking import ask, samples, view_of
from tests.env.playing import Twin, random_actions
from tests.support.playing import act, resolve

EVERY_PHASE = ("play", "choose_row", "draft")


def test_an_observation_is_laid_out_as_the_guide_says():
    state = {
        "game": "six_nimmt",
        "options": {"tactics": True, "rounds": 5, "max_score": 300},
        "round": 2,
        "players": ["ann", "bob", "cy"],
        "rows": [[10], [20, 21, 22], [25, 26], [30]],
        "hands": {"ann": [3, 4, 33], "bob": [2, 31, 6], "cy": [7, 8, 9]},
        "taken": {"cy": [11, 12]},
        "scores": {"ann": 290, "bob": 1, "cy": 8},
    }
    plays = [act("play", "ann", card=33), act("play", "bob", card=2), act("play", "cy", card=8)]
    given = []
    choose = entrant(lambda *arguments: given.extend(arguments) or 106, EVERY_PHASE)
    assert choose({"view": resolve(state, *plays, views=True)["views"]["bob"]})["row"] == 2

    gone = [10, 20, 21, 22, 25, 26, 30, 11, 12, 33, 2, 8, *range(35, 105)]
    assert given[0].tolist() == [
        *[6, 31, *[0] * 8],
        *[(card in (6, 31)) - (card in gone) for card in range(1, 105)],
        *[10, 20, 25, 30, 10, 22, 26, 30, 1, 3, 2, 1, 3, 9, 3, 3],
        *[2, 8, 33, *[0] * 7] * 2,
        *[0, 6, 0, *[0] * 7],
        *[1, 8, 290, *[0] * 7],
        *[3, 34, 0, 1, 3, 300],
    ]
    assert np.flatnonzero(given[1]).tolist() == [104, 105, 106, 107]


def features_by_the_guide(card, view):
    hand, rows, others = view["hand"], view["rows"], len(view["players"]) - 1
    highest = 10 * others + 14 if view["options"]["tactics"] else 104
    seen = [*hand, *(c for pile in [*rows, *view["taken"].values()] for c in pile)]
    unseen = set(range(1, highest + 1)).difference(seen)

    def count(low, high):
        return sum(min(low, high) < c < max(low, high) for c in unseen)

    def share(low, high):
        return count(low, high) / len(unseen)

    slots = slots_for(card, rows, view["options"]["both_ends"])
    slot = cheapest(slots, rows)
    if slot.side:
        slot = min(slots, key=lambda slot: (len(rows[slot.row]), heads(rows[slot.row])))
    row, fits = rows[slot.row], slot.side is not None
    end = {"right": row[-1], "left": row[0], None: 0}[slot.side]
    if any(fits and r[-1] == card - abs(card - end) for r in rows) and len(slots) > 1:
        return None  # Between two equally near ends, the guide promises neither.
    p, room, lasts = share(end, card), 5 - len(row), [r[-1] for r in rows]
    slips = range(room, others + 1, 5)
    sixth = fits * sum(comb(others, n) * p**n * (1 - p) ** (others - n) for n in slips)
    lower = max((c for c in hand if c < card), default=0)
    higher = min((c for c in hand if c > card), default=105)
    too_low = others * share(0, min(card, *lasts))
    no_fit = [c for c in hand if slots_for(c, rows, view["options"]["both_ends"])[0].side is None]
    return [
        card / highest,
        HEADS[card] / 10,
        not fits,
        slot.side == "left",
        *(fits and len(row) == length for length in range(1, 6)),
        heads(row) / 10,
        cost(slot, rows) / 10,
        fits and heads(row) == min(map(heads, rows)),
        fits * abs(card - end) / highest,
        count(end, card) / (count(end, card) + 4),
        p * others / (p * others + 1),
        fits and min(count(end, card), others) < room,
        sixth,
        sixth * heads(row) / 10,
        share(0, card),
        too_low / (too_low + 1),
        share(card, min((last for last in lasts if last > card), default=105)),
        hand.index(card) / len(hand),
        lower > end,
        count(lower, card) / (count(lower, card) + 4),
        count(card, higher) / (count(card, higher) + 4),
        len(hand) / 10,
        len(no_fit) / 10,
        sum(hand) / len(hand) / highest,
        min(map(heads, rows)) / 10,
        sum(map(len, rows)) / 20,
        min(lasts) / highest,
        (others + 1) / 10,
    ]


@pytest.mark.parametrize(
    ("players", "options"),
    [(2, {"tactics": True}), (4, {}), (5, {"both_ends": True}), (10, {})],
)
def test_the_features_are_what_the_guide_says(players, options):
    env, chance = BatchEnv(1, players, 0, options), np.random.default_rng(0)
    observations, masks = env.reset()
    twin, checked = Twin(observations[0], {"row_choice": "cheapest", **options}), 0
    for size in range(10, 0, -1):
        features = card_features(observations)
        assert (features.shape, features.dtype) == ((1, players, 10, 32), np.float32)
        assert not features[:, :, size:].any()
        for view, of_seat in zip(twin.views, features[0], strict=True):
            for card, found in zip(view["hand"], of_seat, strict=False):
                if expected := features_by_the_guide(card, view):
                    np.testing.assert_allclose(found, expected, atol=1e-5)
                    checked += 1
        actions = random_actions(masks, chance)
        observations, masks, *_ = env.step(actions)
        twin.step(actions[0])
    assert checked > 50 * players


def test_an_entrant_plays_any_request_and_features_do_not_depend_on_the_batch():
    seen = []

    def highest(observation, mask):
        seen.append(observation)
        return np.flatnonzero(mask)[-1]

    for request in samples():
        assert entrant(highest, EVERY_PHASE)(request) == request["view"]["legal_actions"][-1]
    together = card_features(seen)
    assert np.isfinite(together).all()
    assert np.array_equal(together, list(map(card_features, seen)))
    assert card_features(np.array(seen)[:0]).shape == (0, 10, 32)


def test_where_hands_differ_in_size_the_empty_places_are_zero():
    env, chance = BatchEnv(100, seed=0, options={"row_choice": "player"}), np.random.default_rng(0)
    _, masks = env.reset()
    for _ in range(14):
        observations, masks, *_ = env.step(random_actions(masks, chance))
    empty = observations[..., :10] == 0
    assert len(np.unique(empty.sum(axis=-1))) > 4
    assert not card_features(observations)[empty].any()


def test_by_default_greedy_drafts_and_chooses_the_rows():
    choose = entrant(lambda observation, mask: observation[:10].max() - 1)
    assert {request["view"]["phase"] for request in samples()} == set(EVERY_PHASE)
    for request in samples():
        view = request["view"]
        expected = view["legal_actions"][-1] if view["phase"] == "play" else ask("greedy", view)
        assert choose(request) == expected


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        (30, r"action 30 \(card 31\) is not legal. The mask allows 29, 59\."),
        (None, "one integer"),
        (np.zeros(109), "one integer"),
    ],
)
def test_a_policy_is_told_what_was_wrong_with_its_action(action, cause):
    with pytest.raises(ValueError, match=cause):
        entrant(lambda *_: action)({"view": view_of([30, 60])})


def test_other_arguments_are_refused_with_the_cause():
    with pytest.raises(ValueError, match="phases must be a list"):
        entrant(max, phases="play")
    with pytest.raises(ValueError, match=r"\(\.\.\., 176\), not \(3, 109\)"):
        card_features(np.zeros((3, 109)))
    with pytest.raises(ValueError, match="policy must be a function"):
        entrant(3)
    observations, _ = BatchEnv(1, seed=0).reset()
    with pytest.raises(ValueError, match='pass the entry "observation"'):
        card_features({"observation": observations})
    with pytest.raises(ValueError, match="not scaled"):
        card_features(observations / 104)
    assert np.array_equal(card_features(observations.astype(float)), card_features(observations))
