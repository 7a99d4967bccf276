"""The ruling on one turn of 6 nimmt! at a real table."""

from hornref.engine.state import Json
from hornref.games import GAMES
from hornref.games.six_nimmt import adjudication
from hornref.referee.refusals import refusals_in_words
from hornref.referee.responses import events_field
from hornref.wire.fields import Nested
from hornref.wire.schemas import read
from hornref.words.answers import add_text

ADJUDICATE_REQUEST = Nested(adjudication.AdjudicateRequest)


class Ruling(adjudication.RulingSchema):
    """What the turn comes to, as far as it can be played."""

    events = events_field("From cards_revealed to the last placement.")


def adjudicate(request: Json) -> Json:
    """The request and the answer of `POST /adjudicate`. Raises `Problem`."""
    with refusals_in_words(request, "game"):
        values = read(ADJUDICATE_REQUEST, request)
        ruling = adjudication.rule_on(values)
    if language := values.get("language"):
        add_text(ruling, GAMES[values["game"]].words, language)
    return ruling
