"""A stateless referee for 6 nimmt! and Rhino Hero.

The names in `__all__`, and `hornref.env`, are the whole Python interface. All else is internal.

Each function takes and returns the JSON values of its route. It leaves the request unchanged, and
raises `Problem` if it refuses it.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

import orjson

from hornref import types
from hornref.engine.state import Json as _Json
from hornref.referee import adjudicate as _adjudicate
from hornref.referee import advice as _advice
from hornref.referee import bots as _bots
from hornref.referee import play as _play
from hornref.referee import records as _records
from hornref.referee import replay as _replay
from hornref.referee.tournaments import operations as _tournaments
from hornref.referee.tournaments.director import operations as _director
from hornref.wire.problems import Problem

if TYPE_CHECKING:
    from flask import Flask

__version__ = "1.2.0"
__all__ = [
    "Problem",
    "__version__",
    "adjudicate",
    "analyse",
    "bot_move",
    "create_app",
    "list_games",
    "new",
    "new_tournament",
    "replay",
    "resolve",
    "resolve_tournament",
    "review",
    "schedule",
    "standings",
    "types",
    "verify",
    "verify_tournament",
]


def list_games() -> types.Games:
    """Each game with its players, default options and cards: `GET /games`."""
    return cast(types.Games, _play.games())


def new(request: types.Setup | _Json) -> types.Resolution:
    """Start a game: `POST /new`."""
    return _with_separate_views(_play.new(cast(_Json, request)))


def resolve(request: types.ResolveRequest | _Json) -> types.Resolution:
    """Apply actions to a state: `POST /resolve`."""
    return _with_separate_views(_play.resolve(cast(_Json, request)))


def verify(record: types.Record | _Json) -> types.Verdict:
    """Replay a record: `POST /verify`. A false record is an answer, not a refusal."""
    return cast(types.Verdict, _records.verify(cast(_Json, record)))


def replay(record: types.ReplayRequest | types.Record | _Json) -> types.Replay:
    """Show a record step by step, finished or not: `POST /replay`."""
    return cast(types.Replay, _replay.replay(cast(_Json, record)))


def adjudicate(request: types.AdjudicateRequest | _Json) -> types.Ruling:
    """Rule on one 6 nimmt! turn from what lies face up: `POST /adjudicate`."""
    return cast(types.Ruling, _adjudicate.adjudicate(cast(_Json, request)))


def schedule(request: types.ScheduleRequest | _Json) -> types.Schedule:
    """Seat the next heat of a tournament: `POST /tournaments/schedule`."""
    return cast(types.Schedule, _tournaments.schedule(cast(_Json, request)))


def standings(request: types.StandingsRequest | _Json) -> types.Standings:
    """Rank the entrants of a tournament: `POST /tournaments/standings`."""
    return cast(types.Standings, _tournaments.standings(cast(_Json, request)))


def new_tournament(request: types.TournamentSetup | _Json) -> types.TournamentResolution:
    """Start a tournament: `POST /tournaments/new`."""
    return cast(types.TournamentResolution, _director.new(cast(_Json, request)))


def resolve_tournament(
    request: types.TournamentResolveRequest | _Json,
) -> types.TournamentResolution:
    """Apply actions to a tournament's state: `POST /tournaments/resolve`."""
    return cast(types.TournamentResolution, _director.resolve(cast(_Json, request)))


def verify_tournament(record: types.TournamentRecord | _Json) -> types.TournamentVerdict:
    """Replay a tournament's record: `POST /tournaments/verify`. A false one is an answer."""
    return cast(types.TournamentVerdict, _director.verify(cast(_Json, record)))


def bot_move(name: str, request: types.BotRequest | _Json) -> types.BotAnswer:
    """Ask a built-in bot for its move: `POST /bots/{name}`."""
    return cast(types.BotAnswer, _bots.answer(name, cast(_Json, request)))


def analyse(request: types.AnalyseRequest | types.BotRequest | _Json) -> types.Analysis:
    """Say what each legal move of a 6 nimmt! view is worth: `POST /analyse`."""
    return cast(types.Analysis, _advice.analyse(cast(_Json, request)))


def review(request: types.ReviewRequest | _Json) -> types.Review:
    """Find one player's mistakes in a 6 nimmt! record, finished or not: `POST /review`."""
    return cast(types.Review, _advice.review(cast(_Json, request)))


def create_app() -> Flask:
    """The referee as a WSGI app."""
    from hornref.api.app import build_app

    return build_app()


def _with_separate_views(answer: _Json) -> types.Resolution:
    """A caller may change one view, and neither the state nor another view changes with it."""
    if "views" in answer:
        for view in [*answer["views"].values(), answer["spectator_view"]]:
            # Its events are no part of the state, and can be too many to copy for each player.
            view |= orjson.loads(orjson.dumps(view | {"events": None})) | {"events": view["events"]}
    return cast(types.Resolution, answer)
