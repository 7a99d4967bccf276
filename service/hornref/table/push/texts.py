"""What a push says. It is made of names and fixed words, so it can hold no card."""

from hornref.engine.state import Json
from hornref.table.game.changes import News
from hornref.table.game.model import Game, Seat, Status
from hornref.text.wording import join_words

YOUR_MOVE = "It is your move."

_ABOUT_YOU = {
    "host": "You are the host now. Press Start when everyone is there.",
    "asked": "Are you still there? The others are waiting.",
    "stand_in": "A bot is playing for you until you come back.",
    "knock": "Someone is asking for your seat.",
    "handover": "Your seat was opened on another device.",
}
_ABOUT_ANOTHER = {
    "joined": "{} joined.",
    "rematch": "{} wants a rematch.",
    "knock": "Someone asks to be let back in as {}.",
}


def text_for(game: Game, seat: Seat, news: News) -> str | None:
    if game.status == Status.OVER and news.events:
        return _verdict(game.public_view["result"], seat.name)
    if news.is_new_decision and is_to_move(game, seat):
        return YOUR_MOVE
    for notice in news.notices:
        texts = _ABOUT_YOU if notice.player == seat.name else _ABOUT_ANOTHER
        if notice.type in texts and game.person(notice.player):
            return texts[notice.type].format(notice.player)
    return None


def is_to_move(game: Game, seat: Seat) -> bool:
    return seat.name in game.awaiting and not seat.has_stand_in


def _verdict(result: Json, you: str) -> str:
    winners = ["you" if winner == you else winner for winner in result["winners"]]
    return f"The game is over: {join_words(winners)} won."
