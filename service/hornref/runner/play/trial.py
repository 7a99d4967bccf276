"""The seats of games that try one bot against rivals."""

PLAYER = "your bot"


def rivals(table_size: int) -> list[str]:
    return [f"rival {number}" for number in range(1, table_size)]


def seats(table_size: int, deal: int) -> list[str]:
    """The bot moves on by a seat with each deal."""
    players = rivals(table_size)
    players.insert((deal - 1) % table_size, PLAYER)
    return players
