"""How a tournament's actions are read, and which step each of them is."""

import copy
from collections.abc import Callable
from typing import Any, ClassVar, NamedTuple

from marshmallow import ValidationError

from hornref.engine.state import Json
from hornref.referee.records import record_field
from hornref.referee.tournaments.director import heats, moves, reports, roster
from hornref.referee.tournaments.director.model import MOST_PLAYERS, result_json
from hornref.referee.tournaments.director.states import TableResultInput, heat_field, table_field
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, SMALLEST_TABLE
from hornref.referee.tournaments.requests import any_pairing_field, table_size_field
from hornref.wire.fields import Boolean, Integer, List, Name, Nested, String, Tag, Union
from hornref.wire.schemas import RequestSchema

_LONGEST_NOTE = 500


class Action(NamedTuple):
    type: str
    step: Callable[..., list[Json]]
    """Takes the tournament and the arguments, and returns the events."""
    arguments: Json

    def to_json(self) -> Json:
        written = {"type": self.type, **self.arguments}
        if written.get("result"):
            written["result"] = result_json(written["result"])
        if "record" in written:
            written["record"] = copy.deepcopy(written["record"].given)
        return written


class _ActionSchema(RequestSchema):
    step: ClassVar[Callable[..., list[Json]]]

    def build(self, values: Json) -> Action:
        return Action(values.pop("type"), type(self).step, values)


class _EitherSchema(_ActionSchema):
    """Takes one of two keys. The first may be null, which here is not the same as left out."""

    either: ClassVar[tuple[str, str]]

    def load(self, data: Any, **kwargs: Any) -> Any:
        action, (first, second) = super().load(data), self.either
        if first in action.arguments and second in action.arguments:
            raise ValidationError(f"must have either {first} or {second}, not both.")
        if second not in action.arguments:
            if first not in data:
                raise ValidationError(f"must have either {first}, which may be null, or {second}.")
            action.arguments.setdefault(first, None)
        return action


def _named_heat_field() -> Integer:
    return heat_field("If given, the action is refused unless this is the last heat.")


class EnterAction(_ActionSchema):
    """Plays from the next heat on, or comes back. After a cut, only move seats someone new."""

    step = roster.enter
    type = Tag("enter")
    player = Name("Names are compared exactly.", required=True)


class WithdrawAction(_ActionSchema):
    """Keeps their results, and is not seated again. Someone who was never seated is removed."""

    step = roster.withdraw
    type = Tag("withdraw")
    player = Name(required=True)


class SeatHeatAction(_ActionSchema):
    """Drafts the next heat as /tournaments/schedule would, in place of any draft."""

    step = heats.seat_heat
    type = Tag("seat_heat")
    pairing = any_pairing_field()
    table_size = table_size_field()
    top = Integer(SMALLEST_TABLE, doc="Opens the next stage, for this many. Lots decide a tie.")
    partial = Boolean(  # type: ignore[assignment]  # Schema has an option of this name, unused here.
        "Lets swiss and snake go on while a table is unconfirmed. Default: false."
    )
    tables = List(
        List(Name(), most=MOST_PLAYERS),
        "The seating itself. A record always has it.",
        fewest=1,
        most=MOST_PLAYERS,
    )


class MoveAction(_EitherSchema):
    """Moves a player among the open tables of the last heat, or seats or unseats them."""

    step = moves.move
    either = ("table", "swap_with")
    type = Tag("move")
    player = Name(required=True)
    table = table_field("Where they sit down, as the last. Null unseats them.")
    swap_with = Name("In place of table: the player with whom they change seats.")
    heat = _named_heat_field()

    def build(self, values: Json) -> Action:
        if values["player"] == values.get("swap_with"):
            raise ValidationError({"swap_with": ["must be another player."]})
        return super().build(values)


class StartHeatAction(_ActionSchema):
    """Starts the draft. Only a started heat takes results."""

    step = heats.start_heat
    type = Tag("start_heat")
    heat = _named_heat_field()


class CancelHeatAction(_ActionSchema):
    """Removes the last heat, if none of it is confirmed."""

    step = heats.cancel_heat
    type = Tag("cancel_heat")
    heat = _named_heat_field()


class CancelTableAction(_ActionSchema):
    """A table that will never have a result counts as not played."""

    step = reports.cancel_table
    type = Tag("cancel_table")
    heat = heat_field(required=True)
    table = table_field(required=True)


class ReportAction(_ActionSchema):
    """From a player, in place of their earlier report. Two that agree, and none against, count."""

    step = reports.report
    type = Tag("report")
    heat = heat_field(required=True)
    table = table_field(required=True)
    player = Name("Who reports. The host checks that this is who sent it.", required=True)
    result = Nested(TableResultInput, required=True)


class SetResultAction(_EitherSchema):
    """The host's word on a table, at any time, and so also a correction."""

    step = reports.set_result
    either = ("result", "record")
    type = Tag("set_result")
    heat = heat_field(required=True)
    table = table_field(required=True)
    result = Nested(TableResultInput, "Null opens the table again, and undoes finish.")
    record = record_field("In place of result: the table's game. Only its ranking is kept.")
    forfeits = List(Name(), "Added to those of the result.", most=LARGEST_TABLE, distinct=True)
    note = String("Why, for the event and the record.", longest=_LONGEST_NOTE)

    def load(self, data: Any, **kwargs: Any) -> Any:
        action = super().load(data)
        if (values := action.arguments.get("record")) is not None:
            action.arguments["record"] = reports.GameRecord(data["record"], values)
        elif action.arguments.get("forfeits") and not action.arguments["result"]:
            raise ValidationError({"forfeits": ["needs a result or a record beside it."]})
        return action


class FinishAction(_ActionSchema):
    """Ends the tournament, once every table is confirmed or cancelled."""

    step = heats.finish
    type = Tag("finish")


_SCHEMAS = {
    "enter": EnterAction,
    "withdraw": WithdrawAction,
    "seat_heat": SeatHeatAction,
    "move": MoveAction,
    "start_heat": StartHeatAction,
    "cancel_heat": CancelHeatAction,
    "cancel_table": CancelTableAction,
    "report": ReportAction,
    "set_result": SetResultAction,
    "finish": FinishAction,
}


def actions_field(doc: str, **options: Any) -> List:
    return List(Union("TournamentAction", "type", _SCHEMAS), doc, **options)
