"""A starter bot for 6 nimmt!. Make it yours by changing `choose`.

    hornref check-bot bot.py:choose
    hornref compare bot.py:choose greedy

What `choose` prints ends up in the bot's log. The last lines also let it run as a command,
`python3 bot.py`, which reads each request as a line of JSON, and prints each answer as one.
"""

import json
import sys


def heads(cards):
    """The penalty for taking these cards."""

    def heads_on(card):
        if card == 55:
            return 7
        if card % 11 == 0:
            return 5
        if card % 10 == 0:
            return 3
        return 2 if card % 5 == 0 else 1

    return sum(map(heads_on, cards))


def risk(card, rows):
    """The heads that this card would cost if it were placed now, then its gap to the row's end."""
    lower = [row for row in rows if row[-1] < card]
    if not lower:
        return min(map(heads, rows)), 0
    row = max(lower, key=lambda row: row[-1])
    return heads(row) if len(row) == 5 else 0, card - row[-1]


def choose(request):
    """Return one of the legal actions. request["history"] has what you saw happen in this round."""
    view = request["view"]
    actions, rows = view["legal_actions"], view["rows"]
    if view["phase"] == "play":
        return min(actions, key=lambda action: risk(action["card"], rows))
    if view["phase"] == "choose_row":
        return min(actions, key=lambda action: heads(rows[action["row"]]))
    return actions[-1]  # In a draft, pick the highest card.


def answer(request):
    return {"id": request.get("id"), "action": choose(request)}


if __name__ == "__main__":
    for line in sys.stdin:
        print(json.dumps(answer(json.loads(line))), flush=True)
