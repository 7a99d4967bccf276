import pytest

from hornref.table.game import absence, play, snapshots
from hornref.table.game.changes import Notice
from hornref.wire.problems import Problem
from tests.table.game.games import after, begin, lobby


def test_a_bot_stands_in_only_once_the_patience_has_run_out():
    game = begin(lobby("Ann", "Bob"))
    with pytest.raises(Problem, match="not held up by Bob"):
        absence.replace(game, after(59), "ann", "Bob")
    assert absence.replace(game, after(70), "ann", "Bob").notices == [Notice("stand_in", "Bob")]
    assert (game.awaited_bot.name, game.due_at) == ("Bob", 0)


def test_a_player_who_is_connected_gets_a_third_of_the_patience_to_answer():
    game = begin(lobby("Ann", "Bob"))
    asked = absence.replace(game, after(70, connected={"Bob"}), "ann", "Bob")
    assert asked.notices == [Notice("asked", "Bob")]
    assert snapshots.live_status(game, after(75), None)["asked"] == [
        {"player": "Bob", "seconds": 15}
    ]
    assert play.stop_waiting(game, after(89)) is None
    assert play.stop_waiting(game, after(90)).notices == [Notice("stand_in", "Bob")]


def test_a_stand_ins_move_is_dropped_if_the_player_came_back_meanwhile():
    game = begin(lobby("Ann", "Bob"))
    absence.replace(game, after(70), "ann", "Bob")
    action = game.views["Bob"]["legal_actions"][0]
    assert play.move_by_bot(game, after(71), action).made_by == "bot"
    assert absence.come_back(game, after(71), "bob").notices == [Notice("back", "Bob")]
    assert play.move_by_bot(game, after(72), action) is None


def test_a_lobby_can_be_taken_over_as_soon_as_its_host_is_gone():
    game = lobby("Ann", "Bob")
    assert not absence.is_overdue(game, after(1, connected={"Ann"}), game.current_host)
    assert absence.replace(game, after(1), "bob", "Ann").notices == [Notice("host", "Bob")]
