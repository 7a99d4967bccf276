"""Plays one game, as any host would: it keeps the state and gives each bot only its view."""

import hmac
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from hornref.engine.state import Json
from hornref.referee.bots import extend_history
from hornref.referee.live_game import LiveGame
from hornref.referee.records import RECORD_FORMAT
from hornref.runner.bots.protocol import Bot, Fault

FAULTS_TO_FORFEIT = 3


class Fixture(NamedTuple):
    """A scheduled game. Everything counts from 1."""

    number: int
    heat: int
    table: int
    deal: int
    rotation: int
    players: list[str]
    seed: str
    stand_ins: dict[str, str] | None = None
    """For compare: the bot that plays under a player's name, where the two differ."""

    @property
    def place(self) -> Json:
        """Its place in the schedule, as a record's `meta` has it."""
        keys = ("number", "heat", "table", "deal", "rotation")
        return {key: getattr(self, key) for key in keys}


def game_seed(seed: str, heat: int, table: int, deal: int) -> str:
    """Knowing the seeds of some deals tells nothing about the others."""
    key = seed.encode(errors="surrogateescape")
    return hmac.digest(key, f"{heat}/{table}/{deal}".encode(), "sha256").hex()


class GameSettings(NamedTuple):
    game: str
    options: Json
    time_limit_ms: int
    language: str | None = None


def play(fixture: Fixture, rules: GameSettings, bots: Mapping[str, Bot]) -> Json:
    """The game's record."""
    return _BotGame(fixture, rules, bots).play()


class _BotGame:
    def __init__(self, fixture: Fixture, rules: GameSettings, bots: Mapping[str, Bot]) -> None:
        self._fixture, self._rules, self._bots = fixture, rules, bots
        self._actions: list[Json] = []
        self._faults: list[Json] = []
        self._histories: dict[str, list[Json]] = {player: [] for player in fixture.players}
        self._faults_in_a_row: Counter[str] = Counter()
        self._answered: set[str] = set()
        self._setup = {
            "game": rules.game,
            "players": fixture.players,
            "options": rules.options,
            "seed": fixture.seed,
        }
        # Not in the setup, which goes into the record: words make no difference to a game.
        in_words = {"language": rules.language} if rules.language else {}
        self._game = LiveGame(self._setup | in_words)
        self._remember_events()

    def play(self) -> Json:
        players, game = self._fixture.players, self._game
        while not game.public["result"]:
            # All are asked before any answer is applied, so the order of asking tells nothing.
            asked = game.public["awaiting"]
            self._apply([self._ask(player) for player in asked])
            for player in asked:
                if self._has_dropped_out(player) and not game.public["result"]:
                    self._apply([{"type": "resign", "player": player}])
        forfeits = [p for p in players if self._has_dropped_out(p) or p not in self._answered]
        meta = {**self._fixture.place, "forfeits": forfeits, "faults": self._faults}
        if retries := {p: count for p in players if (count := self._bots[p].take_retries())}:
            meta["retries"] = retries
        return {
            "format": RECORD_FORMAT,
            "meta": meta,
            "setup": {**self._setup, "options": game.public["options"]},
            "actions": self._actions,
            "result": game.public["result"],
            "commitment": game.public["commitment"],
        }

    def _has_dropped_out(self, player: str) -> bool:
        return self._faults_in_a_row[player] >= FAULTS_TO_FORFEIT

    def _ask(self, player: str) -> Json:
        """The player's action, or after a fault, the time-out that makes the default move."""
        bot, view = self._bots[player], self._game.views[player]
        request = {
            # Not a counter, so that a game has the same ids whichever job plays it.
            "id": f"{self._fixture.number}-{view['step']}",
            "view": view,
            **({"rules": self._game.rules} if self._game.rules else {}),
            "history": self._histories[player],
            "time_limit_ms": self._rules.time_limit_ms,
        }
        try:
            action = bot.move(request)
        except Fault as fault:
            bot.transcript.note(f"fault at request {request['id']} ({fault.reason}): {fault}")
            who = {"player": player, "step": view["step"]}
            self._faults.append({**who, "reason": fault.reason, "detail": fault.detail})
            self._faults_in_a_row[player] += 1
            return {"type": "timeout", **who}
        self._faults_in_a_row[player] = 0
        self._answered.add(player)
        return action

    def _apply(self, actions: list[Json]) -> None:
        self._actions += actions
        self._game.apply(actions)
        self._remember_events()

    def _remember_events(self) -> None:
        for player, history in self._histories.items():
            extend_history(history, self._game.views[player]["events"])
