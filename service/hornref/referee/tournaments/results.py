"""How the result of one game is read."""

from typing import Any, ClassVar

from marshmallow import ValidationError

from hornref.engine.state import Json
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, SMALLEST_TABLE, Outcome
from hornref.text.wording import join_words, quote
from hornref.wire.fields import ByPlayer, Integer, List, Name
from hornref.wire.requests import ResultInput

Unplayed = list[str]
"""The players of a table that was seated in advance."""


class GameInput(ResultInput):
    """One game: either scores, or a result as /resolve gives it, whose ranking decides."""

    forms: ClassVar[tuple[str, ...]] = ("scores", "ranking")

    scores = ByPlayer(Integer(), "Each player's score. The lowest wins.", most=LARGEST_TABLE)
    forfeits = List(
        Name(), "Players who rank last, with no points.", most=LARGEST_TABLE, distinct=True
    )

    def load(self, data: Any, **kwargs: Any) -> Any:
        if "players" not in self.forms and isinstance(data, dict) and data.get("players"):
            reason = "is for a schedule alone. The standings take scores or a ranking."
            raise ValidationError({"players": [reason]})
        return super().load(data)

    def build(self, values: Json) -> Outcome | Unplayed:
        given = [form for form in self.forms if form in values]
        if len(given) != 1:
            has = f", not {join_words(given)}" if given else ""
            raise ValidationError(f"must have either {join_words(self.forms, 'or')}{has}.")
        (form,) = given
        if (size := len(values[form])) < SMALLEST_TABLE:
            raise ValidationError(
                {form: [f"must have {SMALLEST_TABLE} or more players, not {size}."]}
            )
        if form != "ranking" and values.get("winners"):
            reason = f"has no effect beside {form}. To say who won, give a ranking instead."
            raise ValidationError({"winners": [reason]})
        forfeits = values.get("forfeits") or ()
        if form == "players":
            if forfeits:
                raise ValidationError({"forfeits": ["needs scores or a ranking beside it."]})
            return list(values["players"])
        if form == "scores":
            return Outcome.of_scores(values["scores"], forfeits)
        players = [line["player"] for line in values["ranking"]]
        for index, player in enumerate(players):
            if player in players[:index]:
                raise ValidationError(
                    {"ranking": {index: {"player": [f"repeats {quote(player)}."]}}}
                )
        return Outcome.of_result(values, forfeits)


class GameOrTableInput(GameInput):
    """One game: scores, a result as /resolve gives it, or before it is played, just its players."""

    forms = (*GameInput.forms, "players")

    players = List(Name(), "Who sits at the table.", most=LARGEST_TABLE, distinct=True)
