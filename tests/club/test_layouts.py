"""Sheets that the round trip does not write, and those that can be read in two ways."""

import io
import time
import zipfile

import pytest
import xlsxwriter

from hornref.club import words
from hornref.club.files.storage import File
from hornref.club.report import Unusable
from tests.club.reading import mistakes, ods, read, xlsx
from tests.club.writing import as_csv

HEADER = "heat,table,player,score"
PAIRS = [{"scores": {"Ida": 1, "Tom": 2}}, {"scores": {"Uli": 3, "Val": 4}}]
FOUR = [{"scores": {"Ida": 1, "Tom": 2, "Uli": 3, "Val": 4}}]
AGAIN = [{"scores": {"Ida": 1, "Tom": 2}}, {"scores": {"Ida": 3, "Tom": 4}}]
ADDED = [{"scores": {"Ida": 4, "Tom": 6}}]
PLACED = [{"places": {"Ida": 1, "Tom": 2}}]
ROWS = [["table", "player", "score"], [1, "Ida", 1], [1, "Tom", 2]]


def text(rows):
    return rows.replace(" / ", "\n")


@pytest.mark.parametrize(
    ("rows", "results"),
    [
        (f"{HEADER} / 1,T1,Ida,1 / Heat 1,Tisch 1,Tom,2 / 1st,table one,Uli,3 / R1,1.,Val,4", FOUR),
        (f"{HEADER} / 1,A,Ida,1 / 1,Table a,Tom,2 / 1,B1,Uli,3 / 1,b-1,Val,4", PAIRS),
        ("Table 1 / Name,Score / Ida,1 / Tom,2 / Table 2 / Uli,3 / Val,4", PAIRS),
        ("Table 1,,Table 2, / Name,Score,Name,Score / Ida,1,Uli,3 / Tom,2,Val,4", PAIRS),
        ("Player 1,Score 1,Player 2,Score 2 / Ida,1,Tom,2 / Ida,3,Tom,4", AGAIN),
        (",Ida,Tom / 1,1,2 / 2,3,4", AGAIN),
        ("Home,Away,Home score,Away score / Ida,Tom,1,2 / Tom,Ida,4,3", AGAIN),
        (
            "Date,Player,Opponent,Score,Opponent score / 1.2.31,Ida,Tom,1,2 / 1.2.31,Uli,Val,3,4",
            PAIRS,
        ),
        ("Table,Player,Opponent,Score,Opponent score / 1,Ida,Tom,4,6 / 1,Tom,Ida,6,4", ADDED),
        ("Table,Name,Score,Team,Team score / 1,Ida,4,Red,20 / 1,Tom,6,Blue,31", ADDED),
        ("Date,1st,Score,2nd,Score / 1.2.31,Ida,9,Tom,2", PLACED),
        ("Table 1 / 1. Ida 1 / 2. Tom (2) / Table 2 / 1. Uli: 3 / 2. Val - 4", PAIRS),
        ("Game,Sala,Mano / 1,40,17", [{"scores": {"Sala": 40, "Mano": 17}}]),
        ("Date,p1,p2,p1 points,p2 points / 46034,Ida,Tom,1,2 / 46034,Ida,Tom,3,4", AGAIN),
        ("Heat,Table,Seat 1,Score 1,Seat 2,Score 2 / 1,1,Ida,1,Tom,2 / 1,2,Uli,3,Val,4", PAIRS),
        ("Heat,Table,Player A,Score A,Player B,Score B / 1,1,Ida,1,Tom,2 / 1,2,Uli,3,Val,4", PAIRS),
        ("Heat,Table,Player,Score,Player2,Score2 / 1,1,Ida,1,Tom,2 / 1,2,Uli,3,Val,4", PAIRS),
        ("Table,Player 1,Player 1 score,Player 2,Player 2 score / 1,Ida,4,Tom,6", ADDED),
        ("Table,Seat 1 name,Seat 1 score,Seat 2 name,Seat 2 score / 1,Ida,4,Tom,6", ADDED),
        ("Table,Player 1,Score,Player 2,Score / 1,Ida,1,Tom,2 / 2,Uli,3,Val,4", PAIRS),
        ("Name,Table,Heat 1,Table,Heat 2 / Ida,1,1,1,3 / Tom,1,2,1,4", AGAIN),
        ("| Table | Name | Score | / |---|:--|--:| / | 1 | Ida | 4 | / | 1 | Tom | 6 |", ADDED),
        ("Id,Name,Your name,Table,Score / 1,,Ida,1,4 / 2,,Tom,1,6", ADDED),
        ("Week,Table,Name,Score / 1,1,Ida,1 / 1,1,Tom,2 / 2,1,Ida,3 / 2,1,Tom,4", AGAIN),
        (
            "Mesa,Nombre,Primer apellido,Segundo apellido,Puntos / 1,Ana,Gil,Paz,4 / 1,Ana,Rey,,6",
            [{"scores": {"Ana Gil Paz": 4, "Ana Rey": 6}}],
        ),
        ("Name,T1,R1,T2,R2,Total / Ida,1,1,1,3,4 / Tom,1,2,1,4,6 / Uli,-,-,,,0", AGAIN),
        ("Name,Tisch 1,Punkte 1,Tisch 2,Punkte 2 / Ida,1,1,1,3 / Tom,1,2,1,4", AGAIN),
        ("Table,Name,Heat 1,Heat 2,Total / 1,Ida,1,3,4 / 1,Tom,2,4,6", AGAIN),
        ("```csv / Ida,Tom / 3,4 / 1,2 / ```", AGAIN[::-1]),
        ("No.,Di,Ton / 1,3,4", [{"scores": {"Di": 3, "Ton": 4}}]),
        ("Ida,Tom / 3,4 / 1,2", AGAIN[::-1]),
        ("Game,Ida,Tom,Uli,Notes / 1,1,2,-,close / 2,3,4,, / Total,4,6,,", AGAIN),
        ("Heat,Round,Ida,Tom / 1,1,1,2 / 1,2,3,4", ADDED),
        ("heat,table,player,R1,R2,R3 / 1,1,Ida,1,3, / 1,1,Tom,2,4,", ADDED),
        ("heat,table,player,R1,R2,Total / 1,1,Ida,1,3,4 / 1,1,Tom,2,4,6", ADDED),
        (f"{HEADER},name,points,round,place / 1,1,Ida,4,I,9,a,2 / 1,1,Tom,6,T,9,b,1", ADDED),
        (
            f"{HEADER} / 1,1,Ida,1 / 1,1,Tom,2 / player,score,heat,table / Uli,3,1,2 / Val,4,1,2",
            PAIRS,
        ),
        (
            f"{HEADER} / Heat 1,Table 1,Player 1, / Heat 1,Table 1,Player 2,",
            [{"players": ["Player 1", "Player 2"]}],
        ),
        (
            f"{HEADER},category / 1,1,Ida,1,U12 / 1,1,Tom,2,Open / 1,1,Uli,3,Open / 1,1,Val,4,Open",
            FOUR,
        ),
        (f"{HEADER},club / 1,1,Ida,1,Ulm / 1,1,Tom,2,Ulm / 1,1,Uli,3,Ely / 1,1,Val,4,Ely", FOUR),
        (
            "Which round?,Which table did you play at?,What is your name?,Your score (0-66)"
            " / 1,1,Ida,4 / 1,1,Tom,6",
            ADDED,
        ),
        ("Game,Name,Score / 1,Ida,1 / 1,Tom,2 / 2,Ida,3 / 2,Tom,4", AGAIN),
        ("Date,Game,Name,Score / 1.2.31,1,Ida,1 / ,,Tom,2 / 8.2.31,1,Ida,3 / ,,Tom,4", AGAIN),
        ("Date,Name,R1,R2 / 1.2.2031,Ida,1,3 / 1.2.2031,Tom,2,4", ADDED),
        ("Date,Table,Name,Score / 1.2.31,1,Ida,1 / ,,Tom,2 / 8.2.31,1,Ida,3 / ,,Tom,4", AGAIN),
        ("Seat 1,,Seat 2, / Name,Score,Name,Score / Ida,1,Tom,2 / Ida,3,Tom,4", AGAIN),
        ("a_name,a_pts,b_name,b_pts / Ida,4,Tom,6", ADDED),
        ("1st,1st score,2nd,2nd score / Ida,4,Tom,6", PLACED),
        ("Winner,Loser / Ida,Tom", PLACED),
        ("Gold,Silver,Last / Ida,,Tom", PLACED),
        (
            "Table,Player,Score / 1,Ida,4 / 1,Tom,6 / Table,Name,Points / 2,Uli,3 / 2,Val,4",
            ADDED + PAIRS[1:],
        ),
        ("Table,First,Last,Score / 1,Ida,,4 / 1,Tom,,6", ADDED),
        ("Date,Ida,Tom / 3 May,1st,2nd", PLACED),
        ("Spring cup / Table 1 / 1. Ida / 2. Tom", PLACED),
        (",Ida,Tom / Round 1,1,2 / Round 2,3,4 / Total,4,6 / Place,1st,2nd", ADDED),
        ("Table 3 / Name,Round 1,Round 2,Sum,Place / Ida,1,3,4,1 / Tom,2,4,6,2", ADDED),
        ("Table 1 / Game,Ida,Tom / 1,1,2 / Table 2 / Game,Uli,Val / 1,3,4", PAIRS),
        ("Rundennummer;Tisch-Nr.;Spieler/in;Gesamtpunkte / 1;1;Ida;4 / 1;1;Tom;6", ADDED),
    ],
)
def test_a_sheet_gives_its_results(rows, results):
    assert read(text(rows), allow_unplayed=True).results == results


DIVIDED = "{},heat,table,player,score / A,1,1,Ida,1 / A,1,1,Tom,2 / B,1,1,Uli,3 / B,1,1,Val,4"
TWO = f"{HEADER} / 1,1,Ida,1 / 1,1,Tom,2"


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        (
            "heat,table,round,player,score / 1,1,1,Ida,1 / 1,1,1,Tom,2 / 1,1,2,Ida,3",
            "no score in round 2",
        ),
        ("heat,table,round,player,score / 1,1,1,Ida,1 / 1,1,1,Tom,2 / 1,1,1,Ida,3", "twice"),
        ("heat,table,player,R1,R2 / 1,1,Ida,1,3 / 1,1,Tom,2,", '"Tom" has no score'),
        ("Name,T1,R1,T2,R2 / Ida,1,1,1,3 / Tom,1,2,,4", "no table"),
        (
            "heat,table,Name,Score,Name,Score / 1,1,Ida,1,Tom,2 / 1,1,Uli,3,Val,4",
            "both have table 1",
        ),
        ("heat,table,player,place / 1,1,Ida,1 / 1,1,Tom,3", "Is a row missing?"),
        ("heat,table,player,place / 1,1,Ida,1 / 1,1,Tom,31", "not from 1 to 10"),
        (f"{HEADER},forfeit / 1,1,Ida,1,maybe / 1,1,Tom,2,", "yes, no or empty"),
        (f"stage,{HEADER} / 2,5,1,Ida,1 / 2,5,1,Tom,2 / ,5,1,Uli,3 / ,5,1,Val,4", "no stage"),
        (f"stage,{HEADER} / 0,1,1,Ida,1 / 0,1,1,Tom,2", "Stages run from 1"),
        (f"{HEADER} / 1,1,Ida,1 / 1,1,Tom,2¹", "not a whole number"),
        (DIVIDED.format("Klasse"), '"A" for "Ida" (line 2)'),
        (f"Old / {TWO} / Young / 1,1,Uli,3 / 1,1,Val,4", "could be 2 tables"),
        (f"{TWO} / 1,#N/A,Uli,3 / 1,#N/A,Val,4", "error of a formula"),
        ("Date,Name,Score / 1.2.2031,Ida,1 / 1.2.2031,Tom,", '"Tom" has no score'),
        ("Date,1st,2nd,3rd / 1.2.2031,Ida,,Tom", "Is a row missing?"),
        ("Game,Ida,Tom / 1,#N/A,#N/A / 2,3,4", "error of a formula"),
        ("Game,Ida,Tom / 1,1,away / 2,3,4", '"Tom" has the score "away"'),
    ],
)
def test_a_slip_is_refused(rows, cause):
    assert cause in mistakes(text(rows))[0]


@pytest.mark.parametrize(
    ("rows", "doubt"),
    [
        (f"stage,{HEADER} / Early,1,1,Ida,1 / Early,1,1,Tom,2", "number the stages"),
        (f"{TWO} / 1,2,Wim,1 / 1,2,Xia,2 / {HEADER} / 1,1,Uli,3 / 1,1,Val,4", "in several places"),
        ("Ida,Tom / 5,2 / 3,4 / 8,6", "sums of those above, and is left aside"),
        ("Game,Ida,Tom / 1,5,2 / 2,3,4 / 3,8,6", "sums of those above, and counts"),
        (f"{TWO} / 1,spare,Uli,3 / 1,spare,Val,4", '"spare" counts as a table'),
        (f"{TWO} / 1,1,no show,0", '"no show" counts as a player'),
        (f"Uli,9 / {TWO}", '"Uli 9" is not used'),
        (f"{HEADER},Time penalty / 1,1,Ida,1,5 / 1,1,Tom,2,", '"5" for "Ida" (line 2)'),
        (f"{HEADER},Notes / 1,1,Ida,1,ging früher / 1,1,Tom,2,", '"ging früher" for "Ida"'),
        (f"{HEADER},Paid / 1,1,Ida,0,no show / 1,1,Tom,2,yes", '"no show" for "Ida"'),
        ("Game,Ida,Tom,Rounds played / 1,24,31,4 / 2,66,9,3", '"Rounds played" counts as a player'),
        ("Game,Ida,Tom,Kitty / 1,24,31,5 / 2,66,9,5 / 3,2,17,5", '"Kitty" counts as a player'),
        ("Game,Ida,Tom,Goes / 1,24,31,4 / 2,66,9,5 / 3,12,17,3", '"Goes" counts as a player'),
        ("Game,Ida,Tom / 1,24,31 / 2,66,9 / Wins,1,1", "no number, but counts"),
        ("Game,Ida,Tom / 1,24,0 / 2,66,0 / 3,31,41", '"Tom" has 0 in 2 games'),
        ("Game,Mesa,Ida,Tom / 1,2,10,30 / 2,1,12,20", '"Mesa" is taken for the table'),
        ("p1,p2,p3,p1 points,p2 points,p3 points / Ida,Tom,n/a,12,30,0", '"n/a" counts as a'),
        (
            "Date,Name,Opponent,Score / 1.2.31,Ida,Tom,1 / 1.2.31,Tom,Ida,2"
            " / 1.2.31,Uli,Val,3 / 1.2.31,Val,Uli,4",
            "count as one table",
        ),
        (f"{HEADER},Winner / 1,1,Ida,1,Al / 1,1,Tom,2,Al", '"Al" for "Ida"'),
        ("Table,Name,Heat 1,Heat 2,Total / 1,Ida,1,3,4 / 1,Tom,2,4,9", '"9" for "Tom"'),
        ("Rank,Table,Name,Heat 1,Heat 2 / 2,1,Ida,1,3 / 1,1,Tom,2,4", "--highest-wins"),
        ("heat,table,player,R1,R2,Total / 1,1,Ida,1,3,4 / 1,1,Tom,,,0", "a round is missing"),
        ("Date,Game,Ida,Tom / 1.2.2031,Take 5,1,2 / 1.2.2031,Azul,3,4", '"Azul" on line 3'),
        (f"{HEADER} / Final,1,Ida,1 / Final,1,Tom,2", '--column stage="final"'),
        (f"{HEADER},place / 1,1,Ida,5,1 / 1,1,Tom,2,2", "give --highest-wins"),
        (f"{TWO} / 1,2,Wim,1 / 1,2,Xia,2 /  / 1,1,Uli,3 / 1,1,Val,4", "in several places"),
        (f"{TWO} / 1,1,Average,2", '"Average" counts as a player'),
        ("Table,Name,Heads eaten,Points / 1,Ida,4,2 / 1,Tom,6,1", '--column score="Heads eaten"'),
        ("Table,Name,Heat 1,Heat 2,Final / 1,Ida,1,3,9 / 1,Tom,2,4,0", '"Final". It has "9"'),
        ("heat,table,player,R1,R2,Total / 1,1,Ida,1,3,4 / 1,1,Tom,2,4,9", "add up to 6"),
        (f"{TWO} /  / {HEADER} / 1,1,Uli,3 / 1,1,Val,4 / 1,2,Wim,1 / 1,2,Xia,2", "several places"),
        ("Game,Ida,Tom / 1,2,5 / 2,9,5 / 3,12,20", "--running-totals"),
        ("heat,table,player,R1,R2,Total / 1,1,Ida,?,4,4 / 1,1,Tom,2,4,6", "The total counts"),
        (
            f"{HEADER},Lot / 1,1,Ida,1,A / 1,1,Tom,2,B / 1,1,Uli,3,A / 1,1,Val,4,B",
            "--where Lot",
        ),
    ],
)
def test_a_doubt_is_voiced(rows, doubt):
    (warning,) = read(text(rows)).warnings
    assert doubt in warning


@pytest.mark.parametrize(
    "rows",
    [
        f"{HEADER} / 1,1,Ida,4 / 1,1,Tom,6 / 1,1,Uli,dnf",
        f"{HEADER},forfeit / 1,1,Ida,4,no / 1,1,Tom,6, / 1,1,Uli,,x",
    ],
)
def test_a_forfeit_without_a_score_gets_the_tables_worst(rows):
    assert read(text(rows)).results == [
        {"scores": {"Ida": 4, "Tom": 6, "Uli": 6}, "forfeits": ["Uli"]}
    ]
    assert read(text(rows), highest_wins=True).results[0]["scores"]["Uli"] == 4


def test_running_totals_that_fall_are_not_taken_in_silence():
    rounds = "heat,table,player,R1,R2 / 1,1,Ida,9,4 / 1,1,Tom,2,6"
    (warning,) = read(text(rounds), running_totals=True).warnings
    assert 'The totals of "Ida" fall' in warning
    heats = f"{TWO} / 1,1,Uli,5 / 2,1,Ida,3 / 2,1,Uli,4"
    assert "no running totals" in mistakes(text(heats), running_totals=True)[0]


def test_a_first_stage_after_a_later_one_is_doubted():
    rows = f"stage,{HEADER} / 2,2,1,Ida,1 / 2,2,1,Tom,2 / 1,3,1,Ida,3 / 1,3,1,Tom,4"
    (warning,) = read(text(rows)).warnings
    assert "heat 3 counts for stage 1" in warning


@pytest.mark.parametrize("rows", ["1,Freilos,Uli,0", "1,,Uli,BYE", "1,2,Uli,0 / 1,2,(bye),"])
def test_a_bye_is_no_game_and_no_absence(rows):
    sheet = read(text(f"{HEADER} / 1,1,Ida,4 / 1,1,Tom,6 / {rows}"))
    assert (sheet.results, sheet.heats) == (ADDED, [{"Ida", "Tom", "Uli"}])


def test_dates_above_scores_are_heats():
    sheet = read(text("Name,6 May,13 May,Total / Ida,1,3,4 / Tom,2,,2"), rank_by="total_score")
    assert (sheet.heats, sheet.warnings) == ([{"Ida", "Tom"}, {"Ida"}], [])


@pytest.mark.parametrize("at", [1, 2, 3])
def test_a_column_of_scores_is_a_player_whatever_its_heading_means(at):
    """Or, where nothing but the word could tell, something is said."""
    ours = {"stage", "heat", "table", "round", "game", "total"}
    for word in sorted(set().union(*words.HEADINGS.values(), words.NUMBER_SIGNS) - ours):
        rows = [["Spiel", "Ida", "Tom"], [1, 20, 31], [2, 44, 9]]
        for row, cell in zip(rows, [word.title(), 7, 52], strict=True):
            row.insert(at, cell)
        try:
            sheet = read(as_csv(rows))
        except Unusable as refusal:
            assert at != 2, refusal  # noqa: PT017
            continue
        assert word.title() in sheet.names or (at != 2 and sheet.warnings), word


@pytest.mark.parametrize(
    "rows",
    [
        "Rank,Table,Name,Heat 1,Heat 2,Total,Average / 1,1,Ida,1,4,5,2.5 / 2,1,Tom,9,2,11,5.5",
        f"No.,Date,{HEADER},Club,Seat / 1,1.2.31,1,1,Ida,4,Ulm,2 / 2,1.2.31,1,1,Tom,6,Ely,1",
        f"{HEADER},Winner,Status / 1,1,Ida,4,Ida,ok / 1,1,Tom,6,Ida,ok",
        "heat,table,player,R1,R2,R3,Total / 1,1,Ida,2,5,40,40 / 1,1,Tom,20,22,25,25",
        f"{HEADER},Place / 1,1,Ida,4,1 / 1,1,Tom,4,1",
        f"{HEADER},Mitgliedsnummer,Date of birth / 1,1,Ida,4,71,1.2.90 / 1,1,Tom,6,13,",
        "Date,1st,Score,2nd,Score / 1.2.31,Ida,9,Tom,-2",
        "Game,K,N,T / 1,12,3,7 / 2,5,30,18",
        "Game,Ida,Tom,Total points / 1,12,3,15 / 2,5,30,35",
        "Game,Ida,Tom / 1,12,3 / 2,5,30 / Total,17,33 / Average,8.5,16.5 / Place,1,2",
        "Game,Ida Berg,Tom Ek,Uli Roth,Winner / 1,3,3,9,Ida & Tom / 2,5,30,1,Uli",
        "Player 1,Player 2,Score 1,Score 2,Winner / Ida,Tom,12,3,2",
        "Date,1st,2nd,3rd / 1.2.31,Ida,Tom,Uli / 8.2.31,Uli,Ida,",
    ],
)
def test_what_is_harmless_or_bears_the_scores_out_draws_no_warning(rows):
    assert read(text(rows)).warnings == []


@pytest.mark.parametrize("title", ["Room", "Year", "Bonus", "Duration", "Penalty", "Sala"])
def test_what_is_nobody_at_the_edge_of_a_pad_does_not_play(title):
    """Sala could be somebody, but would hardly score the same each time."""
    sheet = read(text(f"Game,Ida,Tom,{title} / 1,1,2,12 / 2,3,4,{12 if title == 'Sala' else 5}"))
    (warning,) = sheet.warnings
    assert (sheet.results, f'--column player="{title}"' in warning) == (AGAIN, True)


def test_a_name_struck_out_as_rich_text_and_a_row_without_height_are_seen():
    content = io.BytesIO()
    with xlsxwriter.Workbook(content) as book:
        tab, struck = book.add_worksheet(), book.add_format({"font_strikeout": True})
        for at, row in enumerate([*ROWS, [1, "", 3], [1, "Val", 4]]):
            tab.write_row(at, 0, row)
        tab.write_rich_string(3, 1, struck, "Uli", " (ill)")
        tab.set_row(4, 0)
    sheet = read(content.getvalue(), where=[("struck", "no"), ("hidden", "no")])
    assert sheet.results == PAIRS[:1]


@pytest.mark.parametrize("title", ["Status", "Bemerkung", "Uwagi"])
def test_a_status_that_means_a_forfeit_is_one(title):
    sheet = read(text(f"{HEADER},{title} / 1,1,Ida,0,No show / 1,1,Tom,6,"))
    assert sheet.results == [{"scores": {"Ida": 0, "Tom": 6}, "forfeits": ["Ida"]}]


def test_a_sum_of_empty_rounds_is_no_score():
    rows = text("heat,table,player,R1,R2,Total / 1,1,Ida,,,0 / 1,1,Tom,,,0")
    assert read(rows, partial=True).results == [{"players": ["Ida", "Tom"]}]


def test_an_error_cell_of_a_workbook_is_no_empty_cell():
    content = io.BytesIO()
    with xlsxwriter.Workbook(content, {"in_memory": True}) as book:
        tab = book.add_worksheet()
        for at, row in enumerate(
            [["heat", "table", "player", "R1", "R2"], [1, 1, "Ida", 1], [1, 1, "Tom", 2]]
        ):
            tab.write_row(at, 0, row)
        tab.write_formula("E2", "=1/0", value="#DIV/0!")
    assert '"Ida" has the score "#DIV/0!", which is the error' in mistakes(content.getvalue())[0]


def test_a_workbook_whose_marks_cannot_be_read_says_so():
    broken = changed(xlsx({"A": ROWS}), "xl/styles.xml", b'<sz val="11"/>', b'<sz val="big"/>')
    sheet = read(broken)
    assert (sheet.results, "--column ignore=hidden" in sheet.warnings[0]) == (PAIRS[:1], True)
    assert read(broken, columns=[("ignore", "hidden")]).warnings == []


def test_a_file_of_numbers_is_to_be_exported():
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        archive.writestr("Index/Document.iwa", "")
    assert "Export it" in mistakes(content.getvalue())[0]


def test_page_breaks_among_rows_in_no_order_are_not_refused():
    above, below = (
        " / ".join(f"1,{table},{table}{seat},1" for seat in seats for table in "ABC")
        for seats in ("ab", "cd")
    )
    sheet = read(text(f"{HEADER} / 1,D,Ida,1 / {above} / {HEADER} / {below} / 1,D,Tom,2"))
    assert [len(result["scores"]) for result in sheet.results] == [2, 4, 4, 4]


def test_places_and_stages_are_read():
    rows = (
        "Stage,Heat,Table,Name,Place / 1,1,1,Ida,1st / 1,1,1,Tom,2. / 2,1,1,Ida,=1 / 2,1,1,Tom,=1"
    )
    sheet = read(text(rows))
    assert sheet.results == [
        {"places": {"Ida": 1, "Tom": 2}},
        {"places": {"Ida": 1, "Tom": 1}, "stage": 2},
    ]
    assert (sheet.next_heat, "Place 1 wins" in sheet.notes) == (3, True)


def test_the_columns_left_aside_are_named_even_without_a_heading():
    sheet = read(text(f"{HEADER},fine,,place, / 1,1,Ida,4,20,late,1, / 1,1,Tom,6,,,2,"))
    assert 'Left aside: "fine", column F, "place".' in sheet.notes


def test_tabs_that_hold_no_heat_are_left_aside_by_name():
    tabs = {"Heat 1": ROWS, "Sign-up": [["Name"], ["Ida"]], "Standings": ROWS, "Old": ROWS}
    sheet = read(
        xlsx(tabs | {"Sheet5": [["Rank", "Name", "Points"], [1, "Ida", 1]]}, hidden=["Old"])
    )
    assert sheet.results == PAIRS[:1]
    said = "\n".join([sheet.notes, *sheet.warnings])
    assert all(f'"{name}"' in said for name in ("Sign-up", "Standings", "Old", "Sheet5"))


@pytest.mark.parametrize(
    "rows",
    [
        [["Players", "1st", "2nd"], [3, 5, 3], [4, 6, 4]],
        [["Table", "Winner", "Runner-up"], [1, "Ida", "Tom"]],
        [["Name", "Jan", "Feb"], ["Ida", 5, 5], ["Tom", 5, 0]],
    ],
)
def test_a_tab_of_points_winners_or_fees_is_no_further_heat(rows):
    scores = [["Player", "Heat 1"], ["Ida", 1], ["Tom", 2]]
    sheet = read(xlsx({"Scores": scores, "More": rows}), rank_by="total_score")
    (warning,) = sheet.warnings
    assert sheet.results == [{"scores": {"Ida": 1}}, {"scores": {"Tom": 2}}]
    assert 'tab "More": Left aside' in warning


def test_a_heats_tab_that_cannot_be_read_is_not_passed_over():
    (mistake,) = mistakes(xlsx({"Heat 1": ROWS, "Heat 2": ROWS[1:]}))
    assert 'tab "Heat 2": There is no header' in mistake


@pytest.mark.parametrize(
    ("rows", "results", "heats"),
    [("1,1,Uli,3 / 1,1,Val,4", PAIRS, 1), ("1,1,Ida,3 / 1,1,Tom,4", AGAIN, 2)],
)
def test_two_files_never_share_a_table(rows, results, heats):
    first = File("a.csv", text(f"{HEADER} / 1,1,Ida,1 / 1,1,Tom,2").encode())
    sheet = read(first, text(f"{HEADER} / {rows}"))
    assert (sheet.results, len(sheet.heats)) == (results, heats)
    assert "a.csv both have table 1 of heat 1" in sheet.warnings[0]


def test_a_name_gives_the_table_only_among_several():
    tabs = {"Table 1": [["Name", "Score"], ["Ida", 1], ["Tom", 2]]}
    assert "--rank-by total_score" in mistakes(xlsx(tabs))[0]
    sheet = read(xlsx(tabs | {"Table 2": [["Name", "Score"], ["Uli", 3], ["Val", 4]]}))
    assert (sheet.results, len(sheet.heats)) == (PAIRS, 1)


def test_two_divisions_that_are_both_asked_for_are_still_not_one_table():
    both = [("Class", "A"), ("Class", "B")]
    assert "tells tables apart" in mistakes(text(DIVIDED.format("Class")), where=both)[0]


def test_a_corrected_copy_does_not_count_twice():
    copy = File("copy.csv", text(f"{HEADER} / 1,1,Ida,1 / 1,1,Tom,9").encode())
    assert "count twice" in mistakes(text(f"{HEADER} / 1,1,Ida,1 / 1,1,Tom,2"), copy)[0]


def test_a_copy_under_another_name_does_not_count_twice():
    content = text("table,player,score / 1,Ida,11 / 1,Tom,22 / 1,Uli,33").encode()
    assert "count twice" in mistakes(File("monday.csv", content), File("backup.csv", content))[0]
    (warning,) = read(File("heat-1.csv", content), File("heat-2.csv", content)).warnings
    assert "the very scores of heat-1.csv, line 2" in warning


def changed(workbook, member, old, new):
    content = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(workbook)) as source, zipfile.ZipFile(content, "w", 8) as copy:
        assert old in source.read(member)
        for name in source.namelist():
            part = source.read(name)
            copy.writestr(name, part.replace(old, new) if name == member else part)
    return content.getvalue()


def test_a_workbook_that_unpacks_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setenv("HORNREF_MAX_FILE_MIB", "1")
    padding = b"<sheetData>" + b" " * 6 * 2**20
    workbook = changed(xlsx({"A": ROWS}), "xl/worksheets/sheet1.xml", b"<sheetData>", padding)
    assert "unpacks to more than 6 MiB" in mistakes(workbook)[0]


@pytest.mark.parametrize("cell", [b"XFD1048576", b"Z500000"])
def test_a_stray_cell_far_away_is_refused(cell):
    workbook = changed(xlsx({"A": ROWS}), "xl/worksheets/sheet1.xml", b'r="C3"', b'r="%b"' % cell)
    assert "stray cell" in mistakes(workbook)[0]


def test_a_range_that_is_only_claimed_does_no_harm():
    workbook = changed(xlsx({"A": ROWS}), "xl/worksheets/sheet1.xml", b"A1:C3", b"A1:XFD1048576")
    assert read(workbook).results == PAIRS[:1]


def test_cells_repeated_without_end_are_refused():
    row = b'<table:table-row table:number-rows-repeated="900000000">'
    assert (
        "too large"
        in mistakes(changed(ods({"A": ROWS}), "content.xml", b"<table:table-row>", row))[0]
    )


@pytest.mark.parametrize("start", ["", f"{HEADER}\n"])
@pytest.mark.parametrize("line", ["GET /index.html 200\n", "a,b,c,d,e\n", "x,", '"a\n'])
def test_a_wrong_file_of_many_megabytes_is_refused_after_a_look(start, line):
    content, began = start + line * (2**21 // len(line)), time.process_time()
    assert len(mistakes(content)) <= 21
    assert time.process_time() - began < 5
