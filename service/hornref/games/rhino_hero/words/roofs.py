"""What a roof is called."""

from hornref.engine.state import Json
from hornref.games.rhino_hero import cards
from hornref.games.rhino_hero.options import Options
from hornref.words.language import Language


def symbol_name(language: Language, symbol: str) -> str:
    match symbol:
        case cards.REVERSE:
            # Translators: This and the next five name a roof's symbol, in brackets or in a list.
            return language.say("reverse")
        case cards.SKIP:
            return language.say("skip")
        case cards.DRAW:
            return language.say("draw")
        case cards.DOUBLE:
            return language.say("double")
        case cards.RHINO:
            return language.say("rhino")
    return language.say("plain")


def roof_name(language: Language, roof: int) -> str:
    """Such as "12 (skip)"."""
    symbol = symbol_name(language, cards.SYMBOLS[roof])
    # Translators: A roof's number and its symbol. Other sentences have this as {roof}.
    return language.say("{number} ({symbol})", number=roof, symbol=symbol)


def roof_with_walls(language: Language, roof: int, options: Json) -> str:
    """Such as "12 (skip, 1 wall)"."""
    return language.say_count(
        "{number} ({symbol}, {count} wall)",
        "{number} ({symbol}, {count} walls)",
        Options(**options).walls_shown(roof),
        number=roof,
        symbol=symbol_name(language, cards.SYMBOLS[roof]),
    )
