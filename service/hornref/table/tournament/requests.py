"""What a tournament's pages may send. The referee checks whatever is passed on to it."""

from typing import Any

from hornref.referee.tournaments.director.states import TableResultInput
from hornref.table.game.refusal import Refusal
from hornref.table.web.requests import Secret, body
from hornref.wire.fields import Anything, Boolean, Integer, Name, Nested, Object, String

MOST_BYTES = 256 * 1024
LONGEST_TITLE = 80


class _Title(String):
    def read(self, value: Any) -> str:
        if len(title := super().read(value)) > LONGEST_TITLE:
            raise Refusal(400, "A name can have {most} characters at most.", most=LONGEST_TITLE)
        return title


def _where() -> dict[str, Integer]:
    return {"heat": Integer(1, required=True), "table": Integer(1, required=True)}


NEW_TOURNAMENT = body(
    title=_Title(load_default=""),
    game=Anything(required=True),
    table_size=Anything(required=True),
    options=Anything(),
    points=Anything(),
    rank_by=Anything(),
    online=Boolean(load_default=False),
    names=String(load_default=""),
    rehearse=Boolean(load_default=False),
)
NAME = body(name=String(required=True))
NAMES = body(names=String(required=True))
PLAYER = body(player=Name(required=True))
WITHDRAWAL = body(player=Name(required=True), unseat=Boolean(load_default=False))
TABLE = body(**_where())
REPORT = body(**_where(), result=Object(required=True))
CHECK = body(**_where(), result=Nested(TableResultInput, required=True))
RESULT = body(**_where(), result=Anything(load_default=None), note=String(load_default=""))
SWITCH = body(**_where(), online=Boolean(required=True))
SEATING = body(
    pairing=Anything(),
    table_size=Anything(),
    top=Anything(),
    partial=Anything(),
    online=Boolean(load_default=None),
)
MOVE = body(
    heat=Integer(1, required=True), player=Name(required=True), table=Integer(1), swap_with=Name()
)
DRAFT = body(heat=Integer(1, required=True), draft=Integer(required=True))
DOOR = body(is_open=Boolean(required=True))
LINK = body(secret=Secret(required=True))
