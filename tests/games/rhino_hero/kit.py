"""Rhino Hero for the shared properties: see tests/games/kits.py."""

import copy

from hypothesis import strategies as st

from tests.games.rhino_hero import invariants
from tests.games.rhino_hero.naive import (
    DOUBLE,
    PLAIN,
    RHINO,
    ROOFS,
    player_after,
    walls_in,
    walls_shown,
)
from tests.games.strategies import (
    counters,
    dealers,
    redeal,
    rngs,
    seat_orders,
    seeds,
    take,
)
from tests.support.playing import events_of

GAMES = ("rhino_hero",)
HAS_TIMEOUTS = True
STATE_INVARIANTS = invariants.OF_A_STATE
STEP_INVARIANTS = invariants.OF_A_STEP
CASES = (
    "rhino_moved",
    "direction_changed",
    "turn_skipped",
    "roof_drawn",
    "roof_given",
    "a second roof",
    "a double is held back from a double",
    "the active player resigns",
    "someone resigns during a double",
    "ending: resignation",
    "ending: last_roof",
    "ending: collapse",
    "ending: walls_used_up",
)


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


@st.composite
def written_states(draw, moments=("walls", "roof", "double"), fewest_floors=0):
    state, rng = draw(_tables()), draw(rngs)
    players, tower = state["players"], []
    state |= {
        "seed": draw(st.none() | seeds),
        "step": draw(counters),
        "active": draw(st.sampled_from(players)),
        "direction": draw(st.sampled_from(["clockwise", "counterclockwise"])),
        "tower": tower,
    }
    moment = draw(st.sampled_from(moments))
    cards = rng.sample([roof for roof in ROOFS if roof not in DOUBLE], 28)
    state["hands"] = {player: take(cards, rng.randint(1, 2)) for player in players}
    if moment != "double":
        cards = rng.sample([*cards, *DOUBLE], len(cards) + 3)

    for _ in range(draw(st.integers(fewest_floors, 16))):
        if walls_in(tower) + walls_shown(state, tower) > 25:
            break
        roofs = take(cards, 1)
        if roofs[0] in DOUBLE and cards[0] not in DOUBLE and draw(st.booleans()):
            roofs += take(cards, 1)
        tower.append({"walls": walls_shown(state, tower), "roofs": roofs})
    if moment == "walls":
        on_a_rhino = tower and tower[-1]["roofs"][-1] in RHINO
        state["phase"] = "move_rhino" if on_a_rhino else "place_walls"
    else:
        tower.append({"walls": walls_shown(state, tower), "roofs": []})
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
    giver = player_after(state, active, state["direction"] if last_roof else "clockwise")
    hands[giver] = draw(st.sampled_from([hands[giver], hands[giver][:1], [19]]))
    if hands[giver] != [19] and draw(st.booleans()):
        state["tower"][-1]["roofs"].append(hands[active].pop(0))
        state |= {"phase": "give_roof", "finished": active if last_roof else None}
        if draw(st.booleans()):
            hands[active].append(hands[giver].pop())
            state["phase"] = "second_roof"


def critical_positions():
    """A double is about to be laid, or has just been; or the walls are running out."""
    return written_states(moments=["double"]) | written_states(["walls"], fewest_floors=16)


def deal(state, rng):
    cards = rng.sample(ROOFS, 31)
    size = 7 if len(state["players"]) == 2 else 5
    hands = {player: take(cards, size) for player in state["players"]}
    return {"type": "deal_roofs", "hands": hands, "deck": cards}


host_action = deal


def interruption(state, rng):
    kind = rng.choice(["collapse", "resign", "resign"])
    return {"type": kind, "player": rng.choice([state["active"], *state["players"]])}


def conceivable_moves(state):
    moves = [{"type": kind, "card": c} for kind in ("place_roof", "give_roof") for c in ROOFS]
    return [*moves, {"type": "move_rhino"}, {"type": "place_walls"}]


def tempting_moves(state, player):
    doubles = [roof for roof in state["hands"][player] if roof in DOUBLE]
    moves = [{"type": kind, "card": c} for kind in ("place_roof", "give_roof") for c in doubles]
    return [*moves, {"type": "move_rhino"}, {"type": "place_walls"}]


def cases(before, answer):
    yield from (event["type"] for event in answer["events"] if event["type"] in CASES)
    for event in events_of(answer, "player_resigned"):
        if event["player"] == before["active"]:
            yield "the active player resigns"
        if before["phase"] in ("give_roof", "second_roof"):
            yield "someone resigns during a double"
    if before["phase"] == "second_roof" and events_of(answer, "roof_placed"):
        yield "a second roof"
        if any(roof in DOUBLE for roof in before["hands"][before["active"]]):
            yield "a double is held back from a double"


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
