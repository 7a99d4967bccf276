"""Makes up a tournament, and writes it down in one of the ways that clubs do.

Nothing here knows the reader. All of it follows from a seed.
"""

from tests.club.writing.entrants import entrants
from tests.club.writing.files import File, as_csv
from tests.club.writing.layouts import LAYOUTS, Writer
from tests.club.writing.words import LANGUAGES

__all__ = ["LANGUAGES", "LAYOUTS", "File", "Writer", "as_csv", "entrants"]
