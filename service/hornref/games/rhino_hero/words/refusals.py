"""Why something cannot be done in Rhino Hero, for the player who tried it."""

from hornref.engine.state import DEAL, Json
from hornref.games.rhino_hero.state import GIVE_ROOF
from hornref.games.rhino_hero.table import MOVE_RHINO, PLACE_WALLS
from hornref.words.language import Language


def refusal(language: Language, code: str, params: Json) -> str | None:
    match code:
        case "wrong_phase" if params["phase"] != DEAL:
            return _wrong_phase(language, params["phase"])
        case "card_not_in_hand":
            return language.say("You do not have roof {number}.", number=params["card"])
        case "double_on_double":
            return language.say("A double may not go on another double.")
    return None


def bad_value(language: Language, key: str) -> str | None:
    return language.say("There is no such roof in this game.") if key == "card" else None


def _wrong_phase(language: Language, phase: str) -> str:
    if phase == MOVE_RHINO:
        return language.say("Not now: the rhino has to be moved first.")
    if phase == PLACE_WALLS:
        return language.say("Not now: the walls have to go up first.")
    if phase == GIVE_ROOF:
        return language.say("Not now: a roof has to be given for the double first.")
    return language.say("Not now: a roof has to be laid first.")
