"""The rules of 6 nimmt!, as what holds after every action."""

from typing import NamedTuple

from tests.games.six_nimmt import naive
from tests.games.strategies import MAX_COUNT
from tests.support.playing import events_of


def there_are_104_distinct_cards(state):
    """Each lies in exactly one place. The tactics variant has 10n+4 of them."""
    piles = [*state["rows"], *state["hands"].values(), *state["taken"].values(), state["deck"]]
    cards = [card for pile in piles for card in pile] + [p["card"] for p in state["revealed"]]
    assert sorted(cards) == naive.all_cards(state)


def four_rows_ascend_and_hold_one_to_five_cards(state):
    if state["phase"] in ("deal", "draft"):
        assert state["rows"] == [], "no rows before the hands are full"
    elif state["phase"] != "over" or state["rows"]:
        assert len(state["rows"]) == 4
        assert all(1 <= len(row) <= 5 and row == sorted(row) for row in state["rows"])


def hands_are_sorted_and_equal_in_size(state):
    assert all(pile == sorted(pile) for pile in [*state["hands"].values(), state["deck"]])
    if state["rows"]:
        assert len({len(hand) for hand in state["hands"].values()}) == 1


class Placement(NamedTuple):
    """One card_placed event, the rows that the card met, and the row_taken before it, if any."""

    event: dict
    rows: list
    taking: dict | None


def _replay(before, answer):
    """Follow the events on the naive rules. Returns each placement, and the rows left."""
    placements, rows, taking = [], before["rows"], None
    for event in answer["events"]:
        match event["type"]:
            case "round_started":
                rows = []
            case "rows_started":
                rows = event["rows"]
            case "row_taken":
                assert taking is None
                taking = event
            case "card_placed":
                placements.append(Placement(event, rows, taking))
                both_ends, taking = before["options"]["both_ends"], None
                rows, _ = naive.place(rows, event["card"], event["row"], both_ends)
    assert taking is None, "a row is only taken by a card"
    return placements, rows


def _taking(placed, rows, reason):
    cards = rows[placed["row"]]
    return {
        "type": "row_taken",
        "player": placed["player"],
        "row": placed["row"],
        "cards": cards,
        "heads": naive.heads(cards),
        "reason": reason,
    }


def the_sixth_card_takes_the_row(before, answer):
    """Its player takes exactly those five cards. No earlier card that fits takes anything."""
    placements, _ = _replay(before, answer)
    for placed, rows, taking in placements:
        if naive.nearest_ends(rows, placed["card"], before["options"]["both_ends"]):
            is_sixth = len(rows[placed["row"]]) == 5
            assert taking == (_taking(placed, rows, "sixth_card") if is_sixth else None)


def a_card_that_fits_nowhere_takes_a_row(before, answer):
    placements, _ = _replay(before, answer)
    for placed, rows, taking in placements:
        if not naive.nearest_ends(rows, placed["card"], before["options"]["both_ends"]):
            assert taking == _taking(placed, rows, "no_fit")


def a_card_goes_to_the_nearest_end(before, answer):
    both_ends = before["options"]["both_ends"]
    placements, rows_left = _replay(before, answer)
    for placed, rows, taking in placements:
        card, row = placed["card"], placed["row"]
        assert row in naive.allowed_rows(rows, card, both_ends)
        assert placed["side"] == ("right" if taking or card > rows[row][-1] else "left")
        if before["options"]["row_choice"] == "cheapest":
            assert row == naive.cheapest_row(rows, card, both_ends)
    assert answer["state"]["rows"] == rows_left


def cards_are_placed_lowest_first(before, answer):
    waiting = list(before["revealed"])
    for event in answer["events"]:
        if event["type"] == "cards_revealed":
            assert sorted(play["player"] for play in event["plays"]) == sorted(before["players"])
            waiting = sorted(event["plays"], key=lambda play: play["card"])
        elif event["type"] == "card_placed":
            assert {"player": event["player"], "card": event["card"]} == waiting.pop(0)
    assert answer["state"]["revealed"] == waiting


def was_scored(before, answer):
    return before["phase"] == "deal" and bool(events_of(answer, "round_ended"))


def views_price_the_rows(before, answer):
    state, view = answer["state"], answer["spectator_view"]
    rows, both_ends = state["rows"], state["options"]["both_ends"]
    assert view["row_heads"] == [naive.heads(row) for row in rows]
    costs = None
    if state["phase"] == "choose_row":
        card = state["revealed"][0]["card"]
        costs = [
            {"row": row, "heads": naive.heads(naive.place(rows, card, row, both_ends)[1])}
            for row in naive.allowed_rows(rows, card, both_ends)
        ]
    assert view.get("row_costs") == costs


def each_decision_is_one_step(before, answer):
    """A deal, a pick, a turn's cards, or a row when more than one is allowed."""
    options, after = before["options"], answer["state"]

    def is_a_choice(rows, card):
        rows_allowed = naive.allowed_rows(rows, card, options["both_ends"])
        return options["row_choice"] == "player" and len(rows_allowed) > 1

    placements, _ = _replay(before, answer)
    decisions = sum(is_a_choice(rows, placed["card"]) for placed, rows, _ in placements)
    decisions += len(events_of(answer, "cards_revealed") + events_of(answer, "card_drafted"))
    decisions += before["phase"] == "deal" and after["phase"] == "play"
    decisions += was_scored(before, answer)
    assert after["step"] == min(MAX_COUNT, before["step"] + decisions)
    if after["revealed"]:
        assert is_a_choice(after["rows"], after["revealed"][0]["card"])


def a_score_is_the_heads_taken(before, answer):
    after, scores = answer["state"], dict(before["scores"])
    this_round = {player: naive.heads(pile) for player, pile in before["taken"].items()}
    for event in answer["events"]:
        match event:
            case {"type": "round_started"}:
                this_round = dict.fromkeys(scores, 0)
            case {"type": "row_taken", "player": player, "cards": cards}:
                this_round[player] += naive.heads(cards)
                scores[player] = min(MAX_COUNT, scores[player] + naive.heads(cards))
            case {"type": "round_ended", "round_score": taken} if was_scored(before, answer):
                scores = {p: min(MAX_COUNT, scores[p] + taken[p]) for p in scores}
                assert event["scores"] == scores
                assert after["round_scores"] == [*before["round_scores"], taken]
                assert not any(taken[player] for player in before["resigned"])
            case {"type": "round_ended"}:
                assert (event["round_score"], event["scores"]) == (this_round, scores)
    assert after["scores"] == scores
    assert {player: naive.heads(pile) for player, pile in after["taken"].items()} == this_round


def there_are_171_heads(before, answer):
    """Those taken earlier, those that the referee has just charged, and those still to be had."""
    after = answer["state"]
    if not after["options"]["tactics"] and not events_of(answer, "round_started"):
        charged = sum(event["heads"] for event in events_of(answer, "row_taken"))
        waiting = [play["card"] for play in after["revealed"]]
        piles = [*before["taken"].values(), *after["rows"], *after["hands"].values(), after["deck"]]
        assert charged + sum(map(naive.heads, [*piles, waiting])) == 171


def the_game_ends_past_the_maximum_or_after_its_rounds(before, answer):
    max_score, rounds = before["options"]["max_score"], before["options"]["rounds"]
    for event in events_of(answer, "round_ended"):
        past_the_maximum = max_score is not None and max(event["scores"].values()) > max_score
        was_the_last = rounds is not None and event["round"] >= rounds
        ending = "max_score" if past_the_maximum else "rounds" if was_the_last else None
        assert (answer["result"] and answer["result"]["reason"]) == ending


def the_fewest_heads_win_and_the_resigned_come_last(before, answer):
    after = answer["state"]
    if answer["result"]:
        heads = after["scores"] | dict.fromkeys(after["resigned"], MAX_COUNT + 1)
        for line in answer["result"]["ranking"]:
            assert line["rank"] == 1 + sum(n < heads[line["player"]] for n in heads.values())


def nobody_waits_for_the_resigned(before, answer):
    assert not set(answer["awaiting"]) & set(answer["state"]["resigned"])


OF_A_STATE = (
    there_are_104_distinct_cards,
    four_rows_ascend_and_hold_one_to_five_cards,
    hands_are_sorted_and_equal_in_size,
)
OF_A_STEP = (
    cards_are_placed_lowest_first,
    the_sixth_card_takes_the_row,
    a_card_that_fits_nowhere_takes_a_row,
    a_card_goes_to_the_nearest_end,
    views_price_the_rows,
    each_decision_is_one_step,
    a_score_is_the_heads_taken,
    there_are_171_heads,
    the_game_ends_past_the_maximum_or_after_its_rounds,
    the_fewest_heads_win_and_the_resigned_come_last,
    nobody_waits_for_the_resigned,
)
