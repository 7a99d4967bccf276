"""A shuffle that anyone can repeat in any language. Stored games depend on every byte of it."""

import hashlib
import struct


def shuffled(seed: str, round_number: int, card_count: int) -> list[int]:
    stream = hashlib.shake_256(f"hornref/deal/{round_number}/{seed}".encode())
    lots = struct.unpack(f">{card_count}Q", stream.digest(8 * card_count))
    # The sort is stable, so equal lots stay in the order of their cards.
    return [index + 1 for index in sorted(range(card_count), key=lots.__getitem__)]


def deal(cards: list[int], players: list[str], size: int) -> tuple[dict[str, list[int]], list[int]]:
    """Each seat in turn takes its whole hand from the front. Returns the hands and the rest."""
    hands = {player: cards[seat * size : (seat + 1) * size] for seat, player in enumerate(players)}
    return hands, cards[len(players) * size :]


def commitment(seed: str | None) -> str | None:
    if seed is None:
        return None
    return hashlib.sha256(f"hornref/commit/{seed}".encode()).hexdigest()
