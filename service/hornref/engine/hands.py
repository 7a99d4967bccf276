"""Rulings on turns, hands and deals that every game words the same way."""

from collections.abc import Mapping

from hornref.engine.checks import Place, card_defects
from hornref.engine.errors import IllegalAction
from hornref.engine.log import Log
from hornref.engine.state import BaseState
from hornref.text.wording import counted, not_a_player


def require_turn(player: str, awaited: str) -> None:
    if player != awaited:
        detail = f"The game waits for {awaited}, not for {player}."
        raise IllegalAction("not_awaited", ("player",), detail)


def require_card(state: BaseState, player: str, card: int) -> None:
    if card not in state.hands[player]:
        raise IllegalAction("card_not_in_hand", ("card",), f"{player} does not hold card {card}.")


def require_full_hands(state: BaseState, hands: Mapping[str, list[int]], size: int) -> None:
    if unknown_players := hands.keys() - state.players:
        name = min(unknown_players)
        raise IllegalAction("invalid_deal", ("hands", name), not_a_player(name, state.players))
    for player in state.players:
        if (dealt := len(hands.get(player, ()))) != size:
            path = ("hands", player) if player in hands else ("hands",)
            detail = f"{player} is dealt {counted(dealt, 'card')}, but a hand has {size}."
            raise IllegalAction("invalid_deal", path, detail)


def require_each_card_once(piles: list[list[int]], card_count: int) -> None:
    # A mended deal may be much the same, so the refusal names the card but not its place.
    places: list[Place] = [((), pile) for pile in piles]
    for defect in card_defects(places, card_count):
        raise IllegalAction("invalid_deal", (), defect.detail)


def hand_out(state: BaseState, hands: Mapping[str, list[int]], log: Log) -> None:
    for player in state.players:
        state.hands[player] = hand = sorted(hands[player])
        log.confide({"type": "hand_dealt", "player": player, "cards": hand.copy()})
