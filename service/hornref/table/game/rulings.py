"""Brings a game up to date with the referee's answer."""

from collections.abc import Sequence

from hornref.engine.state import Json
from hornref.table.game import clock, missed
from hornref.table.game.changes import Changed, News
from hornref.table.game.model import Game, Status

_EVENTS_OF_A_TURN = ("cards_revealed", "row_taken", "card_placed")


def apply_resolution(game: Game, changed: Changed, resolution: Json, now: float) -> News | None:
    """None if every action came too late to count. Then the game is not to be saved."""
    late = {event["index"] for event in resolution["events"] if event["type"] == "action_discarded"}
    counted = [action for index, action in enumerate(changed.actions) if index not in late]
    if changed.actions and not counted:
        return None
    missed.record_moves(game, counted, changed.made_by, resolution["views"])

    step, awaited = game.public_view["step"] if counted else 0, game.awaiting
    game.state = resolution["state"]
    game.views, game.spectator_view = resolution["views"], resolution["spectator_view"]
    events: dict[str | None, list[Json]] = {None: game.public_view.pop("events")}
    events.update((player, view.pop("events")) for player, view in game.views.items())
    _remember_the_turn(game, events[None])
    is_new_decision = game.public_view["step"] != step
    clock.update(game, events[None], is_new_decision, now)
    if game.status == Status.OVER:
        game.knocks = []
        if game.fixture:
            game.forfeits = [seat.name for seat in game.seats if seat.has_stand_in]
        for seat in game.seats:
            seat.question, seat.has_stand_in = None, False

    # A change of card tells a bot nothing, and a player can make any number of them.
    has_moved_on = is_new_decision or game.awaiting != awaited
    # A hint is worked out as a bot's move is, from the same history.
    thinkers = [seat for seat in game.seats if seat.bot or seat is game.coached_seat]
    bot_events = {seat.name: events[seat.name] for seat in thinkers if has_moved_on}
    return News(changed.notices, events, is_new_decision, counted, step, bot_events)


def _remember_the_turn(game: Game, events: Sequence[Json]) -> None:
    for event in events:
        if event["type"] in ("cards_revealed", "round_started"):
            game.last_turn = []
        if event["type"] in _EVENTS_OF_A_TURN:
            game.last_turn.append(event)
