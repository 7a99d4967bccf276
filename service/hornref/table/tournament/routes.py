"""A tournament's pages, and the JSON routes behind them. The routes are internal to the pages."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import orjson
from flask import Blueprint, Response, request

from hornref.api.body import read_body
from hornref.referee.tournaments.director import ranking, states
from hornref.referee.tournaments.director import words as referees
from hornref.table.game.refusal import Refusal
from hornref.table.live.wording import problem_document
from hornref.table.storage.receipts import Receipt, RequestId
from hornref.table.tournament import (
    desk,
    offer,
    players,
    records,
    requests,
    sheet,
    snapshots,
    words,
)
from hornref.table.tournament.broadcast import SCREENS, Broadcast, topic
from hornref.table.tournament.changes import Changed
from hornref.table.tournament.founding import Founding
from hornref.table.tournament.model import Tournament
from hornref.table.tournament.service import TournamentService
from hornref.table.web import browsers, events, languages
from hornref.table.web.bodies import download, json_response, read_request
from hornref.table.web.browsers import known_browser, this_browser
from hornref.table.web.context import count_new_game
from hornref.table.web.languages import this_language
from hornref.table.web.requests import KNOCK_ANSWER, NOTHING
from hornref.wire.fields import Nested
from hornref.wire.problems import Problem

_MOST_LISTED = 10
_ENTRIES_A_PAGE = 100

_COMMANDS: dict[str, tuple[desk.Command, Nested]] = {
    "add": (desk.add, requests.NAMES),
    "enter": (desk.enter, requests.PLAYER),
    "withdraw": (desk.withdraw, requests.WITHDRAWAL),
    "seat": (desk.seat, requests.SEATING),
    "move": (desk.move, requests.MOVE),
    "start": (desk.start, requests.DRAFT),
    "cancel-heat": (desk.cancel_heat, requests.DRAFT),
    "cancel-table": (desk.cancel_table, requests.TABLE),
    "result": (desk.set_result, requests.RESULT),
    "finish": (desk.finish, NOTHING),
    "resume": (desk.resume, NOTHING),
    "switch": (desk.switch, requests.SWITCH),
    "unlink": (desk.unlink, requests.PLAYER),
    "door": (desk.door, KNOCK_ANSWER),
    "open": (desk.set_open, requests.DOOR),
    "link": (desk.make_link, requests.LINK),
}
_CHANGES: dict[str, tuple[Callable[..., Changed | None], Nested]] = {
    "join": (players.join, requests.NAME),
    "undo": (players.undo, NOTHING),
    "report": (players.report, requests.REPORT),
    "claim": (desk.follow_link, requests.LINK),
    "revoke": (desk.revoke, NOTHING),
    **{verb: (partial(desk.as_organiser, run), shape) for verb, (run, shape) in _COMMANDS.items()},
}
"""By the last part of their path. The body's keys are the change's arguments."""
_SCREEN = f"<any({','.join(SCREENS)}):screen>"


def blueprint_for(service: TournamentService, broadcast: Broadcast) -> Blueprint:
    pages = Blueprint("tournament", __name__)

    @pages.get("/tournament", strict_slashes=False, defaults={"screen": "create", "link": ""})
    @pages.get("/t/<link>/<any(desk,projector):screen>", strict_slashes=False)
    @pages.get("/t/<link>", strict_slashes=False, defaults={"screen": "player"})
    def page(link: str, screen: str) -> Response:
        return languages.page("tournament.html", screen=screen)

    api = Blueprint("api", __name__, url_prefix="/api/tournaments")
    api.before_request(browsers.refuse_other_sites)
    _add_changes(api, service)
    _add_screens(api, service, broadcast)
    _add_files(api, service)
    pages.register_blueprint(api)
    return pages


def _add_changes(api: Blueprint, service: TournamentService) -> None:
    founding = Founding(service, count_new_game)

    def once(work: Callable[[RequestId | None], Receipt]) -> str:
        this_request = browsers.request_id()
        return service.games.once(
            this_request, _refusals_in_words()(partial(work, this_request))
        ).game

    @api.post("")
    def create() -> Response:
        browser, wishes = this_browser(), _read(requests.NEW_TOURNAMENT)
        return json_response({"id": once(partial(founding.create, browser, wishes))})

    @api.post("/import")
    def carry_on() -> Response:
        return json_response({"id": once(partial(founding.carry_on, this_browser(), _read_record))})

    @api.post(f"/<tournament_id>/<any({','.join(map(repr, _CHANGES))}):verb>")
    def change(tournament_id: str, verb: str) -> Response:
        function, shape = _CHANGES[verb]
        arguments = {**_read(shape), "browser": this_browser()}
        once(partial(service.change, tournament_id, partial(function, **arguments)))
        return json_response({})

    @api.post("/<tournament_id>/play")
    def play(tournament_id: str) -> Response:
        browser, where = this_browser(), _read(requests.TABLE)
        return json_response({"game": service.play(tournament_id, browser, **where)})

    @api.post("/<tournament_id>/delete")
    def delete(tournament_id: str) -> Response:
        def as_organiser(this_request: RequestId | None) -> Receipt:
            service.load(tournament_id).require_organiser(this_browser())
            return service.delete(tournament_id, this_request)

        once(as_organiser)
        return json_response({})


def _add_screens(api: Blueprint, service: TournamentService, broadcast: Broadcast) -> None:
    @api.get("/listings")
    def listings() -> Response:
        return json_response({"listings": offer.listings(), "default": offer.DEFAULT_GAME})

    @api.get("")
    def mine() -> Response:
        browser = this_browser()
        lines = [
            snapshots.summary(service.load(tournament_id), browser, seconds_ago)
            for tournament_id, seconds_ago in service.stored.of_browser(browser, _MOST_LISTED)
        ]
        return json_response({"tournaments": lines})

    @api.get(f"/<tournament_id>/{_SCREEN}")
    def snapshot(tournament_id: str, screen: str) -> Response:
        revision = broadcast.revision(service.load(tournament_id).id, screen)
        assert revision is not None
        return json_response(revision.message(known_browser(), this_language()))

    @api.get(f"/<tournament_id>/{_SCREEN}/events")
    def stream(tournament_id: str, screen: str) -> Response:
        return events.stream(
            topic(tournament_id, screen), broadcast.revision(tournament_id, screen)
        )

    @api.post(f"/<tournament_id>/{_SCREEN}/here")
    def here(tournament_id: str, screen: str) -> Response:
        return events.hear(topic(tournament_id, screen))

    @api.get("/<tournament_id>/names")
    def names(tournament_id: str) -> Response:
        tournament = service.load(tournament_id)
        people = (name for name in tournament.names if name not in tournament.bots)
        listed = [{"name": name, "is_taken": name in tournament.phones} for name in people]
        return json_response({"names": listed})

    @api.post("/<tournament_id>/check")
    def check(tournament_id: str) -> Response:
        try:
            asked = _read(requests.CHECK)
        except Problem:
            # It is no result at all, and sending it will say why.
            return json_response({"doubt": None})
        setup = states.setup_in(service.load(tournament_id).state)
        query = ranking.query(setup, **asked)
        return json_response({"doubt": query and referees.doubt_text(this_language(), query)})

    @api.get("/<tournament_id>/log")
    def log(tournament_id: str) -> Response:
        service.load(tournament_id).require_organiser(known_browser())
        before = request.args.get("before", 2**62, lambda text: int(text) % 2**62)
        found, language = (
            service.stored.log(tournament_id, before, _ENTRIES_A_PAGE + 1),
            this_language(),
        )
        entries = [
            {
                "number": number,
                "at": entry.at,
                "by": words.actor(language, orjson.loads(entry.by)),
                "text": words.entry(language, orjson.loads(entry.events)),
            }
            for number, entry in found[:_ENTRIES_A_PAGE]
        ]
        return json_response({"entries": entries, "has_more": len(found) > _ENTRIES_A_PAGE})


def _add_files(api: Blueprint, service: TournamentService) -> None:
    def downloadable(tournament_id: str) -> Tournament:
        """Once it is over, anyone may check it."""
        tournament = service.load(tournament_id)
        if not tournament.state["finished"]:
            tournament.require_organiser(known_browser())
        return tournament

    @api.get("/<tournament_id>/record")
    def record(tournament_id: str) -> Response:
        tournament = downloadable(tournament_id)
        content = records.written(tournament, service.stored.actions(tournament_id))
        return download(content, "application/json", sheet.file_name(tournament, "json"))

    @api.get("/<tournament_id>/sheet")
    def score_sheet(tournament_id: str) -> Response:
        tournament = downloadable(tournament_id)
        name = sheet.file_name(tournament, "csv")
        return download(sheet.as_csv(tournament), "text/csv; charset=utf-8", name)


def _read(shape: Nested) -> Any:
    return read_request(shape, requests.MOST_BYTES)


def _read_record() -> bytes:
    try:
        return read_body(request.environ, records.MOST_BYTES)
    except Problem as problem:
        if problem.status != 413:
            raise
        most = records.MOST_BYTES // 2**20
        raise Refusal(413, "This file is larger than {most} MiB.", most=most) from None


@contextmanager
def _refusals_in_words() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refusal.body = problem_document(this_language(), refusal)
        raise
    except Problem as problem:
        texts = (referees.error_text(this_language(), error) for error in problem.body["errors"])
        if text := next(filter(None, texts), None):
            problem.body["text"] = text
        raise
