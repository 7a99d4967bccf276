"""The options, and the three sets of defaults that go by a name of their own."""

from typing import NamedTuple

from hornref.engine.state import Json
from hornref.games.six_nimmt.cards import CARD_COUNT, HAND_SIZE, ROW_COUNT


class Options(NamedTuple):
    rounds: int | None = None
    max_score: int | None = None
    change_card: bool = False
    row_choice: str = "player"
    tactics: bool = False
    draft: bool = False
    both_ends: bool = False

    def card_count(self, player_count: int) -> int:
        return HAND_SIZE * player_count + ROW_COUNT if self.tactics else CARD_COUNT

    def to_json(self) -> Json:
        return self._asdict()


DEFAULTS = {
    "hornochsen": Options(rounds=1),
    "haudegen": Options(max_score=69, change_card=True),
    "six_nimmt": Options(max_score=65),
}

NAMES = {"hornochsen": "Hornochsen", "haudegen": "Haudegen", "six_nimmt": "6 nimmt!"}

# A round hardly ever brings a player more than this, and over many, hardly half of it a round.
_WORST_ROUND = 55


def highest_usual_score(options: Options, player_count: int) -> int:
    by_limit = None if options.max_score is None else options.max_score + _WORST_ROUND
    by_rounds = None if options.rounds is None else (options.rounds + 1) * _WORST_ROUND // 2
    return min(score for score in (by_limit, by_rounds) if score is not None)


def score_to_pass(options: Options) -> int | None:
    return options.max_score if options.rounds is None else None
