"""Many rounds at once: the batch engine plays them, and this turns them into observations."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hornref.env import encoding
from hornref.env.encoding import ACTION_COUNT, CARDS, FIRST_ROW, GONE, HAND, OWN, WAIT
from hornref.env.setups import checked_setup
from hornref.games.six_nimmt.batch import NO_WISH, Array, Rounds
from hornref.games.six_nimmt.options import Options


class BatchEnv:
    """`games` single rounds of 6 nimmt!, side by side. A finished one is dealt anew at once.

    Actions 0 to 103 play the cards 1 to 104, 104 to 107 choose a row, and 108 waits for another
    player. The options are `tactics`, `both_ends` and `row_choice`, here `cheapest` by default.
    """

    def __init__(
        self,
        games: int,
        players: int = 4,
        seed: int | None = None,
        options: Mapping[str, Any] | None = None,
    ) -> None:
        if not isinstance(games, int | np.integer) or games < 1:
            raise ValueError(f"games must be a whole number from 1, not {games!r}.")
        rules = _single_round_options(players, options)
        self.games, self.players = games, players = int(games), int(players)
        # Without a seed no generator is kept, or every copy of the environment would deal alike.
        self._seeded = None if seed is None else np.random.default_rng(seed)
        self._rounds = Rounds(games, players, rules)
        self._blank = encoding.blank_observation(players, rules)
        self._clockwise = (np.arange(players)[:, None] + np.arange(players)) % players

        # An observation is what lies on the table, plus the seat's own cards.
        self._public = np.zeros((games, encoding.SIZE), np.int16)
        self._masks = self._held = np.zeros((games, players, ACTION_COUNT), bool)
        # Where each seat's part of an array begins. One flat index is much quicker than three.
        seats = np.arange(games * players).reshape(games, players)
        self._starts = seats * ACTION_COUNT
        self._card_0 = np.ascontiguousarray(seats.T) * encoding.SIZE + CARDS.start - 1

    def reset(self) -> tuple[Array, Array]:
        """Deal every game anew. Returns the observations and the masks, by game and seat."""
        self._deal(np.arange(self.games))
        return self._observe()

    def step(self, actions: ArrayLike) -> tuple[Array, Array, Array, Array]:
        """Take an action for each game and seat. Returns observations, masks, rewards and done.

        A reward is minus the heads taken. Where `done`, the observation is of the next round.
        An illegal action raises ValueError, and no game moves.
        """
        by_seat = self._checked(actions)
        before = self._rounds.tables.taken.astype(np.float32)
        self._reveal((by_seat + 1) * (by_seat < FIRST_ROW))
        # In a paused game all seats but one wait, and waiting has the highest number.
        lowest = by_seat.min(axis=0)
        self._rounds.place_until_a_choice(np.where(lowest < FIRST_ROW, NO_WISH, lowest - FIRST_ROW))
        rewards = (before - self._rounds.tables.taken).T.copy()
        done = self._rounds.are_over()
        if done.any():
            self._deal(np.flatnonzero(done))
        return *self._observe(), rewards, done

    def _checked(self, given: ArrayLike) -> Array:
        if not self._masks[0, 0].any():
            raise RuntimeError("Call reset() before the first step().")
        actions, shape = np.asarray(given), (self.games, self.players)
        if actions.shape != shape or actions.dtype.kind not in "iu":
            raise ValueError(
                f"actions must be integers of shape {shape}, by game and seat, "
                f"not {actions.dtype} of shape {actions.shape}."
            )
        known = np.minimum(actions.astype(np.uint8), WAIT)
        legal = self._masks.take(self._starts + known) & (known == actions)
        if not legal.all():
            game, seat = np.argwhere(~legal)[0]
            why = encoding.why_illegal(int(actions[game, seat]), self._masks[game, seat])
            raise ValueError(f"Game {game}, seat {seat}: {why}")
        return np.ascontiguousarray(known.T)

    def _deal(self, games: Array) -> None:
        rows, hands = self._rounds.deal(games, np.random.default_rng(self._seeded))
        self._public[games], self._held[games] = self._blank, False
        self._show(games, rows.T)
        self._held.ravel()[self._starts[games, :, None] - 1 + hands] = True

    def _reveal(self, plays: Array) -> None:
        self._rounds.reveal(plays)
        games = np.flatnonzero(plays[0] != 0)
        cards = plays.take(games, axis=1)
        self._show(games, cards)
        self._held.ravel()[self._starts.take(games, axis=0) - 1 + cards.T] = False

    def _show(self, games: Array, cards: Array) -> None:
        self._public.ravel()[games * encoding.SIZE + (CARDS.start - 1) + cards] = GONE

    def _observe(self) -> tuple[Array, Array]:
        rounds, tables = self._rounds, self._rounds.tables
        rows = np.concatenate([tables.first, tables.last, tables.length, tables.heads])
        self._public[:, encoding.ROWS] = rows.T
        observations = self._public[:, None].repeat(self.players, axis=1)
        hands = rounds.hands[: np.count_nonzero(rounds.hands[:, 0].any(axis=1))]
        # An empty place is card 0, whose mark lands in HAND and is overwritten below.
        for cards in hands:
            observations.ravel()[self._card_0 + cards] = OWN
        observations[:, :, HAND] = rounds.hands.T
        for part, by_seat in (
            (encoding.PLAYED, rounds.played),
            (encoding.WAITING, rounds.waiting),
            (encoding.TAKEN, tables.taken),
            (encoding.SCORES, tables.taken),
        ):
            if by_seat.any():
                observations[:, :, part][:, :, : self.players] = by_seat[self._clockwise].T
        self._masks = self._masks_with_pauses() if rounds.waiting.any() else self._held
        return observations, self._masks.copy()

    def _masks_with_pauses(self) -> Array:
        card, masks = self._rounds.lowest_waiting(), self._held.copy()
        paused = card != 0
        chooses = (self._rounds.waiting == card) & paused
        masks[paused] = False
        for action, offered in enumerate(self._rounds.tables.offers(card), FIRST_ROW):
            masks[:, :, action] = (chooses & offered).T
        masks[:, :, WAIT] = (paused & ~chooses).T
        return masks


def _single_round_options(players: int, given: Mapping[str, Any] | None) -> Options:
    if isinstance(given, Mapping) and (
        given.get("draft") or given.get("rounds", 1) != 1 or given.get("max_score") is not None
    ):
        raise ValueError(
            "BatchEnv plays single rounds of dealt cards. "
            "For draft, rounds or max_score, use parallel_env."
        )
    options = Options(**checked_setup("hornochsen", players, given)["options"])
    return options._replace(row_choice=(given or {}).get("row_choice") or "cheapest")
