"""The parts of a response that every game shares."""

from typing import Any

from marshmallow import Schema, fields

from hornref.wire.fields import ByPlayer, Integer, List, Name, Nested, Object, String, Tag
from hornref.wire.requests import ResultInput
from hornref.wire.schemas import ResponseSchema, as_response, fields_of, schema_class

Result = as_response(ResultInput)


def awaiting_field() -> List:
    return List(Name(), "The players whom the game waits for, in seat order.")


def result_field() -> Nested:
    return Nested(Result, "Null until the game is over.", allow_none=True)


def hand_field() -> List:
    return List(Integer(1), "The viewer's cards, ascending. Empty for the spectator.")


def hand_sizes_field() -> ByPlayer:
    return ByPlayer(Integer(), "How many cards each player holds.")


def text_field(doc: str) -> String:
    return String(f"Only with a language: {doc}")


class ViewText(ResponseSchema):
    """A view in plain words, which count rows from 1. The wording may improve."""

    table = String("What the viewer sees, in a few lines for a chat or a language model.")
    prompt = String("What to do, who is awaited or who has won.")
    actions = List(String(), "A short label for each legal action, in their order.")


class ViewSchema(ResponseSchema):
    """What every view holds. A family adds the keys that are not public fields of its state."""

    format = Integer(1, doc="The version of the layout.")
    game = String("The id of the game.")
    players = List(Name(), "The seat order, clockwise.")
    player = Name("Whose view this is. Null for the spectator.", allow_none=True)
    step = Integer(1, doc="The number of the open decision.")
    phase = String("As in the state.")
    awaiting = awaiting_field()
    result = result_field()
    commitment = String(
        "Seals the seed, if there is one: SHA-256 over `hornref/commit/SEED`, in hex.",
        allow_none=True,
    )


def event(
    kind: str, doc: str, *, optional: tuple[str, ...] = (), **members: fields.Field[Any]
) -> tuple[str, type[Schema]]:
    name = kind.title().replace("_", "") + "Event"
    text = text_field('the event in words. In a player\'s view it says "you".')
    keys = {"type": Tag(kind), **members, "text": text, "optional": (*optional, "text")}
    return kind, schema_class(name, doc, ResponseSchema, keys)


SHARED_EVENTS = dict(
    [
        event(
            "hand_dealt",
            "A player got a hand. Only they see this.",
            player=Name(),
            cards=List(Integer(1)),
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
            index=Integer(doc="The action's place in the request."),
            reason=String("late, game_over, already_chosen or not_awaited."),
        ),
        event("player_resigned", "A player gave up.", player=Name()),
        event("game_ended", "The game is over.", optional=(), **fields_of(Result)),
    ]
)


class ProblemError(ResponseSchema):
    """One thing to mend."""

    optional = ("text",)

    code = String("For programs. The page that the problem's type leads to lists the codes.")
    pointer = String("Where in the request, as a JSON pointer (RFC 6901).")
    detail = String("For people.")
    params = Object("The values in detail by name, for wording it in another language.")
    text = text_field("if a player can cause this error, what to tell that player.")


class Problem(ResponseSchema):
    """A refusal (RFC 9457). A refused request changes nothing."""

    type = String("A path that leads to this kind of problem's page, or about:blank.")
    title = String()
    status = Integer(400, 599, "The HTTP status.")
    detail = String("What is wrong, for people.")
    errors = List(Nested(ProblemError), "Each fault that was found, 20 at most.")


class ListingSchema(ResponseSchema):
    """What /games says of every game. A family adds `options` and `cards`."""

    id = String("What a request gives as its game.")
    name = String("What to show to people.")
    min_players = Integer(1)
    max_players = Integer(1)
