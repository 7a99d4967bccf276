"""A game under way: actions go to the referee, and its views go to the players."""

import secrets
from collections.abc import Sequence

from hornref.engine.state import Json
from hornref.table.game import absence, clock, missed
from hornref.table.game.model import LOBBY, OVER, PLAYING, Game
from hornref.table.game.news import News
from hornref.table.live.referees import RefereeDown
from hornref.table.live.service import GameService
from hornref.table.storage.store import Outcome
from hornref.wire.problems import Problem, http_problem

_EVENTS_OF_A_TURN = ("cards_revealed", "row_taken", "card_placed")


def begin(service: GameService, game: Game) -> None:
    setup = {
        "game": game.listing["id"],
        "players": [seat.name for seat in game.seats],
        "options": game.options,
        "seed": secrets.token_hex(32),
    }
    _adopt(service, game, service.referee.new({**setup, "views": True}))


def move(service: GameService, game: Game, browser: str, action: Json, order: int | None) -> bool:
    """Take a player's move. False if it came too late to count.

    `order` grows with each tap in a browser, so that a delayed choice replaces no later one.
    """
    seat = absence.own_seat(game, browser)
    if action["player"] != seat.name:
        raise http_problem(403, "You can only move for yourself.")
    if game.status == LOBBY:
        raise http_problem(409, "The game has not begun.")
    # A page repeats a move whose answer was lost. It counted, even if the game has moved on.
    stands = service.store.has_action(game.id, action)
    tap = {"browser": browser, "step": action["step"], "order": order}
    is_open = game.status == PLAYING and action["step"] == game.table["step"]
    if not _is_newest(tap, seat.last_tap) or (stands and (order is None or not is_open)):
        return stands

    seat.last_tap, seat.missed = tap, None
    seat.stand_in_steps = [step for step in seat.stand_in_steps if step != action["step"]]
    notices = absence.hear_from(service, seat)
    if stands:
        service.commit(game, News(notices))
        return True
    try:
        return apply(service, game, [action], notices=notices)
    except RefereeDown:
        unchanged = service.load(game.id)
        if clock.allow_for_outage(unchanged, service.time.now()):
            service.commit(unchanged)
        raise


def _is_newest(tap: Json, last: Json | None) -> bool:
    if last is None or None in (tap["order"], last["order"]):
        return True
    is_same_choice = (tap["browser"], tap["step"]) == (last["browser"], last["step"])
    return not is_same_choice or bool(tap["order"] > last["order"])


def apply(
    service: GameService,
    game: Game,
    actions: Sequence[Json],
    *,
    made_by: str | None = None,
    notices: Sequence[Json] = (),
) -> bool:
    """Have the referee rule on actions in a game that is held. False if it discarded them all.

    Moves that the players did not make themselves are `made_by` the "clock" or a "bot".
    """
    try:
        resolution = service.referee.resolve(
            {"state": game.state, "actions": list(actions), "views": True}
        )
    except Problem as problem:
        if _is_about_an_action(problem):
            raise
        raise RefereeDown(f"The referee refused a stored state: {problem}") from None
    late = {event["index"] for event in resolution["events"] if event["type"] == "action_discarded"}
    counted = [action for index, action in enumerate(actions) if index not in late]
    if counted:
        missed.keep(game, counted, made_by, resolution["views"])
        _adopt(service, game, resolution, counted, notices)
    return bool(counted)


def _is_about_an_action(problem: Problem) -> bool:
    """Only then may a player read it. What is said about a state may name a hidden card."""
    errors = problem.body.get("errors", ())
    return bool(errors) and all(error["pointer"].startswith("/actions/") for error in errors)


def _adopt(
    service: GameService,
    game: Game,
    resolution: Json,
    actions: Sequence[Json] = (),
    notices: Sequence[Json] = (),
) -> None:
    step, awaited = (
        (game.table["step"], game.table["awaiting"]) if game.status == PLAYING else (0, [])
    )
    game.state = resolution["state"]
    game.views, game.spectator_view = resolution["views"], resolution["spectator_view"]
    public = game.table.pop("events")
    events: dict[str | None, list[Json]] = {None: public}
    events.update((player, view.pop("events")) for player, view in game.views.items())
    _remember_the_turn(game, public)
    is_new_decision = game.table["step"] != step
    clock.update(game, public, is_new_decision, service.time.now())
    if game.status == OVER:
        game.knocks = []
        for seat in game.seats:
            seat.question, seat.has_stand_in = None, False

    # A change of card tells a bot nothing, and a player can make any number of them.
    is_change = (game.table["step"], game.table["awaiting"]) == (step, awaited)
    bot_events = {seat.name: events[seat.name] for seat in game.seats if seat.bot and not is_change}
    service.commit(game, News(notices, events, is_new_decision), Outcome(actions, step, bot_events))


def _remember_the_turn(game: Game, events: Sequence[Json]) -> None:
    for event in events:
        if event["type"] in ("cards_revealed", "round_started"):
            game.last_turn = []
        if event["type"] in _EVENTS_OF_A_TURN:
            game.last_turn.append(event)
