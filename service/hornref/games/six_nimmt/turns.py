"""One turn: choose in secret, reveal together, place lowest first."""

from operator import itemgetter

from hornref.engine.actions import require_turn
from hornref.engine.errors import AlreadyChosen, IllegalAction
from hornref.engine.hands import require_card
from hornref.engine.log import Log
from hornref.engine.state import MAX_COUNT, Json
from hornref.games.six_nimmt.cards import heads
from hornref.games.six_nimmt.placement import Slot, cheapest, cost, reason_to_take, slots_for
from hornref.games.six_nimmt.state import CHOOSE_ROW, PLAY, State
from hornref.text.wording import Sentence, join_words


def may_choose(state: State, player: str) -> bool:
    if player not in state.chosen:
        return True
    return state.options.change_card and player not in state.resigned


def choose_card(state: State, player: str, card: int, log: Log) -> None:
    if player in state.chosen and not may_choose(state, player):
        resigned = player in state.resigned
        why = "has resigned" if resigned else "may not change it"
        detail = f"{player} already has a card for this turn, and {why}."
        raise AlreadyChosen(Sentence(detail, player=player, resigned=resigned))
    require_card(state.hands, player, card)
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
    state.revealed = [{"player": player, "card": card} for player, card in plays]
    _place_until_a_choice(state, log)


def open_slots(state: State) -> tuple[Slot, ...]:
    """Where the lowest revealed card may go."""
    return slots_for(state.revealed[0]["card"], state.rows, state.options.both_ends)


def row_costs(state: State) -> list[Json]:
    """The rows on offer, with the heads that choosing each would take."""
    return [{"row": slot.row, "heads": cost(slot, state.rows)} for slot in open_slots(state)]


def choose_row(state: State, player: str, row: int, log: Log) -> None:
    require_turn(player, state.revealed[0]["player"])
    allowed = {slot.row: slot for slot in open_slots(state)}
    if row not in allowed:
        # The card is not named: if this request revealed it, the refusal hides it again.
        detail = Sentence(
            f"That card goes to row {join_words(allowed, 'or')}, not {row}.",
            allowed=list(allowed),
            row=row,
        )
        raise IllegalAction("row_not_allowed", ("row",), detail)
    state.next_step()
    _place_lowest(state, allowed[row], log)
    _place_until_a_choice(state, log)


def _place_until_a_choice(state: State, log: Log) -> None:
    while state.revealed:
        slots = open_slots(state)
        if len(slots) == 1:
            _place_lowest(state, slots[0], log)
        elif state.options.row_choice == "cheapest":
            _place_lowest(state, cheapest(slots, state.rows), log)
        else:
            state.phase = CHOOSE_ROW
            return
    state.phase = PLAY


def _place_lowest(state: State, slot: Slot, log: Log) -> None:
    lowest = state.revealed.pop(0)
    player, card, row, side = lowest["player"], lowest["card"], slot.row, slot.side
    if reason := reason_to_take(slot, state.rows):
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
