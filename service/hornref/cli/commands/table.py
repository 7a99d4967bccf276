import math
import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from hornref.table.settings import Settings


def _check_url(context: click.Context, option: click.Parameter, url: str | None) -> str | None:
    if url is None:
        return None
    try:
        parts = urlsplit(url)
        is_valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_valid = False
    if not is_valid or not url.isprintable() or " " in url:
        raise click.BadParameter("Give the referee's whole address, like http://127.0.0.1:8000")
    if parts.username is not None or parts.query:
        raise click.BadParameter("Leave out the user and the query. A key goes in HORNREF_API_KEY.")
    return url


def _check_days(context: click.Context, option: click.Parameter, days: float) -> float:
    if not (math.isfinite(days) and days > 0):
        raise click.BadParameter("Give a number of days above 0.")
    return days


@click.command("table", context_settings={"show_default": True})
@click.option(
    "--host", default=Settings.host, help="The address to listen on. 0.0.0.0 lets friends in."
)
@click.option("--port", type=click.IntRange(0, 65535), default=Settings.port)
@click.option(
    "--db",
    type=click.Path(dir_okay=False, path_type=Path),
    default=Settings.db,
    help="The SQLite file that keeps the games.",
)
@click.option(
    "--referee",
    metavar="URL",
    callback=_check_url,
    help="Ask the referee there, with HORNREF_API_KEY if that is set, not the one built in.",
)
@click.option(
    "--keep-days",
    type=float,
    default=Settings.keep_days,
    callback=_check_days,
    help="A game is deleted this long after its last change.",
)
@click.option(
    "--games-per-hour",
    type=click.IntRange(1),
    default=Settings.games_per_hour,
    help="How many games one address may open.",
)
@click.option(
    "--trusted-proxies",
    type=click.IntRange(0),
    default=Settings.trusted_proxies,
    help="How many proxies in front of the table add to X-Forwarded-For.",
)
def command(**flags: Any) -> None:
    """Play Haudegen with friends in the browser."""
    from hornref.table.database import UnusableDatabase
    from hornref.table.server import run

    api_key = os.environ.get("HORNREF_API_KEY", "").strip() or None
    if api_key and flags["referee"] and not api_key.isprintable():
        raise click.ClickException("HORNREF_API_KEY holds a character that no header can carry.")
    flags["host"] = flags["host"].strip("[]")
    try:
        run(Settings(**flags, api_key=api_key), say=click.echo)
    except UnusableDatabase as error:
        raise click.ClickException(str(error)) from None
