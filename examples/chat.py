"""Hosts a game against two bots in a terminal. Every word and every rule is the referee's.

python examples/chat.py GAME LANGUAGE [SEED], where hornref is installed.
Type a move's number, or ? for a hint.
"""

import re
import sys
from contextlib import suppress
from unicodedata import normalize

import hornref

game, language, *seed = sys.argv[1:] if len(sys.argv) > 2 else sys.exit(__doc__)
YOU, WORDS, actions, history = "Kim", {"language": language}, [], []
setup = {"game": game, "players": [YOU, "Ada", "Ben"]} | ({"seed": seed[0]} if seed else {})


def decide(view):
    if view["player"] != YOU:
        with suppress(hornref.Problem):  # The expert does not play every game.
            return hornref.bot_move("expert", {"view": view})["action"]
        return hornref.bot_move("random", {"view": view})["action"]
    table, prompt, labels = (view["text"][key] for key in ("table", "prompt", "actions"))
    keys = [re.search(r"\d+|$", label)[0] for label in labels]  # People type a card's own number.
    keys = keys if all(keys) else [str(n + 1) for n in range(len(labels))]
    print("", table, "", prompt, *map("{:>4}) {}".format, keys, labels), sep="\n")
    only = "" if keys[1:] else keys[0]  # Enter makes the only move. NFKC reads wide digits.
    while (typed := normalize("NFKC", input("(?) > ")).strip() or only) not in keys:
        print(hint(view) if typed == "?" else ", ".join([*keys, "?"]))
    return view["legal_actions"][keys.index(typed)]


def hint(view):
    try:
        return hornref.analyse({"view": view, "history": history} | WORDS)["moves"][0]["text"]
    except hornref.Problem as problem:
        return problem.body["errors"][0]["text"]


try:
    answer = hornref.new(setup | WORDS | {"views": True})
except hornref.Problem as problem:
    sys.exit(str(problem))
print(answer["rules"], end="\n\n")
with suppress(EOFError, KeyboardInterrupt):  # Whoever leaves early still gets a review.
    while True:
        history += (events := answer["views"][YOU]["events"])
        print("".join(event["text"] + "\n" for event in events), end="")
        if answer["result"]:
            break
        actions += (moves := [decide(answer["views"][player]) for player in answer["awaiting"]])
        answer = hornref.resolve(
            {"state": answer["state"], "actions": moves, "views": True} | WORDS
        )

record = {"format": 1, "setup": setup | {"seed": answer["state"].get("seed")}, "actions": actions}
with suppress(hornref.Problem):  # Not every game has advice.
    for played in hornref.review(record | WORDS | {"player": YOU})["rounds"]:
        print("", played["text"], *(mistake["text"] for mistake in played["mistakes"]), sep="\n")
