"""The table as one player sees it, checked as far as the bots rely on it."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from hornref.engine.checks import unknown_player
from hornref.engine.errors import Defect
from hornref.engine.state import Json
from hornref.games.six_nimmt.actions import ChooseRow, Draft, Play
from hornref.games.six_nimmt.cards import HAND_SIZE
from hornref.games.six_nimmt.checks import row_defects
from hornref.games.six_nimmt.placement import Slot, slots_for
from hornref.games.six_nimmt.requests import options_for
from hornref.text.wording import Sentence
from hornref.wire.problems import INVALID_STATE


class RevealedCard(NamedTuple):
    player: str
    card: int


class Position:
    def __init__(self, view: Json) -> None:
        self.options = options_for(view["game"], view.get("options", {}))
        self.players: list[str] = view["players"]
        self.player: str = view["player"]
        self.round: int = view.get("round", 1)
        self.hand: list[int] = sorted(view["hand"])
        self.rows: list[list[int]] = view["rows"]
        self.revealed = [RevealedCard(**play) for play in view.get("revealed", ())]
        self.taken: list[int] = sorted(chain.from_iterable(view.get("taken", {}).values()))
        self.scores: dict[str, int] = {p: view.get("scores", {}).get(p, 0) for p in self.players}
        self.resigned: list[str] = view.get("resigned", [])
        self.open_hands: dict[str, list[int]] = view.get("open_hands", {})
        self.action: str = view["legal_actions"][0]["type"]
        """The type that all legal actions have."""
        moves: list[Json] = sorted(view["legal_actions"], key=_subject)
        self.moves = {_subject(move): move for move in moves}
        """The legal actions by their card or row, ascending."""

    def open_slots(self) -> list[Slot]:
        """Where the legal actions put the lowest revealed card."""
        slots = slots_for(self.revealed[0].card, self.rows, self.options.both_ends)
        return [slot for slot in slots if slot.row in self.moves]


def read_position(view: Json) -> Position:
    """Raises Problem if the view contradicts itself in what a bot has to trust."""
    missing = [key for key in ("players", "player", "hand", "rows") if key not in view]
    _refuse_any(
        _invalid(Sentence(f"This bot needs the view's {key}.", key=key), key) for key in missing
    )
    position = Position(view)
    if any(move["type"] != position.action for move in view["legal_actions"]):
        _refuse_any(iter([_invalid("The legal actions must be of one type.", "legal_actions")]))
    _refuse_any(_table_defects(position))
    _refuse_any(_move_defects(position))
    return position


def _subject(move: Json) -> int:
    return int(move["row" if move["type"] == ChooseRow.type else "card"])


def _table_defects(position: Position) -> Iterator[Defect]:
    if position.player not in position.players:
        yield unknown_player(position.player, position.players, "player")
    for index, play in enumerate(position.revealed):
        if play.player not in position.players:
            yield unknown_player(play.player, position.players, "revealed", index, "player")
    if position.action != Draft.type:
        yield from row_defects(position.rows)
    if len(position.hand) > HAND_SIZE:
        detail = Sentence(
            f"A hand holds at most {HAND_SIZE} cards, not {len(position.hand)}.",
            maximum=HAND_SIZE,
            count=len(position.hand),
        )
        yield Defect("invalid_hand", ("hand",), detail)
    revealed = (play.card for play in position.revealed)
    for card, count in Counter(chain(position.hand, *position.rows, revealed)).items():
        if count > 1:
            yield Defect(
                "duplicate_card",
                (),
                Sentence(f"Card {card} lies in more than one place.", card=card),
            )


def _move_defects(position: Position) -> Iterator[Defect]:
    if position.action == Play.type:
        for card in position.moves:
            if card not in position.hand:
                yield _invalid(
                    Sentence(f"Card {card} may be played, but is not in the hand.", card=card),
                    "hand",
                )
    elif position.action == ChooseRow.type:
        if not position.revealed or position.revealed[0].player != position.player:
            yield _invalid("To choose a row, the player's own card must be first.", "revealed")
        elif len(position.open_slots()) < len(position.moves):
            detail = Sentence(
                f"Card {position.revealed[0].card} cannot go to each of these rows.",
                card=position.revealed[0].card,
            )
            yield _invalid(detail, "legal_actions")


def _invalid(detail: str, key: str) -> Defect:
    return Defect("invalid_view", (key,), detail)


def _refuse_any(defects: Iterator[Defect]) -> None:
    if found := [defect.under("view") for defect in defects]:
        raise INVALID_STATE.of(found)
