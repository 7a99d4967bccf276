"""Moves in a game under way: those of people, of bots and of the clock."""

from dataclasses import replace

from hornref.engine.state import Json
from hornref.table.game import absence, clock, missed
from hornref.table.game.changes import Changed, ChangeResult, Facts
from hornref.table.game.model import Game, Status, Tap
from hornref.table.game.refusal import Refusal


def move(game: Game, facts: Facts, action: Json, tap: Tap) -> ChangeResult:
    seat = game.require_seat(tap.browser)
    if action["player"] != seat.name:
        raise Refusal(403, "You can only move for yourself.")
    if game.status == Status.LOBBY:
        raise Refusal(409, "The game has not begun.")
    if _is_overtaken(tap, seat.last_tap):
        return None
    seat.last_tap = replace(tap, version=game.version + 1)
    missed.clear(seat, game.public_view)
    seat.stand_in_steps = [step for step in seat.stand_in_steps if step != tap.step]
    return Changed(absence.hear_from(seat, facts), actions=[action])


def move_by_bot(game: Game, facts: Facts, action: Json) -> ChangeResult:
    """A player who came back while their stand-in was thinking moves for themselves."""
    if any(seat.name == action["player"] and seat.played_by for seat in game.seats):
        return Changed(actions=[action], made_by="bot")
    return None


def resign_a_bot(game: Game, facts: Facts) -> ChangeResult:
    """Once all people have left, the bots resign one by one, and the leader wins."""
    view = game.public_view
    left = [player for player in view["players"] if player not in view["resigned"]]
    return Changed(actions=[{"type": "resign", "player": max(left, key=view["scores"].get)}])


def seconds_to_wait(game: Game, facts: Facts) -> float | None:
    """Until `stop_waiting` has something to do. None if it never will."""
    questions = [seat.question for seat in game.people if seat.question]
    waits = [absence.seconds_to_answer(game, facts, question) for question in questions]
    waits += [seconds for seconds, _ in absence.seconds_to_stand_ins(game, facts)]
    on_the_clock = clock.seconds_left(game, facts)
    return min(waits if on_the_clock is None else [*waits, on_the_clock], default=None)


def stop_waiting(game: Game, facts: Facts) -> ChangeResult:
    """Go on without a player who has not answered, or time out those whose clock has run down."""
    for seat in game.people:
        if seat.question and absence.seconds_to_answer(game, facts, seat.question) <= 0:
            return absence.go_on_without(game, facts, seat, seat.question.by)
    for seconds, seat in absence.seconds_to_stand_ins(game, facts):
        if seconds <= 0:
            return absence.stop_waiting_for(game, facts, seat, asker="")
    seconds_left = clock.seconds_left(game, facts)
    if seconds_left is None or seconds_left > 0 or game.awaited_bot:
        return None
    return Changed(actions=[timeout(game, player) for player in game.awaiting], made_by="clock")


def timeout(game: Game, player: str) -> Json:
    return {"type": "timeout", "player": player, "step": game.public_view["step"]}


def _is_overtaken(tap: Tap, last: Tap | None) -> bool:
    """A choice that was delayed on its way must not replace one that was made after it."""
    if last is None or last.step != tap.step:
        return False
    # Two devices' clocks cannot be compared, so there the question is what the page had seen.
    own, other = (
        (tap.order, last.order) if tap.browser == last.browser else (tap.version, last.version)
    )
    return own is not None and other is not None and own < other
