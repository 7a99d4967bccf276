import pytest

from hornref.table.game import absence, rematch, seating
from hornref.table.game.changes import Abandoned, Changed, Notice
from hornref.table.game.model import Handover, Pace, Seat, Status
from hornref.wire.problems import Problem
from tests.table.game.games import START, after, begin, lobby, rule


def test_a_browser_joins_once():
    game = lobby("Ann")
    assert seating.join(game, START, "bob", "Bob") == Changed([Notice("joined", "Bob")])
    assert seating.join(game, START, "bob", "Robert") is None
    assert [seat.name for seat in game.seats] == ["Ann", "Bob"]


@pytest.mark.parametrize(("clock", "pace"), [(3599, Pace.LIVE), (3600, Pace.DAYS)])
def test_a_clock_of_an_hour_makes_a_game_one_over_days(clock, pace):
    assert lobby("Ann", clock=clock).pace == pace


def test_starting_leaves_the_deal_to_the_referee_with_a_seed_from_the_facts():
    game = lobby("Ann", "Bob", rounds=1)
    changed = seating.start(game, after(0, random_bits=2**256 - 1), "ann", seats=["Ann", "Bob"])
    assert changed.setup == {
        "game": "haudegen",
        "players": ["Ann", "Bob"],
        "options": {"rounds": 1},
        "seed": "f" * 64,
    }
    assert game.status == Status.LOBBY
    assert rule(game, changed).is_new_decision
    assert (game.status, game.awaiting) == (Status.PLAYING, ["Ann", "Bob"])


def test_a_lobby_passes_to_the_next_person_and_is_abandoned_by_the_last():
    game = lobby("Ann", "Bob")
    changed = seating.leave(game, after(5), "ann", status=None)
    assert changed.notices == [Notice("left", "Ann"), Notice("host", "Bob")]
    assert game.waiting_since == after(5).now
    assert isinstance(seating.leave(game, after(6), "bob", status=None), Abandoned)


def test_leaving_a_game_under_way_is_a_resignation_unless_the_page_showed_the_lobby():
    game = begin(lobby("Ann", "Bob"))
    with pytest.raises(Problem, match="you still have a seat"):
        seating.leave(game, START, "bob", status="lobby")
    changed = seating.leave(game, START, "bob", status="playing")
    assert changed.actions == [{"type": "resign", "player": "Bob"}]


def test_a_host_is_not_late_for_a_friend_who_has_just_joined():
    game, connected = lobby("Ann"), {"Ann", "Bob"}
    seating.join(game, after(300), "bob", "Bob")
    assert not absence.is_overdue(game, after(359, connected=connected), game.current_host)
    assert absence.is_overdue(game, after(360, connected=connected), game.current_host)


def test_a_rematch_keeps_the_bots_and_tells_of_each_device_that_comes_along():
    old = lobby("Ann", "Bob")
    seating.add_bot(old, START, "ann", "random")
    begin(old).seats[0].browsers.append("phone")
    rule(old, Changed(actions=[{"type": "resign", "player": name} for name in ("Daisy", "Bob")]))

    new = rematch.new_game(old, "next")
    rematch.open_lobby(new, START, old, "phone")
    ann = Seat(
        "Ann", ["phone", "ann"], heard_at=START.now, handovers=[Handover(8, "ann", "rematch")]
    )
    assert new.seats == [ann, Seat("Daisy", bot="random")]
    assert (new.invited, new.series) == (["Ann", "Bob"], old.id)

    assert rematch.join(begin(new), START, old, "bob", saw_its_lobby=False) is None
    with pytest.raises(Problem, match="begun without you"):
        rematch.join(new, START, old, "bob", saw_its_lobby=True)
