import math
import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import click

from hornref.table.settings import TableSettings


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


def _check_public_url(
    context: click.Context, option: click.Parameter, url: str | None
) -> str | None:
    if url is not None and not re.fullmatch(r"(?i)https?://[\w.:\[\]-]{1,200}/?", url):
        raise click.BadParameter("Give an address with no path, like http://192.168.1.20:8080")
    return url and url.rstrip("/")


def _check_hosts(
    context: click.Context, option: click.Parameter, hosts: tuple[str, ...]
) -> tuple[str, ...]:
    for host in hosts:
        if not re.fullmatch(r"(\*\.)?[A-Za-z0-9][A-Za-z0-9.-]*(:[0-9]{1,5})?", host):
            raise click.BadParameter("Give a host, like push.example.org or *.example.org:8443")
    return tuple(host.lower().removesuffix(":443") for host in hosts)


def _check_positive(context: click.Context, option: click.Parameter, number: float) -> float:
    if not (math.isfinite(number) and number > 0):
        raise click.BadParameter("Give a number above 0.")
    return number


@click.command("table", context_settings={"show_default": True})
@click.option(
    "--host", default=TableSettings.host, help="The address to listen on. 0.0.0.0 lets friends in."
)
@click.option("--port", type=click.IntRange(0, 65535), default=TableSettings.port)
@click.option(
    "--db",
    type=click.Path(dir_okay=False, path_type=Path),
    default=TableSettings.db,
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
    default=TableSettings.keep_days,
    callback=_check_positive,
    help="A game is deleted this long after its last change.",
)
@click.option(
    "--games-per-hour",
    type=click.IntRange(1),
    default=TableSettings.games_per_hour,
    help="How many games one address may open.",
)
@click.option(
    "--trusted-proxies",
    type=click.IntRange(0),
    default=TableSettings.trusted_proxies,
    help="How many proxies in front of the table add to X-Forwarded-For.",
)
@click.option(
    "--patience",
    metavar="SECONDS",
    type=float,
    default=TableSettings.patience,
    callback=_check_positive,
    help="How long a live game waits for a player, before the others may go on without.",
)
@click.option(
    "--public-url",
    metavar="URL",
    callback=_check_public_url,
    help="The address to put into share links, if the table's own guess is wrong.",
)
@click.option(
    "--push-service",
    "push_services",
    metavar="HOST",
    multiple=True,
    callback=_check_hosts,
    help="Also send Web Push to this host, beside those of the common browsers.",
)
@click.option(
    "--backup",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Copy the database to this new file, and end. The table may be running.",
)
def command(backup: Path | None, **flags: Any) -> None:
    """Play 6 nimmt! online, or keep score of a game with real cards.

    Friends and bots play 6 nimmt!, Haudegen or Hornochsen in the browser. For those games with
    real cards, and for Rhino Hero, one phone serves as a companion.
    """
    from hornref.table.server import run
    from hornref.table.storage.database import UnusableDatabase, back_up

    api_key = os.environ.get("HORNREF_API_KEY", "").strip() or None
    if api_key and flags["referee"] and not api_key.isprintable():
        raise click.ClickException("HORNREF_API_KEY holds a character that no header can carry.")
    flags["host"] = flags["host"].strip("[]")
    try:
        if backup:
            back_up(flags["db"], backup)
        else:
            run(TableSettings(**flags, api_key=api_key), say=click.echo)
    except UnusableDatabase as error:
        raise click.ClickException(str(error)) from None
