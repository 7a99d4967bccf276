"""How the result of one game is read."""

from typing import Any, ClassVar

from marshmallow import ValidationError

from hornref.engine.state import MAX_COUNT, Json
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, LAST_STAGE, SMALLEST_TABLE, Outcome
from hornref.text.wording import Sentence, join_words, quote
from hornref.wire.fields import ByPlayer, Integer, List, Name
from hornref.wire.requests import ResultInput

Unplayed = list[str]
"""The players of a table that was seated in advance."""


def too_few_players(count: int) -> Sentence:
    text = f"must have {SMALLEST_TABLE} or more players, not {count}."
    return Sentence(text, minimum=SMALLEST_TABLE, count=count)


class OutcomeSchema(ResultInput):
    forms: ClassVar[tuple[str, ...]] = ("scores", "places", "ranking")

    scores = ByPlayer(
        Integer(-MAX_COUNT),
        "Each player's score. The lowest wins and none is negative, unless highest_wins is set.",
        most=LARGEST_TABLE,
    )
    places = ByPlayer(
        Integer(1, LARGEST_TABLE),
        "Each player's place, from 1. Equal places are a tie.",
        most=LARGEST_TABLE,
    )
    forfeits = List(
        Name(), "Players who rank last, with no points.", most=LARGEST_TABLE, distinct=True
    )

    def load(self, data: Any, **kwargs: Any) -> Any:
        if "players" not in self.forms and isinstance(data, dict) and data.get("players"):
            reason = "is for a schedule alone. The standings take scores or a ranking, or places."
            raise ValidationError({"players": [reason]})
        return super().load(data)

    def build(self, values: Json) -> Outcome | Unplayed:
        given = [form for form in self.forms if form in values]
        if len(given) != 1:
            has = f", not {join_words(given)}" if given else ""
            raise ValidationError(f"must have either {join_words(self.forms, 'or')}{has}.")
        (form,) = given
        # Whether a score may stand alone depends on the request's rank_by.
        if len(values[form]) < (1 if form == "scores" else SMALLEST_TABLE):
            raise ValidationError({form: [too_few_players(len(values[form]))]})
        if form != "ranking" and values.get("winners"):
            reason = f"has no effect beside {form}. To say who won, give a ranking instead."
            raise ValidationError({"winners": [reason]})
        forfeits, stage = values.get("forfeits") or (), values.get("stage", 1)
        if form == "players":
            if forfeits:
                raise ValidationError(
                    {"forfeits": ["needs scores, places or a ranking beside it."]}
                )
            return list(values["players"])
        if form == "scores":
            return Outcome.of_scores(values["scores"], forfeits, stage)
        if form == "places":
            return Outcome.of_places(values["places"], forfeits, stage)
        players = [line["player"] for line in values["ranking"]]
        for index, player in enumerate(players):
            if player in players[:index]:
                raise ValidationError(
                    {
                        "ranking": {
                            index: {"player": [Sentence(f"repeats {quote(player)}.", value=player)]}
                        }
                    }
                )
        return Outcome.of_result(values, forfeits, stage)


class GameInput(OutcomeSchema):
    """One game: scores, places, or a result as /resolve gives it, whose ranking decides."""

    stage = Integer(
        1, LAST_STAGE, "Whoever reached a later stage ranks above all who did not. Default: 1."
    )


class GameOrTableInput(GameInput):
    """One game: scores, places, a result as /resolve gives it, or just who is seated for it."""

    forms = (*GameInput.forms, "players")

    players = List(Name(), "Who sits at the table.", most=LARGEST_TABLE, distinct=True)
