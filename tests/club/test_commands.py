"""`hornref schedule` and `hornref standings`."""

import json
import os
from pathlib import Path

import pytest
from click.testing import CliRunner

from hornref.cli import main
from hornref.cli.printing import print_table
from tests.support.programs import run_hornref

SHEET = "heat,table,player,score\n1,1,Ann,10\n1,1,Bob,10\n1,1,Zoë,40\n1,2,Dee,3\n1,2,Eve,9\n"
ENTRANTS = ["Ann", "Bob", "Zoë", "Dee", "Eve"]
RESULTS = [{"scores": {"Ann": 10, "Bob": 10, "Zoë": 40}}, {"scores": {"Dee": 3, "Eve": 9}}]
SCHEDULE = "schedule entrants.txt --table-size 3 --results scores.csv"


@pytest.fixture(autouse=True)
def club_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write("scores.csv", SHEET)
    write("entrants.txt", "\n".join(ENTRANTS))


def write(name, text, encoding="utf-8"):
    Path(name).write_text(text, encoding=encoding)


def run(command):
    return CliRunner().invoke(main, command, catch_exceptions=False)


def remarks(result):
    return [line for line in result.stderr.splitlines() if not line.startswith("Note: ")]


def test_the_standings_are_a_table_to_read():
    result = run("standings scores.csv")
    assert result.stderr.splitlines() == [
        'Note: scores.csv: Took heat from "heat", table from "table", player from "player", '
        'score from "score".',
        "Note: Read 1 heat, 2 tables and 5 players. The lowest score wins.",
    ]
    assert result.stdout.splitlines() == [
        "Rank  Name  Points  Games  Wins  Relative score  Mean score",
        "   1  Dee     1.00      1   1.0             0.5           3",
        "   2  Ann     0.75      1   0.5             0.5          10",
        "   2  Bob     0.75      1   0.5             0.5          10",
        "   4  Eve     0.00      1   0.0             1.5           9",
        "   5  Zoë     0.00      1   0.0             2.0          40",
    ]


@pytest.mark.parametrize(
    ("command", "settings"),
    [
        ("standings scores.csv", {}),
        ("standings scores.csv --tiebreaks none", {"tiebreaks": []}),
        ("standings scores.csv --tiebreaks Wins,mean-score", {"tiebreaks": ["wins", "mean_score"]}),
        (
            "standings scores.csv --points 5,3,1 --points 2.5,-1",
            {"points": {"3": [5, 3, 1], "2": [2.5, -1]}},
        ),
        (
            "standings scores.csv --rank-by total_score --highest-wins",
            {"rank_by": "total_score", "highest_wins": True},
        ),
        (SCHEDULE, {"table_size": 3}),
        (f"{SCHEDULE} --top 4 --pairing snake", {"table_size": 3, "top": 4, "pairing": "snake"}),
        (f"{SCHEDULE} --seed club", {"table_size": 3, "seed": "club"}),
        (
            f"{SCHEDULE} --pairing swiss --points 5,3,1 --points 0,0",
            {"table_size": 3, "pairing": "swiss", "points": {"3": [5, 3, 1], "2": [0, 0]}},
        ),
    ],
)
def test_json_is_the_answer_of_the_route(client, command, settings):
    request = {"entrants": ENTRANTS, "results": RESULTS, **settings}
    answer = client.post(f"/tournaments/{command.split()[0]}", json=request).json
    assert json.loads(run(f"{command} --json").stdout) == answer


def test_the_table_the_slips_and_the_json_show_one_seating():
    tables = [table["players"] for table in json.loads(run(f"{SCHEDULE} --json").stdout)["tables"]]
    lines = run(f"{SCHEDULE} --slips slips.html").stdout.splitlines()
    assert lines[0] == "Heat 2"
    assert [line.split() for line in lines[3:]] == [["1", *tables[0]], ["2", *tables[1]]]
    slips = Path("slips.html").read_text(encoding="utf-8")
    assert "Heat 2" in slips
    assert sorted(ENTRANTS, key=lambda name: slips.index(f">{name}<")) == tables[0] + tables[1]


def test_names_are_printed_whole_and_as_they_are_whatever_the_terminal():
    names = ["[bold]:smile:[/]", "李" * 64]
    write("entrants.txt", "\n".join(names))
    environment = {**os.environ, "COLUMNS": "20", "PYTHONIOENCODING": "cp1252"}
    printed = run_hornref("schedule", "entrants.txt", "--table-size", 2, env=environment).stdout
    assert sorted(printed.decode().splitlines()[-1].split()) == ["1", *names]


def test_one_encoding_serves_a_sheet_from_excel_and_a_list_from_notepad():
    write("scores.csv", SHEET.replace("Zoë", "Jiří"), "cp1250")
    write("entrants.txt", "\n".join(ENTRANTS).replace("Zoë", "Jiří"))
    result = run("standings scores.csv --entrants entrants.txt --encoding cp1250")
    assert (result.exit_code, remarks(result)) == (0, [])
    assert "Jiří" in result.stdout


@pytest.mark.parametrize("command", ["standings scores.csv", SCHEDULE])
@pytest.mark.parametrize("twin", ["ZOË", "Zoe", "Zøe"])
def test_names_that_differ_only_in_case_or_accents_draw_a_warning(command, twin):
    write("scores.csv", f"{SHEET}2,1,Ann,1\n2,1,{twin},2\n")
    result = run(f"{command} --json")
    assert (result.exit_code, bool(json.loads(result.stdout))) == (0, True)
    assert f'"Zoë" (line 4) and "{twin}" (line 8) differ only in case or accents' in result.stderr


def test_a_likely_misspelling_draws_a_warning_and_with_entrants_is_refused():
    write("scores.csv", f"{SHEET}2,1,Bob,1\n2,1,Anne,2\n")
    warned, refused = (
        run(f"standings scores.csv {more}") for more in ("", "--entrants entrants.txt")
    )
    assert (warned.exit_code, refused.exit_code, refused.stdout) == (0, 1, "")
    assert remarks(warned)[0] == (
        'Warning: scores.csv, line 8: "Anne" counts as a new player. Did you mean "Ann"?'
    )
    assert remarks(refused) == [
        'Error: scores.csv, line 8: "Anne" is not one of the entrants. Did you mean "Ann"?'
    ]


def test_similar_names_in_one_heat_are_two_people():
    write("scores.csv", SHEET.replace("Bob", "Anne"))
    assert remarks(run("standings scores.csv")) == []


def test_a_drop_out_is_noted_and_not_seated():
    write("entrants.txt", "\n".join(ENTRANTS[1:]))
    result = run(SCHEDULE)
    assert (result.exit_code, "Ann" in result.stdout) == (0, False)
    assert result.stderr.endswith('"Ann" is not one of the entrants, and counts as a drop-out.\n')


def test_the_standings_ask_for_a_drop_out_to_be_listed():
    write("entrants.txt", "\n".join(ENTRANTS[1:]))
    result = run("standings scores.csv --entrants entrants.txt")
    assert (result.exit_code, result.stdout) == (1, "")
    assert remarks(result)[0].startswith(
        'Error: scores.csv, line 2: "Ann" is not one of the entrants.'
    )
    assert result.stderr.endswith("For the standings, list the drop-outs too.\n")


def test_mixed_seats_a_heat_in_advance_but_swiss_needs_the_scores():
    write("scores.csv", f"{SHEET}2,1,Ann,\n2,1,Eve,\n")
    assert run(SCHEDULE).stdout.startswith("Heat 3")
    assert 'line 7: "Ann" has no score' in run(f"{SCHEDULE} --pairing swiss").stderr


@pytest.mark.parametrize(
    ("command", "status", "cause"),
    [
        ("standings scores.csv --points 5,3,1", 1, "table of 2, so give --points with 2 numbers"),
        ("standings scores.csv --points 5,nan", 2, "not a list of numbers"),
        ("standings scores.csv --points 5", 2, "a number for each of 2 to 10"),
        ("standings scores.csv --points 5,1 --points 4,1", 2, "two lists"),
        ("standings scores.csv --tiebreaks win", 2, 'Did you mean "wins"?'),
        ("standings scores.csv --tiebreaks wins,wins", 1, '--tiebreaks repeats "wins"'),
        ("standings scores.csv --encoding base64", 2, "not a code page"),
        ("standings scores.csv --encoding undefined", 2, "not a code page"),
        ("standings entrants.txt", 1, "entrants.txt: There is no header"),
        ("standings scores.csv --column plaeyr=Who", 2, 'Did you mean "player"?'),
        ("standings scores.csv --column player=Who", 1, 'the files have "heat", "table"'),
        ("standings scores.csv --where Juniors", 2, "HEADING=VALUE"),
        ("standings scores.csv --where Division=Juniors", 1, 'names the column "Division"'),
        ("standings scores.csv scores.csv", 1, "would count twice"),
        ("standings heat-*.csv", 1, "Cannot read heat-*.csv"),
        ("standings - --watch", 2, "not standard input"),
        ("standings scores.csv --html scores.csv", 2, "end the name in .html"),
        ("standings scores.csv --csv scores.csv", 1, "scores.csv exists already"),
        ("standings scores.csv --csv out.txt", 2, "end the name in .csv"),
        (f"{SCHEDULE} --sheet scores.csv", 1, "scores.csv exists already"),
        (f"{SCHEDULE} --sheet next.ods", 2, "end the name in .csv or .xlsx"),
        (f"{SCHEDULE} --stage 3", 1, "no stage 3 yet"),
        ("standings missing.csv", 2, "missing.csv"),
        ("schedule entrants.txt --table-size 2", 1, "--table-size of 2 would leave one"),
        (f"{SCHEDULE} --slips scores.csv", 2, "end the name in .html"),
        (f"{SCHEDULE} --slips missing/slips.html", 1, "Cannot write missing/slips.html"),
    ],
)
def test_a_refusal_names_its_cause_and_changes_no_file(command, status, cause):
    result = run(command)
    assert (result.exit_code, result.stdout) == (status, "")
    assert cause in result.stderr
    assert Path("scores.csv").read_text(encoding="utf-8") == SHEET


def test_points_that_rise_with_the_place_draw_a_warning():
    result = run("standings scores.csv --points 1,2,3 --points 2,1")
    assert remarks(result) == [
        "Warning: --points 1,2,3 gives the last more than the first, and the most points win."
    ]


def test_no_name_reverses_the_text_direction_of_its_line(capfd):
    print_table(["Name", "Points"], [["\u202eevil", "12"]])
    assert capfd.readouterr().out.split() == ["Name", "Points", "evil", "12"]


@pytest.mark.parametrize("command", ["standings scores.csv", SCHEDULE])
def test_strict_makes_any_warning_a_failure(command):
    assert run(f"{command} --strict").exit_code == 0
    assert run(f"{command} --strict --points 1,2,3 --points 2,1").exit_code == 1
    write("scores.csv", SHEET.replace("40", "400"))
    lenient, strict = run(command), run(f"{command} --strict")
    assert (lenient.exit_code, strict.exit_code, strict.stdout) == (0, 1, lenient.stdout)


def test_the_standings_are_written_as_a_spreadsheet_in_which_names_stay_text():
    write("scores.csv", SHEET.replace("Dee", "=1+1"))
    # The second run finds the file that the first has written.
    for _ in range(2):
        assert run("standings *.csv --csv out.csv --strict").exit_code == 0
    assert Path("out.csv").read_text(encoding="utf-8-sig").splitlines()[:3] == [
        "rank,name,points,games,wins,relative_score,mean_score,stage,total_score",
        "1,'=1+1,1,1,1,0.5,3,1,3",
        "2,Ann,0.75,1,0.5,0.5,10,1,10",
    ]


def test_the_lock_file_of_an_open_workbook_is_left_aside():
    write("~$scores.xlsx", "\x05Clerk\0")
    assert run("standings scores.csv ~$scores.xlsx").stdout == run("standings scores.csv").stdout
