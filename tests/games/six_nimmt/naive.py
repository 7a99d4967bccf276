"""A second, deliberately naive 6 nimmt!: it tries all eight ends, and shares no code."""


def all_cards(state):
    count = 10 * len(state["players"]) + 4 if state["options"].get("tactics") else 104
    return list(range(1, count + 1))


def heads(cards):
    total = 0
    for card in cards:
        digits = str(card)
        twin = len(digits) == 2 and digits[0] == digits[1]
        total += (5 * twin + 2 * digits.endswith("5") + 3 * digits.endswith("0")) or 1
    return total


def nearest_ends(rows, card, both_ends):
    """Every (row, side) at the smallest difference. Empty if the card fits nowhere."""
    for difference in range(1, 104):
        ends = []
        for index, row in enumerate(rows):
            if max(row) + difference == card:
                ends.append((index, "right"))
            if both_ends and min(row) - difference == card:
                ends.append((index, "left"))
        if ends:
            return ends
    return []


def allowed_rows(rows, card, both_ends):
    return [row for row, _ in nearest_ends(rows, card, both_ends)] or [0, 1, 2, 3]


def place(rows, card, row, both_ends):
    """The rows after the card goes to that row, and the cards that its player takes."""
    takes = not nearest_ends(rows, card, both_ends) or len(rows[row]) == 5
    after = [list(cards) for cards in rows]
    after[row] = [card] if takes else sorted([*rows[row], card])
    return after, rows[row] if takes else []


def cheapest_row(rows, card, both_ends):
    allowed = allowed_rows(rows, card, both_ends)
    return min(allowed, key=lambda row: heads(place(rows, card, row, both_ends)[1]))
