"""Views and actions as numbers. Trained policies depend on every position, so none may move.

Whatever is listed by seat starts with the observer, and goes on clockwise.
"""

from collections.abc import Sequence
from itertools import accumulate, chain, pairwise, starmap

import numpy as np

from hornref.engine.state import Json
from hornref.games.six_nimmt.actions import ChooseRow
from hornref.games.six_nimmt.batch import Array, Tables
from hornref.games.six_nimmt.cards import (
    CARD_COUNT,
    HAND_SIZE,
    HEADS,
    MAX_PLAYERS,
    ROW_COUNT,
    heads,
)
from hornref.games.six_nimmt.options import Options

FIRST_ROW = CARD_COUNT
WAIT = FIRST_ROW + ROW_COUNT
ACTION_COUNT = WAIT + 1

_WIDTHS = (HAND_SIZE, CARD_COUNT, 4 * ROW_COUNT, *[MAX_PLAYERS] * 4, 6)
HAND, CARDS, ROWS, PLAYED, WAITING, TAKEN, SCORES, RULES = starmap(
    slice, pairwise(accumulate(_WIDTHS, initial=0))
)
SIZE = RULES.stop
PLAYERS, HIGHEST_CARD, BOTH_ENDS = range(RULES.start, RULES.start + 3)

# In CARDS. A card that lies open in the next seat's hand is OWN + 1, and so on.
GONE, UNSEEN, OWN = -1, 0, 1
NO_LIMIT = -1
MOST = np.iinfo(np.int16).max


def bounds() -> tuple[Array, Array]:
    """The least and the most of each entry, in any game."""
    least, most = np.zeros(SIZE, np.int16), np.full(SIZE, heads(HEADS), np.int16)
    least[CARDS], most[CARDS] = GONE, MAX_PLAYERS
    least[RULES], most[RULES], most[SCORES] = NO_LIMIT, MOST, MOST
    return least, most


def blank_observation(players: int, options: Options, round_number: int = 1) -> Array:
    """Before the deal."""
    observation = np.zeros(SIZE, np.int16)
    observation[CARDS][options.card_count(players) :] = GONE
    observation[RULES] = (
        players,
        options.card_count(players),
        options.both_ends,
        options.row_choice == "player",
        NO_LIMIT if options.rounds is None else max(options.rounds - round_number, 0),
        NO_LIMIT if options.max_score is None else options.max_score,
    )
    return observation


def observe(view: Json, history: Sequence[Json]) -> Array:
    """A player's view, as the referee wrote it. Of the history only the latest turn is read."""
    own = view["players"].index(view["player"])
    seats = view["players"][own:] + view["players"][:own]
    options = Options(*(view["options"][name] for name in Options._fields))
    observation = blank_observation(len(seats), options, view["round"])
    observation[HAND][: len(view["hand"])] = sorted(view["hand"])
    if view["rows"]:
        observation[ROWS] = Tables.summary(view["rows"]).ravel()

    played, waiting = _by_player(_latest_plays(history)), _by_player(view["revealed"])
    hands = view.get("open_hands", {}) | {view["player"]: view["hand"]}
    cards = observation[CARDS]
    for card in chain(*view["rows"], *view["taken"].values(), waiting.values()):
        cards[card - 1] = GONE
    for seat, player in enumerate(seats):
        cards[[card - 1 for card in hands.get(player, ())]] = OWN + seat
        observation[PLAYED][seat] = played.get(player, 0)
        observation[WAITING][seat] = waiting.get(player, 0)
        observation[TAKEN][seat] = heads(view["taken"][player])
        observation[SCORES][seat] = min(view["scores"][player], MOST)
    return observation


def numbered_moves(view: Json) -> dict[int, Json]:
    """The view's legal actions, by their numbers."""
    return {
        FIRST_ROW + move["row"] if move["type"] == ChooseRow.type else move["card"] - 1: move
        for move in view["legal_actions"]
    }


def action_mask(view: Json) -> Array:
    mask = np.zeros(ACTION_COUNT, bool)
    mask[list(numbered_moves(view)) or WAIT] = True
    return mask


def why_illegal(action: int, mask: Array) -> str:
    legal = ", ".join(map(str, np.flatnonzero(mask)))
    return f"action {action} ({_meaning(action)}) is not legal. The mask allows {legal}."


def _meaning(action: int) -> str:
    if action in range(FIRST_ROW):
        return f"card {action + 1}"
    if action in range(FIRST_ROW, WAIT):
        return f"row {action - FIRST_ROW}"
    return "wait" if action == WAIT else f"outside 0 to {WAIT}"


def _latest_plays(history: Sequence[Json]) -> list[Json]:
    for event in reversed(history):
        if event.get("type") in ("cards_revealed", "round_started"):
            return list(event.get("plays", ()))
    return []


def _by_player(plays: list[Json]) -> dict[str, int]:
    return {play["player"]: play["card"] for play in plays}
