import pytest

from hornref.table.game import handovers, seating
from hornref.table.game.model import Farewell, Handover
from hornref.wire.problems import Problem
from tests.table.game.games import START, after, lobby


def test_a_link_works_once_and_for_an_hour():
    game = lobby("Ann", "Bob")
    handovers.make_link(game, START, "ann", "secret")
    for seconds, secret in [(3600, "secret"), (0, "another")]:
        with pytest.raises(Problem, match="too old"):
            handovers.follow_link(game, after(seconds), "phone", secret)
    handovers.follow_link(game, after(3599), "phone", "secret")
    assert game.seat_of("phone").name == "Ann"
    with pytest.raises(Problem, match="has been used"):
        handovers.follow_link(game, after(3599), "tablet", "secret")


def test_two_knocks_never_share_a_code_and_the_code_decides_who_is_let_in():
    game = lobby("Ann", "Bob")
    for browser in ("phone", "tablet"):
        handovers.knock(game, START, browser, "Ann")
    first, second = game.knocks
    assert first.code != second.code
    handovers.answer_knock(game, START, "bob", "Ann", second.code, let_in=True)
    ann = game.person("Ann")
    assert (ann.browsers, game.knocks) == (["ann", "tablet"], [])
    assert ann.handovers == [Handover(8, "tablet", "knock", by="Bob")]


def test_nobody_can_ask_for_a_seat_that_is_connected():
    with pytest.raises(Problem, match="Ann is connected"):
        handovers.knock(lobby("Ann", "Bob"), after(0, connected={"Ann"}), "phone", "Ann")


def hand_over(game, browser, to, facts=START):
    handovers.make_link(game, facts, browser, "secret")
    handovers.follow_link(game, facts, to, "secret")


def test_a_handovers_number_is_drawn_and_not_counted():
    game = lobby("Ann", "Bob")
    hand_over(game, "bob", "phone")
    seating.leave(game, START, "bob", status=None)
    assert game.farewells == {"phone": Farewell("left", "Bob")}
    seating.join(game, START, "bob", "Bob")
    hand_over(game, "bob", "phone", after(0, random_bits=10**70 + 40))
    assert (game.person("Bob").handovers, game.farewells) == ([Handover(41, "phone", "link")], {})


def test_a_device_is_taken_off_with_its_links_and_its_handover_is_still_told():
    game = lobby("Ann", "Bob")
    hand_over(game, "ann", "thief")
    handovers.make_link(game, START, "thief", "way back")
    assert handovers.take_off(game, START, "bob", device=8) is None
    handovers.take_off(game, START, "ann", device=8)
    ann = game.person("Ann")
    assert (ann.browsers, ann.handovers) == (["ann"], [Handover(8, "thief", "link")])
    assert game.farewells == {"thief": Farewell("taken_off", "Ann")}
    with pytest.raises(Problem, match="has been used"):
        handovers.follow_link(game, START, "thief", "way back")
    with pytest.raises(Problem, match="only device"):
        handovers.take_off(game, START, "ann", device=0)


def test_only_a_refusal_is_told_as_one():
    game = lobby("Ann", "Bob")
    for browser in ("phone", "tablet"):
        handovers.knock(game, START, browser, "Ann")
    handovers.withdraw_knock(game, START, "phone")
    (knock,) = game.knocks
    handovers.answer_knock(game, START, "bob", "Ann", knock.code, let_in=False)
    assert (game.knocks, game.farewells) == ([], {"tablet": Farewell("refused", "Ann")})
