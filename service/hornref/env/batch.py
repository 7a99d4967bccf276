"""Many rounds at once. The batch engine places the cards, and tests hold it to the referee."""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from hornref.env import encoding
from hornref.env.encoding import ACTION_COUNT, CARDS, FIRST_ROW, GONE, HAND, OWN, WAIT
from hornref.env.setups import checked_setup
from hornref.games.six_nimmt.batch import NO_WISH, Array, Tables
from hornref.games.six_nimmt.cards import HAND_SIZE, ROW_COUNT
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
        self._options = _single_round_options(players, options)
        self.games, self.players = games, players = int(games), int(players)
        self._chance = np.random.default_rng(seed)
        self._blank = encoding.blank_observation(players, self._options)
        self._clockwise = (np.arange(players)[:, None] + np.arange(players)) % players

        # As in the batch engine, the last axis runs over the games, and 0 is no card.
        self._tables = Tables(np.zeros((4, ROW_COUNT, games)), players, self._options.both_ends)
        self._hands = np.zeros((HAND_SIZE, players, games), np.uint8)
        self._played = np.zeros((players, games), np.uint8)
        self._waiting = np.zeros((players, games), np.uint8)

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
        before = self._tables.taken.astype(np.float32)
        self._reveal((by_seat + 1) * (by_seat < FIRST_ROW))
        if self._options.row_choice == "cheapest":
            self._tables.place_all(self._waiting)
            self._waiting[:] = 0
        else:
            # Of the seats of a paused game, all but one wait, which is the highest action.
            lowest = by_seat.min(axis=0)
            self._place_until_a_choice(np.where(lowest < FIRST_ROW, NO_WISH, lowest - FIRST_ROW))
        rewards = (before - self._tables.taken).T.copy()
        done = (self._hands[0, 0] == 0) & ~self._waiting.any(axis=0)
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
        # Sorting by lot is twice as quick as numpy's shuffle. A lot's low bits carry its card.
        deck = np.arange(1, self._options.card_count(self.players) + 1, dtype=np.int32)
        lots = self._chance.integers(2**32, size=(len(games), len(deck)), dtype=np.uint32)
        decks = np.sort(lots.view(np.int32) << 7 | deck) & 127
        rows, hands = decks[:, :ROW_COUNT], decks[:, ROW_COUNT:][:, : HAND_SIZE * self.players]
        hands = np.sort(hands.reshape(len(games), self.players, HAND_SIZE))
        self._tables.restart(games, rows.T)
        self._hands.T[games] = hands.astype(np.uint8)
        self._played[:, games] = self._waiting[:, games] = 0

        self._public[games], self._held[games] = self._blank, False
        self._show(games, rows.T)
        self._held.ravel()[self._starts[games, :, None] - 1 + hands] = True

    def _reveal(self, plays: Array) -> None:
        """`plays` is 0 throughout a paused game."""
        playing = plays[0] != 0
        closes_up = (self._hands >= plays) & playing
        next_higher = np.concatenate([self._hands[1:], np.zeros_like(self._hands[:1])])
        self._hands += closes_up * (next_higher - self._hands)
        self._played = self._played * ~playing + plays
        self._waiting += plays

        games = np.flatnonzero(playing)
        cards = plays.take(games, axis=1)
        self._show(games, cards)
        self._held.ravel()[self._starts.take(games, axis=0) - 1 + cards.T] = False

    def _show(self, games: Array, cards: Array) -> None:
        self._public.ravel()[games * encoding.SIZE + (CARDS.start - 1) + cards] = GONE

    def _place_until_a_choice(self, wish: Array) -> None:
        """`wish` is the row that was chosen for the lowest card, if any."""
        for _ in range(self.players):
            card = self._lowest_waiting()
            card *= (wish != NO_WISH) | (self._tables.offers(card).sum(axis=0, dtype=np.uint8) == 1)
            seat = self._waiting == card
            self._tables.taken += seat * self._tables.place(card, wish)
            self._waiting *= ~seat
            wish = np.full_like(wish, NO_WISH)

    def _lowest_waiting(self) -> Array:
        # A 0 wraps round to the top, and back if it is all there is.
        return np.asarray((self._waiting - 1).min(axis=0) + 1)

    def _observe(self) -> tuple[Array, Array]:
        tables = self._tables
        rows = np.concatenate([tables.first, tables.last, tables.length, tables.heads])
        self._public[:, encoding.ROWS] = rows.T
        observations = self._public[:, None].repeat(self.players, axis=1)
        hands = self._hands[: np.count_nonzero(self._hands[:, 0].any(axis=1))]
        # An empty place marks the entry before CARDS. That is the hand's, and is written next.
        for cards in hands:
            observations.ravel()[self._card_0 + cards] = OWN
        observations[:, :, HAND] = self._hands.T
        for part, by_seat in (
            (encoding.PLAYED, self._played),
            (encoding.WAITING, self._waiting),
            (encoding.TAKEN, tables.taken),
            (encoding.SCORES, tables.taken),
        ):
            if by_seat.any():
                observations[:, :, part][:, :, : self.players] = by_seat[self._clockwise].T
        self._masks = self._masks_with_pauses() if self._waiting.any() else self._held
        return observations, self._masks.copy()

    def _masks_with_pauses(self) -> Array:
        card, masks = self._lowest_waiting(), self._held.copy()
        paused = card != 0
        chooses = (self._waiting == card) & paused
        masks[paused] = False
        for action, offered in enumerate(self._tables.offers(card), FIRST_ROW):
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
