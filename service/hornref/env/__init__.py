"""Environments for training 6 nimmt! agents. docs/training.md is the guide.

The names in `__all__` are public. Every submodule is internal.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from hornref.env.batch import BatchEnv
from hornref.env.entrants import entrant
from hornref.env.features import card_features

if TYPE_CHECKING:
    from hornref.env.parallel import RefereeEnv

__all__ = ["BatchEnv", "card_features", "entrant", "parallel_env"]


def parallel_env(
    game: str = "hornochsen",
    players: int = 4,
    options: Mapping[str, Any] | None = None,
    render_mode: None = None,
) -> RefereeEnv:
    """A PettingZoo `ParallelEnv` that plays whole games through the referee."""
    if render_mode is not None:
        raise ValueError(f"render_mode must be None, not {render_mode!r}: nothing is drawn.")
    try:
        from hornref.env.parallel import RefereeEnv
    except ModuleNotFoundError as error:
        if error.name not in ("gymnasium", "pettingzoo"):
            raise
        detail = "parallel_env needs PettingZoo. Install hornref with its extra: hornref[env]."
        raise ModuleNotFoundError(detail, name=error.name) from None
    return RefereeEnv(game, players, options)
