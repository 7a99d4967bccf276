"""What /review judges, by what knowledge, and how much of it over HTTP."""

import random

import pytest

import hornref
from hornref.games.six_nimmt.advice import review as judging
from hornref.wire.limits import MAX_ACTIONS, max_reviewed_rounds
from hornref.words.language import CODES
from tests.advice.records import (
    BLUNDER,
    DEAL,
    LOW_CARD,
    by_chance,
    dealt_by_the_host,
    mistaken_steps,
    rounds_of,
)
from tests.bots.asking import DRAFT
from tests.support.playing import act, events_of, resolve, without_text


def ending_of(record):
    return resolve(hornref.new(record["setup"])["state"], *record["actions"])


@pytest.mark.parametrize("options", [{"rounds": 2}, {"both_ends": True}, DRAFT], ids=str)
def test_a_review_is_what_analyse_said_at_the_time(options):
    record, requests = by_chance(4, "a", **options)
    scores = ending_of(record)["state"]["round_scores"]
    expected = [{"round": n, "heads": s["p1"], "mistakes": []} for n, s in enumerate(scores, 1)]
    for action in record["actions"]:
        if action["player"] != "p1" or action["type"] == "draft":
            continue
        request = requests["p1", action["step"]]
        moves, played = hornref.analyse(request)["moves"], expected[request["view"]["round"] - 1]
        played.setdefault("expected_heads", moves[0]["expected_heads"])
        (move,) = (move for move in moves if move["action"] == action)
        cost = round(move["expected_heads"] - moves[0]["expected_heads"], 2)
        if cost - move["margin"] > 1.501:
            mistake = {"step": action["step"], "action": action, "better": moves[0]["action"]}
            played["mistakes"].append(mistake | {"cost": cost})
    for played in expected:
        worst = sorted(played["mistakes"], key=lambda mistake: -mistake["cost"])[:3]
        played["mistakes"] = [mistake for mistake in played["mistakes"] if mistake in worst]

    assert any(played["mistakes"] for played in expected)
    assert rounds_of(record, "p1") == expected
    assert rounds_of(record, "p1", round=len(expected)) == expected[-1:]


def test_a_round_lists_its_three_worst_in_order_of_play(monkeypatch):
    record, _ = by_chance(players=2, seed="f", **DRAFT)
    (listed,) = rounds_of(record, "p0")
    monkeypatch.setattr(judging, "MOST_MISTAKES", 20)
    every = rounds_of(record, "p0")[0]["mistakes"]
    third_worst = sorted(mistake["cost"] for mistake in every)[-3]
    assert len(every) > 3
    assert listed["mistakes"] == [mistake for mistake in every if mistake["cost"] >= third_worst]


def with_other_hidden_cards(record, chance):
    """Dealt by the host, with new places for all the cards that p0 has not seen."""
    start, events = hornref.new(record["setup"])["state"], ending_of(record)["events"]
    shown = {p["card"] for e in events if e["type"] == "cards_revealed" for p in e["plays"]}
    held = [card for player in start["players"][1:] for card in start["hands"][player]]
    hidden = [card for card in held + start["deck"] if card not in shown]
    swap = dict(zip(hidden, chance.sample(hidden, len(hidden)), strict=True))
    hands = {player: [swap.get(c, c) for c in hand] for player, hand in start["hands"].items()}
    actions = [{"type": "deal_cards", "hands": hands, "rows": start["rows"]}]
    for action in record["actions"]:
        card = {"card": swap.get(action["card"], action["card"])} if "card" in action else {}
        actions.append(action | card | {"step": None})
    setup = record["setup"] | {"seed": None, "dealer": "host"}
    return {"format": 1, "setup": setup, "actions": actions}


def test_cards_that_the_player_never_saw_change_nothing():
    chance, mistakes = random.Random("hidden"), 0
    for seed, options in enumerate([{}, {"both_ends": True}, {"tactics": True}] * 2):
        record, _ = by_chance(chance.randint(3, 5), seed, **options)
        del record["actions"][chance.randrange(15, len(record["actions"]) - 8) :]
        one, other = (with_other_hidden_cards(record, chance) for _ in range(2))
        assert one != other
        review = rounds_of(one, "p0", language="en")
        assert rounds_of(other, "p0", language="en") == review
        # Nor does the seed, which would give them all away.
        (seeded,) = rounds_of(record, "p0", language="en")
        assert [m["text"] for m in seeded["mistakes"]] == [m["text"] for m in review[0]["mistakes"]]
        assert seeded["expected_heads"] == review[0]["expected_heads"]
        mistakes += len(seeded["mistakes"])
    assert mistakes >= 3


def test_a_mistake_in_an_unfinished_round():
    (played,) = rounds_of(dealt_by_the_host(*LOW_CARD, BLUNDER), language="en")
    assert played["heads"] == 7
    assert played["text"].startswith("So far in round 1 you have taken 7 heads.")
    mistake = played["mistakes"][-1]
    assert (mistake["step"], mistake["action"]) == (3, BLUNDER | {"step": 3})
    assert mistake["text"].startswith("In turn 1 of round 1 you chose row 3, but row ")


@pytest.mark.parametrize("language", CODES)
def test_a_language_only_adds_text(language):
    record = dealt_by_the_host(*LOW_CARD, BLUNDER)
    (played,) = rounds_of(record, language=language)
    assert all(each["text"] for each in [played, *played["mistakes"]])
    assert without_text([played]) == rounds_of(record) != [played]


@pytest.mark.parametrize(
    ("meta", "is_judged"),
    [
        ({"stand_ins": {"ann": {"bot": "expert", "steps": [2, 3]}}}, False),
        ({"stand_ins": {"ann": {"steps": [2]}, "bob": {"steps": [3]}}}, True),
        *(({"stand_ins": {"ann": {"steps": odd}}}, True) for odd in [3, "3", [[3]], [{}], None]),
        *(({"stand_ins": odd}, True) for odd in [["ann"], "ann", {"ann": "expert"}, {"ann": [3]}]),
        *((odd, True) for odd in [7, "stand_ins", ["stand_ins"]]),
    ],
    ids=str,
)
def test_a_stand_ins_steps_are_not_judged_and_meta_may_hold_anything(meta, is_judged):
    assert (3 in mistaken_steps(dealt_by_the_host(*LOW_CARD, BLUNDER), meta=meta)) == is_judged


def test_a_discarded_action_is_not_judged():
    late = BLUNDER | {"step": 3}
    assert 3 not in mistaken_steps(dealt_by_the_host(*LOW_CARD, act("timeout", "ann"), late))
    repeated = dealt_by_the_host(*LOW_CARD, late, late | {"row": 0}, act("timeout", "cy", step=2))
    assert rounds_of(repeated) == rounds_of(dealt_by_the_host(*LOW_CARD, late))


@pytest.fixture(scope="module")
def bad_card():
    """A record up to a mistake of p0's, and the mistake."""
    record, _ = by_chance(seed="b", game="haudegen")
    mistakes = rounds_of(record, "p0")[0]["mistakes"]
    mistake = next(each for each in mistakes if each["action"]["type"] == "play")
    del record["actions"][record["actions"].index(mistake["action"]) :]
    return record, mistake


def test_only_the_card_that_stayed_is_judged(bad_card):
    record, mistake = bad_card
    bad, good = mistake["action"], mistake["better"]
    for cards, is_mistake in [([bad, good], False), ([good, bad], True)]:
        steps = mistaken_steps(record, "p0", actions=record["actions"] + cards)
        assert (mistake["step"] in steps) == is_mistake


@pytest.mark.parametrize("how", ["timeout", "resign"])
def test_default_moves_are_not_judged_but_their_heads_count(how):
    record, _ = by_chance()
    timeouts = [act("timeout", player) for player in record["setup"]["players"]] * 25
    absent = record | {"actions": [act(how, "p0"), *timeouts]}
    (played,) = rounds_of(absent, "p0", language="en")
    assert played["mistakes"] == []
    assert played["heads"] == ending_of(absent)["state"]["scores"]["p0"] > 0
    assert played["expected_heads"] == rounds_of(record, "p0")[0]["expected_heads"]
    assert played["text"].endswith("Your moves were made for you, so there is none to judge.")


def test_a_round_without_cards_is_left_out():
    off_the_record = {"type": "score_round", "heads": {"ann": 5, "bob": 20, "cy": 9}}
    record = dealt_by_the_host(off_the_record, *LOW_CARD)
    assert [played["round"] for played in rounds_of(record)] == [2]
    assert rounds_of(record, round=1) == rounds_of(record, round=3) == []
    assert rounds_of(record, actions=None) == rounds_of(record, actions=[DEAL]) == []
    assert rounds_of(record, actions=[DEAL, act("resign", "bob"), act("resign", "cy")]) == []


def test_a_game_that_ends_by_resignation_in_mid_round():
    record = dealt_by_the_host(*LOW_CARD, BLUNDER, act("resign", "bob"), act("resign", "cy"))
    assert events_of(ending_of(record), "game_ended")
    assert rounds_of(record) == rounds_of(dealt_by_the_host(*LOW_CARD, BLUNDER))


def rhino(game, **more):
    return {"setup": {"game": game, "players": ["ann", "bob"], **more}, "actions": []}


@pytest.mark.parametrize(
    ("change", "status", "code", "pointer"),
    [
        ({"player": "anne"}, 422, "unknown_player", "/player"),
        (
            {"actions": [DEAL, act("play", "bob", card=3)]},
            422,
            "card_not_in_hand",
            "/actions/1/card",
        ),
        (rhino("rhino_hero", seed=1), 422, "game_not_played", "/setup/game"),
        (rhino("rhino_hero_tabletop"), 422, "game_not_played", "/setup/game"),
        ({"player": None}, 400, "invalid_field", "/player"),
        ({"round": 0}, 400, "invalid_field", "/round"),
        ({"actions": [BLUNDER] * (MAX_ACTIONS + 1)}, 413, "limit_exceeded", "/actions"),
    ],
)
def test_refusals(client, change, status, code, pointer):
    request = dealt_by_the_host(*LOW_CARD) | {"player": "ann", "language": "en"} | change
    answer = client.post("/review", json=request)
    (error,) = answer.json["errors"]
    assert (answer.status_code, error["code"], error["pointer"]) == (status, code, pointer)
    assert ("text" in error) == (status == 422)


def test_too_many_rounds_are_refused_over_http_before_any_is_played_out(client, monkeypatch):
    limit = max_reviewed_rounds(2)
    setup = {"game": "six_nimmt", "players": ["ann", "bob"], "seed": "long"}
    setup["options"] = {"rounds": 100, "row_choice": "cheapest"}
    a_round = [act("timeout", "ann"), act("timeout", "bob")] * 10
    record = {"format": 1, "setup": setup, "actions": a_round * (limit + 1), "player": "ann"}
    with monkeypatch.context() as patch:
        patch.delattr(judging, "analyse")
        refused = client.post("/review", json=record)
    assert refused.status_code == 413
    assert '"round"' in refused.json["detail"]
    assert refused.json["errors"][0]["params"] == {"limit": limit, "count": limit + 1, "players": 2}

    most = client.post("/review", json=record | {"actions": a_round * limit}).json["rounds"]
    last = client.post("/review", json=record | {"round": limit + 1}).json["rounds"]
    assert len(most) == limit
    assert hornref.review(record)["rounds"] == most + last


def test_a_match_of_four_to_66_fits_one_request(client):
    record, _ = by_chance(players=4, rounds=None, max_score=65)
    answer = client.post("/review", json=record | {"player": "p0"})
    assert len(answer.json["rounds"]) == ending_of(record)["state"]["round"] > 2
