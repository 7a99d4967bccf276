"""Deals, drafts, rounds, resigning and the end."""

import pytest

import hornref
from tests.games.six_nimmt.positions import NAMES, TENS, last_turn, play, plays, position
from tests.support.playing import act, event_types, events_of, faults, ranks, resolve

DRAFT = {"tactics": True, "draft": True}
HANDS = {"ann": list(range(1, 11)), "bob": list(range(11, 21))}
DEAL = {"type": "deal_cards", "hands": HANDS, "rows": [[24], [21], [23], [22]]}

# fmt: off
ENDINGS = {
    # rule: (game, options, round, ann's total, the reason it ends with)
    "hornochsen is one round":               ("hornochsen", {}, 1, 0, "rounds"),
    "haudegen goes on at 69":                ("haudegen", {}, 9, 69, None),
    "haudegen ends at 70":                   ("haudegen", {}, 1, 70, "max_score"),
    "six_nimmt goes on at 65":               ("six_nimmt", {}, 1, 65, None),
    "six_nimmt ends at 66":                  ("six_nimmt", {}, 1, 66, "max_score"),
    "the German rules go on at 66":          ("six_nimmt", {"max_score": 66}, 1, 66, None),
    "a maximum of 0 is a maximum":           ("haudegen", {"max_score": 0}, 1, 1, "max_score"),
    "rounds switches off the maximum":       ("haudegen", {"rounds": 2}, 1, 99, None),
    "a maximum switches off rounds":         ("hornochsen", {"max_score": 9}, 1, 9, None),
    "null switches off nothing":             ("haudegen", {"max_score": None}, 1, 70, "max_score"),
    "a round past the last ends it":         ("haudegen", {"rounds": 2}, 3, 0, "rounds"),
    "with both, rounds may come first":      ("haudegen", {"rounds": 2, "max_score": 9}, 2, 9, "rounds"),
    "reached together, max_score is named":  ("haudegen", {"rounds": 2, "max_score": 9}, 2, 10, "max_score"),
}

BAD_DEALS = {
    "a short hand":     ({"hands": {**HANDS, "bob": [11]}}, "/hands/bob"),
    "a missing hand":   ({"hands": {"ann": HANDS["ann"]}}, "/hands"),
    "a stranger":       ({"hands": {**HANDS, "zed": []}}, "/hands/zed"),
    "three rows":       ({"rows": [[21], [22], [23]]}, "/rows"),
    "a row of two":     ({"rows": [[21], [22], [23, 24], []]}, "/rows"),
    "a card twice":     ({"rows": [[21], [22], [23], [1]]}, ""),
    "a card left out by tactics": ({"rows": [[21], [22], [23], [25]]}, ""),
}
# fmt: on


def new(count=2, **more):
    return hornref.new({"game": "haudegen", "players": NAMES[:count], "views": True, **more})


def time_out_until(answer, done):
    while not done(answer["state"]):
        answer = resolve(answer["state"], act("timeout", answer["awaiting"][0]))
    return answer


@pytest.mark.parametrize("rule", ENDINGS)
def test_the_end(rule):
    game, options, number, total, reason = ENDINGS[rule]
    more = {"game": game, "options": options, "round": number, "scores": {"ann": total}}
    answer = last_turn(TENS, [41, 42], **more)
    assert (answer["result"] or {}).get("reason") == reason
    assert answer["state"]["round"] == (number if reason else number + 1)


def test_the_end_is_checked_only_after_a_full_round():
    state = position(hands="41 51 | 42 52", game="haudegen", scores={"ann": 200})
    assert resolve(state, *plays(41, 42))["result"] is None


def test_the_fewest_heads_win_and_ties_share_a_rank():
    answer = last_turn(TENS, [41, 42, 43, 44], scores={"ann": 9, "bob": 3, "cy": 12, "dee": 3})
    assert answer["result"]["winners"] == ["bob", "dee"]
    assert ranks(answer) == [("bob", 1), ("dee", 1), ("ann", 3), ("cy", 4)]
    assert [line["score"] for line in answer["result"]["ranking"]] == [3, 3, 9, 12]


def test_a_new_round_keeps_the_totals_and_deals_all_cards_anew():
    more = {"game": "haudegen", "seed": "s", "taken": {"bob": [55]}, "scores": {"bob": 17}}
    answer = last_turn(TENS, [41, 42], **more)
    state = answer["state"]
    assert event_types(answer)[-5:] == [
        "round_ended",
        "round_started",
        *["hand_dealt"] * 2,
        "rows_started",
    ]
    assert (state["scores"], state["round_scores"]) == (
        {"ann": 0, "bob": 17},
        [{"ann": 0, "bob": 7}],
    )
    assert (state["taken"], len(state["deck"])) == ({"ann": [], "bob": []}, 80)


def test_counters_and_scores_stop_at_a_billion():
    at_the_top = {
        "step": 10**9,
        "scores": {"ann": 10**9 - 1},
        "round_scores": [{"ann": 0, "bob": 0}] * 1000,
    }
    state = last_turn("1 2 3 4 5 | 20 | 30 | 40", [6, 41], **at_the_top)["state"]
    assert (state["step"], state["scores"]["ann"]) == (10**9, 10**9)
    assert resolve(state)["state"] == state


def test_a_host_deals_before_every_round():
    waiting = new(dealer="host")
    assert (waiting["state"]["phase"], waiting["state"]["seed"], waiting["awaiting"]) == (
        "deal",
        None,
        [],
    )
    dealt = resolve(waiting["state"], DEAL)
    assert (dealt["state"]["hands"], dealt["state"]["rows"]) == (HANDS, DEAL["rows"])
    assert (dealt["state"]["phase"], dealt["state"]["step"]) == ("play", 2)
    assert faults(dealt["state"], DEAL) == [(422, "wrong_phase", "/actions/0/type")]
    assert time_out_until(dealt, lambda state: state["round"] == 2)["state"]["phase"] == "deal"


@pytest.mark.parametrize("fault", BAD_DEALS)
def test_a_bad_deal_is_refused(fault):
    change, pointer = BAD_DEALS[fault]
    state = new(dealer="host", options={"tactics": True})["state"]
    assert faults(state, DEAL | change) == [(422, "invalid_deal", f"/actions/0{pointer}")]


@pytest.mark.parametrize(
    ("more", "pointer"),
    [
        ({"dealer": "host", "seed": "s"}, "/seed"),
        ({"options": {"draft": True}}, "/options/draft"),
        ({"options": {"rounds": 101}}, "/options/rounds"),
        ({"options": {"foundation": "easy"}}, "/options/foundation"),
        ({"players": ["ann", "bob", "ann"]}, "/players/2"),
    ],
)
def test_a_setup_that_conflicts_is_malformed(more, pointer):
    with pytest.raises(hornref.Problem) as raised:
        new(**more)
    assert (raised.value.body["status"], raised.value.body["errors"][0]["pointer"]) == (
        400,
        pointer,
    )


def test_with_tactics_every_card_is_in_play():
    state = new(3, options={"tactics": True})["state"]
    cards = [card for pile in [*state["rows"], *state["hands"].values()] for card in pile]
    assert (sorted(cards), state["deck"]) == (list(range(1, 35)), [])


def test_a_draft_goes_clockwise_and_the_last_four_start_the_rows_in_ascending_order():
    picks = [act("draft", NAMES[n % 3], card=34 - n) for n in range(30)]
    answer = resolve(new(3, options=DRAFT, dealer="host")["state"], *picks, views=True)
    assert (answer["state"]["rows"], answer["state"]["step"]) == ([[1], [2], [3], [4]], 31)
    assert answer["spectator_view"]["open_hands"]["bob"] == list(range(6, 34, 3))


@pytest.mark.parametrize(("number", "first"), [(2, "bob"), (3, "cy"), (4, "ann")])
def test_the_first_pick_moves_on_by_a_seat_each_round(number, first):
    start = new(3, options={**DRAFT, "rounds": 4})
    answer = time_out_until(start, lambda state: state["round"] == number)
    assert (answer["state"]["phase"], answer["awaiting"]) == ("draft", [first])


def test_a_time_out_in_a_draft_picks_the_lowest_card_in_plain_sight():
    answer = resolve(new(options=DRAFT)["state"], act("timeout", "ann"), views=True)
    expected = [act("timed_out", "ann"), act("card_drafted", "ann", card=1)]
    assert answer["spectator_view"]["events"] == expected


def test_a_pick_must_be_in_turn_and_still_on_the_table():
    state = resolve(new(options=DRAFT)["state"], act("draft", "ann", card=7))["state"]
    assert faults(state, act("draft", "ann", card=7))[0][1] == "not_awaited"
    assert faults(state, act("draft", "bob", card=7))[0][1] == "card_not_available"
    assert faults(state, act("draft", "bob", card=25))[0][1] == "card_not_available"


def test_only_a_draft_shows_the_deck_and_the_hands():
    assert new(options=DRAFT)["spectator_view"]["deck"] == list(range(1, 25))
    assert not {"deck", "open_hands"} & new(options={"tactics": True})["spectator_view"].keys()


def test_the_referee_moves_for_a_resigned_player_without_a_time_out():
    state = position(hands="41 51 | 42 52 | 1 53")
    answer = resolve(state, *plays(41, 42), act("resign", "cy"))
    assert "timed_out" not in event_types(answer)
    assert events_of(answer, "row_taken")[0]["player"] == "cy"
    assert (answer["state"]["chosen"], answer["state"]["step"]) == ({"cy": 53}, 3)


def test_a_resigned_player_keeps_the_card_they_chose_and_cannot_change_it():
    state = position(hands="41 51 | 42 52 | 43 53", game="haudegen")
    answer = resolve(state, play("cy", 53), act("resign", "cy"), views=True)
    assert (answer["state"]["chosen"], answer["views"]["cy"]["legal_actions"]) == ({"cy": 53}, [])
    assert faults(answer["state"], play("cy", 43))[0][1] == "already_chosen"
    assert event_types(resolve(answer["state"], play("cy", 43, step=1))) == ["action_discarded"]


def test_resigning_again_does_nothing():
    once = resolve(position(hands="41 | 42 | 43"), act("resign", "cy"))["state"]
    again = resolve(once, act("resign", "cy"))
    assert (again["state"], again["events"]) == (once, [])


def test_those_who_resigned_share_the_last_rank():
    state = position(hands="41 | 42 | 43 | 44", scores={"ann": 0, "bob": 30, "cy": 20, "dee": 5})
    answer = resolve(
        state, act("resign", "dee"), act("resign", "ann"), play("bob", 42), play("cy", 43)
    )
    assert ranks(answer) == [("cy", 1), ("bob", 2), ("ann", 3), ("dee", 3)]
    assert answer["result"]["reason"] == "rounds"


@pytest.mark.parametrize(
    "cut_short",
    [
        position(chosen={"ann": 50}, scores={"ann": 200}),
        position(hands="|", phase="choose_row", revealed=[{"player": "bob", "card": 2}]),
        position("", "|", phase="deal"),
        position("", "5 |", phase="draft", options=DRAFT),
    ],
    ids=["play", "choose_row", "deal", "draft"],
)
def test_the_last_player_left_wins_at_once_and_the_table_stays(cut_short):
    answer = resolve(cut_short, act("resign", "bob"))
    assert event_types(answer) == ["player_resigned", "game_ended"]
    assert (answer["result"]["reason"], answer["result"]["winners"]) == ("resignation", ["ann"])
    assert answer["state"] == resolve(cut_short)["state"] | {"phase": "over", "resigned": ["bob"]}
    assert resolve(answer["state"])["result"] == answer["result"]


def test_a_written_state_gets_the_move_that_is_due_for_a_resigned_player():
    answer = resolve(position(hands="41 51 | 42 52 | 53 43", resigned=["cy"]))
    assert (answer["state"]["chosen"], answer["awaiting"]) == ({"cy": 43}, ["ann", "bob"])
