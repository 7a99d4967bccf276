"""What happens in Rhino Hero, as someone at the table would tell it."""

from hornref.engine.state import Json
from hornref.games.rhino_hero.table import CLOCKWISE
from hornref.games.rhino_hero.words.roofs import roof_name
from hornref.words.language import Language


def ending(language: Language, event: Json, you: str | None) -> str:
    if event["reason"] == "collapse":
        return language.say("With the tower down, the game is over.")
    if event["reason"] == "walls_used_up":
        return language.say("Every wall is up, and the tower still stands!")
    return finisher(language, event["winners"][0], you)


def finisher(language: Language, player: str, you: str | None) -> str:
    if player == you:
        return language.say("You were the first to run out of roofs.")
    return language.say("{player} was the first to run out of roofs.", player=player)


def ranking_rule(language: Language, reason: str) -> str:
    if reason == "walls_used_up":
        return language.say("Everyone who played to the end wins.")
    if reason == "last_roof":
        return language.say(
            "Of the others, whoever topples the tower or gives up comes last, and a tie goes to "
            "the most symbols."
        )
    return language.say(
        "Whoever topples the tower or gives up comes last, and a tie goes to the most symbols."
    )


def placing(language: Language, line: Json, you: str | None) -> str:
    rank, player, roofs = line["rank"], line["player"], line["score"]
    if player == you:
        # Translators: An item of the list after "The result:".
        return language.say_count(
            "{rank}. you ({count} roof left)",
            "{rank}. you ({count} roofs left)",
            roofs,
            rank=rank,
        )
    return language.say_count(
        "{rank}. {player} ({count} roof left)",
        "{rank}. {player} ({count} roofs left)",
        roofs,
        rank=rank,
        player=player,
    )


def _hand_dealt(language: Language, event: Json, you: str | None) -> str:
    roofs = language.all_of(roof_name(language, roof) for roof in event["cards"])
    if event["player"] == you:
        return language.say("You are dealt the roofs {roofs}.", roofs=roofs)
    return language.say("{player} is dealt the roofs {roofs}.", player=event["player"], roofs=roofs)


def _rhino_moved(language: Language, event: Json, you: str | None) -> str:
    player, floor = event["player"], event["floor"] + 1
    if player == you:
        return language.say("You move the rhino onto the roof of floor {floor}.", floor=floor)
    return language.say(
        "{player} moves the rhino onto the roof of floor {floor}.", player=player, floor=floor
    )


def _walls_placed(language: Language, event: Json, you: str | None) -> str:
    player, floor, walls = event["player"], event["floor"] + 1, event["walls"]
    if player == you:
        return language.say_count(
            "You put up a wall for floor {floor}.",
            "You put up {count} walls for floor {floor}.",
            walls,
            floor=floor,
        )
    return language.say_count(
        "{player} puts up a wall for floor {floor}.",
        "{player} puts up {count} walls for floor {floor}.",
        walls,
        player=player,
        floor=floor,
    )


def _roof_placed(language: Language, event: Json, you: str | None) -> str:
    roof = roof_name(language, event["card"])
    if event["player"] == you:
        return language.say("You lay roof {roof}.", roof=roof)
    return language.say("{player} lays roof {roof}.", player=event["player"], roof=roof)


def _roof_given(language: Language, event: Json, you: str | None) -> str:
    giver, player, roof = event["player"], event["to"], roof_name(language, event["card"])
    if giver == you:
        return language.say("You give {player} roof {roof}.", player=player, roof=roof)
    if player == you:
        return language.say("{giver} gives you roof {roof}.", giver=giver, roof=roof)
    return language.say(
        "{giver} gives {player} roof {roof}.", giver=giver, player=player, roof=roof
    )


def _roof_drawn(language: Language, event: Json, you: str | None) -> str:
    player = event["player"]
    if "card" not in event:
        if player == you:
            return language.say("You have to draw a roof.")
        return language.say("{player} has to draw a roof.", player=player)
    roof = roof_name(language, event["card"])
    if player == you:
        return language.say("You have to draw, and get roof {roof}.", roof=roof)
    return language.say("{player} has to draw, and gets roof {roof}.", player=player, roof=roof)


def _turn_skipped(language: Language, event: Json, you: str | None) -> str:
    if event["player"] == you:
        return language.say("You miss a turn.")
    return language.say("{player} misses a turn.", player=event["player"])


def _direction_changed(language: Language, event: Json, you: str | None) -> str:
    if event["direction"] == CLOCKWISE:
        return language.say("Play now goes clockwise.")
    return language.say("Play now goes counterclockwise.")


def _tower_collapsed(language: Language, event: Json, you: str | None) -> str:
    if event["player"] == you:
        return language.say("Crash! You topple the tower.")
    return language.say("Crash! {player} topples the tower.", player=event["player"])


EVENTS = {
    "hand_dealt": _hand_dealt,
    "rhino_moved": _rhino_moved,
    "walls_placed": _walls_placed,
    "roof_placed": _roof_placed,
    "roof_given": _roof_given,
    "roof_drawn": _roof_drawn,
    "turn_skipped": _turn_skipped,
    "direction_changed": _direction_changed,
    "tower_collapsed": _tower_collapsed,
}
