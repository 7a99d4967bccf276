"""Strategies that every kit uses."""

from hypothesis import strategies as st

MAX_COUNT = 10**9

# Among them names that are keys of a state, marshmallow's marker, or special in a JSON pointer.
_NAMES = [
    "ann",
    "bob",
    "Ann",
    "cy",
    "Zoë",
    "李",
    "🐂",
    "a/b~c",
    "_schema",
    "card",
    " ",
    "0",
    "x" * 64,
]

# Hypothesis makes each of their choices, so a failure shrinks.
rngs = st.randoms(use_true_random=False)
seeds = st.text(st.characters(codec="utf-8"), min_size=1, max_size=8) | st.integers(-99, 99)
dealers = st.fixed_dictionaries({"seed": seeds}) | st.just({"dealer": "host"})
counters = st.integers(1, 5) | st.sampled_from([MAX_COUNT - 1, MAX_COUNT])


def seat_orders(fewest, most):
    return st.tuples(st.permutations(_NAMES), st.integers(fewest, most)).map(
        lambda drawn: drawn[0][: drawn[1]]
    )


def take(cards, count):
    """Remove and return the first cards."""
    taken, cards[:count] = cards[:count], []
    return taken


def redeal(piles, rng, kind=lambda card: None):
    """Shuffle the cards among the piles, in place. Each goes where one of its kind lay."""
    by_kind = {}
    for card in (card for pile in piles for card in pile):
        by_kind.setdefault(kind(card), []).append(card)
    for cards in by_kind.values():
        rng.shuffle(cards)
    for pile in piles:
        pile[:] = [by_kind[kind(card)].pop() for card in pile]
