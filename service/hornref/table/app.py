"""The table's Flask app."""

from flask import Flask, Response
from werkzeug.middleware.proxy_fix import ProxyFix

from hornref.api.files import revalidate_by_etag_alone
from hornref.table.coach import routes as coach
from hornref.table.companion.routes import blueprint_for
from hornref.table.live.service import GameService
from hornref.table.push.notifier import Notifier
from hornref.table.settings import TableSettings
from hornref.table.tournament.host import TournamentHost
from hornref.table.web import browsers, languages
from hornref.table.web.context import Context
from hornref.table.web.errors import answer_failures_as_problems
from hornref.table.web.rate_limit import RateLimit
from hornref.table.web.routes import api
from hornref.table.web.static_files import StaticFiles


def build_app(
    settings: TableSettings, service: GameService, notifier: Notifier, tournaments: TournamentHost
) -> Flask:
    app = Flask(__name__)
    app.url_map.merge_slashes = False
    new_games = RateLimit(settings.games_per_hour)
    app.extensions["table"] = Context(settings, service, notifier, new_games)
    if proxies := settings.trusted_proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=proxies, x_proto=1)  # type: ignore[method-assign]
    app.wsgi_app = files = StaticFiles(app.wsgi_app)  # type: ignore[method-assign]
    app.jinja_env.globals["static"] = files.prefix

    @app.get("/")
    @app.get("/g/<path:game_id>")
    def page(game_id: str = "") -> Response:
        return languages.page("table.html")

    # At the root, since a service worker controls only the pages at and below its own address.
    @app.get("/service-worker.js")
    def service_worker() -> Response:
        return app.send_static_file("service-worker.js")

    @app.get("/healthz")
    def health() -> dict[str, str]:
        service.store.games.check()
        return {"status": "ok"}

    app.register_blueprint(api)
    app.register_blueprint(blueprint_for(service.referee))
    app.register_blueprint(coach.blueprint())
    app.register_blueprint(tournaments.blueprint())
    app.before_request(revalidate_by_etag_alone)
    app.after_request(browsers.protect)
    answer_failures_as_problems(app)
    return app
