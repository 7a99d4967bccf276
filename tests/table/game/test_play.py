import pytest

from hornref.table.game import clock, play, seating
from hornref.table.game.changes import Changed
from hornref.table.game.model import MissedMove, Status
from tests.table.game.games import START, after, begin, choose, lobby, rule


def test_a_move_counts_once_the_referee_has_ruled_and_only_its_player_hears_the_card():
    game = begin(lobby("Ann", "Bob"))
    changed = choose(game, "Ann")
    assert game.awaiting == ["Ann", "Bob"]
    news = rule(game, changed)
    assert (game.awaiting, news.actions, news.step) == (["Bob"], changed.actions, 1)
    assert news.events["Ann"][0]["card"] == changed.actions[0]["card"]
    assert news.events["Bob"] == news.events[None] == [{"type": "card_chosen", "player": "Ann"}]


def test_a_move_that_the_referee_discards_brings_no_news():
    game = begin(lobby("Ann", "Bob", row_choice="cheapest"))
    late = choose(game, "Ann", 5)
    rule(game, choose(game, "Ann"))
    rule(game, choose(game, "Bob"))
    assert rule(game, late) is None


def test_a_tap_that_a_later_one_has_overtaken_asks_nothing_of_the_referee():
    game = begin(lobby("Ann", "Bob"))
    rule(game, choose(game, "Ann", 0, order=2))
    assert choose(game, "Ann", 1, order=1) is None
    assert choose(game, "Ann", 1, order=3).actions


def test_a_tap_replaces_another_devices_choice_only_if_its_page_had_seen_that():
    game = begin(lobby("Ann", "Bob"))
    game.seats[0].browsers.append("phone")
    before = game.version
    rule(game, choose(game, "Ann", 0, order=5, seen=before))
    assert choose(game, "Ann", 1, "phone", order=9, seen=before) is None
    assert choose(game, "Ann", 1, "phone", order=1, seen=game.version).actions


@pytest.mark.parametrize("row_by", [None, "clock"])
def test_the_row_for_a_card_that_the_clock_played_is_added_to_what_was_missed(row_by):
    game = begin(lobby("Ann", "Bob", clock=30))
    while game.public_view["phase"] != "choose_row":
        rule(game, play.stop_waiting(game, after(10**6)))
    seat = game.person(game.awaiting[0])
    moves, heads, view = seat.missed.moves, seat.missed.heads, game.views[seat.name]
    rule(game, play.stop_waiting(game, after(10**6)) if row_by else choose(game, seat.name))
    last = seat.missed.latest[-1]
    assert (last.type, last.card, last.row_by) == ("play", view["revealed"][0]["card"], row_by)
    assert last.heads == view["row_heads"][last.row] > 0
    assert (seat.missed.moves, seat.missed.heads) == (moves, heads + last.heads)


def test_a_bot_is_not_told_of_a_change_of_card():
    game = lobby("Ann", "Cy")
    seating.add_bot(game, START, "ann", "random")
    assert list(rule(begin(game), choose(game, "Ann", 0)).bot_events) == ["Bruno"]
    assert rule(game, choose(game, "Ann", 1)).bot_events == {}


def test_the_clock_plays_for_those_who_are_late_and_they_are_told():
    game = begin(lobby("Ann", "Bob", clock=30))
    rule(game, choose(game, "Ann", -1))
    lowest, wait = min(game.views["Bob"]["hand"]), play.seconds_to_wait(game, START)
    assert wait == game.shown_at - START.now + 30
    assert play.stop_waiting(game, after(wait - 1)) is None

    changed = play.stop_waiting(game, after(wait))
    assert changed.actions == [{"type": "timeout", "player": "Bob", "step": 1}]
    rule(game, changed, after(wait))
    ann, bob = game.seats
    assert (ann.missed, bob.has_timed_out) == (None, True)
    assert bob.missed.latest == [MissedMove(1, "play", "clock", lowest)]


def test_an_outage_leaves_fifteen_seconds_on_the_clock():
    game = begin(lobby("Ann", "Bob", clock=30))
    assert clock.seconds_left(game, after(100, resumed_at=after(100).now)) == 15
    assert clock.allow_for_outage(game, after(1)) is None
    assert clock.allow_for_outage(game, after(100)) == Changed()
    assert clock.seconds_left(game, after(100)) == 15


def test_the_bots_resign_once_all_people_have_left():
    game = lobby("Ann")
    for _ in range(2):
        seating.add_bot(game, START, "ann", "random")
    rule(begin(game), seating.leave(game, START, "ann", status=None))
    assert (game.is_deserted, game.due_at) == (True, 0)
    rule(game, play.resign_a_bot(game, START))
    assert (game.status, game.due_at) == (Status.OVER, None)
