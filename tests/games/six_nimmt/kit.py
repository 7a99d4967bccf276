"""6 nimmt! for the shared properties: see tests/games/kits.py."""

import copy

from hypothesis import strategies as st

from tests.games.six_nimmt import invariants, naive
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
HAS_TIMEOUTS = True
STATE_INVARIANTS = invariants.OF_A_STATE
STEP_INVARIANTS = invariants.OF_A_STEP
CASES = (
    "a sixth card",
    "a card that fits nowhere",
    "a row choice",
    "a tie between two ends",
    "55 is taken",
    "a draft pick",
    "a next round",
    "a scored round",
    "a scored round ends the game",
    "a deal follows a scored round",
    "a round ends exactly on the maximum",
    "ending: rounds",
    "ending: max_score",
    "ending: resignation",
)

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
def _tables(draw, most_players=10):
    return {
        "game": draw(st.sampled_from(GAMES)),
        "players": draw(seat_orders(2, most_players)),
        "options": _options(lambda values: draw(st.sampled_from(values))),
    }


def setups():
    return st.builds(lambda table, dealer: table | dealer, _tables(), dealers)


@st.composite
def written_states(draw):
    state, rng = draw(_tables()), draw(rngs)
    players, options = state["players"], state["options"]
    cards = naive.all_cards(state)
    rng.shuffle(cards)
    state |= {"round": draw(counters), "step": draw(counters), "seed": draw(st.none() | seeds)}
    # With two left, the next resignation ends the game.
    resigned = draw(st.sampled_from([0, 0, len(players) - 2] * 3 + [*range(len(players))]))
    state["resigned"] = rng.sample(players, resigned)

    moment = draw(st.sampled_from(["play", "choose_row", "before_play"] * 3 + ["ended"]))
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
    size = draw(st.just(most) | st.integers(1 if state["phase"] == "play" else 0, most))
    state["hands"] = {player: take(cards, size) for player in players}
    state["taken"] = {player: take(cards, rng.randrange(6)) for player in players}
    if state["phase"] == "play":
        early = rng.sample(players, rng.randrange(len(players)))
        state["chosen"] = {player: rng.choice(state["hands"][player]) for player in early}


def critical_positions():
    return st.one_of(_last_turns(), _last_turns(), _between_rounds())


@st.composite
def _between_rounds(draw):
    """A short match that waits for the host's deal or score, or for the first pick of a draft."""
    state = draw(_tables(most_players=3))
    state["options"] |= {"rounds": draw(st.integers(2, 4)), "max_score": None}
    phase = "draft" if state["options"].get("draft") else "deal"
    return state | {"phase": phase, "rows": [], "hands": {}}


@st.composite
def _last_turns(draw):
    """The last turns of a round, on crowded rows, with a score at the maximum."""
    state, rng = draw(_tables(most_players=4)), draw(rngs)
    players, options = state["players"], state["options"]
    options |= {"tactics": False, "draft": False, "rounds": draw(st.sampled_from([None, 1]))}
    options["max_score"] = draw(st.integers(0, 20))
    state["scores"] = {p: draw(st.sampled_from([options["max_score"], 0])) for p in players}

    cards = rng.sample(range(38, 73), 35)
    if draw(st.booleans()):
        # The first card to be dealt lies midway between the ends of two rows.
        options |= {"both_ends": True, "row_choice": "player"}
        middle = draw(st.integers(39, 71))
        rows = [[middle - 1], [middle + 1]]
        cards = [middle, *(card for card in cards if abs(card - middle) > 1)]
    else:
        rows = []
    size = draw(st.integers(1, 3))
    state["hands"] = {player: take(cards, size) for player in players}
    while len(rows) < 4:
        rows.append(sorted(take(cards, draw(st.sampled_from([5, 4, 1])))))
    return state | {"rows": rows}


def deal(state, rng):
    cards = naive.all_cards(state)
    rng.shuffle(cards)
    hands = {player: take(cards, 10) for player in state["players"]}
    return {"type": "deal_cards", "hands": hands, "rows": [[card] for card in cards[:4]]}


def host_action(state, rng):
    """A deal, or the heads of a round that was played off the record."""
    if rng.randrange(2):
        return deal(state, rng)
    playing = [player for player in state["players"] if player not in state["resigned"]]
    cards = rng.sample(naive.all_cards(state), 10 * len(playing) + 4 - rng.randint(4, 20))
    heads = dict.fromkeys(playing, 0)
    while cards:
        heads[rng.choice(playing)] += naive.heads(take(cards, 5))
    return {"type": "score_round", "heads": heads}


def interruption(state, rng):
    return {"type": "resign", "player": rng.choice(state["players"])}


def conceivable_moves(state):
    moves = [{"type": kind, "card": card} for kind in ("play", "draft") for card in range(1, 105)]
    return moves + [{"type": "choose_row", "row": row} for row in range(4)]


def tempting_moves(state, player):
    if state["phase"] == "choose_row":
        return [{"type": "choose_row", "row": row} for row in range(4)]
    return [{"type": "play", "card": card} for card in state["hands"][player][:2]]


def cases(before, answer):
    after = answer["state"]
    for event in answer["events"]:
        match event:
            case {"type": "row_taken", "reason": reason, "cards": cards}:
                yield "a sixth card" if reason == "sixth_card" else "a card that fits nowhere"
                if 55 in cards:
                    yield "55 is taken"
            case {"type": "card_drafted"}:
                yield "a draft pick"
            case {"type": "round_started"}:
                yield "a next round"
            case {"type": "round_ended", "scores": scores}:
                if max(scores.values()) == after["options"]["max_score"]:
                    yield "a round ends exactly on the maximum"
    if invariants.was_scored(before, answer):
        yield "a scored round ends the game" if answer["result"] else "a scored round"
    elif (before["phase"], after["phase"]) == ("deal", "play") and before["round_scores"]:
        # A dealt round takes more than ten steps.
        yield from ["a deal follows a scored round"] * (before["step"] <= 10)
    if before["phase"] == "choose_row" and after["step"] > before["step"]:
        card, both_ends = before["revealed"][0]["card"], before["options"]["both_ends"]
        fits = naive.nearest_ends(before["rows"], card, both_ends)
        yield "a tie between two ends" if fits else "a row choice"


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
