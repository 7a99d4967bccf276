"""What a push says. It is made of names and fixed words, so it can hold no card."""

from collections.abc import Callable
from functools import partial

from hornref.engine.state import Json
from hornref.table.game.changes import News, Notice
from hornref.table.game.model import Game, Seat, Status
from hornref.words.language import Language
from hornref.words.players import winners

Text = Callable[[Language], str]
"""Each of a seat's browsers has its own language."""

_ABOUT_YOU: dict[str, Text] = {
    "host": lambda language: language.say(
        "You are the host now. Press Start when everyone is here."
    ),
    "asked": lambda language: language.say("Are you still there? The others are waiting."),
    "stand_in": lambda language: language.say("A bot is playing for you until you come back."),
    "knock": lambda language: language.say("Someone is asking for your seat."),
    "handover": lambda language: language.say("Your seat was opened on another device."),
}
_ABOUT_ANOTHER: dict[str, Callable[[str, Language], str]] = {
    "joined": lambda player, language: language.say("{player} joined.", player=player),
    "rematch": lambda player, language: language.say("{player} wants a rematch.", player=player),
    "knock": lambda player, language: language.say(
        "Someone asks to be let back in as {player}.", player=player
    ),
}


def text_for(game: Game, seat: Seat, news: News) -> Text | None:
    if game.status == Status.OVER and news.events:
        return partial(_verdict, game.public_view["result"], seat.name)
    if news.is_new_decision and is_to_move(game, seat):
        return your_move
    texts = (_of_notice(notice, seat) for notice in news.notices if game.person(notice.player))
    return next(filter(None, texts), None)


def is_to_move(game: Game, seat: Seat) -> bool:
    return seat.name in game.awaiting and not seat.has_stand_in


def your_move(language: Language) -> str:
    return language.say("It is your move.")


def removed(language: Language) -> str:
    return language.say("The host has removed you from this game.")


def _of_notice(notice: Notice, seat: Seat) -> Text | None:
    if notice.player == seat.name:
        return _ABOUT_YOU.get(notice.type)
    text = _ABOUT_ANOTHER.get(notice.type)
    return partial(text, notice.player) if text else None


def _verdict(result: Json, you: str, language: Language) -> str:
    return language.paragraph([language.say("The game is over."), winners(language, result, you)])
