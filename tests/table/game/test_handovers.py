import pytest

from hornref.table.game import handovers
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
    assert (ann.browsers, ann.handovers, game.knocks) == (["ann", "tablet"], ["Bob"], [])


def test_nobody_can_ask_for_a_seat_that_is_connected():
    with pytest.raises(Problem, match="Ann is connected"):
        handovers.knock(lobby("Ann", "Bob"), after(0, connected={"Ann"}), "phone", "Ann")
