"""Rhino Hero for the shared properties: see tests/games/kits.py."""

import copy

from hypothesis import strategies as st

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

GAMES = ("rhino_hero",)

ROOFS = range(1, 32)
PLAIN, REVERSE, SKIP, DRAW = range(1, 8), range(8, 11), range(11, 14), range(14, 17)
DOUBLE, RHINO = range(17, 20), range(20, 32)


def random_options(rng):
    one_wall_roofs = rng.sample(ROOFS, rng.choice([0, 0, 10, 31]))
    return {"foundation": rng.choice(["easy", "expert"]), "one_wall_roofs": one_wall_roofs}


def _tables():
    options = rngs.map(random_options)
    return st.fixed_dictionaries(
        {"game": st.just("rhino_hero"), "players": seat_orders(2, 5), "options": options}
    )


def setups():
    return st.builds(lambda table, dealer: table | dealer, _tables(), dealers)


def _walls_shown(state, floors_below):
    if not floors_below:
        return {"easy": 2, "expert": 1}[state["options"]["foundation"]]
    return 1 if floors_below[-1]["roofs"][-1] in state["options"]["one_wall_roofs"] else 2


def _walls(tower):
    return sum(floor["walls"] for floor in tower)


def _after(state, player, direction):
    players = state["players"]
    return players[(players.index(player) + (1 if direction == "clockwise" else -1)) % len(players)]


@st.composite
def written_states(draw):
    state, rng = draw(_tables()), draw(rngs)
    players, tower = state["players"], []
    state |= {
        "seed": draw(st.none() | seeds),
        "step": draw(counters),
        "active": draw(st.sampled_from(players)),
        "direction": draw(st.sampled_from(["clockwise", "counterclockwise"])),
        "tower": tower,
    }
    moment = draw(st.sampled_from(["walls", "roof", "double"]))
    cards = rng.sample([roof for roof in ROOFS if roof not in DOUBLE], 28)
    state["hands"] = {player: take(cards, rng.randint(1, 2)) for player in players}
    if moment != "double":
        cards = rng.sample([*cards, *DOUBLE], len(cards) + 3)

    for _ in range(draw(st.integers(0, 16))):
        if _walls(tower) + _walls_shown(state, tower) > 25:
            break
        roofs = take(cards, 1)
        if roofs[0] in DOUBLE and cards[0] not in DOUBLE and rng.random() < 0.7:
            roofs += take(cards, 1)
        tower.append({"walls": _walls_shown(state, tower), "roofs": roofs})
    if moment == "walls":
        on_a_rhino = tower and tower[-1]["roofs"][-1] in RHINO
        state["phase"] = "move_rhino" if on_a_rhino else "place_walls"
    else:
        tower.append({"walls": _walls_shown(state, tower), "roofs": []})
        state["phase"] = "place_roof"
    if moment == "double":
        _write_a_double(draw, state)
    else:
        for hand in state["hands"].values():
            hand += take(cards, rng.randrange(4))
    return state


def _write_a_double(draw, state):
    """The corners of the rules that random play seldom reaches."""
    hands, active = state["hands"], state["active"]
    last_roof = draw(st.booleans())
    hands[active] = [17] if last_roof else [17, 18]
    giver = _after(state, active, state["direction"] if last_roof else "clockwise")
    hands[giver] = draw(st.sampled_from([hands[giver], hands[giver][:1], [19]]))
    if hands[giver] != [19] and draw(st.booleans()):
        state["tower"][-1]["roofs"].append(hands[active].pop(0))
        state |= {"phase": "give_roof", "finished": active if last_roof else None}
        if draw(st.booleans()):
            hands[active].append(hands[giver].pop())
            state["phase"] = "second_roof"


def deal(state, rng):
    cards = rng.sample(ROOFS, 31)
    size = 7 if len(state["players"]) == 2 else 5
    hands = {player: take(cards, size) for player in state["players"]}
    return {"type": "deal_roofs", "hands": hands, "deck": cards}


def interruption(state, rng):
    return {"type": "collapse", "player": rng.choice(state["players"])}


def conceivable_moves(state):
    moves = [{"type": kind, "card": c} for kind in ("place_roof", "give_roof") for c in ROOFS]
    return [*moves, {"type": "move_rhino"}, {"type": "place_walls"}]


def check_state(state):
    tower = state["tower"]
    piles = [*state["hands"].values(), state["deck"], *(floor["roofs"] for floor in tower)]
    assert sorted(card for pile in piles for card in pile) == list(ROOFS), "31 distinct roofs"
    assert _walls(tower) <= 28
    for index, floor in enumerate(tower):
        assert floor["walls"] == min(_walls_shown(state, tower[:index]), 28 - _walls(tower[:index]))
        if len(floor["roofs"]) > 1:
            assert [roof in DOUBLE for roof in floor["roofs"]] == [True, False]
    assert all(hand == sorted(hand) for hand in state["hands"].values())


def check_step(before, answer):
    after, result = answer["state"], answer["result"]
    tower = before["tower"]
    applied = answer["events"][0]["type"] != "action_discarded"
    assert after["step"] == min(MAX_COUNT, before["step"] + applied)
    for event in answer["events"]:
        if event["type"] == "walls_placed" and tower and tower[-1]["roofs"][-1] in RHINO:
            assert before["rhino"] == len(tower) - 1, "the rhino moves before any wall"
        if event["type"] == "roof_placed" and after["phase"] in ("move_rhino", "place_walls"):
            _check_symbol(before, after, event["card"])
    if before["finished"] is not None:
        assert after["finished"] == before["finished"], "nothing changes who has won"
    if result and after["finished"] is not None:
        assert (result["reason"], result["winners"]) == ("last_roof", [after["finished"]])
    if result and after["collapsed_by"] not in (None, after["finished"]):
        last = result["ranking"][-1]
        assert (last["player"], last["rank"]) == (after["collapsed_by"], len(after["players"]))
    if _walls(after["tower"]) == 28:
        assert (result["reason"], result["winners"]) == ("walls_used_up", after["players"])


def _check_symbol(before, after, roof):
    turns_round = roof in REVERSE and len(before["players"]) > 2
    assert (after["direction"] != before["direction"]) == turns_round
    following = _after(after, before["active"], after["direction"])
    if roof in SKIP:
        following = _after(after, following, after["direction"])
    assert after["active"] == following
    drawn = before["deck"][:1] if roof in DRAW else []
    assert drawn + after["deck"] == before["deck"]
    assert set(drawn) <= set(after["hands"][following])


def as_seen(event, viewer, before):
    if event.get("player") == viewer:
        return event
    if event["type"] == "roof_drawn":
        return {"type": "roof_drawn", "player": event["player"]}
    return None if event["type"] in ("hand_dealt", "action_discarded") else event


def with_other_secrets(state, viewer, rng):
    def what_the_rules_disclose(roof):
        if state["phase"] == "over":
            return roof in PLAIN
        return state["phase"] in ("give_roof", "second_roof") and roof in DOUBLE

    twin = copy.deepcopy(state)
    hidden = [hand for player, hand in twin["hands"].items() if player != viewer]
    redeal([twin["deck"], *hidden], rng, what_the_rules_disclose)
    return twin
