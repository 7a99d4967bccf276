"""Sheets to fill in, cuts and stages."""

import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from python_calamine import CalamineWorkbook

from hornref.cli import main
from tests.club.reading import read

HEAT = "heat,table,player,score\n1,1,Ida,1\n1,1,Tom,5\n1,1,Uli,9\n1,2,Val,2\n1,2,Wes,5\n1,2,Xia,8\n"
SEMI = "stage,heat,table,player,score\n2,2,1,Ida,9\n2,2,1,Tom,5\n2,2,1,Val,7\n"
SCHEDULE = "schedule list.txt --table-size 4 --results heat-*.csv"


@pytest.fixture(autouse=True)
def club_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("heat-1.csv", HEAT)
    write("list.txt", "Ida\nTom\nUli\nVal\nWes\nXia\n")


def write(name, text):
    Path(name).write_text(text, encoding="utf-8")


def run(command):
    return CliRunner().invoke(main, command, catch_exceptions=False)


def seated(result):
    return {name for table in json.loads(result.stdout)["tables"] for name in table["players"]}


@pytest.mark.parametrize("name", ["next.csv", "next.xlsx"])
def test_names_stay_text_in_a_new_sheet_and_read_back_the_same(name):
    names = ["=1+1", "@Al", "007", "1-2", "TRUE", "x;=A1", 'Lee, "Al"', "{=A1}", "http://a.b", "李"]
    write("list.txt", "\n".join('"{}"'.format(name.replace('"', '""')) for name in names))
    assert run(f"schedule list.txt --table-size 10 --sheet {name}").exit_code == 0
    (table,) = read(Path(name).read_bytes(), allow_unplayed=True).results
    assert sorted(table["players"]) == sorted(names)
    if name.endswith(".xlsx"):
        rows = CalamineWorkbook.from_path(name).get_sheet_by_index(0).to_python()
        assert [row[2] for row in rows[1:]] == table["players"]
    else:
        text = Path(name).read_text(encoding="utf-8")
        assert all(marked in text for marked in (",'=1+1,", ",'@Al,", ",'007,", "x;'=A1"))


def test_a_sheet_that_exists_stops_the_slips_too():
    write("slips.html", "as printed")
    assert run(f"{SCHEDULE} --sheet heat-1.csv --slips slips.html").exit_code == 1
    assert Path("slips.html").read_text() == "as printed"


def test_the_sheet_and_the_slips_carry_the_stage_and_ask_for_places():
    result = run(f"{SCHEDULE} --top 2 --pairing swiss --places --sheet f.csv --slips f.html")
    assert result.stdout.startswith("Stage 2, heat 2\n")
    lines = Path("f.csv").read_text(encoding="utf-8-sig").splitlines()
    assert lines == ["stage,heat,table,player,place", "2,2,1,Ida,", "2,2,1,Val,"]
    slips = Path("f.html").read_text()
    assert [word in slips for word in ("Stage 2", ">Place<", "Rounds")] == [True, True, False]


def test_an_evening_of_places_goes_on_in_places():
    write("heat-1.csv", "heat,table,player,place\n1,1,Ida,2\n1,1,Tom,1\n")
    run(f"{SCHEDULE} --sheet next.csv")
    assert "player,place" in Path("next.csv").read_text(encoding="utf-8")
    assert run("standings heat-1.csv").stdout.split("\n")[0].endswith("Games  Wins")
    assert "no scores to add up" in run("standings heat-1.csv --rank-by total_score").stderr


def test_a_drop_out_never_makes_the_cut_and_stays_in_the_standings():
    write("list.txt", "#Ida\nTom\nUli\nVal\nWes\nXia\n")
    result = run(f"{SCHEDULE} --top 3 --json")
    assert (seated(result), "Warning" in result.stderr) == ({"Val", "Tom", "Wes"}, False)
    assert "1  Ida" in run("standings heat-1.csv --entrants list.txt").stdout


def test_a_tie_at_the_cut_is_announced():
    result = run(f"{SCHEDULE} --top 3 --json")
    (lucky,), (unlucky,) = seated(result) - {"Ida", "Val"}, {"Tom", "Wes"} - seated(result)
    assert f'tie at the cut. Lots were drawn: "{lucky}" in, "{unlucky}" out.' in result.stderr


def test_a_stage_goes_on_with_its_own_players_and_the_others_draw_no_warning():
    write("heat-2.csv", SEMI)
    result = run(f"{SCHEDULE} --stage 2 --json")
    assert (seated(result), "Warning" in result.stderr) == ({"Ida", "Tom", "Val"}, False)
    assert "Warning" not in run("standings heat-*.csv --entrants list.txt").stderr
    assert run(f"{SCHEDULE} --top 2").stdout.startswith("Stage 3, heat 3")
    assert "give --stage 2. To open the next, give --top" in run(SCHEDULE).stderr


def test_a_cut_waits_for_the_last_table():
    write("heat-2.csv", "heat,table,player,score\n2,1,Ida,\n2,1,Tom,\n")
    assert run(f"{SCHEDULE} --top 2").exit_code == 1
    assert "no account of table 1 of heat 2" in run(f"{SCHEDULE} --top 2 --partial").stderr


@pytest.mark.parametrize("command", ["standings heat-*.csv --entrants list.txt", SCHEDULE])
def test_whoever_lacks_a_heat_is_named(command):
    write("heat-2.csv", "heat,table,player,score\n2,1,Ida,1\n2,1,Tom,2\n2,1,Val,3\n")
    write("list.txt", "Ida\nTom\nUli\nVal\nWes\n#Xia\n")
    said = run(command).stderr
    assert 'Warning: "Uli" and "Wes" have no score in heat 2.' in said
    assert 'Note: Not playing now: "Xia" has no score in heat 2.' in said


def test_a_sheet_may_come_through_a_pipe():
    assert "Ida" in CliRunner().invoke(main, "standings -", input=HEAT).stdout


def test_seating_a_heat_again_for_want_of_results_draws_a_warning():
    said = run("schedule list.txt --table-size 4 --sheet heat-2.csv").stderr
    assert "Warning: This seats heat 1 again" in said
    assert 'delete heat-2.csv and give --results "heat-*.csv"' in said
    Path("heat-2.csv").unlink()
    result = run(f"{SCHEDULE} --sheet heat-2.csv --strict")
    assert (result.exit_code, result.stdout[:6]) == (0, "Heat 2")


def test_a_correction_that_changes_a_cut_draws_a_warning_unless_that_player_had_left():
    write("heat-2.csv", SEMI)
    write("heat-1.csv", HEAT.replace("Tom,5", "Tom,15"))
    said = run("standings heat-*.csv").stderr
    assert '"Wes" would have made the cut to stage 2, and not "Tom"' in said
    write("list.txt", "Ida\nTom\n#Uli\nVal\n#Wes\n#Xia\n")
    assert run("standings heat-*.csv --entrants list.txt --strict").exit_code == 0


def test_several_evenings_at_once_draw_one_warning():
    for at, folder in enumerate(["may", "june", "july"]):
        Path(folder).mkdir()
        for name, rows in (("heat-1.csv", HEAT), ("final.csv", SEMI)):
            write(f"{folder}/{name}", re.sub(r"\d$", lambda n: f"{n[0]}{at}", rows, flags=re.M))  # noqa: B023
    result = run("standings */*.csv")
    (warning,) = re.findall("Warning: .*", result.stderr)
    assert (result.exit_code, "several evenings" in warning, "tab=" in warning) == (0, True, False)
