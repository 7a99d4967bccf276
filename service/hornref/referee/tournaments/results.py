"""How a list of results is read."""

from collections.abc import Collection
from itertools import filterfalse
from typing import Any, ClassVar

from marshmallow import ValidationError

from hornref.engine.state import MAX_COUNT, Json
from hornref.referee.records import ResultInput
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, SMALLEST_TABLE, Outcome
from hornref.text.wording import join_words, quote
from hornref.wire.fields import ByPlayer, Integer, List, Name, Nested, reader_of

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


class Results(List):
    """A list of results, each read as an Outcome or, where `unplayed` allows it, as Unplayed.

    marshmallow takes too long over 25,000 of them. So it checks each distinct name once, and
    sees a whole result only if that is unsound, to say why. A test holds both ways to one answer.
    """

    def __init__(self, doc: str, *, unplayed: bool, **options: Any) -> None:
        self.schema_class = GameOrTableInput if unplayed else GameInput
        super().__init__(Nested(self.schema_class), doc, **options)

    def _each(self, values: list[Any]) -> list[Any]:
        reader = QuickReader(self.schema_class)
        results = []
        for index, value in enumerate(values):
            try:
                results.append(reader.read(value) or self.inner.deserialize(value))
            except ValidationError as error:
                raise ValidationError({index: error.messages}) from None
        return results


class _Unsound(Exception):
    pass


class QuickReader:
    """Reads every result that the schema would, and says nothing about the rest."""

    def __init__(self, schema: type[GameInput]) -> None:
        self._forms = schema.forms
        self._read_reason = reader_of(schema._declared_fields["reason"])
        self._sound_names: set[str] = set()

    def read(self, value: Any) -> Outcome | Unplayed | None:
        try:
            return self._result(value)
        except (_Unsound, ValidationError, TypeError, KeyError):
            return None

    def _result(self, value: Any) -> Outcome | Unplayed:
        if type(value) is not dict:
            raise _Unsound
        form, forfeits = None, ()
        for key, member in value.items():
            if member is None:
                continue
            if key in self._forms and form is None:
                form = key
            elif key == "forfeits":
                forfeits = self._distinct_names(member) or ()
            elif key == "winners" and type(member) is list:
                self._check_names(member, 0)
            elif key == "reason":
                self._read_reason(member, key, value)
            else:
                raise _Unsound

        if form != "ranking" and value.get("winners"):
            raise _Unsound
        if form == "players" and not forfeits:
            self._check_names(self._distinct_names(value[form]), SMALLEST_TABLE)
            return list(value[form])
        if form == "scores":
            scores = ranks = _scores(value[form])
        elif form == "ranking":
            scores, ranks = _scores_and_ranks(value[form])
        else:
            raise _Unsound
        self._check_names(scores, SMALLEST_TABLE)
        return Outcome(scores, ranks, forfeits)

    def _distinct_names(self, names: Any) -> Any:
        if type(names) is not list or len(set(names)) < len(names):
            raise _Unsound
        self._check_names(names, 0)
        return names

    def _check_names(self, names: Collection[Any], fewest: int) -> None:
        if not fewest <= len(names) <= LARGEST_TABLE:
            raise _Unsound
        if not self._sound_names.issuperset(names):
            for name in filterfalse(Name.is_plainly_valid, names):
                _read_name(name, None, None)
            self._sound_names.update(names)


def _scores(given: Any) -> dict[str, int]:
    if type(given) is not dict:
        raise _Unsound
    return {name: _whole(score, 0) for name, score in given.items() if score is not None}


def _scores_and_ranks(ranking: Any) -> tuple[dict[str, int], dict[str, int]]:
    if type(ranking) is not list or len(ranking) > LARGEST_TABLE:
        raise _Unsound
    scores, ranks = {}, {}
    for line in ranking:
        if type(line) is not dict or line["player"] in scores:
            raise _Unsound
        scores[line["player"]] = _whole(line["score"], 0)
        ranks[line["player"]] = _whole(line["rank"], 1)
        if len(line) > 3 and sum(member is not None for member in line.values()) > 3:
            raise _Unsound
    return scores, ranks


def _whole(number: Any, lowest: int) -> int:
    if type(number) is int and lowest <= number <= MAX_COUNT:
        return number
    if type(number) is float and lowest <= number <= MAX_COUNT and number.is_integer():
        return int(number)
    raise _Unsound


_read_name = reader_of(Name())
