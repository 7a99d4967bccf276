"""Checks the arguments of an environment, by the referee's own rules."""

from collections.abc import Mapping
from typing import Any

import numpy as np

from hornref.engine.state import Json
from hornref.games.six_nimmt.cards import MAX_PLAYERS, MIN_PLAYERS
from hornref.games.six_nimmt.options import DEFAULTS
from hornref.referee import play
from hornref.text.wording import join_words
from hornref.wire.problems import Problem


def checked_setup(game: str, players: int, options: Mapping[str, Any] | None) -> Json:
    """A request for `/new` but for its seed, with every option filled in. Raises ValueError."""
    if game not in DEFAULTS:
        raise ValueError(f"game must be {join_words(DEFAULTS, 'or')}, not {game!r}.")
    if not isinstance(players, int | np.integer) or not MIN_PLAYERS <= players <= MAX_PLAYERS:
        limits = f"from {MIN_PLAYERS} to {MAX_PLAYERS}"
        raise ValueError(f"players must be a whole number {limits}, not {players!r}.")
    setup = {"game": game, "players": [f"player_{seat}" for seat in range(players)]}
    given = dict(options) if isinstance(options, Mapping) else options
    try:
        state = play.new({**setup, "options": given})["state"]
    except Problem as problem:
        raise ValueError(" ".join(error["detail"] for error in problem.body["errors"])) from None
    return {**setup, "options": state["options"]}
