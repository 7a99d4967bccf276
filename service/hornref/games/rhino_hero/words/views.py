"""A view of Rhino Hero in words: how the tower stands, and what there is to do."""

from collections.abc import Iterator
from functools import partial

from hornref.engine.state import OVER, Json
from hornref.games.rhino_hero import actions
from hornref.games.rhino_hero.cards import SYMBOLS
from hornref.games.rhino_hero.state import GIVE_ROOF
from hornref.games.rhino_hero.table import CLOCKWISE, MOVE_RHINO, PLACE_WALLS, SECOND_ROOF
from hornref.games.rhino_hero.words.events import finisher
from hornref.games.rhino_hero.words.roofs import roof_with_walls, symbol_name
from hornref.words.language import Language
from hornref.words.players import number_for_each


def centre(language: Language, view: Json) -> Iterator[str]:
    laid = [[SYMBOLS[roof] for roof in floor["roofs"]] for floor in view["tower"]]
    return tower_and_stock(language, view, laid)


def table(language: Language, view: Json) -> Iterator[str]:
    yield from hands_and_order(language, view)
    if view["hand"]:
        roofs = (roof_with_walls(language, roof, view["options"]) for roof in view["hand"])
        yield language.say("Your roofs: {roofs}.", roofs=language.all_of(roofs))


def tower_and_stock(language: Language, view: Json, laid: list[list[str]]) -> Iterator[str]:
    """`laid` has the symbols on each floor, from the bottom."""
    if view["collapsed_by"] is None:
        yield language.paragraph(_tower(language, view))
    if laid:
        floors = map(partial(_floor, language), view["tower"], laid)
        yield language.say(
            "Roofs (walls), from the bottom: {floors}.", floors=language.all_of(floors)
        )
    yield language.say(
        "Walls left: {walls}. Roofs in the pile: {roofs}.",
        walls=view["walls_left"],
        roofs=view["deck_size"],
    )


def hands_and_order(language: Language, view: Json) -> Iterator[str]:
    """What an onlooker sees of the players."""
    roofs = number_for_each(language, view["hand_sizes"], view["player"])
    yield language.say("Roofs in hand: {roofs}.", roofs=roofs)
    playing = [player for player in view["players"] if player not in view["resigned"]]
    if view["phase"] != OVER and view["collapsed_by"] is None and len(playing) > 2:
        # Translators: The reader, among the names in the order of play.
        names = [language.say("you") if player == view["player"] else player for player in playing]
        if view["direction"] == CLOCKWISE:
            # Translators: {order} is the players' names with arrows between them.
            yield language.say("Play goes clockwise: {order}", order=" → ".join(names))
        else:
            yield language.say("Play goes counterclockwise: {order}", order=" → ".join(names[::-1]))
    yield from _how_it_ended(language, view)


def prompt(language: Language, view: Json) -> str:
    if view["phase"] == MOVE_RHINO:
        return language.say("Your turn! First move the rhino onto the top roof.")
    if view["phase"] == PLACE_WALLS:
        return language.say_count(
            "Now put up a wall.", "Now put up {count} walls.", view["walls_due"]
        )
    if view["phase"] == GIVE_ROOF:
        return language.say(
            "{player} has no roof to lay on the double. Which of yours do you give?",
            player=view["active"],
        )
    if view["phase"] == SECOND_ROOF:
        return language.say("Which roof do you lay on your double?")
    return language.say("Which roof do you lay?")


def waiting(language: Language, view: Json) -> str:
    player = view["awaiting"][0]
    if view["phase"] == MOVE_RHINO:
        return language.say("Waiting for {player} to move the rhino.", player=player)
    if view.get("walls_due"):
        return language.say_count(
            "Waiting for {player} to put up a wall.",
            "Waiting for {player} to put up {count} walls.",
            view["walls_due"],
            player=player,
        )
    if view["phase"] == PLACE_WALLS:
        return language.say("Waiting for {player} to put up the walls.", player=player)
    if view["phase"] == GIVE_ROOF:
        return language.say("Waiting for {player} to give a roof for the double.", player=player)
    return language.say("Waiting for {player} to lay a roof.", player=player)


def label(language: Language, view: Json, action: Json) -> str:
    if action["type"] == actions.MoveRhino.type:
        return language.say("Move the rhino")
    if action["type"] == actions.PlaceWalls.type:
        return walls_label(language, view["walls_due"])
    roof = roof_with_walls(language, action["card"], view["options"])
    if action["type"] == actions.GiveRoof.type:
        return language.say("Give roof {roof}", roof=roof)
    return language.say("Lay roof {roof}", roof=roof)


def walls_label(language: Language, walls: int) -> str:
    return language.say_count("Put up {count} wall", "Put up {count} walls", walls)


def _tower(language: Language, view: Json) -> Iterator[str]:
    if not view["tower"]:
        yield language.say("So far there is only the foundation.")
        return
    yield language.say_count(
        "The tower has one floor.", "The tower has {count} floors.", len(view["tower"])
    )
    if view["rhino"] is not None:
        yield language.say("The rhino is on the roof of floor {floor}.", floor=view["rhino"] + 1)


def _floor(language: Language, floor: Json, symbols: list[str]) -> str:
    roofs = " + ".join(symbol_name(language, symbol) for symbol in symbols)
    roofs = roofs or language.say("no roof yet")
    return f"{roofs} ({floor['walls']})"


def _how_it_ended(language: Language, view: Json) -> Iterator[str]:
    if view["finished"] is not None:
        yield finisher(language, view["finished"], view["player"])
    if (player := view["collapsed_by"]) is not None:
        if player == view["player"]:
            yield language.say("You toppled the tower.")
        else:
            yield language.say("{player} toppled the tower.", player=player)
