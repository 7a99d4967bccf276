"""What the answers about a tournament look like, for openapi.yaml."""

from typing import Any

from marshmallow import fields

from hornref.referee.tournaments.director.states import (
    TableResultInput,
    TournamentStateInput,
    heat_field,
    table_field,
)
from hornref.referee.tournaments.responses import Standing
from hornref.wire.fields import Boolean, Integer, List, Name, Nested, Object, String, Union
from hornref.wire.responses import ProblemError, event, text_field
from hornref.wire.schemas import ResponseSchema, as_response

_Result = as_response(TableResultInput)


def _at_a_table(**more: fields.Field[Any]) -> dict[str, Any]:
    return {"heat": heat_field(), "table": table_field(), **more}


def _by_the_host() -> dict[str, Any]:
    return _at_a_table(
        replaced=Nested(_Result, "The result that counted until now.", allow_none=True),
        note=String("As the host gave it.", allow_none=True),
    )


_EVENTS = dict(
    [
        event("player_entered", "A player entered, or came back.", player=Name()),
        event(
            "player_withdrew",
            "A player withdrew.",
            player=Name(),
            removed=Boolean("They had never been seated, and are no longer among the players."),
        ),
        event(
            "heat_drafted",
            "The next heat has a seating, and waits to be started.",
            heat=heat_field(),
            stage=Integer(1),
            tables=List(List(Name()), "The players of each table."),
        ),
        event(
            "player_moved",
            "A player was moved, seated or unseated. A swap gives one for each of the two.",
            player=Name(),
            heat=heat_field(),
            table=table_field("Null if they have no seat now.", allow_none=True),
            from_table=table_field("Null if they had none.", allow_none=True),
        ),
        event("heat_started", "The draft was started.", heat=heat_field(), stage=Integer(1)),
        event(
            "heat_cancelled",
            "The last heat was removed.",
            heat=heat_field(),
            reason=String("host, or for a draft that a change has voided, roster or results."),
        ),
        event("table_cancelled", "A table counts as not played.", **_at_a_table()),
        event(
            "result_reported",
            "A player reported a result.",
            **_at_a_table(player=Name(), result=Nested(_Result)),
        ),
        event("result_disputed", "A table's reports differ.", **_at_a_table()),
        event("result_confirmed", "A result counts.", **_by_the_host(), result=Nested(_Result)),
        event("table_reopened", "A table has no result and no reports again.", **_by_the_host()),
        event("tournament_finished", "The tournament is over."),
    ]
)


class TournamentWarning(ResponseSchema):
    """Something that the organiser should look at. It stays for as long as it is true."""

    optional = ("text",)

    code = String("doubtful_result, tie_at_cut or cut_changed.")
    detail = String("For people.")
    params = Object("The values in detail by name, such as heat and table.")
    text = text_field("the warning in words.")


class TournamentResolution(ResponseSchema):
    """A tournament's next state, and how it came about."""

    state = Nested(as_response(TournamentStateInput))
    events = List(
        Union("TournamentEvent", "type", _EVENTS, catch_all="UnknownTournamentEvent"),
        "All that happened, in order.",
    )
    standings = List(Nested(Standing), "Best first, from the confirmed results alone.")
    warnings = List(Nested(TournamentWarning))
    recorded = List(Object(), "This request's actions, to add to a record just as they are.")


class TournamentVerdict(ResponseSchema):
    """What the replay of a tournament's record showed."""

    valid = Boolean("Whether the actions are legal, and bear out any standings claimed.")
    standings = List(Nested(Standing), "Null unless the actions are legal.", allow_none=True)
    errors = List(
        Nested(ProblemError),
        "Empty for a valid record. The codes are wrong_standings and those of an illegal action.",
    )
