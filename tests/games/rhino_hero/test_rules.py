"""One example for each line of docs/rules-rhino-hero.md."""

from collections import Counter

import pytest

import hornref
from tests.games.rhino_hero.positions import NAMES, WALLS_UP, floors, give, lay, position, roof
from tests.support.playing import act, event_types, events_of, faults, ranks, resolve

BACKWARDS = {"direction": "counterclockwise"}
ALL_TWO_WALLS = {"one_wall_roofs": []}
DEAL = {
    "type": "deal_roofs",
    "hands": {"ann": list(range(1, 8)), "bob": list(range(8, 15))},
    "deck": list(range(31, 14, -1)),
}

# fmt: off
SYMBOLS = {
    # rule: (ann's roof, hands, more) -> (who is next, in which phase, the events after the roof)
    "a plain roof passes the turn on":
        (1, "1 2 | 3 | 4", {}, "bob", "place_walls", []),
    "play follows the direction":
        (1, "1 2 | 3 | 4", BACKWARDS, "cy", "place_walls", []),
    "reverse turns the direction round":
        (8, "8 2 | 3 | 4", {}, "cy", "place_walls",
         [{"type": "direction_changed", "direction": "counterclockwise"}]),
    "reverse turns it back":
        (8, "8 2 | 3 | 4", BACKWARDS, "bob", "place_walls",
         [{"type": "direction_changed", "direction": "clockwise"}]),
    "with two players reverse changes nothing":
        (8, "8 2 | 3", {}, "bob", "place_walls", []),
    "skip costs the next player their turn":
        (11, "11 2 | 3 | 4", {}, "cy", "place_walls", [act("turn_skipped", "bob")]),
    "with two players skip gives another turn":
        (11, "11 2 | 3", {}, "ann", "place_walls", [act("turn_skipped", "bob")]),
    "draw gives the next player the top roof at once":
        (14, "14 2 | 3 | 4", {}, "bob", "place_walls", [act("roof_drawn", "bob", card=1)]),
    "with an empty pile draw does nothing":
        (14, "14 1 | " + " ".join(str(c) for c in range(2, 32) if c != 14), {},
         "bob", "place_walls", []),
    "a rhino roof makes the next player move the rhino":
        (20, "20 2 | 3 | 4", {}, "bob", "move_rhino", []),
    "a double asks for a second roof":
        (17, "17 2 | 3 | 4", {}, "ann", "second_roof", []),
    "with only doubles left, the next seat gives a roof":
        (17, "17 18 | 3 | 4", {}, "bob", "give_roof", []),
    "the next seat gives whatever the direction":
        (17, "17 18 | 3 | 4", BACKWARDS, "bob", "give_roof", []),
    "after a last double the next player in turn gives":
        (17, "17 | 3 | 4", BACKWARDS, "cy", "give_roof", []),
    "if the giver holds only doubles, no second roof is laid":
        (17, "17 18 | 19 | 4", {}, "bob", "place_walls", []),
}

ENDINGS = {
    # rule: (ann's roof, hands, what follows) -> (reason, ranks)
    "the last roof wins alone":
        (1, "1 | 2 3 | 4", [], "last_roof", [("ann", 1), ("cy", 2), ("bob", 3)]),
    "a last roof's symbol does nothing":
        (14, "14 | 2 | 4", [], "last_roof", [("ann", 1), ("bob", 2), ("cy", 2)]),
    "a second roof can be the last":
        (17, "17 1 | 2 | 4", [roof("ann", 1)], "last_roof", [("ann", 1), ("bob", 2), ("cy", 2)]),
    "a last double wins once the gift is laid":
        (17, "17 | 2 3 | 4 5", [give("bob", 3), roof("ann", 3)],
         "last_roof", [("ann", 1), ("bob", 2), ("cy", 3)]),
    "a last double wins at once if nothing can be given":
        (17, "17 | 18 | 4", [], "last_roof", [("ann", 1), ("bob", 2), ("cy", 3)]),
    "a last double wins even if its winner topples the tower":
        (17, "17 | 2 | 4", [give("bob", 2), act("collapse", "ann")],
         "last_roof", [("ann", 1), ("bob", 2), ("cy", 3)]),
    "anyone else who topples it then ranks last":
        (17, "17 | 2 | 4 5", [act("collapse", "bob")],
         "last_roof", [("ann", 1), ("cy", 2), ("bob", 3)]),
    "a giver whose last roof is laid wins":
        (17, "17 18 | 2 | 4 5", [give("bob", 2), roof("ann", 2)],
         "last_roof", [("bob", 1), ("ann", 2), ("cy", 3)]),
    "unless the other player has already won":
        (17, "17 | 2 | 4", [give("bob", 2), roof("ann", 2)],
         "last_roof", [("ann", 1), ("bob", 2), ("cy", 3)]),
    "a gift that brings the tower down was not laid":
        (17, "17 18 | 2 | 4", [give("bob", 2), act("collapse", "ann")],
         "collapse", [("bob", 1), ("cy", 2), ("ann", 3)]),
    "whoever topples the tower ranks last, in turn or not":
        (1, "1 2 | 3 4 | 5 6 7", [act("collapse", "ann")],
         "collapse", [("bob", 1), ("cy", 2), ("ann", 3)]),
    "equal roofs are decided by the most symbols, rhinos too":
        (1, "1 2 | 3 14 | 20 11 | 4 5", [act("collapse", "ann")],
         "collapse", [("cy", 1), ("bob", 2), ("dee", 3), ("ann", 4)]),
    "players still tied share the rank":
        (1, "1 2 | 8 | 20", [act("collapse", "ann")],
         "collapse", [("bob", 1), ("cy", 1), ("ann", 3)]),
    "a drawn roof counts at once":
        (14, "14 2 | 3 | 4", [act("collapse", "cy")],
         "collapse", [("ann", 1), ("bob", 2), ("cy", 3)]),
}
# fmt: on


def new(count, **more):
    return hornref.new({"game": "rhino_hero", "players": NAMES[:count], **more})


@pytest.mark.parametrize("rule", SYMBOLS)
def test_symbol(rule):
    card, hands, more, awaited, phase, events = SYMBOLS[rule]
    answer = lay(card, hands, **more)
    assert (answer["awaiting"], answer["state"]["phase"]) == ([awaited], phase)
    assert answer["events"][1:] == events


@pytest.mark.parametrize("rule", ENDINGS)
def test_ending(rule):
    card, hands, then, reason, expected = ENDINGS[rule]
    answer = lay(card, hands, *then)
    assert (answer["result"]["reason"], ranks(answer)) == (reason, expected)
    scores = {line["player"]: line["score"] for line in answer["result"]["ranking"]}
    assert scores == answer["spectator_view"]["hand_sizes"]
    assert resolve(answer["state"])["result"] == answer["result"]


def test_the_box_holds_31_roofs():
    (cards,) = (
        game["cards"] for game in hornref.list_games()["games"] if game["id"] == "rhino_hero"
    )
    symbols = Counter(card["symbol"] for card in cards)
    assert list(symbols.items()) == [
        ("plain", 7), ("reverse", 3), ("skip", 3), ("draw", 3), ("double", 3), ("rhino", 12)
    ]  # fmt: skip
    assert [card["card"] for card in cards if card["walls"] == 1] == list(range(3, 31, 3))


@pytest.mark.parametrize(("count", "size"), [(2, 7), (3, 5), (4, 5), (5, 5)])
def test_each_player_gets_five_roofs_or_seven_with_two(count, size):
    state = new(count)["state"]
    assert [len(hand) for hand in state["hands"].values()] == [size] * count
    assert (state["active"], state["direction"], state["phase"]) == (
        "ann",
        "clockwise",
        "place_walls",
    )


@pytest.mark.parametrize(
    ("options", "tower", "walls"),
    [
        ({}, [], 2),
        ({"foundation": "expert"}, [], 1),
        ({}, floors((2, 7)), 2),
        ({}, floors((2, 9)), 1),
        ({"one_wall_roofs": [7]}, floors((2, 7)), 1),
        (ALL_TWO_WALLS, floors((2, 9)), 2),
        ({}, floors((2, 18, 7)), 2),
        ({}, floors((2, 17, 9)), 1),
    ],
)
def test_the_top_roof_or_the_foundation_shows_the_walls(options, tower, walls):
    answer = resolve(position(options=options, tower=tower), act("place_walls", "ann"))
    assert answer["events"] == [act("walls_placed", "ann", floor=len(tower), walls=walls)]


def test_the_rhino_moves_before_the_walls_and_the_walls_before_the_roof():
    state = lay(20, "20 2 | 3 4")["state"]
    assert faults(state, act("place_walls", "bob"))[0][1] == "wrong_phase"
    assert faults(state, act("move_rhino", "bob"), roof("bob", 3))[0][1] == "wrong_phase"
    answer = resolve(state, act("move_rhino", "bob"), act("place_walls", "bob"), roof("bob", 3))
    assert answer["events"][0] == act("rhino_moved", "bob", floor=0)
    assert answer["events"][2] == act("roof_placed", "bob", card=3, floor=1, symbol="plain")
    assert (answer["state"]["rhino"], answer["state"]["step"]) == (0, 5)


def test_the_second_roof_is_compulsory_and_its_symbol_acts():
    state = lay(17, "17 11 2 | 3 | 4")["state"]
    assert faults(state, act("place_walls", "bob"))[0][1] == "wrong_phase"
    answer = resolve(state, roof("ann", 11))
    assert (answer["state"]["tower"], answer["awaiting"]) == (floors((2, 17, 11)), ["cy"])


def test_a_double_is_neither_laid_on_a_double_nor_given():
    laying, giving = lay(17, "17 18 2 | 3")["state"], lay(17, "17 18 | 3 19")["state"]
    assert faults(laying, roof("ann", 18)) == [(422, "double_on_double", "/actions/0/card")]
    assert faults(giving, give("bob", 19)) == [(422, "double_on_double", "/actions/0/card")]
    assert faults(laying, roof("ann", 19)) == [(422, "card_not_in_hand", "/actions/0/card")]
    assert faults(giving, give("ann", 18)) == [(422, "not_awaited", "/actions/0/player")]


def test_the_giver_picks_the_roof_and_the_receiver_must_lay_that_one():
    answer = lay(17, "17 18 | 3 20", give("bob", 20))
    assert answer["spectator_view"]["events"][-1] == act("roof_given", "bob", to="ann", card=20)
    assert answer["state"]["hands"] == {"ann": [18, 20], "bob": [3]}
    assert answer["views"]["ann"]["legal_actions"] == [{**roof("ann", 20), "step": 3}]


@pytest.mark.parametrize(("foundation", "last_walls"), [("easy", 2), ("expert", 1)])
def test_the_last_wall_ends_the_game_at_once_and_all_win(foundation, last_walls):
    tower = floors(
        (last_walls, 1), *((2, card) for card in range(2, 14 if last_walls == 2 else 15))
    )
    state = position(
        "15 | 16 20 21", tower=tower, options={**ALL_TWO_WALLS, "foundation": foundation}
    )
    answer = resolve(state, act("place_walls", "ann"))
    assert events_of(answer, "walls_placed")[0]["walls"] == last_walls
    assert (answer["result"]["reason"], ranks(answer)) == (
        "walls_used_up",
        [("ann", 1), ("bob", 1)],
    )


def test_only_the_player_who_draws_sees_the_roof():
    answer = lay(14, "14 2 | 3 | 4")
    assert answer["views"]["bob"]["events"][-1] == act("roof_drawn", "bob", card=1)
    assert answer["views"]["ann"]["events"][-1] == act("roof_drawn", "bob")
    assert (answer["views"]["ann"]["deck_size"], answer["views"]["ann"]["walls_left"]) == (26, 26)


def test_a_time_out_makes_the_first_legal_move_in_plain_sight():
    answer = resolve(position("5 2 | 3", **WALLS_UP), act("timeout", "ann"), views=True)
    assert event_types(answer["spectator_view"]) == ["timed_out", "roof_placed"]
    assert answer["state"]["hands"]["ann"] == [5]


def test_a_host_deals_the_hands_and_the_order_of_the_pile():
    waiting = new(2, dealer="host")["state"]
    assert faults(waiting, act("collapse", "ann"))[0][1] == "wrong_phase"
    state = resolve(waiting, DEAL)["state"]
    assert (state["hands"], state["deck"], state["step"]) == (DEAL["hands"], DEAL["deck"], 2)


@pytest.mark.parametrize(
    "change",
    [
        {"deck": DEAL["deck"][1:]},
        {"deck": [1, *DEAL["deck"]]},
        {"hands": {"ann": list(range(1, 7)), "bob": list(range(7, 15))}},
    ],
)
def test_a_bad_deal_is_refused(change):
    assert faults(new(2, dealer="host")["state"], DEAL | change)[0][:2] == (422, "invalid_deal")


def test_another_games_action_is_malformed():
    assert faults(position(), act("pass", "ann")) == [(400, "invalid_field", "/actions/0/type")]
