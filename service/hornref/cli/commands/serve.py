import difflib
import os
from typing import Any
from wsgiref.types import WSGIApplication

import click

from hornref.api.settings import API_KEY, CORS_ORIGINS, Settings
from hornref.cli.printing import warn

_HOST, _PORT, _WORKERS = "HORNREF_HOST", "HORNREF_PORT", "HORNREF_WORKERS"
_SHOWN: dict[str, Any] = {"show_default": True, "show_envvar": True}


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
    host: str, port: int, workers: int, api_key: str | None, cors_origins: str | None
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

    def make_app() -> WSGIApplication:
        # Imported in the worker, after gevent has patched the standard library.
        from hornref.api.app import build_app

        return build_app(settings)

    serve(make_app, host.strip(), port, workers)


def _warn_of_misspelt_variables() -> None:
    """HORNREF_APIKEY would leave the service open without a word."""
    known = [_HOST, _PORT, _WORKERS, API_KEY, CORS_ORIGINS]
    for name in sorted(os.environ.keys() - known):
        for meant in difflib.get_close_matches(name.upper(), known, n=1, cutoff=0.84):
            warn(f"{name} is not a setting. Did you mean {meant}?")
