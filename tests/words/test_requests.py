"""What `language` does to each request."""

import json
import subprocess
import sys

import pytest

import hornref
from hornref.words.language import CODES
from tests.games.six_nimmt.positions import play, plays, position
from tests.support.playing import resolve, without_text
from tests.support.spec import assert_matches

NEW = {"game": "hornochsen", "players": ["ann", "bob"], "seed": "words"}
TIMEOUTS = [{"type": "timeout", "player": player} for player in NEW["players"]]
TURN = {
    "game": "six_nimmt",
    "rows": [[12, 13, 14, 15, 16], [31], [63], [80]],
    "plays": [{"player": "ann", "card": 20}, {"player": "bob", "card": 70}],
}


@pytest.mark.parametrize(("tag", "code"), [("de-AT", "de"), ("FR", "fr"), ("ja-Jpan-JP", "ja")])
def test_only_the_language_of_a_tag_counts(tag, code):
    assert hornref.new(NEW | {"language": tag}) == hornref.new(NEW | {"language": code})


@pytest.mark.parametrize("tag", ["xx", "german", "", "../de", 7, ["de"]])
def test_any_other_language_is_refused_with_the_list(client, tag):
    answer = client.post("/new", json=NEW | {"language": tag})
    (error,) = answer.json["errors"]
    assert (answer.status_code, error["pointer"]) == (400, "/language")
    assert all(code in error["detail"] for code in CODES)


def test_the_header_is_not_read(client):
    answer = client.post("/new", json=NEW, headers={"Accept-Language": "de"})
    assert answer.json == hornref.new(NEW) == without_text(answer.json)


def test_a_new_game_gains_its_rules():
    worded = hornref.new(NEW | {"views": True, "language": "de"})
    assert_matches("Resolution", worded)
    assert "Hornochsen" in worded.pop("rules")
    assert without_text(worded) == hornref.new(NEW | {"views": True})


def test_each_request_of_a_batch_has_its_own_language(client):
    turn = {"state": position(), "actions": plays(50, 60)}
    wrong = {"state": position(), "actions": [play("ann", 7)], "language": "fr"}
    requests = [turn | {"language": "de"}, turn, wrong]
    german, plain, refused = client.post("/resolve/batch", json={"requests": requests}).json[
        "responses"
    ]
    assert german["resolution"] == resolve(position(), *plays(50, 60), language="de")
    assert without_text(german) == plain != german
    assert (
        refused["problem"]["errors"][0]["text"] == "Tu n\N{RIGHT SINGLE QUOTATION MARK}as pas le 7."
    )


def test_each_frame_of_a_replay_is_told_as_it_was_in_the_game(client):
    record = {"format": 1, "setup": NEW, "actions": TIMEOUTS, "views": True}
    worded = client.post("/replay", json=record | {"language": "ja"}).json
    assert worded == hornref.replay(record | {"language": "ja"})
    assert without_text(worded) == hornref.replay(record)
    start = hornref.new(NEW | {"views": True, "language": "ja"})
    turn = resolve(start["state"], *TIMEOUTS, views=True, language="ja")
    for frame, live in zip(worded["frames"], (start, turn), strict=True):
        assert (frame["events"], frame["views"]) == (live["events"], live["views"])


def test_a_ruling_is_told():
    worded = hornref.adjudicate(TURN | {"language": "en"})
    assert without_text(worded) == hornref.adjudicate(TURN)
    assert "ann has the sixth card in row 1 and takes 12, 13, 14, 15, and 16: 6 heads." in [
        event["text"] for event in worded["events"]
    ]


def test_a_state_with_words_beside_it_is_the_same_state():
    worded = resolve(position(), *plays(50, 60), views=True, language="fr")
    assert json.dumps(worded["state"]) == json.dumps(resolve(position(), *plays(50, 60))["state"])


def test_babel_waits_for_the_first_request_with_a_language():
    program = f"""if True:
        import sys, hornref
        client = hornref.create_app().test_client()
        for more in {{}}, {{"language": "de"}}:
            print(client.post("/new", json={NEW} | more).status_code, "babel" in sys.modules)
    """
    output = subprocess.check_output([sys.executable, "-c", program], text=True)
    assert output.splitlines() == ["200 False", "200 True"]
