"""Positions at a real table of Rhino Hero, written briefly."""

from tests.support.playing import act, resolve

GAME = {"game": "rhino_hero_tabletop", "players": ["ann", "bob", "cy"]}


def table(sizes=(5, 5, 5), *floors, **more):
    """Each floor as its walls, then its symbols."""
    tower = [{"walls": walls, "symbols": symbols} for walls, *symbols in floors]
    return {
        **GAME,
        "hand_sizes": dict(zip(GAME["players"], sizes, strict=False)),
        "tower": tower,
        **more,
    }


def on_a_double(held, **more):
    return table((held, 5, 5), (2, "double"), **{"phase": "second_roof", **more})


def roof(symbol):
    return act("report_roof", "ann", symbol=symbol)


def count(player, symbols, **more):
    return act("report_symbols", player, symbols=symbols, **more)


NO_SKIPS_LEFT = table((5, 5, 5), *[(2, "skip")] * 3, (1,), phase="place_roof")
TIED = resolve(table((4, 4, 2)), act("collapse", "cy"))["state"]
