"""Writing for a spreadsheet."""

# Some programs take the full-width forms for the plain ones.
_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def as_text(cell: str) -> str:
    """A cell of a CSV file that no spreadsheet will run as a formula."""
    is_risky = cell.startswith(("\t", "\r", "\n")) or cell.lstrip().startswith(_FORMULA_STARTS)
    return f"'{cell}" if is_risky else cell
