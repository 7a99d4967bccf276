import pytest

from hornref.tournament.spreadsheet import as_text


@pytest.mark.parametrize("cell", ["=1+1", "+1", "-1", "@SUM(A1)", "  =1", "\t1", "\r1", "\uff1d1"])
def test_what_could_start_a_formula_is_marked_as_text(cell):
    assert as_text(cell) == f"'{cell}"


@pytest.mark.parametrize("cell", ["", "Ann", "Anne-Marie", "a=b", "O'Neil"])
def test_any_other_cell_is_left_alone(cell):
    assert as_text(cell) == cell
