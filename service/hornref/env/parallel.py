"""Any 6 nimmt! game as a PettingZoo environment. The referee makes every ruling."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import ParallelEnv

from hornref.engine.state import Json
from hornref.env import encoding
from hornref.env.setups import checked_setup
from hornref.games.six_nimmt.batch import Array
from hornref.referee import play

Observations = dict[str, dict[str, Array]]


class RefereeEnv(ParallelEnv):  # type: ignore[misc]
    """An action that the mask forbids is replaced by the default move, as in a tournament.

    The agent's info then has `illegal_action`. PettingZoo's own tests send such actions.
    """

    metadata = {"name": "hornref_v0", "render_modes": []}
    render_mode = None

    def __init__(self, game: str, players: int, options: Mapping[str, Any] | None) -> None:
        self._setup = checked_setup(game, players, options)
        self.possible_agents: list[str] = list(self._setup["players"])
        self.agents: list[str] = []
        self.observation_spaces = {agent: _observation_space() for agent in self.possible_agents}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            agent: spaces.Discrete(encoding.ACTION_COUNT) for agent in self.possible_agents
        }
        # Without a seed no generator is kept, or every copy of the environment would deal alike.
        self._seeded: np.random.Generator | None = None
        self._resolution: Json = {}
        self._public_events: list[Json] = []

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: Json | None = None
    ) -> tuple[Observations, dict[str, Json]]:
        """`options` is not read: the game's options are those of `parallel_env`."""
        if seed is not None:
            self._seeded = np.random.default_rng(seed)
        self.agents, self._public_events = self.possible_agents.copy(), []
        game_seed = np.random.default_rng(self._seeded).bytes(16).hex()
        setup = {**self._setup, "seed": game_seed, "views": True}
        observations = self._move_on(play.new(setup))
        return observations, {agent: {"illegal_action": False} for agent in self.agents}

    def step(
        self, actions: Mapping[str, Any]
    ) -> tuple[Observations, dict[str, float], dict[str, bool], dict[str, bool], dict[str, Json]]:
        """An agent who has only to wait may be left out."""
        if not self.agents:
            raise RuntimeError("No game is going on. Call reset().")
        moves, infos = [], {}
        for agent, number in self._checked(actions).items():
            legal = encoding.numbered_moves(self._resolution["views"][agent])
            if legal:
                moves.append(legal.get(number, {"type": "timeout", "player": agent}))
            infos[agent] = {"illegal_action": number not in (legal or [encoding.WAIT])}

        state, agents = self._resolution["state"], self.agents
        observations = self._move_on(
            play.resolve({"state": state, "actions": moves, "views": True})
        )
        scores = self._resolution["state"]["scores"]
        rewards = {agent: float(state["scores"][agent] - scores[agent]) for agent in agents}
        over = self._resolution["result"] is not None
        self.agents = [] if over else agents
        terminations, truncations = dict.fromkeys(agents, over), dict.fromkeys(agents, False)
        return observations, rewards, terminations, truncations, infos

    def _checked(self, actions: Mapping[str, Any]) -> dict[str, int]:
        if not isinstance(actions, Mapping):
            raise ValueError(f"actions must be a dict by agent, not {type(actions).__name__}.")
        for agent, action in actions.items():
            if agent not in self.agents:
                raise ValueError(f"There is no agent {agent!r}, only {', '.join(self.agents)}.")
            number = np.asarray(action)
            if number.shape or number.dtype.kind not in "iu" or not 0 <= number <= encoding.WAIT:
                limits = f"from 0 to {encoding.WAIT}"
                raise ValueError(f"{agent}'s action must be an integer {limits}, not {action!r}.")
        for agent in self._resolution["awaiting"]:
            if agent not in actions:
                raise ValueError(f"{agent} is to move, and has no action.")
        return {agent: int(actions.get(agent, encoding.WAIT)) for agent in self.agents}

    def _move_on(self, resolution: Json) -> Observations:
        self._resolution = resolution
        self._public_events += resolution["spectator_view"]["events"]
        return {
            agent: {
                "observation": encoding.observe(view, self._public_events),
                "action_mask": encoding.action_mask(view).astype(np.int8),
            }
            for agent, view in resolution["views"].items()
        }


def _observation_space() -> spaces.Dict:
    return spaces.Dict(
        observation=spaces.Box(*encoding.bounds(), dtype=np.int16),
        action_mask=spaces.Box(0, 1, (encoding.ACTION_COUNT,), np.int8),
    )
