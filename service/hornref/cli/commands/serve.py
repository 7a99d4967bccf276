import difflib
import math
import os
from typing import Any
from wsgiref.types import WSGIApplication

import click

from hornref.api.settings import API_KEY, CORS_ORIGINS, Settings
from hornref.cli.printing import warn
from hornref.serving.timeouts import Timeouts

_HOST, _PORT, _WORKERS = "HORNREF_HOST", "HORNREF_PORT", "HORNREF_WORKERS"
_MAX_WAIT, _KEEP_ALIVE = "HORNREF_MAX_WAIT", "HORNREF_KEEP_ALIVE"
_CONNECTION_AGE = "HORNREF_CONNECTION_AGE"
_DAY = 24 * 3600
_SHOWN: dict[str, Any] = {"show_default": True, "show_envvar": True}


def _check_number(context: click.Context, option: click.Parameter, seconds: float) -> float:
    if math.isnan(seconds):
        raise click.BadParameter("Give a number of seconds.")
    return seconds


@click.command("serve")
@click.option("--host", envvar=_HOST, default="127.0.0.1", help="Where to listen.", **_SHOWN)
@click.option("--port", envvar=_PORT, type=click.IntRange(0, 65535), default=8000, **_SHOWN)
@click.option(
    "--workers",
    envvar=_WORKERS,
    type=click.IntRange(1, 256),
    default=2,
    help="Processes. One keeps one core busy.",
    **_SHOWN,
)
@click.option(
    "--max-wait",
    envvar=_MAX_WAIT,
    type=click.FloatRange(0, 600, min_open=True),
    default=Timeouts.max_wait,
    callback=_check_number,
    metavar="SECONDS",
    help="How long a request may wait for its turn before it gets 503.",
    **_SHOWN,
)
@click.option(
    "--keep-alive",
    envvar=_KEEP_ALIVE,
    type=click.IntRange(1, _DAY),
    default=Timeouts.keep_alive,
    metavar="SECONDS",
    help="How long an idle connection is kept. Make it longer than your balancer's.",
    **_SHOWN,
)
@click.option(
    "--connection-age",
    envvar=_CONNECTION_AGE,
    type=click.IntRange(1, _DAY),
    default=Timeouts.connection_age,
    metavar="SECONDS",
    help="After this, the next answer on a connection closes it.",
    **_SHOWN,
)
# These two are read by Settings, because click takes a blank variable for an unset one.
@click.option(
    "--api-key",
    metavar="KEY",
    help=f"Require this bearer key. Other users can see a flag, so prefer {API_KEY}.",
)
@click.option(
    "--cors-origins",
    metavar="LIST",
    help=f"The exact origins, with commas, from which browsers may call. Also {CORS_ORIGINS}.",
)
def command(
    host: str,
    port: int,
    workers: int,
    api_key: str | None,
    cors_origins: str | None,
    **seconds: Any,
) -> None:
    """Serve the referee over HTTP."""
    from hornref.serving.server import serve

    _warn_of_misspelt_variables()
    if not host.strip():
        raise click.UsageError("--host is blank. To listen on every address, give 0.0.0.0.")
    try:
        settings = Settings.read(api_key, cors_origins)
    except ValueError as error:
        raise click.UsageError(str(error)) from None

    timeouts = Timeouts(**seconds)

    def make_app() -> WSGIApplication:
        # Imported in the worker, after gevent has patched the standard library.
        from hornref.api.app import build_app
        from hornref.api.queues import WorkerQueues

        return build_app(settings, WorkerQueues(timeouts.max_wait))

    serve(make_app, host.strip(), port, workers, timeouts)


def _warn_of_misspelt_variables() -> None:
    """HORNREF_APIKEY would leave the service open without a word."""
    known = [_HOST, _PORT, _WORKERS, _MAX_WAIT, _KEEP_ALIVE, _CONNECTION_AGE, API_KEY, CORS_ORIGINS]
    for name in sorted(os.environ.keys() - known):
        for meant in difflib.get_close_matches(name.upper(), known, n=1, cutoff=0.84):
            warn(f"{name} is not a setting. Did you mean {meant}?")
