"""How the setups, states and reports of a real table are read."""

from hornref.engine.state import OVER, Json
from hornref.games.rhino_hero import requests as dealt
from hornref.games.rhino_hero.cards import (
    MAX_PLAYERS,
    MIN_PLAYERS,
    ROOF_COUNT,
    ROOFS_IN_THE_BOX,
    hand_size,
)
from hornref.games.rhino_hero_tabletop import actions
from hornref.games.rhino_hero_tabletop.state import (
    BUILDING_PHASES,
    COUNT_SYMBOLS,
    GAME,
    Floor,
    Options,
    State,
)
from hornref.wire.bots import BotViewSchema, legal_actions_field
from hornref.wire.fields import ByPlayer, Choice, Integer, List, Nested, Tag
from hornref.wire.requests import (
    MoveSchema,
    ResignActionInput,
    SetupSchema,
    game_field,
    players_field,
    require_given,
)
from hornref.wire.schemas import RequestSchema


def _counts_field(doc: str) -> ByPlayer:
    return ByPlayer(Integer(0, ROOF_COUNT), doc, most=2 * MAX_PLAYERS)


class RhinoHeroTabletopOptionsInput(RequestSchema):
    """The options of Rhino Hero with real cards."""

    foundation = dealt.foundation_field()


class RhinoHeroTabletopSetup(SetupSchema):
    """A new game of Rhino Hero in which nobody tells the referee a hand. The first seat starts."""

    game = game_field([GAME])
    players = players_field(MIN_PLAYERS, MAX_PLAYERS)
    options = Nested(RhinoHeroTabletopOptionsInput)

    def options_for(self, game: str, given: Json) -> Options:
        return Options(**given)


class TabletopFloorInput(RequestSchema):
    """One floor of a real tower."""

    walls = Integer(1, 2, required=True)
    symbols = List(
        Choice(ROOFS_IN_THE_BOX),
        "Of one roof, or of a double and the roof on it. None until it is laid.",
        most=ROOF_COUNT,
    )

    def build(self, values: Json) -> Floor:
        return Floor(walls=values["walls"], symbols=values.get("symbols", []))


class RhinoHeroTabletopStateInput(dealt.TableSchema):
    """A real Rhino Hero table, as an onlooker knows it. It holds no secret.

    If you write one yourself, give game and players, and hand_sizes once a roof is laid.
    """

    nullable = ("rhino", "finished", "collapsed_by")

    game = game_field([GAME])
    options = Nested(RhinoHeroTabletopOptionsInput)
    phase = Choice([*BUILDING_PHASES, COUNT_SYMBOLS, OVER], "Default: place_walls.")
    hand_sizes = _counts_field("How many roofs each player holds. Default: as they are dealt.")
    deck_size = Integer(0, ROOF_COUNT, "The roofs in the draw pile. Default: all the others.")
    tower = List(Nested(TabletopFloorInput), "The floors, from the bottom.", most=ROOF_COUNT + 1)
    symbol_counts = _counts_field("At the end, the symbols that tied players have reported.")

    def build(self, values: Json) -> State:
        values.pop("format", None)
        players = values["players"]
        values["options"] = Options(**values.get("options", {}))
        values.setdefault("active", self.first_seat(values))
        laid = sum(len(floor["symbols"]) for floor in values.get("tower", ()))
        require_given(["hand_sizes"] if laid and not values.get("hand_sizes") else [])
        sizes = values.get("hand_sizes") or dict.fromkeys(players, hand_size(len(players)))
        # Seat order comes first. An unknown player's entry is kept, for the checks to name.
        values["hand_sizes"] = {p: sizes[p] for p in players if p in sizes} | sizes
        values.setdefault("deck_size", max(0, ROOF_COUNT - laid - sum(sizes.values())))
        return State(**values)


class ReportWallsActionInput(MoveSchema):
    """The player has put up the walls that the real roof shows, and the tower stands."""

    action = actions.ReportWalls
    type = Tag(actions.ReportWalls.type)
    walls = Integer(1, 2, required=True)


class ReportRoofActionInput(MoveSchema):
    """The player has laid a roof from their hand, and the tower stands."""

    action = actions.ReportRoof
    type = Tag(actions.ReportRoof.type)
    symbol = Choice(ROOFS_IN_THE_BOX, "What the roof shows.", required=True)


class ReportGiftActionInput(MoveSchema):
    """From the active player: the giver has handed them a roof, which they must now lay."""

    action = actions.ReportGift
    type = Tag(actions.ReportGift.type)


class PassActionInput(MoveSchema):
    """The player leaves their double uncovered."""

    action = actions.Pass
    type = Tag(actions.Pass.type)


class ReportSymbolsActionInput(MoveSchema):
    """At the end, from each player whose rank depends on it, in any order."""

    action = actions.ReportSymbols
    type = Tag(actions.ReportSymbols.type)
    symbols = Integer(0, ROOF_COUNT, "How many of their roofs show a symbol.", required=True)


ACTIONS = (
    dealt.MoveRhinoActionInput,
    ReportWallsActionInput,
    ReportRoofActionInput,
    ReportGiftActionInput,
    PassActionInput,
    ReportSymbolsActionInput,
    dealt.CollapseActionInput,
    ResignActionInput,
)


class RhinoHeroTabletopBotView(BotViewSchema):
    """A view of a real Rhino Hero table, as the referee gave it. The bots read only these keys."""

    game = game_field([GAME])
    legal_actions = legal_actions_field("RhinoHeroTabletopOfferedAction", ACTIONS)
