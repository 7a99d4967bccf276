"""examples/chat.py, played as a person would play it."""

import ast
import os
import re
import subprocess
import sys

import pytest

import hornref
from hornref.words.language import language_of
from tests.support.programs import DEADLINE, ROOT

CHAT = ROOT / "examples/chat.py"
WIDE = str.maketrans({digit: chr(ord(digit) + 0xFEE0) for digit in "0123456789?"})


def chat(*arguments, typed):
    command, environment = [sys.executable, CHAT, *arguments], os.environ | {"PYTHONUTF8": "1"}
    return subprocess.run(
        command,
        input="\n".join(typed),
        capture_output=True,
        encoding="utf-8",
        env=environment,
        timeout=DEADLINE,
    )


def trying_every_number(times):
    """Whatever is on offer comes up. The rest is asked for again."""
    return ["?", "", "help", *map(str, range(104, -1, -1))] * times


@pytest.mark.parametrize(
    ("game", "code"),
    [
        ("hornochsen", "de"),
        pytest.param("six_nimmt", "fr", marks=pytest.mark.slow),
        pytest.param("haudegen", "en", marks=pytest.mark.slow),
        ("rhino_hero", "ja"),
        ("rhino_hero_tabletop", "fr"),
    ],
)
def test_a_game_from_its_rules_to_its_winner(game, code):
    seed = [] if game == "rhino_hero_tabletop" else ["b"]
    done = chat(game, code, *seed, typed=trying_every_number(200))
    assert (done.returncode, done.stderr) == (0, "")
    setup = {"game": game, "players": ["Kim", "Ada", "Ben"], "language": code}
    assert done.stdout.startswith(hornref.new(setup)["rules"])
    ranking_begins = language_of(code).say("The result: {placings}.", placings="|").split("|")[0]
    assert ranking_begins in done.stdout


@pytest.mark.slow
def test_a_hint_and_the_review_are_the_referees():
    setup = {"game": "hornochsen", "players": ["Kim", "Ada", "Ben"], "seed": "b"}
    view = hornref.new(setup | {"views": True})["views"]["Kim"]
    hint = hornref.analyse({"view": view, "language": "en"})["moves"][0]["text"]
    output = chat("hornochsen", "en", "b", typed=trying_every_number(20)).stdout
    assert f"> {hint}\n" in output
    heads = re.search(r"Heads in this round: (\d+) for you", output)[1]
    review = output.split("!\n")[-1]
    assert f"In round 1 you took {heads} heads." in review
    assert re.search(r"you played the \d+, but the \d+ was better", review)


def test_wide_characters_are_understood_and_leaving_early_gives_a_review():
    setup = {"game": "hornochsen", "players": ["Kim", "Ada", "Ben"], "seed": "b"}
    card = hornref.new(setup)["state"]["hands"]["Kim"][-1]
    done = chat("hornochsen", "en", "b", typed=["?".translate(WIDE), f" {card}".translate(WIDE)])
    assert (done.returncode, done.stderr) == (0, "")
    assert re.search(rf"> Your \d+ .*\n.*> You put the {card} face down", done.stdout)
    assert "So far in round 1" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "message"),
    [([], "GAME LANGUAGE"), (["hornoxen", "de"], "hornochsen"), (["haudegen", "xx"], "ja")],
)
def test_a_wrong_start_says_what_is_possible(arguments, message):
    done = chat(*arguments, typed=[])
    assert done.returncode == 1
    assert message in done.stderr
    assert "Traceback" not in done.stderr


def test_it_is_short_and_has_no_sentence_of_its_own():
    source = CHAT.read_text()
    assert len(source.splitlines()) <= 60
    code = ast.parse(source).body[1:]
    strings = [n.value for part in code for n in ast.walk(part) if isinstance(n, ast.Constant)]
    assert not [text for text in strings if re.search(r"\w \w", str(text))]
