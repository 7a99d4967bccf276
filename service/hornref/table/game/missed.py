"""Keeps, for a player's return, what was played for them and what it cost."""

from collections.abc import Mapping, Sequence

from hornref.engine.state import Json
from hornref.table.game.model import Game, Seat

_MOST_LISTED = 30
_CARD_EVENTS = {"play": "card_chosen", "draft": "card_drafted", "choose_row": "card_placed"}


def keep(
    game: Game, actions: Sequence[Json], made_by: str | None, views: Mapping[str, Json]
) -> None:
    """`game` is as it was before the actions, and `views` are those that they led to."""
    moved_for = {action["player"] for action in actions} if made_by else set()
    for seat in game.people:
        events = [event for event in views[seat.name]["events"] if event.get("player") == seat.name]
        if seat.name in moved_for:
            _add_move(seat, game.table, made_by, events)
        # A move of their own would have cleared the list, so any row goes to its last card.
        for event in events:
            if seat.missed and event["type"] == "row_taken":
                seat.missed["heads"] += event["heads"]
                seat.missed["latest"][-1].update(row=event["row"], heads=event["heads"])


def _add_move(seat: Seat, table: Json, made_by: str | None, events: Sequence[Json]) -> None:
    if made_by == "clock":
        seat.has_timed_out = True
    else:
        seat.stand_in_steps.append(table["step"])
    phase = table["phase"]
    card = next(event["card"] for event in events if event["type"] == _CARD_EVENTS[phase])
    missed = seat.missed = seat.missed or {"moves": 0, "heads": 0, "latest": []}
    last = missed["latest"][-1] if missed["latest"] else None
    # A card and the row that was chosen for it make one line.
    if phase == "choose_row" and last and last["card"] == card:
        return
    move = {"round": table["round"], "type": phase, "by": made_by, "card": card}
    missed["moves"] += 1
    missed["latest"] = [*missed["latest"], {**move, "row": None, "heads": 0}][-_MOST_LISTED:]
