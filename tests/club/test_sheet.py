import unicodedata

import pytest

from tests.club.reading import mistakes, read

CLEAN = """\
heat,table,player,score
1,1,Anne Marie,12
1,1,Jörg,0
1,2,Zoë,30
1,2,Œdipe,7
2,1,Jörg,5
2,1,Zoë,5
"""
RESULTS = [
    {"scores": {"Anne Marie": 12, "Jörg": 0}},
    {"scores": {"Zoë": 30, "Œdipe": 7}},
    {"scores": {"Jörg": 5, "Zoë": 5}},
]
HEADER, *ROWS = CLEAN.splitlines()


def each_line(change):
    return "\n".join(change(line) for line in CLEAN.splitlines())


LAYOUTS = {
    "clean": CLEAN,
    "a title": f'Club night, "spring,,,\n,,,\nTable and score,,,\n{CLEAN}',
    "Excel's hint": f"sep=,\n{CLEAN}",
    "empty rows": "\n" + CLEAN.replace("\n", "\n,,,\n\n"),
    "other letter case": CLEAN.replace(HEADER, "Heat,TABLE,Player,Score:"),
    "stray spaces": each_line(lambda line: " " + line.replace(" ", "  ").replace(",", "\xa0, ")),
    "invisible marks": CLEAN.replace("2,1,Jörg", "2,1,\u200eJörg\u200b"),
    "quotes": each_line(lambda line: '"' + line.replace(",", '","') + '"'),
    "columns in another order": each_line(lambda line: ",".join(line.split(",")[::-1])),
    "empty columns": each_line(lambda line: f",{line},,"),
    "notes": CLEAN.replace("score", "score,notes").replace(",12", ',12,"late,\nsorry"'),
    "a heading with a line break": '"slip\nnumber",heat,table,"club\nor town",player,score\n'
    + "\n".join("7,{},{},Ulm,{},{}".format(*row.split(",")) for row in ROWS),
    "a heading with an open quote": CLEAN.replace("score", 'score,"notes'),
    "formatted numbers": CLEAN.replace("1,1,Jörg,0", "01,1.0,Jörg,0.00").replace(",7", ',"7,0"'),
    "a header for each heat": CLEAN.replace("2,1,Jörg", f"Heat 2,,,\n{HEADER}\n2,1,Jörg"),
    "seats left empty": CLEAN + "2,1,,\n2,2,,\n",
    "merged cells": f"{HEADER}\n1,1,Anne Marie,12\n,,Jörg,0\n,2,Zoë,30\n,,Œdipe,7\n"
    "2,1,Jörg,5\n,,Zoë,5",
    "lettered tables": CLEAN.replace("1,2,Zoë", "1,B,Zoë").replace("1,2,", "1,b,"),
    "accents apart": CLEAN.replace("2,1,Zoë", unicodedata.normalize("NFD", "2,1,Zoë")),
    "an end-of-file mark": CLEAN + "\x1a",
}


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_clean_results(layout, separator):
    text = LAYOUTS[layout].replace(",", separator).replace(f"7{separator}0", "7,0")
    sheet = read(text)
    assert (sheet.results, sheet.next_heat) == (RESULTS, 3)


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp1252", "utf-16", "utf-16-le", "utf-16-be"])
def test_every_western_encoding_is_known_without_being_named(encoding, newline):
    sheet = read(CLEAN.replace("\n", newline).encode(encoding))
    assert (sheet.results, sheet.warnings) == (RESULTS, [])


def test_the_rows_of_a_table_need_not_stand_together():
    by_name = sorted(ROWS, key=lambda row: row.split(",")[2])
    assert sorted(read("\n".join([HEADER, *by_name])).results, key=RESULTS.index) == RESULTS


@pytest.mark.parametrize("saved_as", ["cp1250", "utf-8", "utf-8-sig", "utf-16"])
def test_a_named_code_page_is_for_files_that_are_not_unicode(saved_as):
    content = f"{HEADER}\n1,1,Łukasz,1\n1,1,Jiří,2".encode(saved_as)
    assert read(content, encoding="cp1250").results == [{"scores": {"Łukasz": 1, "Jiří": 2}}]


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Łukasz", "cp1250"), ("Jörg", "cp850"), ("René", "mac-roman"), ("Иван", "cp1251")],
)
def test_a_name_from_another_code_page_draws_a_warning(name, encoding):
    (warning,) = read(f"{HEADER}\n1,1,Al,1\n1,1,{name},2".encode(encoding)).warnings
    assert warning.startswith("s.csv, line 3:")
    assert "--encoding" in warning


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("1,2,Zoë,", '"Zoë" has no score.'),
        ("1,2,Zoë", '"Zoë" has no score.'),
        ("1,2,Jörg,30", '"Jörg" is twice in heat 1: here and on line 5.'),
        ("1,,Zoë,30", "no table"),
        (",2,Zoë,30", "no heat"),
        ("1,2,,30", "no player"),
        ("1,2,Zoë,3O", "not a whole number"),
        ("1,2,Zoë,30.5", "not a whole number"),
        ("1,2,Zoë,1000000001", "not a whole number"),
        ("1,2,Zoë,30,5", "more cells than the header"),
        ("1,2,Zoë,1.000", "two ways"),
        ("1,2,Zoë,-30", "--highest-wins"),
        ('1,2,"Zoë,30', "quotation mark"),
        ("1,2,#REF!,30", "error of a formula"),
        ("1,2,Zo\x1b[0m,30", "control character"),
        (f"1,2,{'z' * 65},30", "more than 64"),
    ],
)
def test_a_mistake_is_refused_with_its_line(row, cause):
    (mistake,) = mistakes("Club night\r\n\r\n" + CLEAN.replace("1,2,Zoë,30", row))
    assert mistake.startswith("s.csv, line 6: ")
    assert cause in mistake


def test_lines_are_counted_past_a_cell_with_line_breaks():
    assert mistakes(LAYOUTS["notes"].replace(",30", ","))[0].startswith("s.csv, line 5: ")


def test_lines_are_counted_past_a_heading_with_line_breaks():
    (mistake,) = mistakes(LAYOUTS["a heading with a line break"].replace(",30", ","))
    assert mistake == 's.csv, line 6: "Zoë" has no score.'


@pytest.mark.parametrize("layout", ["clean", "merged cells"])
@pytest.mark.parametrize("label", ["Total", "SUM:", "Grand Total", "Summe", "Table total"])
def test_a_row_of_totals_is_never_taken_for_a_player(layout, label):
    right, wrong = (read(f"{LAYOUTS[layout].rstrip()}\n,,{label},{total}") for total in (59, 58))
    assert right.results == wrong.results == RESULTS
    assert ("Rows of totals are left aside" in right.notes, right.warnings) == (True, [])
    (warning,) = wrong.warnings
    assert warning.startswith(f's.csv, line 8: "{label}" is left aside, but does not follow')


def test_a_total_that_names_its_heat_and_table_is_refused():
    assert mistakes(f"{CLEAN}2,1,Total,10") == [
        's.csv, line 8: "Total" is the table\'s total. Remove this row.'
    ]


@pytest.mark.parametrize(
    ("layout", "row", "warnings"),
    [("merged cells", ",,Razem,10", 1), ("merged cells", ",,Al,11", 0), ("clean", "2,1,Al,10", 0)],
)
def test_a_sum_below_merged_cells_draws_a_warning_in_any_language(layout, row, warnings):
    sheet = read(f"{LAYOUTS[layout].rstrip()}\n{row}")
    assert len(sheet.results[-1]["scores"]) == 3
    assert [warning[:14] for warning in sheet.warnings] == ["s.csv, line 8:"] * warnings


def test_all_mistakes_are_listed_up_to_twenty():
    found = mistakes(HEADER + "".join(f"\n1,1,p{number}," for number in range(23)))
    assert (len(found), found[-1]) == (21, "And 3 more.")


def test_a_table_seats_two_to_ten():
    crowd = "".join(f"3,1,p{number},1\n" for number in range(11))
    assert mistakes(f"{CLEAN}2,2,Œdipe,1\n{crowd}") == [
        's.csv, line 8: "Œdipe" is alone at table 2 of heat 2.',
        "s.csv, line 19: There are 11 players at table 1 of heat 3, but a table seats 10.",
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "no header"),
        ("\n".join(ROWS), "no header"),
        (CLEAN.replace("score", "scroe"), 'line 1: The header lacks "score"'),
        (CLEAN.replace("score", "score,Score"), 'Two columns are headed "score"'),
        (b"PK\x03\x04\x14\x00", "damaged"),
        (f"{HEADER}\n1,1,Jürgen,3".encode("cp850"), "line 2: The text is neither Unicode nor"),
        (CLEAN.encode("utf-16")[:-1], "is neither Unicode nor"),
        (f'{HEADER}\n1,1,"{"x" * 200_000}', "line 2: A quotation mark opens here"),
    ],
    ids=range(8),
)
def test_a_file_that_is_no_sheet_is_refused_with_the_cause(content, cause):
    (mistake,) = mistakes(content)
    assert cause in mistake


def test_only_a_table_without_any_score_is_seated_in_advance():
    ahead = CLEAN.replace(",5", ",")
    assert read(ahead, allow_unplayed=True).results[-1] == {"players": ["Jörg", "Zoë"]}
    assert len(mistakes(ahead)) == 2
    assert len(mistakes(CLEAN.replace(",5", ",", 1), allow_unplayed=True)) == 1
