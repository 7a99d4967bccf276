import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from hornref import standings
from hornref.referee.records import verify
from tests.support.programs import run_hornref
from tests.table.people import gather, open_table, play_out


def test_a_move_is_pushed_to_the_others(table):
    ann, bob = gather(table, "Ann", "Bob")
    with bob.listening() as messages:
        assert next(messages)[1]["view"]["awaiting"] == ["Ann", "Bob"]
        ann.move()
        view = next(messages)[1]["view"]
    assert view["events"] == [
        {"type": "card_chosen", "player": "Ann", "text": "Ann puts a card face down."}
    ]
    assert view["awaiting"] == ["Bob"]


def test_a_card_can_be_changed_until_the_last_player_has_chosen(table):
    ann, bob = gather(table, "Ann", "Bob")
    late_change = ann.view()["legal_actions"][5]
    ann.move(0)
    played = ann.move(-1)
    bob.move(-1)
    before = ann.snapshot()
    assert {"player": "Ann", "card": played["card"]} in before["last_turn"][0]["plays"]

    assert ann.do("moves", late_change) == {"counted": False}
    assert ann.snapshot() == before


def test_a_move_that_is_sent_again_counts_once_and_is_not_called_late(table):
    ann, bob = gather(table, "Ann", "Bob")
    ann.move()
    action = bob.view()["legal_actions"][0]
    bob.do("moves", action, key="tap")
    before = bob.snapshot()
    assert bob.do("moves", action, key="tap") == {"counted": True}
    assert bob.snapshot() == before


def test_an_illegal_move_is_refused_in_the_referees_words(table):
    ann, bob = gather(table, "Ann", "Bob")
    response = ann.attempt("moves", {**bob.view()["legal_actions"][0], "player": "Ann"})
    assert response.status_code == 422
    assert "does not hold" in response.json()["detail"]


@pytest.mark.parametrize("is_remote", [False, True], ids=["in process", "over HTTP"])
def test_ten_players_tapping_at_once_lose_no_move(db, referee, is_remote):
    with open_table(db, *(["--referee", referee.url] if is_remote else [])) as server:
        people = gather(server, *"ABCDEFGHIJ", options={"row_choice": "cheapest"})
        with ThreadPoolExecutor(len(people)) as pool:
            for _ in range(3):
                actions = [person.view()["legal_actions"][0] for person in people]
                answers = pool.map(lambda p, action: p.do("moves", action), people, actions)
                assert list(answers) == [{"counted": True}] * 10
                plays = people[0].snapshot()["last_turn"][0]["plays"]
                assert {(play["player"], play["card"]) for play in plays} == {
                    (action["player"], action["card"]) for action in actions
                }


@pytest.mark.parametrize(
    "settings",
    [
        {"game": "haudegen", "options": {"rounds": 2}},
        {"game": "six_nimmt", "options": {"max_score": 10, "both_ends": True}},
        {"game": "hornochsen", "options": {"tactics": True, "draft": True}},
    ],
    ids=lambda settings: settings["game"],
)
@pytest.mark.slow
def test_the_record_of_a_game_with_bots_is_valid(table, settings):
    (ann,) = gather(table, "Ann", bots=["expert", "greedy", "random"], **settings)
    play_out([ann])
    record = ann.get("/record").json()
    assert verify(record) == {"valid": True, "result": ann.view()["result"], "errors": []}
    assert record["commitment"] == ann.view()["commitment"]
    assert not any(action["type"] == "timeout" for action in record["actions"])


def test_the_record_holds_the_last_of_a_turns_choices_and_passes_the_commands(table, tmp_path):
    ann, bob = gather(table, "Ann", "Bob", options={"rounds": 1})
    last = [ann.move(index) for index in (0, 3, 0, 7)][-1]
    play_out([ann, bob])
    download = ann.get("/record")
    assert (
        download.headers["Content-Disposition"] == f"attachment; filename=haudegen-{ann.game}.json"
    )
    actions = download.json()["actions"]
    assert [a for a in actions if (a["player"], a["step"]) == ("Ann", 1)] == [last]
    (tmp_path / "record.json").write_bytes(download.content)
    assert run_hornref("verify", tmp_path / "record.json").returncode == 0
    ranked = run_hornref("standings", tmp_path / "record.json", "--json", "--strict")
    assert json.loads(ranked.stdout) == standings({"results": [download.json()["result"]]})
