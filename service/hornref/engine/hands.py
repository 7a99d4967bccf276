"""Steps for the games in which the referee knows the hands. Each has a hand for every player."""

from hornref.engine.checks import Place, card_defects
from hornref.engine.errors import IllegalAction
from hornref.engine.log import Log
from hornref.engine.state import Json
from hornref.text.wording import Sentence, counted, not_a_player

Hands = dict[str, list[int]]


def require_card(hands: Hands, player: str, card: int) -> None:
    if card not in hands[player]:
        raise IllegalAction(
            "card_not_in_hand",
            ("card",),
            Sentence(f"{player} does not hold card {card}.", player=player, card=card),
        )


def require_full_hands(hands: Hands, players: list[str], size: int) -> None:
    if unknown := hands.keys() - players:
        name = min(unknown)
        raise IllegalAction("invalid_deal", ("hands", name), not_a_player(name, players))
    for player in players:
        if (dealt := len(hands.get(player, ()))) != size:
            path = ("hands", player) if player in hands else ("hands",)
            detail = Sentence(
                f"{player} is dealt {counted(dealt, 'card')}, but a hand has {size}.",
                player=player,
                count=dealt,
                expected=size,
            )
            raise IllegalAction("invalid_deal", path, detail)


def require_each_card_once(piles: list[list[int]], card_count: int) -> None:
    # The corrected deal may be much the same, so the refusal must not say where a card lies.
    places: list[Place] = [((), pile) for pile in piles]
    for defect in card_defects(places, card_count):
        raise IllegalAction("invalid_deal", (), defect.detail)


def hand_out(dealt: Hands, players: list[str], log: Log) -> Hands:
    hands = {player: sorted(dealt[player]) for player in players}
    for player, hand in hands.items():
        log.confide({"type": "hand_dealt", "player": player, "cards": hand.copy()})
    return hands


def hands_shown_to(hands: Hands, viewer: str | None) -> Json:
    return {
        "hand": [] if viewer is None else hands[viewer],
        "hand_sizes": {player: len(hand) for player, hand in hands.items()},
    }
