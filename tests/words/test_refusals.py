"""An error that a player can cause has `text`, and one of the host's own has none."""

import pytest

import hornref
from hornref.words.language import CODES
from tests.games.six_nimmt.positions import play, position
from tests.support.playing import without_text
from tests.support.spec import assert_matches
from tests.words.refusals import REFUSALS, doing, refused, starting


@pytest.mark.parametrize(("function", "body", "english"), REFUSALS, ids=[c[-1] for c in REFUSALS])
def test_a_player_is_told_what_is_wrong(function, body, english):
    with pytest.raises(hornref.Problem) as plain:
        function(body)
    problems = {code: refused(function, body, code) for code in CODES}
    assert all(without_text(problem) == plain.value.body for problem in problems.values())
    assert_matches("Problem", problems["en"])
    said = {code: problem["errors"][0]["text"] for code, problem in problems.items()}
    assert said["en"] == english
    assert len(set(said.values())) == len(CODES)


@pytest.mark.parametrize(
    ("function", "body"),
    [
        doing(position(hands="10 50 | 2 60")),
        doing(position(hands="105 50 | 2 60")),
        doing("no state"),
        doing(position(), play("ann", 1, step="first")),
        starting(game="chess"),
        starting(colour="red"),
    ],
)
def test_a_fault_of_the_host_is_not_laid_at_a_players_door(function, body):
    problem = refused(function, body, "de")
    assert problem == without_text(problem)
