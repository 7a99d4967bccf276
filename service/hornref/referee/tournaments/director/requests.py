"""The three requests about a tournament."""

from typing import Any

from marshmallow import ValidationError

from hornref.engine.state import Json
from hornref.referee.tournaments.director.actions import actions_field
from hornref.referee.tournaments.director.model import FORMAT, MOST_PLAYERS
from hornref.referee.tournaments.director.states import SetupSchema, TournamentStateInput
from hornref.referee.tournaments.responses import Standing
from hornref.wire.fields import Anything, Integer, List, Name, Nested, Number
from hornref.wire.fields.scalars import MAX_SAFE_INTEGER
from hornref.wire.requests import language_field
from hornref.wire.schemas import RequestSchema, fields_of, schema_class


class TournamentSetup(SetupSchema):
    """A new tournament: its game, and how it is seated and counted."""

    language = language_field()

    def build(self, values: Json) -> Json:
        return {"setup": self.setup_of(values), "language": values.get("language")}


class TournamentResolveRequest(RequestSchema):
    """A tournament's state, and what happened since. Without actions, it is only checked."""

    state = Nested(TournamentStateInput, "As the last answer gave it.", required=True)
    actions = actions_field("Applied in order, all or nothing.")
    language = language_field()


StandingClaim = schema_class(
    "StandingClaim",
    "A line of the standings, as claimed. Each value that is not null must match the replay.",
    RequestSchema,
    {
        **{key: Number(-MAX_SAFE_INTEGER, MAX_SAFE_INTEGER) for key in fields_of(Standing)},
        "name": Name(required=True),
        "rank": Integer(1, required=True),
    },
)


class TournamentRecord(RequestSchema):
    """All that is needed to replay a tournament, finished or not."""

    format = Integer(FORMAT, FORMAT, "The version of the layout.", required=True)
    tournament = Nested(TournamentSetup, "The setup, with its seed.", required=True)
    actions = actions_field("What the answers gave as recorded, in order.", required=True)
    standings = List(Nested(StandingClaim), "As claimed, whole and best first.", most=MOST_PLAYERS)
    meta = Anything("Whatever the host wants to keep. It is not checked.")
    language = language_field()

    def load(self, data: Any, **kwargs: Any) -> Any:
        values = super().load(data)
        if data["tournament"].get("seed") is None:
            reason = "is required, or nobody could draw the lots again. Copy it from the state."
            raise ValidationError({"tournament": {"seed": [reason]}})
        for index, action in enumerate(values["actions"]):
            if action.type == "seat_heat" and "tables" not in action.arguments:
                reason = (
                    "is required, as a later release may seat otherwise. Keep what is recorded."
                )
                raise ValidationError({"actions": {index: {"tables": [reason]}}})
        return values


NEW_TOURNAMENT = Nested(TournamentSetup)
RESOLVE_TOURNAMENT = Nested(TournamentResolveRequest)
TOURNAMENT_RECORD = Nested(TournamentRecord)
