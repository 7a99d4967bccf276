"""What a page may send."""

import re
import unicodedata
from typing import Any

from hornref.table.game.model import DAYS, LIVE, LOBBY, OVER, PLAYING
from hornref.table.web.browsers import SECRET
from hornref.wire.fields import (
    Anything,
    Boolean,
    Choice,
    Integer,
    List,
    Name,
    Nested,
    String,
    Union,
)
from hornref.wire.problems import http_problem
from hornref.wire.schemas import RequestSchema

DEFAULT_GAME = "haudegen"
BOTS = ("expert", "greedy", "random")
LONGEST_NAME = 40
_LONGEST_CLOCK = 7 * 24 * 3600
_LONGEST_LINK = 300

# They would turn round the text that follows a name.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# Letters and symbols by Unicode's categories, yet nothing to see.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


class TypedName(String):
    """A name as a phone's keyboard leaves it. The messages are shown to the player."""

    def read(self, value: Any) -> str:
        typed = _DIRECTION_MARKS.sub("", super().read(value))
        name = " ".join(unicodedata.normalize("NFC", typed).split())
        kinds = [unicodedata.category(letter) for letter in name if letter not in _BLANKS]
        if "Cc" in kinds:
            raise http_problem(400, "A name cannot hold control characters.")
        # A character that is unassigned here (Cn) may be an emoji newer than this Python.
        if not any(kind[0] in "LNPS" or kind == "Cn" for kind in kinds):
            raise http_problem(400, "Type a name, so that the others know who you are.")
        if len(name) > LONGEST_NAME:
            raise http_problem(400, f"A name can have {LONGEST_NAME} characters at most.")
        return name


class Secret(String):
    def read(self, value: Any) -> str:
        if not SECRET.fullmatch(secret := super().read(value)):
            raise http_problem(400, "This link to a seat is cut short. Make a new one.")
        return secret


class _Joining(RequestSchema):
    name = TypedName(required=True)


class _NewGame(_Joining):
    game = String(load_default=DEFAULT_GAME)
    options = Anything("The referee checks these.", load_default=None)
    clock = Integer(1, _LONGEST_CLOCK, load_default=None)
    pace = Choice([LIVE, DAYS], load_default=LIVE)


class _Bot(RequestSchema):
    bot = Choice(BOTS, load_default=BOTS[0])


class _Seat(RequestSchema):
    name = Name(required=True)


class _Start(RequestSchema):
    seats = List(Name(), "Those that the page showed.", load_default=())


class _Leaving(RequestSchema):
    status = Choice([LOBBY, PLAYING, OVER], "As the page showed it.", load_default=None)


class _Rematch(RequestSchema):
    id = String("Of the rematch that the page offered to join.", load_default=None)


class _Report(RequestSchema):
    page = String(required=True)
    visible = Boolean(required=True)


class _SeatLink(RequestSchema):
    secret = Secret(required=True)


class _Door(_Seat):
    code = String(required=True)
    let_in = Boolean(required=True)


class _Endpoint(RequestSchema):
    endpoint = String(longest=2000, required=True)


class _Subscription(_Endpoint):
    p256dh = String(longest=100, required=True)
    auth = String(longest=100, required=True)


class _Move(RequestSchema):
    player = Name(required=True)
    step = Integer(1, required=True)


class _CardMove(_Move):
    type = Choice(["play", "draft"], required=True)
    card = Integer(required=True)


class _RowMove(_Move):
    type = Choice(["choose_row"], required=True)
    row = Integer(required=True)


class _Link(RequestSchema):
    link = String(longest=_LONGEST_LINK, required=True)


JOINING, NEW_GAME, BOT, SEAT, LINK = map(Nested, (_Joining, _NewGame, _Bot, _Seat, _Link))
START, LEAVING, REMATCH, REPORT = map(Nested, (_Start, _Leaving, _Rematch, _Report))
SEAT_LINK, DOOR, ENDPOINT, SUBSCRIPTION = map(Nested, (_SeatLink, _Door, _Endpoint, _Subscription))
MOVE = Union("Move", "type", {"play": _CardMove, "draft": _CardMove, "choose_row": _RowMove})
"""One of a view's legal actions. Time-outs, deals and resignations are the table's to send."""
