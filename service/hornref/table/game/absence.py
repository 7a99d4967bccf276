"""Going on without someone who is away: a bot plays for them, or another player is the host."""

from hornref.table.game.changes import Changed, ChangeResult, Facts, Notice
from hornref.table.game.clock import SECONDS_OF_GRACE
from hornref.table.game.model import Game, Pace, Question, Seat, Status
from hornref.table.game.refusal import Refusal

_DAY = 24 * 3600


def replace(game: Game, facts: Facts, browser: str, name: str) -> ChangeResult:
    asker, seat = game.require_seat(browser), game.person(name)
    if seat is None or seat.question or seat.has_stand_in:
        return None
    if seat is asker or not is_overdue(game, facts, seat):
        raise Refusal(409, "The game is not held up by {player} just now.", player=name)
    # If every person had a stand-in, the bots would play the whole game out in a moment.
    if asker.has_stand_in:
        raise Refusal(409, "Take your own seat back first.")
    return stop_waiting_for(game, facts, seat, asker.name)


def stop_waiting_for(game: Game, facts: Facts, seat: Seat, asker: str) -> Changed:
    """Someone who is connected may only be thinking, so they are asked first."""
    if seat.name not in facts.connected:
        return go_on_without(game, facts, seat, asker)
    seat.question = Question(asker, facts.now + _time_to_answer(game, facts))
    return Changed([Notice("asked", seat.name)])


def seconds_to_stand_ins(game: Game, facts: Facts) -> list[tuple[float, Seat]]:
    """After an outage, everyone has the full time to come back."""
    return [(facts.seconds_until(due, facts.patience), seat) for due, seat in game.stand_ins_due()]


def go_on_without(game: Game, facts: Facts, seat: Seat, asker: str) -> Changed:
    seat.question = None
    if game.status == Status.LOBBY:
        return Changed([make_host(game, facts, asker)] if game.person(asker) else [])
    if all(other is seat or other.has_stand_in for other in game.people):
        return Changed()
    seat.has_stand_in = True
    return Changed([Notice("stand_in", seat.name)])


def make_host(game: Game, facts: Facts, name: str) -> Notice:
    game.host, game.waiting_since = name, facts.now
    return Notice("host", name)


def come_back(game: Game, facts: Facts, browser: str) -> ChangeResult:
    seat = game.require_seat(browser)
    if seat.has_stand_in or seat.question or seat.has_timed_out:
        return Changed(hear_from(seat, facts))
    return None


def hear_from(seat: Seat, facts: Facts) -> list[Notice]:
    """Whatever a player does shows that they are there. Returns what to tell the others."""
    notices = [Notice("back", seat.name)] if seat.has_stand_in or seat.question else []
    seat.heard_at, seat.question = facts.now, None
    seat.has_stand_in = seat.has_timed_out = False
    return notices


def is_overdue(game: Game, facts: Facts, seat: Seat) -> bool:
    """Whether the others may go on without this player."""
    if game.status == Status.OVER or seat.has_stand_in or seat.question:
        return False
    is_late = facts.now - max(game.waiting_since, seat.heard_at) >= _patience(game, facts)
    if game.status == Status.LOBBY:
        is_gone = game.pace == Pace.LIVE and seat.name not in facts.connected
        return seat is game.current_host and (is_late or is_gone)
    return seat.has_timed_out or (is_late and seat.name in game.awaiting)


def seconds_to_answer(game: Game, facts: Facts, question: Question) -> float:
    return facts.seconds_until(question.until, min(_time_to_answer(game, facts), SECONDS_OF_GRACE))


def _time_to_answer(game: Game, facts: Facts) -> float:
    return _patience(game, facts) / 3


def _patience(game: Game, facts: Facts) -> float:
    return facts.patience if game.pace == Pace.LIVE else _DAY
