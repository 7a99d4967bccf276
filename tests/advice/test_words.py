"""What the advice says can be counted on the table, so here it is counted."""

import re
import sys
from collections import Counter

import hornref
from hornref.games.six_nimmt.cards import heads
from tests.advice.records import by_chance, rounds_of
from tests.bots.asking import DRAFT
from tests.games.six_nimmt.positions import position
from tests.support.playing import resolve
from tests.support.readme import blocks, output_of

GAMES = [(2, {}), (6, {"row_choice": "cheapest"}), (4, {"both_ends": True}), (2, DRAFT)]


class Table:
    """A view, as its player would count it."""

    def __init__(self, view):
        self.view, self.rows = view, view["rows"]
        self.others = [player for player in view["players"] if player != view["player"]]
        seen = {
            card for pile in [view["hand"], *self.rows, *view["taken"].values()] for card in pile
        }
        highest = 10 * len(view["players"]) + 4 if view["options"]["tactics"] else 104
        self.out = set(range(1, highest + 1)) - seen

    def between(self, low, high):
        return [card for card in self.out if low < card < high]

    def rows_for(self, card):
        """Counted from 1. There are two if both are as near."""
        gaps = {n: card - row[-1] for n, row in enumerate(self.rows, 1) if row[-1] < card}
        if self.view["options"]["both_ends"]:
            gaps |= {n: row[0] - card for n, row in enumerate(self.rows, 1) if row[0] > card}
        return [number for number, gap in gaps.items() if gap == min(gaps.values())]

    def room(self, card, row):
        """None if the card does not go there."""
        return 5 - len(self.rows[row - 1]) if row in self.rows_for(card) else None

    def gap(self, end, card):
        assert end in [self.rows[row - 1][-1] for row in self.rows_for(card)]
        return len(self.between(end, card))

    def rivals(self, card):
        """For the row that the card goes to: whether enough players can fill it first."""
        hands = [self.view.get("open_hands", {}).get(player, self.out) for player in self.others]
        return {
            sum(not set(self.between(self.rows[row - 1][-1], card)).isdisjoint(h) for h in hands)
            >= self.room(card, row)
            for row in self.rows_for(card)
        }

    def cost(self, row):
        return next(each["heads"] for each in self.view["row_costs"] if each["row"] == row - 1)


# By its words, whether a sentence is true: of a table, a move, its card or row, and its numbers.
OF_A_MOVE = {
    "Your # is safe": lambda t, m, own, card: m["safe"] and card == own,
    "It fits row #, which has room for # more": lambda t, m, own, row, n: t.room(own, row) == n,
    "Your # fits row #, which has room for # ": lambda t, m, own, c, row, n: t.room(c, row) == n,
    "Your # fits no row, and the cheapest one has # ": lambda t, m, own, card, n: (
        not t.rows_for(card) and n == min(map(heads, t.rows))
    ),
    "Your # would be the sixth card in row #, which has # ": lambda t, m, own, card, row, n: (
        t.room(card, row) == 0 and n == heads(t.rows[row - 1])
    ),
    "Nobody can get in between # and your #": lambda t, m, own, *ends: t.gap(*ends) == 0,
    "(Only|There (is|are)|The others hold) # .* between # and your #": lambda t, m, own, n, *ends: (
        t.gap(*ends) == n
    ),
    "Too few players can get in before you": lambda t, m, own: False in t.rivals(own),
    "Nobody can play a lower card": lambda t, m, own: not t.between(0, own),
    "If someone plays": lambda t, m, own, n=1: len(t.between(0, own)) == n and not t.rows_for(own),
    "Your # fits at the front of row #": lambda t, m, own, card, row, n: (
        t.room(card, row) == n and card < t.rows[row - 1][0]
    ),
    "But a lower card could": lambda t, m, own: t.between(0, own),
    "But a low card could take that row": lambda t, m, own: min(t.out) < min(r[-1] for r in t.rows),
    "The chance that you take a row is about #%": lambda t, m, own, n: n / 100 == m["take_chance"],
    "Row # costs you # head": lambda t, m, own, row, n: row == own and t.cost(row) == n,
    "You have no cheaper choice": lambda t, m, own: (
        t.cost(own) == min(each["heads"] for each in t.view["row_costs"])
    ),
}
# Of a table, the mistake's card or row, the better one, and its numbers.
OF_A_MISTAKE = {
    "In turn # of round # you played the #, but the # ": lambda t, *told: (
        told[2:-1] == (11 - len(t.view["hand"]), t.view["round"], *told[:2])
    ),
    "In turn # of round # you chose row #, but row # ": lambda t, *told: (
        told[2:-1] == (10 - len(t.view["hand"]), t.view["round"], *told[:2])
    ),
    "Row # cost you # heads?, where": lambda t, own, better, *told: (
        told == (own, t.cost(own), better, t.cost(better))
    ),
    "The # did not fit any row": lambda t, own, better, card: card == own and not t.rows_for(card),
    "The # was headed for row #, which was full": lambda t, own, better, card, row: (
        card == own and t.room(card, row) == 0
    ),
    "The others could fill row # before the # ": lambda t, own, better, row, card: (
        card == own and t.room(card, row) and True in t.rivals(card)
    ),
}


def subject(action):
    return action["row"] + 1 if "row" in action else action["card"]


def check(text, claims, checked, *about):
    for sentence in re.sub(r"one(?= more| unseen| card)", "1", text).split(". "):
        for words, is_true in claims.items():
            if re.match(words, re.sub(r"\d+", "#", sentence)):
                assert is_true(*about, *map(int, re.findall(r"\d+", sentence))), (text, about)
                checked[words] += 1


def test_each_reason_for_a_move_is_true():
    checked = Counter()
    for players, options in GAMES:
        for (player, _), request in by_chance(players, **options)[1].items():
            if player in ("p0", "p1") and request["view"]["phase"] != "draft":
                table = Table(request["view"])
                for move in hornref.analyse(request | {"language": "en"})["moves"]:
                    check(move["text"], OF_A_MOVE, checked, table, move, subject(move["action"]))
    assert checked.keys() == OF_A_MOVE.keys()
    assert checked.total() > 1000


def test_each_reason_for_a_mistake_is_true():
    checked = Counter()
    for players, options in GAMES:
        record, requests = by_chance(players, **options)
        for player in record["setup"]["players"]:
            for mistake in rounds_of(record, player, language="en")[0]["mistakes"]:
                table = Table(requests[player, mistake["step"]]["view"])
                moves = subject(mistake["action"]), subject(mistake["better"])
                check(mistake["text"], OF_A_MISTAKE, checked, table, *moves)
    assert checked.keys() == OF_A_MISTAKE.keys()


def test_a_reason_says_why_the_rows_mislead():
    def reason(state):
        view = resolve(state, views=True)["views"]["ann"]
        return hornref.analyse({"view": view, "language": "en"})["moves"][0]["text"]

    full = position("60 61 62 63 64 | 70 77 88 | 55 90 99 | 66 100", "65 | 1 | 2 | 3 | 4")
    assert "and your 65. But a lower card could change the rows first." in reason(full)

    rest = sorted(set(range(1, 35)) - {1, 2, 3, 4, 20, 25, 30, 10, 6, 7})
    more = {"options": {"tactics": True}, "taken": {"bob": rest}}
    crowded = position("1 2 3 4 | 20 | 25 | 30", "10 | 6 | 7", **more)
    assert reason(crowded).endswith("must be played that someone else takes the row.")


def test_the_manual_shows_what_its_examples_print():
    printed = [output_of(sys.executable, "-c", code) for code in blocks("docs/advice.md", "python")]
    assert printed == blocks("docs/advice.md", "text") != []
