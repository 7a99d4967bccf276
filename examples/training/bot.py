"""The agent that train.py saved in the working folder, as an entrant: `bot.py:choose`."""

import numpy as np
from agent import best_cards

from hornref.env import entrant

with np.load("weights.npz") as saved:
    network = list(saved.values())

choose = entrant(lambda observation, mask: best_cards(network, observation))
