import pytest

from hornref.text.spreadsheet import as_text


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\t1", "\r1", "\uff1d1"])
def test_what_could_start_a_formula_is_marked_as_text(cell):
    assert as_text(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["007", "1E5", "3-4", "12:30", "50%", "March 3", "Sept2", "TRUE"])
def test_what_would_become_a_number_or_a_date_is_marked_as_text(cell):
    assert as_text(cell) == f"'{cell}"


def test_no_formula_starts_where_a_spreadsheet_splits_at_semicolons():
    assert as_text('x;=1+2; @a;"-1;b') == "x;'=1+2;' @a;'\"-1;b"


@pytest.mark.parametrize("cell", ["", "Ann", "Anne-Marie", "a=b", "O'Neil", "May", "Mark 2", "a;b"])
def test_any_other_cell_is_left_alone(cell):
    assert as_text(cell) == cell
