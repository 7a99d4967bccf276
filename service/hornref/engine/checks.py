"""Building blocks for the games' checks of a state."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache

from hornref.engine.errors import Defect, Path
from hornref.engine.state import OVER, BaseState
from hornref.text.wording import Sentence, accent_hint, quote

Place = tuple[Path, list[int] | int]
"""A pile or a single card, and where in the state it lies."""


@cache
def _all_cards(card_count: int) -> frozenset[int]:
    return frozenset(range(1, card_count + 1))


def other_cards(piles: Iterable[Iterable[int]], card_count: int) -> list[int]:
    """The cards of the game that lie in none of the piles, ascending."""
    return sorted(_all_cards(card_count).difference(*piles))


def card_defects(places: Sequence[Place], card_count: int) -> Iterator[Defect]:
    """Each card of the game must lie in exactly one place. A missing one belongs in the last."""
    cards: list[int] = []
    for _, pile in places:
        cards += [pile] if isinstance(pile, int) else pile
    if len(cards) == card_count and not _all_cards(card_count).difference(cards):
        return

    seen = set()
    for path, card in _each_card(places):
        if card > card_count:
            detail = Sentence(
                f"Card {card} is not in this game, which uses cards 1 to {card_count}.",
                card=card,
                maximum=card_count,
            )
            yield Defect("unknown_card", path, detail)
        elif card in seen:
            yield Defect(
                "duplicate_card", path, Sentence(f"Card {card} appears more than once.", card=card)
            )
        seen.add(card)
    for card in other_cards([seen], card_count):
        yield Defect("missing_card", places[-1][0], Sentence(f"Card {card} is missing.", card=card))


def _each_card(places: Iterable[Place]) -> Iterator[tuple[Path, int]]:
    for path, pile in places:
        if isinstance(pile, int):
            yield path, pile
        else:
            yield from (((*path, index), card) for index, card in enumerate(pile))


def unknown_player(name: str, players: list[str], *path: str | int) -> Defect:
    detail = Sentence(
        f"{quote(name)} is not one of the players.{accent_hint(name, players)}", player=name
    )
    return Defect("unknown_player", path, detail)


def invalid_phase(detail: str, *path: str | int) -> Defect:
    """Something that the state's phase rules out."""
    return Defect("invalid_phase", path or ("phase",), detail)


def resignation_defects(state: BaseState) -> Iterator[Defect]:
    players_left = len(state.playing)
    if players_left < 1:
        yield invalid_phase("The last player left wins, so not all can have resigned.", "resigned")
    elif players_left == 1 and state.phase != OVER:
        yield invalid_phase("All players but one have resigned, so the phase must be over.")
