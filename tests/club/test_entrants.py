import pytest

from hornref.club.entrants import read_entrants
from hornref.club.options import Reading
from hornref.club.report import Report, Unusable
from tests.club.reading import as_file, ods, xlsx

THREE = ["Ida Berg", "Tom Oak", "Uli Rey"]
SCORES = [["heat", "table", "player", "score"], [1, 1, "Ida Berg", 3], [1, 1, "Tom Oak", 4]]
SIGN_UP = [["No.", "Name", "Paid"], *([at, name, "yes"] for at, name in enumerate(THREE, 1))]


def read(content, **options):
    report = Report()
    return read_entrants(as_file(content, "e.txt"), Reading(**options), report), report


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        'Zoë\nLee, "Al"\n',
        '\r\n  Zoë\t\r\n\r\nLee,\xa0 "Al"',
        'Zoë,,\r\n,,\r\n"Lee, ""Al""",,\r\n',
        'Name;\r\nZoë;\r\n"Lee, ""Al""";\r\n',
    ],
    ids=["clean", "typed", "from Excel", "from Excel with a heading"],
)
def test_a_list_is_read_as_it_looks(text, encoding):
    assert read(text.encode(encoding))[0].playing == ["Zoë", 'Lee, "Al"']


@pytest.mark.parametrize(
    "content",
    [
        *(
            f"{title}\n" + "\n".join(THREE)
            for title in ["Deelnemers", "Nom complet", "参加者リスト"]
        ),
        *(f"{title}\n" + "\n".join(THREE) for title in ["Members", "Iscritti", "参加者:"]),
        "Teilnehmerliste\n1) Ida Berg\n2) Tom Oak\n3) Uli Rey\n4)\n5)",
        "```\nIda Berg\nTom Oak\nUli Rey\n```",
        "1 Ida Berg\n2 Tom Oak\n10 Uli Rey",
        "#1 Ida Berg\n#2 Tom Oak\n#3 Uli Rey",
        "\uff11\uff0eIda Berg\n\uff12\uff0eTom Oak\n\uff13\uff0eUli Rey",
        "- Ida Berg\n- Tom Oak\n- Uli Rey",
        "1;Ida Berg\n2;Tom Oak\n3;Uli Rey",
        "#,Team name,Your name\n1,Oxen,Ida Berg\n2,Oxen,Tom Oak\n3,,Uli Rey\n4,,",
        "Id,Name,Your name\n1,,Ida Berg\n2,,Tom Oak\n3,,Uli Rey",
        "Name, Town\nIda Berg, Ulm\nTom Oak, Ely\nUli Rey, Pau",
        "Spring cup;\nName;Vorname\nBerg;Ida\nOak;Tom\nRey;Uli",
        "Name,First name\nIda Berg,Ida\nTom Oak,Tom\nUli Rey,Uli",
        "# Spring cup list\n" + "\n".join(THREE),
        xlsx({"Scores": SCORES, "Sign-up": SIGN_UP}),
        xlsx({"Notes": [["Bring pens"]], "Players": [[name] for name in THREE]}),
        ods({"A": [row[:2] for row in SIGN_UP[1:]]}),
    ],
    ids=lambda content: content[:20] if isinstance(content, str) else "workbook",
)
def test_headings_numbers_and_other_columns_are_no_part_of_a_name(content):
    entrants, report = read(content)
    assert (entrants.everyone, report.warnings) == (THREE, [])


@pytest.mark.parametrize(
    "text",
    [
        "Ida Berg\n#Tom Oak\nUli Rey",
        "1. Ida Berg\n# 2. Tom Oak\n3. Uli Rey",
        "1. Ida Berg\n2. #Tom Oak\n3. Uli Rey",
        "No,Name\n1,Ida Berg\n2,# Tom Oak\n3,Uli Rey",
        "First name,Last name\nIda,Berg\nTom,#Oak\nUli,Rey",
        "Last name,First name\nBerg,Ida\n#Oak,Tom\nRey,Uli",
    ],
)
def test_a_hash_marks_someone_who_is_not_playing(text):
    entrants, _ = read(text)
    assert (entrants.playing, entrants.away) == (["Ida Berg", "Uli Rey"], ["Tom Oak"])


@pytest.mark.parametrize(
    "names",
    [["7 of Nine", "Ann", "Bob"], ["101", "102"], ["Player 1", "Player 2"], ["Lee, Al", "Oz, Bo"]],
)
def test_odd_names_are_kept(names):
    assert read("\n".join(names))[0].playing == names


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("Oxen of Ulm\n\nName\nAnn\nBob", "Oxen of Ulm"),
        ("Oxen\n\nAnn\nBob", "Oxen"),
        ("12 May\nAnn Lee\nBob Oak", "12 May"),
        ("Frühjahrs Turnier\nAnn Lee\nBob Oak", "Frühjahrs Turnier"),
        ("Vereinsmeisterschaft\nAnn\nBob", "Vereinsmeisterschaft"),
        ("Name,Status\nAnn,paid\nBob,cancelled", "Bob"),
        ("OXEN\nAnn\nBob", "OXEN"),
        ("Oxen\n1. Ann\n2. Bob", "Oxen"),
        ("Ann\nBob\nWarteliste\nCy", "Warteliste"),
        ("Ann\nBob\n\nMaybe:\nCy", "Maybe:"),
        ("Ann\nBob\nCy\nName\nDee", "Name"),
        ("Ann, Ulm, yes\nBob, Ely, no", "Ann, Ulm, yes"),
    ],
)
def test_a_line_that_may_be_no_name_is_named_in_a_warning(text, line):
    (warning,) = read(text)[1].warnings
    assert f'"{line}"' in warning


@pytest.mark.parametrize("word", ["Nomi", "Nome", "Naam", "Who", "Roster"])
@pytest.mark.parametrize("at", [1, 2, 3])
def test_a_line_among_names_is_a_name(word, at):
    names = ["Ann", "Bob", "Cy", "Dee"]
    names.insert(at, word)
    assert read("\n".join(names))[0].playing == names


def test_a_first_line_that_may_be_a_name_is_not_dropped_in_silence():
    (warning,) = read("Nomi\nAnn\nBob")[1].warnings
    assert "put the heading Name above it" in warning
    assert read("Name\nNomi\nAnn\nBob")[0].playing == ["Nomi", "Ann", "Bob"]


@pytest.mark.parametrize("text", ["Cy\n\nAnn\n\nBob", "\nCy\nAnn\n\nBob"])
def test_empty_lines_alone_draw_no_warning(text):
    entrants, report = read(text)
    assert (len(entrants.playing), report.warnings) == (3, [])


def test_options_choose_the_tab_the_column_and_the_rows():
    rows = [["Kto", "Class"], ["Ann", "Juniors"], ["Bob", "Adults"], ["Cy", "juniors"]]
    where = [("tab", "b"), ("class", "Juniors")]
    entrants, _ = read(xlsx({"A": SIGN_UP, "B": rows}), columns=[("player", "kto")], where=where)
    assert entrants.everyone == ["Ann", "Cy"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann\nBob\n\nAnn ", 'line 4: "Ann" is already on line 1'),
        ("Ann\n#Ann", 'line 2: "Ann" is already on line 1'),
        ("Ann\tpaid\nBob", "line 1: .* several columns"),
        ("Ann\nBob;paid", "line 2: .* several columns"),
        ("Name,Town\nLee, Al,Ulm", "line 2: .* more cells than the header"),
        ("Spieler,Teilnehmer\nAnn,Bob", "could each be the player.* --column player="),
        ("Ann\n#REF!", "line 2: .* error of a formula"),
        ("Ann\n" + "b" * 65, "line 2: .* more than 64"),
        (" \n", "no names"),
        pytest.param(xlsx({"A": SIGN_UP, "B": SIGN_UP}), '--where tab="A"', id="two tabs"),
    ],
)
def test_a_mistake_is_refused_with_its_line(text, cause):
    with pytest.raises(Unusable, match=cause):
        read(text)


def test_two_lists_that_were_pasted_together_are_one():
    entrants, report = read("Name\nIda Berg\nTom Oak\nName\nUli Rey")
    assert (entrants.playing, report.warnings) == (THREE, [])


def test_the_tab_of_the_waiting_list_is_not_the_list():
    tabs = {"Sheet1": [[name] for name in THREE], "Warteliste": [["Name", "Tel"], ["Val", "1"]]}
    assert read(xlsx(tabs))[0].playing == THREE
