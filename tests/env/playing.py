"""Plays the games of a BatchEnv again, at the referee."""

import numpy as np
from hypothesis import strategies as st

import hornref
from hornref.env import encoding
from tests.support.playing import resolve

any_options = st.fixed_dictionaries(
    {
        "tactics": st.booleans(),
        "both_ends": st.booleans(),
        "row_choice": st.sampled_from(["player", "cheapest"]),
    }
)


def random_actions(masks, chance):
    return (chance.random(masks.shape) + masks).argmax(axis=-1)


class Twin:
    """One game at the referee, dealt as the first observations of its seats show."""

    def __init__(self, observations, options):
        self.players = [f"p{seat}" for seat in range(len(observations))]
        hands = dict(zip(self.players, observations[:, :10].tolist(), strict=True))
        rows = observations[0, 114:118, None].tolist()
        setup = {
            "game": "hornochsen",
            "players": self.players,
            "options": options,
            "dealer": "host",
        }
        self.history = []
        self.answer = hornref.new(setup)
        self._send({"type": "deal_cards", "hands": hands, "rows": rows})

    @property
    def views(self):
        return [self.answer["views"][player] for player in self.players]

    def observations(self):
        return np.array([encoding.observe(view, self.history) for view in self.views])

    def masks(self):
        return np.array([encoding.action_mask(view) for view in self.views])

    def step(self, actions):
        """Returns the rewards."""
        moves = [
            {"type": "play", "player": player, "card": action + 1}
            if action < 104
            else {"type": "choose_row", "player": player, "row": action - 104}
            for player, action in zip(self.players, actions.tolist(), strict=True)
            if action != 108
        ]
        before = self.answer["state"]["scores"]
        self._send(*moves)
        return [before[player] - self.answer["state"]["scores"][player] for player in self.players]

    def _send(self, *actions):
        self.answer = resolve(self.answer["state"], *actions, views=True)
        self.history += self.answer["spectator_view"]["events"]
