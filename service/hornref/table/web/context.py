"""The parts of the running table that its routes use."""

import time
from dataclasses import dataclass

from flask import current_app, request

from hornref.table.live.service import GameService
from hornref.table.push.notifier import Notifier
from hornref.table.settings import TableSettings
from hornref.table.web import addresses
from hornref.table.web.rate_limit import RateLimit


@dataclass(frozen=True)
class Context:
    settings: TableSettings
    service: GameService
    notifier: Notifier
    new_games: RateLimit


def context() -> Context:
    found: Context = current_app.extensions["table"]
    return found


def sender() -> str:
    return addresses.rate_limit_key(request.remote_addr)


def count_new_game() -> None:
    context().new_games.count(sender(), time.monotonic())
