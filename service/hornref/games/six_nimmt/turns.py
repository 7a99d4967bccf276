"""One turn: choose in secret, reveal together, place lowest first."""

from collections.abc import Sequence
from operator import itemgetter

from hornref.engine.errors import AlreadyChosen, IllegalAction
from hornref.engine.hands import require_card, require_turn
from hornref.engine.log import Log
from hornref.engine.state import MAX_COUNT
from hornref.games.six_nimmt.cards import heads
from hornref.games.six_nimmt.placement import Spot, cheapest, reason_to_take, spots_for
from hornref.games.six_nimmt.state import CHOOSE_ROW, PLAY, Revealed, State
from hornref.text.wording import join_words


def may_choose(state: State, player: str) -> bool:
    if player not in state.chosen:
        return True
    return state.options.change_card and player not in state.resigned


def choose_card(state: State, player: str, card: int, log: Log) -> None:
    if player in state.chosen and not may_choose(state, player):
        why = "has resigned" if player in state.resigned else "may not change it"
        raise AlreadyChosen(f"{player} already has a card for this turn, and {why}.")
    require_card(state, player, card)
    lay_face_down(state, player, card, log)


def lay_face_down(state: State, player: str, card: int, log: Log) -> None:
    state.chosen[player] = card
    log.confide({"type": "card_chosen", "player": player, "card": card}, secret_field="card")
    if len(state.chosen) == len(state.players):
        reveal(state, log)


def reveal(state: State, log: Log) -> None:
    plays = sorted(state.chosen.items(), key=itemgetter(1))
    for player, card in plays:
        state.hands[player].remove(card)
    state.chosen = {}
    state.next_step()
    log.announce({"type": "cards_revealed", "plays": [{"player": p, "card": c} for p, c in plays]})
    _place_until_a_choice(state, plays, log)


def open_spots(state: State) -> tuple[Spot, ...]:
    """Where the lowest revealed card may go."""
    return spots_for(state.revealed[0].card, state.rows, state.options.both_ends)


def choose_row(state: State, player: str, row: int, log: Log) -> None:
    require_turn(player, state.revealed[0].player)
    allowed = {spot.row: spot for spot in open_spots(state)}
    if row not in allowed:
        # The card is not named: if this request revealed it, the refusal hides it again.
        detail = f"That card goes to row {join_words(allowed, 'or')}, not {row}."
        raise IllegalAction("row_not_allowed", ("row",), detail)
    state.next_step()
    lowest, *rest = state.revealed
    _place(state, lowest.player, lowest.card, allowed[row], log)
    _place_until_a_choice(state, rest, log)


def _place_until_a_choice(state: State, plays: Sequence[tuple[str, int]], log: Log) -> None:
    rows, both_ends = state.rows, state.options.both_ends
    for placed, (player, card) in enumerate(plays):
        spots = spots_for(card, rows, both_ends)
        if len(spots) == 1:
            _place(state, player, card, spots[0], log)
        elif state.options.row_choice == "cheapest":
            _place(state, player, card, cheapest(spots, rows), log)
        else:
            state.phase, state.revealed = CHOOSE_ROW, list(map(Revealed._make, plays[placed:]))
            return
    state.phase, state.revealed = PLAY, []


def _place(state: State, player: str, card: int, spot: Spot, log: Log) -> None:
    row, side = spot.row, spot.side
    if reason := reason_to_take(spot, state.rows):
        _take_row(state, player, row, reason, log)
        side = "right"
    if side == "right":
        state.rows[row].append(card)
    else:
        state.rows[row].insert(0, card)
    log.announce({"type": "card_placed", "player": player, "card": card, "row": row, "side": side})


def _take_row(state: State, player: str, row: int, reason: str, log: Log) -> None:
    cards, state.rows[row] = state.rows[row], []
    penalty = heads(cards)
    state.taken[player] += cards
    state.scores[player] = min(state.scores[player] + penalty, MAX_COUNT)
    log.announce(
        {
            "type": "row_taken",
            "player": player,
            "row": row,
            "cards": cards,
            "heads": penalty,
            "reason": reason,
        }
    )
