"""A tournament in words."""

import pytest

import hornref
from hornref.api.routes import ROUTES
from hornref.referee.tournaments.director import words
from hornref.words.language import CODES, Language, language_of
from hornref.words.update import template
from tests.referee.tournaments.director.cases import (
    FINAL,
    FINISH,
    FIRST,
    REFUSALS,
    SEAT,
    START,
    move,
)
from tests.referee.tournaments.director.evening import (
    TABLES,
    act,
    after,
    entered,
    played,
    refusal,
    report,
    scores,
    set_result,
    started,
)

PLACES = {"places": dict.fromkeys(TABLES[0], 1), "forfeits": ["dee"]}
CROWD = [f"{{player}} {number}" for number in range(30)]
STORIES = [
    (entered, [SEAT, act("withdraw", player="ann"), act("enter", player="ann"), SEAT, START]),
    (started, [move("ann", table=None), move("bob", swap_with="eve"), act("cancel_heat")]),
    (started, [report("ann", PLACES), report("bob", scores(TABLES[0], 0, 0, 0, 0))]),
    (started, [set_result(1, FIRST), act("cancel_table", heat=1, table=2), FINISH]),
    (played, [act("seat_heat", top=4), set_result(1, None)]),
    (played, [*FINAL, set_result(1, scores(TABLES[0], 1, 200, 5, 24))]),
    (lambda: entered(CROWD), [act("seat_heat", top=4)]),
]


def texts(code):
    for start, actions in STORIES:
        answer = after(start(), *actions, language=code)
        yield from (each["text"] for each in answer["events"] + answer["warnings"])
    for start, actions, *_ in REFUSALS:
        yield refusal(start(), *actions, language=code).body["errors"][0]["text"]
    for reason in "all_level", "ended_early":
        yield words.doubt_text(language_of(code), {"reason": reason, "limit": 65})
    setup = {"game": "rhino_hero", "table_size": 4, "seed": "a seed"}
    record = {"format": 1, "tournament": setup, "actions": [], "language": code}
    verdict = hornref.verify_tournament(record | {"standings": [{"name": "ann", "rank": 1}]})
    yield verdict["errors"][0]["text"]
    with pytest.raises(hornref.Problem) as raised:
        hornref.new_tournament(setup | {"table_size": 6, "language": code})
    yield raised.value.body["errors"][0]["text"]


@pytest.mark.parametrize("code", CODES)
def test_every_message_comes_up(monkeypatch, code):
    said = set()
    for name in "say", "say_count":
        say = getattr(Language, name)

        def spy(self, message, /, *more, say=say, **values):
            said.add(message)
            return say(self, message, *more, **values)

        monkeypatch.setattr(Language, name, spy)
    assert all(texts(code))
    own = (m for m in MESSAGES if any(f.startswith("referee/tournaments/") for f, _ in m.locations))
    assert {m.id[0] if m.pluralizable else m.id for m in own} - said == set()


MESSAGES = template()


def test_a_correction_says_what_it_replaces():
    answer = after(played(), set_result(1, PLACES), language="en")
    assert answer["events"][0]["text"] == (
        "Heat 1, table 1: The result is now place 1 for ann, place 1 for bob, place 1 for cy, and "
        "place 1 for dee. It was 1 for ann, 5 for bob, 20 for cy, and 24 for dee. Forfeited: dee."
    )


def test_every_code_is_explained_on_its_problems_page():
    (route,) = (route for route in ROUTES if route.path == "/tournaments/resolve")
    given = {code for _, _, code, _ in REFUSALS} - {"invalid_field", "unknown_player"}
    assert given == route.codes["illegal-action"].keys()
