"""How a list of results is read."""

from typing import Any, ClassVar

from marshmallow import ValidationError

from hornref.engine.state import MAX_COUNT, Json
from hornref.engine.wording import listing, quote
from hornref.referee.records import ResultInput
from hornref.tournament.outcomes import LARGEST_TABLE, SMALLEST_TABLE, Outcome
from hornref.wire.fields import ByPlayer, Items, Name, Part, Whole

Unplayed = list[str]
"""The players of a table that was seated in advance."""


class GameInput(ResultInput):
    """One game: either scores, or a result as /resolve gives it, whose ranking decides."""

    forms: ClassVar[tuple[str, ...]] = ("scores", "ranking")

    scores = ByPlayer(Whole(), "Each player's score. The lowest wins.", most=LARGEST_TABLE)
    forfeits = Items(
        Name(), "Players who rank last, with no points.", most=LARGEST_TABLE, distinct=True
    )

    def build(self, values: Json) -> Outcome | Unplayed:
        given = [form for form in self.forms if form in values]
        if len(given) != 1:
            has = f", not {listing(given)}" if given else ""
            raise ValidationError(f"must have either {listing(self.forms, 'or')}{has}.")
        (form,) = given
        if (size := len(values[form])) < SMALLEST_TABLE:
            raise ValidationError(
                {form: [f"must have {SMALLEST_TABLE} or more players, not {size}."]}
            )
        forfeits = values.get("forfeits", ())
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

    players = Items(Name(), "Who sits at the table.", most=LARGEST_TABLE, distinct=True)


class Results(Items):
    """A list of results, each read as an Outcome or, where `unplayed` allows it, as Unplayed.

    marshmallow would take seconds over 25,000 of them. So it checks each distinct name once, and
    sees a whole result only if that is unsound, to say why. A test holds both ways to one answer.
    """

    def __init__(self, doc: str, *, unplayed: bool, **options: Any) -> None:
        self.schema_class = GameOrTableInput if unplayed else GameInput
        super().__init__(Part(self.schema_class), doc, **options)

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
        self._fields = schema._declared_fields
        self._forms = frozenset(schema.forms)
        self._sound_names: set[str] = set()

    def read(self, value: Any) -> Outcome | Unplayed | None:
        try:
            return self._result(value)
        except (_Unsound, ValidationError, TypeError, KeyError):
            return None

    def _result(self, value: Any) -> Outcome | Unplayed:
        given = _without_nulls(value)
        forms = self._forms.intersection(given)
        _require(len(forms) == 1)
        (form,) = forms
        body, forfeits = given.pop(form), ()
        for key, extra in given.items():
            if key == "forfeits":
                forfeits = self._names(extra, distinct=True) or ()
            elif key == "winners":
                self._names(extra, distinct=False)
            else:
                self._fields[key].deserialize(extra)

        if form == "players":
            _require(len(self._names(body, distinct=True)) >= SMALLEST_TABLE and not forfeits)
            return list(body)
        outcome = _scores(body, forfeits) if form == "scores" else _ranking(body, forfeits)
        _require(len(self._names(list(outcome.scores), distinct=False)) >= SMALLEST_TABLE)
        return outcome

    def _names(self, names: Any, *, distinct: bool) -> Any:
        _require(type(names) is list and len(names) <= LARGEST_TABLE)
        if not self._sound_names.issuperset(names):
            for name in names:
                if not Name.is_plainly_valid(name):
                    _NAME._deserialize(name, None, None)
            self._sound_names.update(names)
        _require(not distinct or len(set(names)) == len(names))
        return names


def _scores(body: Any, forfeits: Any) -> Outcome:
    return Outcome.of_scores(_whole_numbers(_without_nulls(body), 0), forfeits)


def _ranking(body: Any, forfeits: Any) -> Outcome:
    _require(type(body) is list and len(body) <= LARGEST_TABLE)
    scores, ranks = {}, {}
    for line in body:
        if type(line) is not dict or len(line) != 3:
            _require(len(_without_nulls(line)) == 3)
        scores[line["player"]], ranks[line["player"]] = line["score"], line["rank"]
    _require(len(scores) == len(body))
    return Outcome(_whole_numbers(scores, 0), _whole_numbers(ranks, 1), forfeits)


def _whole_numbers(numbers: dict[str, Any], lowest: int) -> dict[str, int]:
    for name, number in numbers.items():
        if type(number) is float and number.is_integer():
            numbers[name] = number = int(number)
        if type(number) is not int or not lowest <= number <= MAX_COUNT:
            raise _Unsound
    return numbers


def _without_nulls(value: Any) -> Json:
    _require(type(value) is dict)
    return {key: member for key, member in value.items() if member is not None}


def _require(condition: bool) -> None:
    if not condition:
        raise _Unsound


_NAME = Name()
