"""Sentences about several players, one of whom may be the reader."""

from collections.abc import Iterator, Mapping

from hornref.engine.state import Json
from hornref.words.language import Language


def number_for_each(language: Language, numbers: Mapping[str, int], you: str | None) -> str:
    """Such as "3 for you and 7 for Bob"."""
    return language.all_of(
        # Translators: An item of a list, such as "Heads so far: 3 for you and 7 for Bob."
        language.say("{number} for you", number=number)
        if player == you
        else language.say("{number} for {player}", number=number, player=player)
        for player, number in numbers.items()
    )


def winners(language: Language, result: Json, you: str | None) -> str:
    others = [player for player in result["winners"] if player != you]
    if you not in result["winners"]:
        if len(others) == 1:
            return language.say("{player} wins!", player=others[0])
        return language.say("{players} share the win!", players=language.all_of(others))
    if others:
        return language.say("You share the win with {players}!", players=language.all_of(others))
    return language.say("You win!")


def resignations(language: Language, view: Json) -> Iterator[str]:
    if view["player"] in view["resigned"]:
        yield language.say("You have given up.")
    if others := [player for player in view["resigned"] if player != view["player"]]:
        yield language.say("No longer playing: {players}.", players=language.all_of(others))
