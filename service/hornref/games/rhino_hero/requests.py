"""How Rhino Hero setups, states and actions are read."""

from typing import Any

from hornref.engine.checks import other_cards
from hornref.engine.state import DEAL, OVER, Json
from hornref.games.rhino_hero import actions
from hornref.games.rhino_hero.cards import MAX_PLAYERS, MIN_PLAYERS, ROOF_COUNT, WALL_COUNT
from hornref.games.rhino_hero.options import FOUNDATION_WALLS, GAME, Options
from hornref.games.rhino_hero.state import BUILDING_PHASES, Floor, State
from hornref.games.rhino_hero.table import CLOCKWISE, COUNTERCLOCKWISE
from hornref.wire.fields import ByPlayer, Choice, Integer, List, Name, Nested, Tag
from hornref.wire.requests import (
    ActionSchema,
    DealtSetupSchema,
    MoveSchema,
    PlayerActionSchema,
    ResignActionInput,
    StateSchema,
    game_field,
    players_field,
    require_given,
    state_seed_field,
)
from hornref.wire.schemas import RequestSchema


def roof_field(doc: str = "", **options: Any) -> Integer:
    return Integer(1, ROOF_COUNT, doc, **options)


def roofs_field(doc: str = "", **options: Any) -> List:
    # Loose, so that a roof too many is named by the checks as the duplicate that it is.
    return List(roof_field(), doc, most=2 * ROOF_COUNT, **options)


def hands_field(doc: str, **options: Any) -> ByPlayer:
    return ByPlayer(roofs_field(), doc, most=2 * MAX_PLAYERS, **options)


def floor_field(doc: str = "Counted from 0, at the bottom.", **options: Any) -> Integer:
    return Integer(0, WALL_COUNT - 1, doc, **options)


def foundation_field() -> Choice:
    return Choice(FOUNDATION_WALLS, "easy calls for two walls, expert for one. Default: easy.")


class RhinoHeroOptionsInput(RequestSchema):
    """The options of Rhino Hero."""

    foundation = foundation_field()
    one_wall_roofs = roofs_field(
        "A roof calls for one wall if it is listed here, and otherwise for two. "
        "Our assumption, and the default: the multiples of 3.",
        distinct=True,
    )

    def build(self, values: Json) -> Json:
        if "one_wall_roofs" in values:
            values["one_wall_roofs"] = tuple(sorted(values["one_wall_roofs"]))
        return values


class RhinoHeroSetup(DealtSetupSchema):
    """A new game of Rhino Hero. The first seat starts."""

    game = game_field([GAME])
    players = players_field(MIN_PLAYERS, MAX_PLAYERS)
    options = Nested(RhinoHeroOptionsInput)

    def options_for(self, game: str, given: Json) -> Options:
        return Options(**given)


class FloorInput(RequestSchema):
    """One floor of the tower."""

    walls = Integer(1, 2, required=True)
    roofs = roofs_field("One roof, or a double and the roof on it. None until it is laid.")

    def build(self, values: Json) -> Floor:
        return Floor(walls=values["walls"], roofs=values.get("roofs", []))


class TableSchema(StateSchema):
    """What a state has at any table."""

    players = players_field(MIN_PLAYERS, MAX_PLAYERS)
    active = Name("Whose turn it is. Default: the first seat that has not resigned.")
    direction = Choice([CLOCKWISE, COUNTERCLOCKWISE], "The way that play goes. Default: clockwise.")
    rhino = floor_field("The floor on whose roof the rhino stands.")
    finished = Name("Who has won by their last roof.")
    collapsed_by = Name("Who toppled the tower.")
    resigned = List(Name(), "Who has resigned.", most=MAX_PLAYERS, distinct=True)

    @staticmethod
    def first_seat(values: Json) -> str:
        players, resigned = values["players"], values.get("resigned", ())
        return str(next((player for player in players if player not in resigned), players[0]))


class RhinoHeroStateInput(TableSchema):
    """A Rhino Hero table. It shows every hand, so it stays with the host, who returns it untouched.

    If you write one yourself, give game, players and hands. All else has a default.
    """

    nullable = ("seed", "rhino", "finished", "collapsed_by")
    optional = ("resigned",)

    game = game_field([GAME])
    options = Nested(RhinoHeroOptionsInput)
    seed = state_seed_field()
    phase = Choice([DEAL, *BUILDING_PHASES, OVER], "Default: place_walls.")
    hands = hands_field("Each player's roofs. A given roof is the receiver's until it is laid.")
    deck = roofs_field("The draw pile, top first. Default: all other roofs, ascending.")
    tower = List(Nested(FloorInput), "The floors, from the bottom.", most=ROOF_COUNT + 1)

    def build(self, values: Json) -> State:
        values.pop("format", None)
        values["options"] = Options(**values.get("options", {}))
        values.setdefault("active", self.first_seat(values))
        laid = [floor["roofs"] for floor in values.get("tower", ())]
        if "hands" not in values and values.get("phase") != DEAL:
            # Some databases drop empty values. If roofs are missing, the hands were not empty.
            nowhere = other_cards([*laid, values.get("deck", ())], ROOF_COUNT)
            require_given(["hands"] if nowhere or values.get("phase") != OVER else [])
        # Seat order comes first. An unknown player's entry is kept, for the checks to name.
        values["hands"] = hands = {p: [] for p in values["players"]} | values.get("hands", {})
        if "deck" not in values:
            values["deck"] = other_cards([*hands.values(), *laid], ROOF_COUNT)
        return State(**values)


class MoveRhinoActionInput(MoveSchema):
    """The player has moved the rhino onto the top roof, and the tower stands."""

    action = actions.MoveRhino
    type = Tag(actions.MoveRhino.type)


class PlaceWallsActionInput(MoveSchema):
    """The player has placed the walls that the top roof shows, and the tower stands.

    Our ruling: the 28th wall ends the game on the spot, even on a floor that called for two.
    """

    action = actions.PlaceWalls
    type = Tag(actions.PlaceWalls.type)


class PlaceRoofActionInput(MoveSchema):
    """The player has laid a roof, on walls or on a double, and the tower stands.

    Our rulings: a double must be covered, and the roof on it is the one that counts. The symbol
    on a player's last roof has no effect, unless it is a double, and that win stands whatever
    follows.
    """

    action = actions.PlaceRoof
    type = Tag(actions.PlaceRoof.type)
    card = roof_field("A roof in the player's hand.", required=True)


class GiveRoofActionInput(MoveSchema):
    """Give the active player a roof to lay on their double.

    Our rulings: the giver chooses it, and one who holds only doubles gives nothing. If it was the
    giver's last roof, they win when it is laid, unless the active player has won already.
    """

    action = actions.GiveRoof
    type = Tag(actions.GiveRoof.type)
    card = roof_field("A roof in the giver's hand. Our ruling: not a double.", required=True)


class CollapseActionInput(PlayerActionSchema):
    """From the host: the tower fell. A roof that brought it down was not laid."""

    action = actions.Collapse
    type = Tag(actions.Collapse.type)
    player = Name("Who caused it, whether or not it was their turn.", required=True)


class DealRoofsActionInput(ActionSchema):
    """From the host: the roofs, in a game without a seed."""

    action = actions.DealRoofs
    type = Tag(actions.DealRoofs.type)
    hands = hands_field("Five roofs for each player, or seven with two players.", required=True)
    deck = roofs_field("All other roofs, top first.", required=True)


ACTIONS = (
    MoveRhinoActionInput,
    PlaceWallsActionInput,
    PlaceRoofActionInput,
    GiveRoofActionInput,
    CollapseActionInput,
    DealRoofsActionInput,
    ResignActionInput,
)
