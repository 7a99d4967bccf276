"""6 nimmt! for the shared properties: see tests/games/kits.py."""

import copy

from hypothesis import strategies as st

from tests.games.six_nimmt import naive
from tests.games.strategies import (
    MAX_COUNT,
    counters,
    dealers,
    redeal,
    rngs,
    seat_orders,
    seeds,
    take,
)

GAMES = ("hornochsen", "haudegen", "six_nimmt")

_ENDINGS = [{"rounds": 1}, {"rounds": 2}, {"max_score": 0}, {"max_score": 15, "rounds": 2}]
_DECKS = [{}, {"tactics": True}, {"tactics": True, "draft": True}]
_SWITCHES = {
    "change_card": [False, True],
    "row_choice": ["player", "cheapest"],
    "both_ends": [False, True],
}


def _options(pick):
    switches = {name: pick(values) for name, values in _SWITCHES.items()}
    return {**pick(_ENDINGS), **pick(_DECKS), **switches}


def random_options(rng):
    return _options(rng.choice)


@st.composite
def _tables(draw):
    return {
        "game": draw(st.sampled_from(GAMES)),
        "players": draw(seat_orders(2, 10)),
        "options": _options(lambda values: draw(st.sampled_from(values))),
    }


def setups():
    return st.builds(lambda table, dealer: table | dealer, _tables(), dealers)


def _all_cards(state):
    count = 10 * len(state["players"]) + 4 if state["options"].get("tactics") else 104
    return list(range(1, count + 1))


@st.composite
def written_states(draw):
    state, rng = draw(_tables()), draw(rngs)
    players, options = state["players"], state["options"]
    cards = _all_cards(state)
    rng.shuffle(cards)
    state |= {"round": draw(counters), "step": draw(counters), "seed": draw(st.none() | seeds)}
    state["resigned"] = rng.sample(players, draw(st.integers(0, len(players) - 1)))

    moment = draw(st.sampled_from(["play", "choose_row", "before_play", "ended"]))
    if moment != "before_play":
        _write_a_table(draw, state, cards, moment, rng)
    elif options.get("draft"):
        state |= {"phase": "draft", "rows": [], "hands": {player: [] for player in players}}
        for pick in range(draw(st.integers(0, 10 * len(players) - 1))):
            state["hands"][players[(state["round"] - 1 + pick) % len(players)]].append(cards.pop())
    else:
        state |= {"phase": "deal", "seed": None, "rows": [], "hands": {}}

    earlier = draw(st.sampled_from([0, 9, MAX_COUNT]))
    piles = state.get("taken", {})
    state["scores"] = {
        p: min(MAX_COUNT, naive.heads(piles.get(p, [])) + rng.choice([0, earlier])) for p in players
    }
    if draw(st.booleans()):
        options["max_score"] = min(1000, max(state["scores"].values()))
    if moment == "ended":
        options["rounds"], state["resigned"] = 1, state["resigned"][1:]
    elif len(state["resigned"]) == len(players) - 1:
        state["phase"] = "over"
    return state | draw(st.sampled_from([{}, {"deck": cards}]))


def _write_a_table(draw, state, cards, moment, rng):
    players, options = state["players"], state["options"]
    state["rows"] = [
        sorted(take(cards, draw(st.integers(1, 5 if len(cards) > 24 else 4)))) for _ in "1234"
    ]
    state["phase"] = "over" if moment == "ended" else "play"
    if moment == "choose_row" and options["row_choice"] == "player":
        pausing = [
            c for c in cards if len(naive.allowed_rows(state["rows"], c, options["both_ends"])) > 1
        ]
        if pausing:
            higher = [card for card in cards if card > pausing[0]]
            waiting = sorted([pausing[0], *higher[: rng.randrange(len(players))]])
            cards[:] = [card for card in cards if card not in waiting]
            owners = rng.sample(players, len(waiting))
            state["phase"] = "choose_row"
            state["revealed"] = [
                {"player": p, "card": c} for p, c in zip(owners, waiting, strict=True)
            ]

    most = 0 if moment == "ended" else min(10, len(cards) // len(players))
    size = draw(st.integers(1 if state["phase"] == "play" else 0, most))
    state["hands"] = {player: take(cards, size) for player in players}
    state["taken"] = {player: take(cards, rng.randrange(6)) for player in players}
    if state["phase"] == "play":
        early = rng.sample(players, rng.randrange(len(players)))
        state["chosen"] = {player: rng.choice(state["hands"][player]) for player in early}


def deal(state, rng):
    cards = _all_cards(state)
    rng.shuffle(cards)
    hands = {player: take(cards, 10) for player in state["players"]}
    return {"type": "deal_cards", "hands": hands, "rows": [[card] for card in cards[:4]]}


def interruption(state, rng):
    return {"type": "resign", "player": rng.choice(state["players"])}


def conceivable_moves(state):
    moves = [{"type": kind, "card": card} for kind in ("play", "draft") for card in range(1, 105)]
    return moves + [{"type": "choose_row", "row": row} for row in range(4)]


def check_state(state):
    piles = [*state["rows"], *state["hands"].values(), *state["taken"].values(), state["deck"]]
    cards = [card for pile in piles for card in pile] + [p["card"] for p in state["revealed"]]
    assert sorted(cards) == _all_cards(state), "each card lies in exactly one place"

    if state["phase"] in ("deal", "draft"):
        assert state["rows"] == [], "no rows before the hands are full"
    elif state["phase"] != "over" or state["rows"]:
        assert len(state["rows"]) == 4
        assert all(1 <= len(row) <= 5 and row == sorted(row) for row in state["rows"])
        assert len({len(hand) for hand in state["hands"].values()}) == 1, "hands are equal"
    assert all(pile == sorted(pile) for pile in [*state["hands"].values(), state["deck"]])


def check_step(before, answer):
    """Replay the events on the naive rules, and expect to arrive at the new state."""
    options, after = before["options"], answer["state"]
    rows, scores, took = before["rows"], dict(before["scores"]), None
    waiting = list(before["revealed"])
    round_heads = {player: naive.heads(pile) for player, pile in before["taken"].items()}
    decisions = int(before["phase"] == "deal" and after["phase"] == "play")
    for event in answer["events"]:
        decisions += event["type"] in ("cards_revealed", "card_drafted")
        match event["type"]:
            case "round_started":
                rows, round_heads = [], dict.fromkeys(scores, 0)
            case "rows_started":
                rows = event["rows"]
            case "cards_revealed":
                assert sorted(play["player"] for play in event["plays"]) == sorted(scores)
                waiting = sorted(event["plays"], key=lambda play: play["card"])
            case "row_taken":
                took = event
            case "card_placed":
                lowest = waiting.pop(0)
                assert lowest.items() <= event.items(), "cards are placed lowest first"
                if options["row_choice"] == "player":
                    decisions += (
                        len(naive.allowed_rows(rows, event["card"], options["both_ends"])) > 1
                    )
                rows, penalty = _check_placement(rows, event, took, options)
                round_heads[event["player"]] += penalty
                scores[event["player"]] = min(MAX_COUNT, scores[event["player"]] + penalty)
                took = None
            case "round_ended":
                assert (event["round_score"], event["scores"]) == (round_heads, scores)
                limits = [
                    (options["max_score"], max(scores.values()) - 1),
                    (options["rounds"], event["round"]),
                ]
                ends = any(limit is not None and value >= limit for limit, value in limits)
                assert (after["phase"] == "over") == ends
    assert (after["rows"], after["scores"], after["revealed"]) == (rows, scores, waiting)
    assert {player: naive.heads(pile) for player, pile in after["taken"].items()} == round_heads
    if not options["tactics"] and not any(e["type"] == "round_started" for e in answer["events"]):
        assert _heads_accounted_for(before, answer) == 171
    assert after["step"] == min(MAX_COUNT, before["step"] + decisions)
    if waiting:
        assert len(naive.allowed_rows(rows, waiting[0]["card"], options["both_ends"])) > 1
    assert not set(answer["awaiting"]) & set(after["resigned"]), "nobody waits for the resigned"


def _heads_accounted_for(before, answer):
    """Those taken earlier, those that the referee has just charged, and those still to be had."""
    after = answer["state"]
    charged = sum(event["heads"] for event in answer["events"] if event["type"] == "row_taken")
    waiting = [play["card"] for play in after["revealed"]]
    piles = [*before["taken"].values(), *after["rows"], *after["hands"].values(), after["deck"]]
    return charged + sum(map(naive.heads, [*piles, waiting]))


def _check_placement(rows, placed, took, options):
    card, row, both_ends = placed["card"], placed["row"], options["both_ends"]
    assert row in naive.allowed_rows(rows, card, both_ends), "a card goes to the nearest end"
    if options["row_choice"] == "cheapest":
        assert row == naive.cheapest_row(rows, card, both_ends)
    new_rows, taken = naive.place(rows, card, row, both_ends)
    assert placed["side"] == ("right" if new_rows[row][-1] == card else "left")
    expected = {
        "type": "row_taken",
        "player": placed["player"],
        "row": row,
        "cards": taken,
        "heads": naive.heads(taken),
        "reason": "sixth_card" if naive.nearest_ends(rows, card, both_ends) else "no_fit",
    }
    assert took == (expected if taken else None), "a sixth card takes exactly those five"
    return new_rows, naive.heads(taken)


def as_seen(event, viewer, before):
    if event.get("player") == viewer:
        return event
    if event["type"] == "card_chosen":
        return {"type": "card_chosen", "player": event["player"]}
    if event["type"] == "timed_out" and before["phase"] == "play":
        return None
    return None if event["type"] in ("hand_dealt", "action_discarded") else event


def with_other_secrets(state, viewer, rng):
    twin = copy.deepcopy(state)
    others = [player for player in twin["players"] if player != viewer]
    if not twin["options"]["draft"]:
        redeal([twin["deck"], *(twin["hands"][player] for player in others)], rng)
    for player in others:
        if player in twin["chosen"]:
            twin["chosen"][player] = rng.choice(twin["hands"][player])
    return twin
