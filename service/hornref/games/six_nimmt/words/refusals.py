"""Why something cannot be done in 6 nimmt!, for the player who tried it."""

from hornref.engine.state import Json
from hornref.games.six_nimmt.state import CHOOSE_ROW, DRAFT, PLAY
from hornref.words.language import Language


def refusal(language: Language, code: str, params: Json) -> str | None:
    match code:
        case "wrong_phase":
            return _wrong_phase(language, params["phase"])
        case "already_chosen" if params["resigned"]:
            return language.say("You have given up, so the referee plays your cards.")
        case "already_chosen":
            return language.say("You have already chosen a card, and cannot swap it.")
        case "card_not_in_hand":
            return language.say("You do not have the {card}.", card=params["card"])
        case "card_not_available":
            return language.say("The {card} is not among those left to pick.", card=params["card"])
        case "row_not_allowed":
            rows = language.one_of(row + 1 for row in params["allowed"])
            return language.say("Your card has to go in row {rows}.", rows=rows)
        case "invalid_score":
            return _invalid_score(language, params)
        # The last three come from /adjudicate, where the players tell what lies face up.
        case "duplicate_card":
            return language.say("There is only one {card} in the game.", card=params["card"])
        case "unknown_card":
            return bad_value(language, "card")
        case "invalid_row":
            return language.say("There must be four rows, each of one to five rising cards.")
    return None


def bad_value(language: Language, key: str) -> str | None:
    match key:
        case "card":
            return language.say("There is no such card in this game.")
        case "row":
            return language.say("There is no such row. Choose one from 1 to 4.")
        case "heads":
            return language.say("Give each player's heads as a whole number, 0 or more.")
    return None


def _wrong_phase(language: Language, phase: str) -> str | None:
    if phase == DRAFT:
        return language.say("Not now: the cards are still being picked.")
    if phase == PLAY:
        return language.say("Not now: it is time to play a card.")
    if phase == CHOOSE_ROW:
        return language.say("Not now: a row has to be chosen first.")
    return None


def _invalid_score(language: Language, params: Json) -> str:
    if "total" in params:
        return language.say(
            "The heads add up to {total}, but at this table a round gives {fewest} to {most}. "
            "Please count again.",
            total=params["total"],
            fewest=params["minimum"],
            most=params["maximum"],
        )
    if "players" in params:
        missing = language.all_of(params["players"])
        return language.say("The heads are still missing for {players}.", players=missing)
    return language.say("{player} is not playing, and gets no heads.", player=params["player"])
