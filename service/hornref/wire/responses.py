"""The parts of a response that every game shares."""

from typing import Any

from marshmallow import Schema, fields

from hornref.wire.fields import ByPlayer, Items, Name, Part, Tag, Text, Whole
from hornref.wire.schemas import Open, schema_class


class Placing(Open):
    """One line of a ranking."""

    player = Name()
    rank = Whole(1, doc="1 is best. Our ruling: equal players share a rank, as in 1, 1, 3.")
    score = Whole(doc="Heads in 6 nimmt!, roofs left in Rhino Hero.")


class Result(Open):
    """How a game ended."""

    reason = Text("rounds, max_score or resignation; last_roof, collapse or walls_used_up.")
    winners = Items(Name(), "The players of rank 1.")
    ranking = Items(Part(Placing), "Best first. Tied players stand in seat order.")


def awaiting_field() -> Items:
    return Items(Name(), "The players whom the game waits for, in seat order.")


def result_field() -> Part:
    return Part(Result, "Null until the game is over.", allow_none=True)


class ViewSchema(Open):
    """What every view holds. A family adds `options` and its public table."""

    format = Whole(1, doc="The version of the layout.")
    game = Text("The id of the game.")
    players = Items(Name(), "The seat order, clockwise.")
    player = Name("Whose view this is. Null for the spectator.", allow_none=True)
    step = Whole(1, doc="The number of the open decision.")
    phase = Text("As in the state.")
    hand = Items(Whole(1), "The viewer's cards, ascending. Empty for the spectator.")
    hand_sizes = ByPlayer(Whole(), "How many cards each player holds.")
    awaiting = awaiting_field()
    result = result_field()
    commitment = Text(
        "Seals the seed, if there is one: SHA-256 over `hornref/commit/SEED`, in hex.",
        allow_none=True,
    )


def event(
    kind: str, doc: str, *, optional: tuple[str, ...] = (), **members: fields.Field[Any]
) -> tuple[str, type[Schema]]:
    name = kind.title().replace("_", "") + "Event"
    return kind, schema_class(name, doc, Open, {"type": Tag(kind), **members, "optional": optional})


SHARED_EVENTS = dict(
    [
        event(
            "hand_dealt",
            "A player got a hand. Only they see this.",
            player=Name(),
            cards=Items(Whole(1)),
        ),
        event(
            "timed_out",
            "A player's default move follows. While choices are secret, only they see this.",
            player=Name(),
        ),
        event(
            "action_discarded",
            "An action came too late and changed nothing. Only its player sees this.",
            player=Name(),
            index=Whole(doc="The action's place in the request."),
        ),
        event("game_ended", "The game is over.", optional=(), **Result._declared_fields),
    ]
)


class ProblemError(Open):
    """One thing to mend."""

    code = Text("For programs. The page that the problem's type leads to lists the codes.")
    pointer = Text("Where in the request, as a JSON pointer (RFC 6901).")
    detail = Text("For people.")


class Problem(Open):
    """A refusal (RFC 9457). A refused request changes nothing."""

    type = Text("A path that leads to this kind of problem's page, or about:blank.")
    title = Text()
    status = Whole(400, 599, "The HTTP status.")
    detail = Text("What is wrong, for people.")
    errors = Items(Part(ProblemError), "Each fault that was found, 20 at most.")


class ListingSchema(Open):
    """What /games says of every game. A family adds `options` and `cards`."""

    id = Text("What a request gives as its game.")
    name = Text("What to show to people.")
    min_players = Whole(1)
    max_players = Whole(1)
