"""A policy that was trained in an environment, as a bot."""

from collections.abc import Callable, Collection

import numpy as np
from numpy.typing import ArrayLike

from hornref.engine.state import Json
from hornref.env import encoding
from hornref.games.six_nimmt.batch import Array
from hornref.games.six_nimmt.state import CHOOSE_ROW, DRAFT, PLAY
from hornref.referee import bots


def entrant(
    policy: Callable[[Array, Array], ArrayLike], phases: Collection[str] = (PLAY,)
) -> Callable[[Json], Json]:
    """A function that takes a request of the bot protocol, and returns one of its legal actions.

    `policy(observation, mask)` returns the number of an action for one seat. It decides in the
    `phases` that it was trained in, of "play", "choose_row" and "draft". `greedy` does the rest.
    """
    if not callable(policy):
        raise ValueError(f"policy must be a function of an observation and a mask, not {policy!r}.")
    if not set(phases) <= {PLAY, CHOOSE_ROW, DRAFT}:
        raise ValueError(f"phases must be a list of {PLAY}, {CHOOSE_ROW} or {DRAFT}: {phases!r}.")

    def choose(request: Json) -> Json:
        view = request["view"]
        moves = encoding.numbered_moves(view)
        if view["phase"] not in phases or not moves:
            return dict(bots.answer("greedy", request)["action"])
        observation = encoding.observe(view, request.get("history") or view["events"])
        action = np.asarray(policy(observation, encoding.action_mask(view)))
        if action.size != 1 or action.dtype.kind not in "iu":
            raise ValueError(f"The policy must return one integer, not {action!r}.")
        if action.item() not in moves:
            why = encoding.why_illegal(action.item(), encoding.action_mask(view))
            raise ValueError(f"The policy's {why}")
        return moves[action.item()]

    return choose
