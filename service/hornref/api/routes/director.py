"""Routes that run a whole tournament as a state."""

from typing import Any

from hornref.api.limits import check_tournament_actions, check_tournament_growth
from hornref.api.route import Route
from hornref.engine.state import Json
from hornref.referee.tournaments.director import model, operations, requests, responses
from hornref.wire import limits
from hornref.wire.fields import Nested
from hornref.wire.problems import ILLEGAL_ACTION, INVALID_STATE, MALFORMED_REQUEST, TOO_LARGE

_LIMITS = (
    f"A request may hold {limits.MAX_ACTIONS:,} actions, those in games' records included. Of "
    f"these, {limits.MAX_HEAT_ACTIONS} may be `seat_heat` or `finish`, and {limits.MAX_SEARCHES} a "
    "`seat_heat` without `tables`."
)
_CODES = {
    INVALID_STATE.slug: {
        "invalid_heat": "A tournament's heats, stages or tables are out of order.",
        "invalid_status": "A table's status does not fit its reports, its result or its heat.",
        "invalid_table_size": "The game or the points allow no table of that size.",
        "seated_twice": "A player has two seats in one heat.",
        "not_at_table": "A report or a result names a player of another table.",
        "invalid_result": "A result leaves a player out, or lacks the scores for total_score.",
    },
    ILLEGAL_ACTION.slug: {
        "already_entered": "The player is in the tournament, and has not withdrawn.",
        "already_withdrawn": "The player has withdrawn from the tournament.",
        "tournament_finished": "Only set_result changes a finished tournament.",
        "tournament_full": "The tournament would pass its limit of players, heats or seats.",
        "too_few_players": "Fewer than two are left to seat.",
        "invalid_table_size": "The game or the points allow no table of that size.",
        "seated_twice": "The given tables have a player twice.",
        "missed_cut": "The given tables have someone outside the stage, or more than top.",
        "no_heat": "No heat has been seated.",
        "wrong_heat": "The action names a heat that is not the last.",
        "unknown_table": "There is no such heat, or it has no such table.",
        "heat_not_started": "A draft takes no results.",
        "already_started": "There is no draft to start.",
        "not_at_table": "The player, or a name in the result, does not sit at that table.",
        "table_not_open": "Nobody can be moved to or from a table that has reported.",
        "already_confirmed": "The table has its result. Only set_result changes it.",
        "table_cancelled": "The table counts as not played. Only set_result changes that.",
        "results_missing": "A table is neither confirmed nor cancelled.",
        "invalid_result": "The result leaves a player out, or lacks the scores for total_score.",
        "wrong_record": "The record is of another game, other options or other players.",
        "invalid_record": "The record does not verify.",
    },
}

A_SETUP: Json = {"game": "six_nimmt", "table_size": 3, "seed": "only an example"}
A_START: list[Json] = [
    *({"type": "enter", "player": name} for name in ("ann", "bob", "cy")),
    {"type": "seat_heat", "tables": [["cy", "ann", "bob"]]},
    {"type": "start_heat"},
]
_RESULT = {"heat": 1, "table": 1, "result": {"scores": {"ann": 12, "bob": 70, "cy": 33}}}
_REPORTS = [{"type": "report", "player": name, **_RESULT} for name in ("ann", "bob")]
_A_HEAT = {"heat": 1, "stage": 1, "started": True}
_UNDER_WAY = A_SETUP | {
    "players": [{"name": name} for name in ("ann", "bob", "cy")],
    "heats": [
        _A_HEAT | {"tables": [{"table": 1, "players": ["cy", "ann", "bob"], "status": "open"}]}
    ],
}
_A_RECORD = {"format": 1, "tournament": A_SETUP, "actions": [*A_START, *_REPORTS]}


def _resolve(request: Any) -> Json:
    check_tournament_actions(request)
    answer = operations.resolve(request)
    check_tournament_growth(answer)
    return answer


def _verify(record: Any) -> Json:
    check_tournament_actions(record)
    return operations.verify(record)


ROUTES = (
    Route(
        path="/tournaments/new",
        operation_id="new_tournament",
        tag="Tournaments",
        summary="Start a tournament",
        description="Gives the state of a tournament without players. It can have "
        f"{model.MOST_PLAYERS:,} players, {model.MOST_HEATS} heats in {model.MOST_STAGES} stages, "
        f"and {model.MOST_SEATS:,} seats in all its heats. Without a seed it draws one.",
        answer=operations.new,
        request=requests.NEW_TOURNAMENT,
        response=Nested(responses.TournamentResolution),
        examples={"small_tables": ("6 nimmt! at tables of three", A_SETUP)},
        problems=(MALFORMED_REQUEST, TOO_LARGE),
    ),
    Route(
        path="/tournaments/resolve",
        operation_id="resolve_tournament",
        tag="Tournaments",
        summary="Apply actions to a tournament",
        description="Checks the state, then takes the actions one by one. If any is refused, none "
        "counts. Let players send `report` alone, and under their own name. In `move` and "
        f"`set_result`, a null `table` or `result` has a meaning of its own. {_LIMITS}",
        answer=_resolve,
        costly=True,
        request=requests.RESOLVE_TOURNAMENT,
        response=Nested(responses.TournamentResolution),
        examples={
            "first_heat": (
                "Three enter, and a heat starts",
                {"state": A_SETUP, "actions": A_START},
            ),
            "two_reports": (
                "Two reports agree",
                {"state": _UNDER_WAY, "actions": _REPORTS, "language": "en"},
            ),
        },
        problems=(MALFORMED_REQUEST, TOO_LARGE, INVALID_STATE, ILLEGAL_ACTION),
        codes=_CODES,
    ),
    Route(
        path="/tournaments/verify",
        operation_id="verify_tournament",
        tag="Tournaments",
        summary="Replay the record of a tournament",
        description="Takes the actions from the setup, replays every game's record among them, and "
        "compares the standings with any that are claimed. It need not be finished. A false record "
        f"gets 200 with `valid` false. {_LIMITS}",
        answer=_verify,
        costly=True,
        request=requests.TOURNAMENT_RECORD,
        response=Nested(responses.TournamentVerdict),
        examples={
            "valid": ("One heat", _A_RECORD),
            "wrong_standings": (
                "A false claim",
                _A_RECORD | {"standings": [{"name": "bob", "rank": 1}]},
            ),
        },
        problems=(MALFORMED_REQUEST, TOO_LARGE),
    ),
)
