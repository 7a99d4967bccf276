"""The ruling on one turn of 6 nimmt! at a real table."""

from hornref.engine.state import Json
from hornref.games.six_nimmt import adjudication
from hornref.referee.responses import events_field
from hornref.wire.fields import Nested
from hornref.wire.schemas import read

ADJUDICATE_REQUEST = Nested(adjudication.AdjudicateRequest)


class Ruling(adjudication.RulingSchema):
    """What the turn comes to, as far as it can be played."""

    events = events_field("From cards_revealed to the last placement.")


def adjudicate(request: Json) -> Json:
    """The request and the answer of `POST /adjudicate`. Raises `Problem`."""
    return adjudication.rule_on(read(ADJUDICATE_REQUEST, request))
