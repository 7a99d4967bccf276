"""What a seating and the standings look like, for openapi.yaml."""

from marshmallow import fields

from hornref.engine.state import MAX_COUNT
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, LAST_STAGE
from hornref.wire.fields import Integer, List, Name, Nested, Number
from hornref.wire.fields.scalars import MAX_SAFE_INTEGER
from hornref.wire.schemas import ResponseSchema


class Table(ResponseSchema):
    """One table of a heat."""

    players = List(Name(), "The seat order, clockwise.")


class Schedule(ResponseSchema):
    """The seating of the next heat. Every entrant who made the cut has one seat."""

    tables = List(Nested(Table), "The larger tables first.")


class Standing(ResponseSchema):
    """One entrant's line. Its figures are those of the entrant's last stage."""

    name = Name()
    rank = Integer(1, doc="1 is best. Tied entrants share a rank: 1, 1, 3.")
    points = fields.Float(metadata={"description": "The sum of the placing points."})
    games = Integer(doc="How many games the entrant played.")
    wins = Number(0, MAX_COUNT, "First places. Tied winners split one.")
    relative_score = Number(
        0,
        LARGEST_TABLE,
        "The player's score as a multiple of their table's mean, averaged over their games. A "
        "table without heads gives 1. The lower ranks first. Null without a score, and with "
        "highest_wins.",
        allow_none=True,
    )
    mean_score = Number(-MAX_COUNT, MAX_COUNT, "Null without a score.", allow_none=True)
    stage = Integer(1, LAST_STAGE, "The last stage in which the entrant played, or 1.")
    total_score = Integer(-MAX_SAFE_INTEGER, MAX_SAFE_INTEGER, "The sum of the scores.")


class Standings(ResponseSchema):
    """The standings after the given games."""

    standings = List(Nested(Standing), "Best first. Tied entrants stand in the order of names.")
