"""The agent that train.py saved beside this file, as an entrant: `bot.py:choose`."""

from pathlib import Path

import numpy as np
from agent import best_cards

from hornref.env import entrant

with np.load(Path(__file__).with_name("weights.npz")) as saved:
    network = list(saved.values())

choose = entrant(lambda observation, mask: best_cards(network, observation))
