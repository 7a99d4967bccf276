"""The rules of one game of Rhino Hero, for someone who has never played it."""

from collections.abc import Iterable, Iterator

from hornref.engine.state import Json
from hornref.games.rhino_hero.cards import hand_size
from hornref.games.rhino_hero.options import FOUNDATION_WALLS
from hornref.words.language import Language


def how_to_play(language: Language, options: Json, player_count: int) -> list[Iterable[str]]:
    double = language.say("Double: you lay a second roof on it at once, but not another double.")
    return paragraphs(language, options, player_count, double)


def paragraphs(
    language: Language, options: Json, player_count: int, double: str
) -> list[Iterable[str]]:
    """At any table. Only the rule of the `double` differs."""
    gift = language.say("If you have no roof that may go there, another player gives you one.")
    return [
        _aim(language, player_count),
        _turn(language, options),
        *([symbol] for symbol in _symbols(language, player_count)),
        [double, gift],
        _end(language),
    ]


def _aim(language: Language, player_count: int) -> Iterator[str]:
    yield language.say(
        "In Rhino Hero, you build one tower together, and try to be the first to lay all your "
        "roofs."
    )
    yield language.say_count(
        "Everyone starts with {count} roof.",
        "Everyone starts with {count} roofs.",
        hand_size(player_count),
    )


def _turn(language: Language, options: Json) -> Iterator[str]:
    yield language.say(
        "On your turn, put up as many walls as the top roof shows, and lay one of your roofs on "
        "them."
    )
    yield language.say_count(
        "The foundation takes one wall.",
        "The foundation takes {count} walls.",
        FOUNDATION_WALLS[options["foundation"]],
    )
    yield language.say("Most roofs have a symbol:")


def _symbols(language: Language, player_count: int) -> Iterator[str]:
    if player_count == 2:
        yield language.say("Reverse: with two players, this does nothing.")
        yield language.say("Skip: the other player misses a turn, so you build again.")
    else:
        yield language.say("Reverse: play changes direction.")
        yield language.say("Skip: the next player misses a turn.")
    yield language.say("Draw: the next player draws a roof from the pile.")
    yield language.say("Rhino: the next player must move the rhino onto this roof before building.")


def _end(language: Language) -> Iterator[str]:
    yield language.say("Whoever lays their last roof wins.")
    yield language.say(
        "If the tower falls, whoever toppled it loses, and of the others, the one with the fewest "
        "roofs wins. In a tie, the most symbols on those roofs win."
    )
    yield language.say("If the tower still stands with all 28 walls, everyone wins.")
