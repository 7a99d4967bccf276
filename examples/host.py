"""Plays a ten-player Haudegen match against a running referee, without knowing a single rule.

python3 examples/host.py [URL]
"""

import json
import random
import sys
from urllib.request import urlopen

REFEREE = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:8000"
PLAYERS = ["ann", "bob", "cy", "dee", "eve", "fay", "gus", "hal", "ida", "jo"]


def ask(route, **request):
    with urlopen(REFEREE + route, json.dumps(request).encode(), timeout=10) as response:
        return json.load(response)


def decide(view):
    """A player's part. It gets that player's view, and never the state."""
    return random.choice(view["legal_actions"])


answer = ask("/new", game="haudegen", players=PLAYERS, views=True)
while answer["result"] is None:
    actions = [decide(answer["views"][player]) for player in answer["awaiting"]]
    answer = ask("/resolve", state=answer["state"], actions=actions, views=True)

for line in answer["result"]["ranking"]:
    print(f"{line['rank']:2}. {line['player']:4} {line['score']:3} heads")
