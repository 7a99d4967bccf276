"""Games with no server, database or clock. A browser is its player's name in lower case."""

from dataclasses import replace

import hornref
from hornref.table.game import play, rulings, seating
from hornref.table.game.changes import Facts
from hornref.table.game.model import Game, Seat, TableListing, Tap

START = Facts(now=1000, resumed_at=0, connected=(), patience=60, random_bits=7)


def after(seconds, **facts):
    return replace(START, now=START.now + seconds, **facts)


def lobby(*names, clock=None, **options):
    listing = TableListing("haudegen", "Haudegen", 2, 4, options={}, heads={})
    game = Game("game", listing, options, clock, [Seat(name, [name.lower()]) for name in names])
    seating.open_lobby(game, START)
    return game


def rule(game, changed, facts=START):
    """Have the referee rule on what a change left to it. Returns the news."""
    if changed.setup:
        resolution = hornref.new({**changed.setup, "views": True})
    else:
        request = {"state": game.state, "actions": changed.actions, "views": True}
        resolution = hornref.resolve(request)
    game.version += 1
    return rulings.apply_resolution(game, changed, resolution, facts.now)


def begin(game):
    rule(game, seating.start(game, START, game.current_host.browsers[0], seats=[]))
    return game


def choose(game, name, index=0, browser=None, order=None, seen=None):
    action = game.views[name]["legal_actions"][index]
    return play.move(game, START, action, Tap(browser or name.lower(), action["step"], order, seen))
