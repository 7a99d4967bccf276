"""A tournament through its routes, on a real server: who may do what, and what it leads to."""

import csv
import io
import json

import pytest

import hornref
from tests.support.programs import run_hornref, wait_until
from tests.table.people import open_table
from tests.table.tournament.hall import NAMES, Organiser, Visitor, scores_at, where

pytestmark = pytest.mark.slow
SECRET = "s" * 43


def test_two_reports_that_agree_count_and_a_third_tap_does_no_harm(table):
    desk = Organiser(table, NAMES[:4])
    phones = desk.phones(NAMES[:3])
    (seated,) = desk.begin_heat()
    for phone, status in zip(phones.values(), ["reported", "confirmed", "confirmed"], strict=True):
        assert phone.report(scores_at(seated), forfeits=[]).status_code == 200
        assert phone.table()["status"] == status
    assert [phone.sees()["standing"]["rank"] for phone in phones.values()] == [1, 2, 3]
    refused = phones["Cy"].report(scores_at(seated) | {"Cy": 0})
    assert refused.json()["text"] == "Heat 1, table 1: The result is already confirmed."


def test_a_player_reports_only_for_their_own_table_and_does_nothing_of_the_desks(table):
    desk = Organiser(table, NAMES[:8])
    first, second = desk.begin_heat()
    phone, stranger = desk.phone(first["players"][0]), Visitor(table, None, desk.tournament)
    before, result = desk.fetch("record").content, {"scores": scores_at(second)}
    assert phone.ask("report", **where(second), result=result).status_code == 422
    assert stranger.ask("report", **where(second), result=result).status_code == 403
    heat = {"heat": 1, "draft": desk.heat()["draft"]}
    commands = {
        "add": {"names": "Zed"},
        "enter": {"player": "Zed"},
        "withdraw": {"player": "Ann"},
        "unlink": {"player": phone.name},
        "move": {"heat": 1, "player": "Ann"},
        "start": heat,
        "cancel-heat": heat,
        "cancel-table": where(first),
        "result": where(second) | {"result": result},
        "switch": where(first) | {"online": True},
        "door": {"name": "Ann", "code": "1234", "let_in": True},
        "open": {"is_open": False},
        "link": {"secret": SECRET},
        "claim": {"secret": SECRET},
        **{verb: {} for verb in ("seat", "finish", "revoke", "delete")},
    }
    assert {phone.ask(verb, **body).status_code for verb, body in commands.items()} == {403}
    assert {phone.fetch(part).status_code for part in ("log", "record", "sheet")} == {403}
    assert phone.sees("desk").keys() == {"about", "is_organiser"}
    assert desk.fetch("record").content == before
    seed = json.loads(before)["tournament"]["seed"]
    assert not any(seed in phone.fetch(screen).text for screen in ("player", "projector"))


def test_one_phone_cannot_confirm_its_own_report(table):
    desk = Organiser(table, NAMES[:4])
    phone, (seated,) = desk.phone("Bob"), desk.begin_heat()
    phone.tell("undo")
    phone.tell("join", name=" ann ")
    phone.report(scores_at(seated))
    assert phone.ask("undo").status_code == phone.ask("join", name="Bob").status_code == 409
    assert phone.sees()["you"] == "Ann"


def test_a_misspelt_name_leaves_the_roster_with_its_phone(table):
    desk = Organiser(table, ["Ann"])
    desk.phone("Bbo").tell("undo")
    desk.phone("Ann").tell("undo")
    assert [(p["name"], p["has_phone"]) for p in desk.sees()["players"]] == [("Ann", False)]


def test_a_lost_phone_is_replaced_only_when_the_desk_says_so(table):
    desk = Organiser(table, NAMES[:2], online=True)
    lost = desk.phone("Ann")
    desk.begin_heat()
    lost.play()
    found = desk.phone("ANN")
    found.game = lost.game
    assert (found.sees()["you"], found.snapshot()["you"]) == (None, None)
    assert desk.sees()["knocks"] == [found.sees()["knock"]]
    desk.tell("door", **found.sees()["knock"], let_in=True)
    assert (found.sees()["you"], found.snapshot()["you"]) == ("Ann", "Ann")
    assert (lost.sees()["farewell"], lost.snapshot()["you"]) == ("replaced", None)


def test_the_private_link_makes_organisers_until_it_is_revoked(table):
    desk = Organiser(table)
    desk.tell("link", secret=SECRET)
    second = Visitor(table, None, desk.tournament)
    second.tell("claim", secret=SECRET)
    second.tell("add", names="Ann")
    assert desk.fetch("log").json()["entries"][0]["by"] == "Organiser 2"
    desk.tell("revoke")
    assert second.ask("add", names="Bob").status_code == 403
    assert second.ask("claim", secret=SECRET).status_code == 403


def test_a_preview_that_is_no_longer_the_one_shown_does_not_start(table):
    desk = Organiser(table, NAMES[:7])
    desk.tell("seat")
    shown = desk.heat()
    desk.phone("Late")
    assert "has to be seated again" in desk.sees()["dropped_draft"]
    desk.tell("seat")
    assert desk.ask("start", heat=1, draft=shown["draft"]).status_code == 409
    assert [len(each["players"]) for each in desk.start()] == [4, 4]


def test_a_repeat_does_nothing_even_after_a_correction(table):
    desk = Organiser(table, NAMES[:4])
    (seated,) = desk.begin_heat()
    wrong = where(seated) | {"result": {"scores": scores_at(seated) | {"Ann": 30}}}
    desk.tell("result", key="first", **wrong)
    desk.settle()
    desk.tell("result", key="first", **wrong)
    assert desk.sees()["standings"][0]["name"] == "Ann"


def test_whoever_is_seated_in_the_final_stands_above_the_cut(table):
    desk = Organiser(table, NAMES[:8])
    desk.begin_heat()
    desk.settle()
    (final,) = desk.begin_heat(top=4)
    last = desk.sees()["standings"][-1]["name"]
    desk.tell("move", heat=2, player=last, table=1)
    lines = desk.sees("projector")["standings"]
    assert {line["name"] for line in lines[:5]} == {*final["players"], last}
    assert [line["rank"] for line in lines[:6]] == [None] * 5 + [6]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("\ufeff1. Ann\r\n2) Zoe\u0308  Li \r\n\r\n- Cy\r\n• Dee", ["Ann", "Zoë Li", "Cy", "Dee"]),
        ("Ann, Bob;Cy、太郎,", ["Ann", "Bob", "Cy", "太郎"]),
        ("1\tAnn\tLee\n2\tMeier, Bob", ["Ann Lee", "Meier, Bob"]),
    ],
)
def test_names_can_be_pasted_as_people_list_them(table, text, names):
    desk = Organiser(table, [text])
    desk.tell("add", names=f"{text}\nZed" if "\n" in text else f"{text},Zed")
    assert [player["name"] for player in desk.sees()["players"]] == [*names, "Zed"]
    assert "twice" in desk.ask("add", names="Max\nmax").json()["text"]


ODD_NAMES = ["=1+1", "007", "Zoë", 'a "b", c', "@x", "太郎", "Total", "1 May", "#1", "DNF", "bye"]


@pytest.mark.parametrize(
    "setup",
    [
        {},
        {"rank_by": "total_score"},
        {"points": {"3": [7, 2.5, 0], "4": [10, 9, 1, -1]}},
        {"game": "rhino_hero"},
    ],
)
def test_the_sheet_gives_the_same_ranking(table, tmp_path, setup):
    desk = Organiser(table, ODD_NAMES, **setup)
    for wishes in ({}, {}, {"top": 4}):
        for seated in desk.begin_heat(**wishes):
            figures = {name: 1 + len(name) % 3 for name in seated["players"]}
            result = {desk.sees()["about"]["by"]: figures, "forfeits": seated["players"][3:]}
            desk.tell("result", **where(seated), result=result)
    _, *arguments = desk.sees()["sheet_command"].split()
    (tmp_path / arguments[1]).write_bytes(sheet := desk.fetch("sheet").content)
    done = run_hornref(*arguments, "--json", cwd=tmp_path)
    assert done.returncode == 0, done.stderr.decode()
    assert json.loads(done.stdout)["standings"] == desk.fetch("record").json()["standings"]
    cells = {row["player"] for row in csv.DictReader(io.StringIO(sheet.decode("utf-8-sig")))}
    assert {"'=1+1", "'007", "'@x"} <= cells


def test_a_kill_loses_nothing_and_the_record_carries_on_elsewhere(table, db):
    with open_table(db) as first:
        desk = Organiser(first, NAMES[:8], title="Cup")
        desk.begin_heat()
        desk.settle()
        desk.tell("seat")
        desk.tell("switch", heat=2, table=2, online=True)
        seated, _ = desk.start()
        desk.phone(seated["players"][0]).report(scores_at(seated))
        record = desk.fetch("record").content
    with open_table(db, port=first.port):
        assert desk.fetch("record").content == record
    assert hornref.verify_tournament(json.loads(record))["valid"]

    there = Visitor(table)
    there.tournament = there.http.post("/api/tournaments/import", content=record).json()["id"]
    assert there.fetch("record").content == record
    tables = there.sees("desk")["heats"][1]["tables"]
    assert [(t["status"], t["online"]) for t in tables] == [("reported", False), ("open", True)]
    second = Visitor(table, None, there.tournament)
    second.tell("join", name=seated["players"][1])
    second.report(scores_at(seated))
    assert second.table()["status"] == "confirmed"


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-40], "is not JSON"),
        (lambda text: text.replace('"Ann":3', '"Ann":30'), "the replay gives"),
        (lambda text: '{"format": 1, "setup": {}}', "not the record of a tournament"),
    ],
)
def test_a_damaged_record_is_refused_with_its_cause(table, damage, cause):
    desk = Organiser(table, NAMES[:4])
    desk.begin_heat()
    desk.settle()
    refused = desk.http.post("/api/tournaments/import", content=damage(desk.fetch("record").text))
    assert (refused.status_code, cause in refused.json()["text"]) == (400, True)


@pytest.mark.parametrize("game", ["six_nimmt", "rhino_hero"])
def test_a_rehearsals_bots_report_and_dispute_and_one_comes_late(table, game):
    desk = Organiser(table, game=game, rehearse=True)
    tables = desk.begin_heat()
    for seated, status in zip(tables, ["confirmed", "disputed", *["confirmed"] * 2], strict=True):
        desk.wait_for_status(seated, status)
    first, *_ = desk.begin_heat(online=game == "six_nimmt")
    desk.wait_for_status(first, "confirmed")
    assert desk.heat()["unseated"] == ["Lotte"]
    assert hornref.verify_tournament(desk.fetch("record").json())["valid"]


def test_an_idle_tournament_is_cleared_away(db):
    with open_table(db, "--keep-days", 0.00002) as server:
        desk = Organiser(server)
        wait_until(lambda: desk.fetch("desk").status_code == 404, "the tournament to go")


def test_a_sleeping_phone_hears_of_its_seat_a_report_and_the_end(impatient, pushes):
    desk = Organiser(impatient, NAMES[:2], title="Cup")
    ann, bob = desk.phones(NAMES[:2]).values()
    mailbox = pushes.mailbox().subscribe(ann)
    (seated,) = desk.begin_heat()
    seat = mailbox.next()
    assert (seat["title"], seat["path"]) == ("Cup", f"/t/{desk.tournament}")
    assert seat["text"] == "Heat 1, table 1, with Bob."
    bob.report(scores_at(seated))
    assert mailbox.next()["text"] == "Bob has reported your table's result. Is it right?"
    desk.settle()
    desk.tell("finish")
    assert mailbox.next()["text"] == "The tournament is over. Your rank is 1."


def test_a_player_called_total_is_not_taken_for_their_tables_sum(table, tmp_path):
    desk = Organiser(table, scores := {"Ann": 1, "Bob": 2, "Total": 3})
    desk.begin_heat()
    desk.tell("result", heat=1, table=1, result={"scores": scores})
    (sheet := tmp_path / "sheet.csv").write_bytes(desk.fetch("sheet").content)
    lines = json.loads(run_hornref("standings", sheet, "--json").stdout)["standings"]
    assert [line["name"] for line in lines] == [*scores]


@pytest.mark.parametrize(
    ("setup", "result", "question"),
    [
        ({"game": "six_nimmt"}, {"scores": {"Ann": 5, "Bob": 65}}, "Nobody has more than 65"),
        ({"game": "six_nimmt"}, {"scores": {"Ann": 5, "Bob": 66}}, None),
        ({"game": "six_nimmt"}, {"scores": {"Ann": 5, "Bob": 6}, "forfeits": ["Bob"]}, None),
        ({"game": "six_nimmt", "options": {"rounds": 2}}, {"scores": {"Ann": 5, "Bob": 6}}, None),
        ({"game": "rhino_hero"}, {"places": {"Ann": 2, "Bob": 2}}, "Everyone has the same place"),
        ({"game": "rhino_hero"}, {"places": {"Ann": 2, "Bob": 1}}, None),
    ],
)
def test_a_likely_slip_is_queried_once_and_leaves_no_warning(table, setup, result, question):
    desk = Organiser(table, NAMES[:2], **setup)
    desk.begin_heat()
    asked = desk.tell("check", heat=1, table=1, result=result)["doubt"]
    assert asked.startswith(question) if question else asked is None
    desk.tell("result", heat=1, table=1, result=result)
    assert desk.sees()["warnings"] == []


@pytest.mark.parametrize("verb", ["result", "cancel-table"])
def test_a_finish_is_undone_with_every_table_as_it_was(table, verb):
    desk = Organiser(table, NAMES[:8])
    first, second = desk.begin_heat()
    result = {"result": {"scores": scores_at(first)}} if verb == "result" else {}
    desk.tell(verb, **where(first), **result)
    desk.settle(second)
    before = desk.sees()
    desk.tell("finish")
    for _ in range(2):
        desk.tell("resume")
    assert all(desk.sees()[key] == before[key] for key in ("about", "heats", "standings"))
    assert len(desk.begin_heat()) == 2
    assert hornref.verify_tournament(desk.fetch("record").json())["valid"]
