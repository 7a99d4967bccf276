"""An error in words, for the player who caused it.

Only the error's code, pointer and params go in, which name no hidden card.
"""

import re

from hornref.engine.state import Json
from hornref.words.game import Words
from hornref.words.language import Language

_FOR_THE_HOST_ALONE = re.compile("/state(/|$)|/view$|/view/(?!game$|legal_actions$)")
_IN_A_MOVE = re.compile(r"/(?:actions|plays)/\d+(?:/(\w+))?")


def refusal_text(words: Words, language: Language, error: Json) -> str | None:
    """None if only the host's program can have caused it."""
    code, pointer, params = error["code"], error["pointer"], error["params"]
    if _FOR_THE_HOST_ALONE.match(pointer):
        return None
    if code == "invalid_field":
        return _invalid_field(words, language, pointer, params)
    return words.refusal(language, code, params) or _shared(language, code, params)


def _invalid_field(words: Words, language: Language, pointer: str, params: Json) -> str | None:
    if move := _IN_A_MOVE.match(pointer):
        if move[1] == "player":
            return _needs_a_name(language)
        if move[1] == "step":
            return None
        return words.bad_value(language, move[1]) or language.say("This game has no such move.")
    if re.fullmatch(r"/rows/\d+/\d+", pointer):
        return words.bad_value(language, "card")
    if re.fullmatch(r"/players/\d+", pointer):
        return _needs_a_name(language)
    if pointer in ("/players", "/plays") and "minimum" in params:
        return language.say_count(
            "It takes at least one player.", "It takes at least {count} players.", params["minimum"]
        )
    if pointer in ("/players", "/plays") and "maximum" in params:
        return language.say_count(
            "There is room for one player.",
            "There is room for {count} players at most.",
            params["maximum"],
        )
    if pointer.startswith("/options/") and {"minimum", "maximum"} <= params.keys():
        return language.say(
            "Choose a whole number from {lowest} to {highest}.",
            lowest=params["minimum"],
            highest=params["maximum"],
        )
    if pointer.startswith("/options/"):
        return language.say("This game cannot be played with these options.")
    return None


def _needs_a_name(language: Language) -> str:
    return language.say("Every player needs a short name of their own, on one line.")


def _shared(language: Language, code: str, params: Json) -> str | None:
    match code:
        case "unknown_player":
            return language.say("You are not playing in this game.")
        case "game_over":
            return language.say("The game is already over.")
        case "wrong_step":
            return language.say("That was meant for another moment in the game.")
        case "wrong_phase" if params["phase"] == "deal":
            return language.say("Not yet: the cards have to be dealt first.")
        case "not_awaited":
            return language.say(
                "It is not your turn: we are waiting for {player}.", player=params["awaited"]
            )
        case "invalid_deal":
            return language.say("These cards do not make a proper deal.")
        case "no_legal_action":
            return language.say("You have nothing to decide right now.")
        case "game_not_played":
            return language.say("There is no advice for this game.")
    return None
