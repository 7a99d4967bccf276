"""What a page may send."""

import re
import unicodedata
from typing import Any

from marshmallow import Schema

from hornref.table.game.model import Pace, Status
from hornref.table.game.refusal import Refusal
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
from hornref.wire.schemas import RequestSchema, schema_class
from hornref.words.language import CODES

DEFAULT_GAME = "haudegen"
BOTS = ("expert", "greedy", "random")
LONGEST_NAME = 40
_LONGEST_CLOCK = 7 * 24 * 3600
_LONGEST_LINK = 300
_LONGEST_ENDPOINT = 2000

# They would reverse the direction of the text that follows a name.
_DIRECTION_MARKS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")
# Unicode counts these as letters or symbols, but they are invisible.
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


class TypedName(String):
    """A name as a phone's keyboard leaves it. The messages are shown to the player."""

    def read(self, value: Any) -> str:
        typed = _DIRECTION_MARKS.sub("", super().read(value))
        name = " ".join(unicodedata.normalize("NFC", typed).split())
        kinds = [unicodedata.category(letter) for letter in name if letter not in _BLANKS]
        if "Cc" in kinds:
            raise Refusal(400, "A name cannot hold control characters.")
        # A character that is unassigned here (Cn) may be an emoji newer than this Python.
        if not any(kind[0] in "LNPS" or kind == "Cn" for kind in kinds):
            raise Refusal(400, "Type a name, so that the others know who you are.")
        if len(name) > LONGEST_NAME:
            raise Refusal(400, "A name can have {most} characters at most.", most=LONGEST_NAME)
        return name


class Secret(String):
    def read(self, value: Any) -> str:
        if not SECRET.fullmatch(secret := super().read(value)):
            raise Refusal(400, "This link to a seat is cut short. Make a new one.")
        return secret


def _schema(**fields: Any) -> type[Schema]:
    return schema_class("Body", None, RequestSchema, fields)


def body(**fields: Any) -> Nested:
    return Nested(_schema(**fields))


def _move(**choice: Any) -> type[Schema]:
    player, step = Name(required=True), Integer(1, required=True)
    return _schema(player=player, step=step, type=String(required=True), **choice)


NEW_GAME = body(
    name=TypedName(required=True),
    game=String(load_default=DEFAULT_GAME),
    options=Anything("The referee checks these.", load_default=None),
    clock=Integer(1, _LONGEST_CLOCK, load_default=None),
    pace=Choice([pace.value for pace in Pace], load_default=Pace.LIVE),
)
JOINING = body(name=TypedName(required=True))
BOT = body(bot=Choice(BOTS, load_default=BOTS[0]))
SEAT = body(name=Name(required=True))
START = body(seats=List(Name(), load_default=()))
LEAVING = body(status=Choice([status.value for status in Status], load_default=None))
NOTHING = body()
REMATCH = body(id=String("Of the rematch that the page offered to join.", load_default=None))
REPORT = body(page=String(required=True), visible=Boolean(required=True))
SEAT_LINK = body(secret=Secret(required=True))
DEVICE = body(device=Integer(required=True))
LANGUAGE = body(language=Choice(CODES, required=True))
KNOCK_ANSWER = body(
    name=Name(required=True), code=String(required=True), let_in=Boolean(required=True)
)
LINK = body(link=String(longest=_LONGEST_LINK, required=True))
ENDPOINT = body(endpoint=String(longest=_LONGEST_ENDPOINT, required=True))
SUBSCRIPTION = body(
    endpoint=String(longest=_LONGEST_ENDPOINT, required=True),
    p256dh=String(longest=100, required=True),
    auth=String(longest=100, required=True),
)

_CARD, _ROW = _move(card=Integer(required=True)), _move(row=Integer(required=True))
MOVE = Union("Move", "type", {"play": _CARD, "draft": _CARD, "choose_row": _ROW})
"""One of a view's legal actions. Time-outs, deals and resignations are the table's to send."""
