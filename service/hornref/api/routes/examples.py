"""Requests for /resolve that show every action. Each summary starts with the action's name."""

from hornref.engine.state import Json

_TWO = ["ann", "bob"]
_THREE = ["ann", "bob", "cy"]


def _request(state: Json, *actions: Json) -> Json:
    return {"state": state, "actions": list(actions)}


def _act(kind: str, player: str, **details: object) -> Json:
    return {"type": kind, "player": player, **details}


def _cards(first: int, last: int) -> list[int]:
    return list(range(first, last + 1))


_ROWS: Json = {
    "game": "hornochsen",
    "players": _TWO,
    "rows": [[12], [31, 34, 40, 42, 47], [63], [88]],
    "hands": {"ann": [5, 52], "bob": [70, 99]},
}
_UNDEALT: Json = {**_ROWS, "phase": "deal", "rows": [], "hands": {"ann": [], "bob": []}}
_ROOFS: Json = {
    "game": "rhino_hero",
    "players": _THREE,
    "hands": {"ann": [1, 11], "bob": [2, 20], "cy": [3, 17]},
}
_TABLETOP: Json = {"game": "rhino_hero_tabletop", "players": _THREE}
_A_DOUBLE: Json = {
    **_TABLETOP,
    "phase": "second_roof",
    "hand_sizes": {"ann": 1, "bob": 5, "cy": 5},
    "tower": [{"walls": 2, "symbols": ["double"]}],
}

A_TURN = _request(_ROWS, _act("play", "ann", card=52), _act("play", "bob", card=70))

_SIX_NIMMT = {
    "sixth_card": ("play: a sixth card takes a row", A_TURN),
    "in_words": (
        "play: the same turn in German, with views",
        A_TURN | {"views": True, "language": "de"},
    ),
    "pause": (
        "timeout: Bob's clock runs out, and Ann must choose a row; with views",
        _request(_ROWS, _act("play", "ann", card=5), _act("timeout", "bob")) | {"views": True},
    ),
    "choose_row": (
        "choose_row: a card that is too low takes the row of its player's choice",
        _request(
            _ROWS,
            _act("play", "ann", card=5),
            _act("play", "bob", card=70),
            _act("choose_row", "ann", row=0),
        ),
    ),
    "draft": (
        "draft: the first pick from the open cards",
        _request(
            {**_UNDEALT, "phase": "draft", "options": {"draft": True, "tactics": True}},
            _act("draft", "ann", card=24),
        ),
    ),
    "resign": ("resign: the last player left wins", _request(_ROWS, _act("resign", "bob"))),
    "deal_cards": (
        "deal_cards: the host deals a round",
        _request(
            _UNDEALT,
            {
                "type": "deal_cards",
                "hands": {"ann": _cards(1, 10), "bob": _cards(11, 20)},
                "rows": [[30], [50], [70], [90]],
            },
        ),
    ),
    "score_round": (
        "score_round: a round that was played off the record",
        _request(_UNDEALT, {"type": "score_round", "heads": {"ann": 5, "bob": 20}}),
    ),
}
_RHINO_HERO = {
    "rhino_hero": (
        "place_walls, place_roof: a roof that skips a player",
        _request(_ROOFS, _act("place_walls", "ann"), _act("place_roof", "ann", card=11)),
    ),
    "move_rhino": (
        "move_rhino: the last roof showed the rhino",
        _request(
            {**_ROOFS, "phase": "move_rhino", "tower": [{"walls": 2, "roofs": [21]}]},
            _act("move_rhino", "ann"),
        ),
    ),
    "give_roof": (
        "give_roof: Ann has nothing to lay on her double",
        _request(
            {**_ROOFS, "hands": {**_ROOFS["hands"], "ann": [18, 19]}},
            _act("place_walls", "ann"),
            _act("place_roof", "ann", card=18),
            _act("give_roof", "bob", card=2),
        ),
    ),
    "collapse": ("collapse: the tower falls", _request(_ROOFS, _act("collapse", "ann"))),
    "deal_roofs": (
        "deal_roofs: the host deals",
        _request(
            {"game": "rhino_hero", "players": _TWO, "phase": "deal", "hands": _UNDEALT["hands"]},
            {
                "type": "deal_roofs",
                "hands": {"ann": _cards(1, 7), "bob": _cards(8, 14)},
                "deck": _cards(15, 31),
            },
        ),
    ),
}
_RHINO_HERO_TABLETOP = {
    "report_roof": (
        "report_walls, report_roof: a floor of a real tower",
        _request(
            _TABLETOP,
            _act("report_walls", "ann", walls=2),
            _act("report_roof", "ann", symbol="skip"),
        ),
    ),
    "report_gift": (
        "report_gift: Ann is handed a roof for her double",
        _request(_A_DOUBLE, _act("report_gift", "ann")),
    ),
    "pass": ("pass: a double stays uncovered", _request(_A_DOUBLE, _act("pass", "ann"))),
    "report_symbols": (
        "report_symbols: two players are tied when the tower falls",
        _request(
            _TABLETOP,
            _act("collapse", "ann"),
            _act("report_symbols", "bob", symbols=4),
            _act("report_symbols", "cy", symbols=2),
        ),
    ),
}

EXAMPLES = {
    name: (f"{summary} ({game})", request)
    for game, examples in [
        ("6 nimmt!", _SIX_NIMMT),
        ("Rhino Hero", _RHINO_HERO),
        ("Rhino Hero with real cards", _RHINO_HERO_TABLETOP),
    ]
    for name, (summary, request) in examples.items()
}
