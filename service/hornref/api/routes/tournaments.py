"""Routes that settle doubts about a result, and routes that run a tournament."""

from typing import Any

from hornref.api.limits import check_actions, check_tournament
from hornref.api.route import Route
from hornref.engine.shuffle import commitment
from hornref.engine.state import Json
from hornref.referee import adjudicate, records
from hornref.referee.tournaments import operations
from hornref.referee.tournaments.requests import SCHEDULE_REQUEST, STANDINGS_REQUEST
from hornref.referee.tournaments.responses import Schedule, Standings
from hornref.wire.fields import Nested
from hornref.wire.limits import MAX_ENTRANTS, MAX_RESULTS
from hornref.wire.problems import ILLEGAL_ACTION, INVALID_STATE, MALFORMED_REQUEST, TOO_LARGE

_LIMITS = f"A request may hold {MAX_ENTRANTS:,} entrants and {MAX_RESULTS:,} results."

A_DISPUTE: Json = {
    "game": "six_nimmt",
    "rows": [[12], [31, 34, 40, 42, 47], [63], [88]],
    "plays": [{"player": "ann", "card": 52}, {"player": "bob", "card": 5, "row": 1}],
}
A_RECORD: Json = {
    "format": 1,
    "setup": {"game": "hornochsen", "players": ["ann", "bob"], "seed": "only an example"},
    "actions": [{"type": "resign", "player": "bob"}],
    "commitment": commitment("only an example"),
}
A_HEAT: list[Json] = [
    {"scores": {"ann": 12, "bob": 12, "cy": 30}},
    {"scores": {"dee": 21, "eve": 7}},
]


def _verify(record: Any) -> Json:
    check_actions(record)
    return records.verify(record)


def _schedule(request: Any) -> Json:
    check_tournament(request)
    return operations.schedule(request)


def _standings(request: Any) -> Json:
    check_tournament(request)
    return operations.standings(request, most_entrants=MAX_ENTRANTS)


ROUTES = (
    Route(
        path="/adjudicate",
        operation_id="adjudicate",
        tag="Results",
        summary="Rule on one turn at a real table",
        description="Places the revealed cards of one 6 nimmt! turn as /resolve would, with no "
        "need to know the hands. It stops at a player who has a choice of rows and names none.",
        answer=adjudicate.adjudicate,
        request=adjudicate.ADJUDICATE_REQUEST,
        response=Nested(adjudicate.Ruling),
        examples={"low_card": ("A low card clears the row that a sixth would take", A_DISPUTE)},
        problems=(MALFORMED_REQUEST, TOO_LARGE, INVALID_STATE, ILLEGAL_ACTION),
    ),
    Route(
        path="/verify",
        operation_id="verify",
        tag="Results",
        summary="Replay the record of a game",
        description="Plays the actions from the setup, and compares the outcome with the claims. "
        "A false record gets 200 with `valid` false; only what is no record at all is refused.",
        answer=_verify,
        request=records.RECORD,
        response=Nested(records.Verdict),
        examples={
            "valid": ("A very short game", A_RECORD),
            "wrong_result": ("A false claim", {**A_RECORD, "result": {"winners": ["bob"]}}),
        },
        problems=(MALFORMED_REQUEST, TOO_LARGE),
    ),
    Route(
        path="/tournaments/schedule",
        operation_id="schedule",
        tag="Tournaments",
        summary="Seat the next heat",
        description="Gives every entrant one seat, in view of the results so far, or with `top`, "
        f"only the best of them. {_LIMITS}",
        answer=_schedule,
        costly=True,
        request=SCHEDULE_REQUEST,
        response=Nested(Schedule),
        examples={
            "second_heat": (
                "The second heat of five players",
                {
                    "entrants": ["ann", "bob", "cy", "dee", "eve"],
                    "table_size": 3,
                    "results": A_HEAT,
                },
            ),
            "final": (
                "A final of the best three",
                {
                    "entrants": ["ann", "bob", "cy", "dee", "eve"],
                    "table_size": 3,
                    "top": 3,
                    "results": A_HEAT,
                },
            ),
        },
        problems=(MALFORMED_REQUEST, TOO_LARGE, INVALID_STATE),
    ),
    Route(
        path="/tournaments/standings",
        operation_id="standings",
        tag="Tournaments",
        summary="Work out the standings",
        description="Ranks by total points, and equal totals by the tie-breaks. Players who tie at "
        "a table get the mean of their places' points. Whoever reached a later stage ranks above "
        f"all who did not. Results may come in any order. {_LIMITS}",
        answer=_standings,
        request=STANDINGS_REQUEST,
        response=Nested(Standings),
        examples={
            "own_points": (
                "One heat, with points of the club's own",
                {"results": A_HEAT, "points": {"2": [5, 1], "3": [5, 3, 1]}},
            ),
            "final": (
                "One heat, and a final that is given by its places",
                {"results": [*A_HEAT, {"stage": 2, "places": {"bob": 1, "ann": 2, "eve": 3}}]},
            ),
        },
        problems=(MALFORMED_REQUEST, TOO_LARGE, INVALID_STATE),
    ),
)
