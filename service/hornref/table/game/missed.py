"""Keeps, for a player's return, what was played for them and what it cost."""

from collections.abc import Sequence

from hornref.engine.state import Json
from hornref.table.game.model import Game, Missed, MissedMove, Seat, Substitute

_MOST_LISTED = 30
_CARD_EVENTS = {"play": "card_chosen", "draft": "card_drafted", "choose_row": "card_placed"}


def record_moves(
    game: Game, actions: Sequence[Json], made_by: Substitute | None, views: Json
) -> None:
    """`game` is as it was before the actions, and `views` are those that they led to."""
    for seat in game.people:
        events = [event for event in views[seat.name]["events"] if event.get("player") == seat.name]
        if made_by and any(action["player"] == seat.name for action in actions):
            _add_move(seat, game.public_view, made_by, events)
        # A card of their own clears the list, so a row can only be for the last card in it.
        for event in events:
            if seat.missed and event["type"] == "row_taken":
                seat.missed.heads += event["heads"]
                last = seat.missed.latest[-1]
                last.row, last.heads = event["row"], event["heads"]


def clear(seat: Seat, view: Json) -> None:
    """At a move of the player's own. But the row for a card in the list adds to what that cost."""
    if not (seat.missed and _is_row_for_the_last(seat.missed, view)):
        seat.missed = None


def _is_row_for_the_last(missed: Missed, view: Json) -> bool:
    cards = [move.card for move in missed.latest[-1:]]
    return view["phase"] == "choose_row" and cards == [view["revealed"][0]["card"]]


def _add_move(seat: Seat, view: Json, made_by: Substitute, events: Sequence[Json]) -> None:
    if made_by == "clock":
        seat.has_timed_out = True
    else:
        seat.stand_in_steps.append(view["step"])
    phase = view["phase"]
    card = next(event["card"] for event in events if event["type"] == _CARD_EVENTS[phase])
    missed = seat.missed = seat.missed or Missed()
    # A card and the row that was chosen for it make one line.
    if not _is_row_for_the_last(missed, view):
        missed.moves += 1
        missed.latest.append(MissedMove(view["round"], phase, made_by, card))
        del missed.latest[:-_MOST_LISTED]
    if phase == "choose_row":
        missed.latest[-1].row_by = made_by
