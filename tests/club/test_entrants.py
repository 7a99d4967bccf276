import pytest

from hornref.club.entrants import read_entrants
from hornref.club.files import TextFile, Unusable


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
    assert read_entrants(TextFile.read("e.txt", text.encode(encoding))) == ["Zoë", 'Lee, "Al"']


def test_a_heading_is_not_dropped_in_silence():
    file = TextFile.read("e.txt", b"Player\nAnn\nBob")
    assert read_entrants(file) == ["Ann", "Bob"]
    assert file.warnings == ['e.txt, line 1: "Player" is taken for a heading, not for an entrant.']


def test_a_heading_below_a_title_is_not_seated_in_silence():
    file = TextFile.read("e.txt", b"Club night\n\nName\nAnn")
    assert read_entrants(file) == ["Club night", "Name", "Ann"]
    heading, title = file.warnings
    assert heading.startswith('e.txt, line 3: "Name" counts as an entrant.')
    assert title.startswith('e.txt, line 1: "Club night" counts as an entrant.')


@pytest.mark.parametrize(
    ("content", "warnings"),
    [(b"Spring cup\n\nAnn\nBob", 1), (b"Cy\n\nAnn\n\nBob", 0), (b"\nCy\nAnn\n\nBob", 0)],
)
def test_a_first_line_that_alone_is_set_apart_draws_a_warning(content, warnings):
    file = TextFile.read("e.txt", content)
    assert (len(read_entrants(file)), len(file.warnings)) == (3, warnings)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("Ann\nBob\n\nAnn ", 'line 4: "Ann" is already on line 1'),
        ("Ann\tpaid\nBob", "line 1: .* several columns"),
        ("heat,table,player,score\n1,1,Ann,3", "line 1: .* several columns"),
        ("Ann\nBob;paid", "line 2: .* several columns"),
        ("Ann\n" + "b" * 65, "line 2: .* more than 64"),
        (" \n", "no names"),
    ],
)
def test_a_mistake_is_refused_with_its_line(text, cause):
    with pytest.raises(Unusable, match=cause):
        read_entrants(TextFile.read("e.txt", text.encode()))
