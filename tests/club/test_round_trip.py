"""Any tournament, written in any of the known ways, reads back the same."""

import random
from collections import Counter

import pytest

from tests.club.reading import read
from tests.club.writing import LANGUAGES, LAYOUTS, LAYOUTS_OF_SCORES, Writer, tournament


def check(seed):
    """Returns the ways in which this tournament was written."""
    rng = random.Random(seed)
    heats, by_places = tournament(rng)
    writer = Writer(rng, heats, by_places)
    layout = writer.choose(LAYOUTS if by_places else LAYOUTS + LAYOUTS_OF_SCORES)
    sheet = read(*writer.files(layout))
    form = "places" if by_places else "scores"
    heats = [[{" ".join(n): v for n, v in table.items()} for table in heat] for heat in heats]
    written = sorted(sorted(table.items()) for heat in heats for table in heat)
    assert sorted(sorted(result[form].items()) for result in sheet.results) == written
    assert sheet.heats == [set().union(*heat) for heat in heats]
    assert sheet.next_heat == len(heats) + 1
    return {*writer.ways, form, (layout, writer.language)}


@pytest.mark.parametrize(
    ("seeds", "fewest"),
    [(range(150), 0), pytest.param(range(150, 1150), 1, marks=pytest.mark.slow)],
)
def test_a_tournament_reads_back_as_it_was_written(seeds, fewest):
    reached = Counter()
    for seed in seeds:
        try:
            reached.update(check(seed))
        except Exception as error:
            error.add_note(f"seed {seed}")
            raise
    ways = {way: count for way, count in reached.items() if isinstance(way, str)}
    assert (len(ways), min(ways.values()) >= 3) == (38, True), ways
    pairs = [(layout, language) for layout in LAYOUTS + LAYOUTS_OF_SCORES for language in LANGUAGES]
    assert min(reached[pair] for pair in pairs) >= fewest
