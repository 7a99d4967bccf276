"""Writes a game down so that a changed ruling shows as a small diff.

Each request is a line that starts with ">". Below it stand its events, then every key of the state
and of each view that it changed. After a change that is meant, write the files anew:

    python -m tests.playthroughs.transcript
"""

import json
from pathlib import Path
from random import Random

import hornref
from tests.games.kits import KIT_OF
from tests.support.playing import act, resolve

FOLDER = Path(__file__).parent

_TWO, _THREE = ["ann", "bob"], ["ann", "bob", "cy"]
SETUPS = {
    "hornochsen": {"game": "hornochsen", "players": _THREE, "seed": "one"},
    "haudegen": {"game": "haudegen", "players": _TWO, "seed": "two", "options": {"max_score": 12}},
    "six_nimmt": {"game": "six_nimmt", "players": _TWO, "dealer": "host", "options": {"rounds": 1}},
    "tactics": {
        "game": "hornochsen",
        "players": _TWO,
        "seed": "three",
        "options": {"tactics": True, "row_choice": "cheapest"},
    },
    "draft": {
        "game": "hornochsen",
        "players": _TWO,
        "dealer": "host",
        "options": {"tactics": True, "draft": True},
    },
    "both_ends": {
        "game": "hornochsen",
        "players": _THREE,
        "seed": "four",
        "options": {"tactics": True, "both_ends": True},
    },
    "rhino_hero": {"game": "rhino_hero", "players": _THREE, "seed": "five"},
    "rhino_hero_for_two": {
        "game": "rhino_hero",
        "players": _TWO,
        "dealer": "host",
        "options": {"foundation": "expert"},
    },
    "rhino_hero_tabletop": {"game": "rhino_hero_tabletop", "players": _THREE},
}


def transcribe(setup, actions):
    answer, known = hornref.new({**setup, "views": True}), {}
    lines = _describe(setup, answer, known)
    for action in actions:
        answer = resolve(answer["state"], action, views=True)
        lines += _describe(action, answer, known)
    return "\n".join(lines) + "\n"


def requests_in(text):
    return [json.loads(line[2:]) for line in text.splitlines() if line.startswith("> ")]


def _compact(value):
    return json.dumps(value, separators=(",", ":"))


def _describe(request, answer, known):
    lines = [f"> {_compact(request)}", *(f"  {_compact(event)}" for event in answer["events"])]
    parts = {
        "answer": {key: answer[key] for key in ("awaiting", "result")},
        "state": answer["state"],
        **answer["views"],
        "spectator": answer["spectator_view"],
    }
    changed = {}
    for name, part in parts.items():
        for key, value in part.items():
            text = "all" if key == "events" and value == answer["events"] else _compact(value)
            if known.get((name, key)) != text:
                known[name, key] = text
                changed.setdefault((key, text), []).append(name)
    return lines + [f"  {key} of {', '.join(who)}: {text}" for (key, text), who in changed.items()]


def _some_actions(setup):
    rng, answer = Random(_compact(setup)), hornref.new({**setup, "views": True})
    while answer["result"] is None:
        if answer["awaiting"]:
            player = rng.choice(answer["awaiting"])
            timeouts = [act("timeout", player)] * KIT_OF[setup["game"]].HAS_TIMEOUTS
            action = rng.choice([*answer["views"][player]["legal_actions"], *timeouts])
        else:
            action = KIT_OF[setup["game"]].deal(answer["state"], rng)
        answer = resolve(answer["state"], action, views=True)
        yield action


if __name__ == "__main__":
    for name, setup in SETUPS.items():
        (FOLDER / f"{name}.txt").write_text(transcribe(setup, _some_actions(setup)))
