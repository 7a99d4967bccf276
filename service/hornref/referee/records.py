"""A record of a game, and the replay that shows whether it is true."""

from collections.abc import Callable, Iterator
from functools import cache
from typing import Any

from marshmallow import Schema, ValidationError

from hornref.engine.errors import Defect, IllegalAction
from hornref.engine.log import Log
from hornref.engine.loop import advance
from hornref.engine.shuffle import commitment
from hornref.engine.state import OVER, BaseState, Json
from hornref.games import GAMES
from hornref.referee.requests import ByGame, Families, actions_field, setup_field
from hornref.text.wording import Sentence, join_words, quote
from hornref.wire.fields import Anything, Boolean, Integer, List, Nested, String
from hornref.wire.problems import error_json
from hornref.wire.requests import ResultInput
from hornref.wire.responses import ProblemError, Result
from hornref.wire.schemas import RequestSchema, ResponseSchema, read, schema_class

RECORD_FORMAT = 1


class _RecordSchema(RequestSchema):
    format = Integer(RECORD_FORMAT, RECORD_FORMAT, "The version of the layout.", required=True)
    setup = setup_field(
        "The /new request, with all its options and with its seed, unless the dealer is host.",
        required=True,
    )
    result = Nested(ResultInput, "As claimed. Each key that is given must match the replay.")
    commitment = String("As the views showed it during the game.")
    meta = Anything("Whatever the host wants to keep. It is not checked.")

    def load(self, data: Any, **kwargs: Any) -> Any:
        values = super().load(data)
        # /new makes up a seed that is missing, and a replay from that one would prove nothing.
        if values["setup"].setup.seed is not None and data["setup"].get("seed") is None:
            reason = (
                "is required: without it nobody can repeat the deals, so the record can never be "
                'verified. Copy it from the state, or say "dealer": "host" if the host dealt.'
            )
            raise ValidationError({"setup": {"seed": [reason]}})
        return values


@cache
def record_schema(families: Families) -> type[Schema]:
    actions = actions_field(families, "All that were applied, in order.", required=True)
    doc = "All that is needed to replay one game."
    return schema_class("Record", doc, _RecordSchema, {"actions": actions})


def record_field(doc: str = "") -> ByGame:
    return ByGame("setup", record_schema, doc)


RECORD = record_field()


class Verdict(ResponseSchema):
    """What the replay of a record showed."""

    valid = Boolean("Whether the actions are legal, end the game, and bear out the claims.")
    result = Nested(Result, "Null unless legal actions end the game.", allow_none=True)
    errors = List(
        Nested(ProblemError),
        "Empty for a valid record. The codes are unfinished, wrong_result, wrong_commitment and "
        "those of an illegal action.",
    )


def verify(record: Json) -> Json:
    """Replay a record: the request and the answer of `POST /verify`.

    Raises `Problem` for what is no record at all. A false record is an answer, not a refusal.
    """
    result, defects = replayed(read(RECORD, record))
    return {"valid": not defects, "result": result, "errors": list(map(error_json, defects))}


def replayed(values: Json) -> tuple[Json | None, list[Defect]]:
    """The result of a record that has been read, and what is false in it."""
    setup = values["setup"].setup
    rules, log = GAMES[setup.game].rules, Log()
    state = rules.start(setup, log)
    result, defects = None, []
    try:
        advance(rules, state, values["actions"], log)
    except IllegalAction as refusal:
        defects.append(refusal.defect.under("actions"))
    else:
        if state.phase == OVER:
            result = rules.result(state)
            defects += _false_claims(values.get("result", {}), result)
        else:
            defects.append(_unfinished(state, rules.awaiting(state)))
    if "commitment" in values and values["commitment"].lower() != commitment(setup.seed):
        defects.append(_wrong_commitment(setup.seed))
    return result, defects


def _unfinished(state: BaseState, awaiting: list[str]) -> Defect:
    awaited = join_words(awaiting) if awaiting else "the host's deal"
    detail = Sentence(
        f"The actions end at step {state.step}, where the game still waits for {awaited}.",
        step=state.step,
        awaiting=awaiting,
    )
    return Defect("unfinished", ("actions",), detail)


def _false_claims(claimed: Json, replayed: Json) -> Iterator[Defect]:
    """One defect, which points at the result and names each part of it that is wrong."""
    wording: dict[str, Callable[[Any], str]] = {
        "reason": quote,
        "winners": join_words,
        "ranking": _in_words,
    }
    if wrong := [key for key in wording if key in claimed and claimed[key] != replayed[key]]:
        detail = " ".join(
            f"The record claims the {key} {wording[key](claimed[key])}, "
            f"but the replay gives {wording[key](replayed[key])}."
            for key in wrong
        )
        params = {
            "claimed": {key: claimed[key] for key in wrong},
            "replayed": {key: replayed[key] for key in wrong},
        }
        yield Defect("wrong_result", ("result",), Sentence(detail, **params))


def _in_words(ranking: Any) -> str:
    return join_words(f"{line['rank']}. {line['player']} ({line['score']})" for line in ranking)


def _wrong_commitment(seed: str | None) -> Defect:
    if seed is None:
        detail = "A game that the host dealt has no seed, and so no commitment."
    else:
        detail = Sentence(
            f"The commitment is not that of the record's seed, which is {commitment(seed)}.",
            commitment=commitment(seed),
        )
    return Defect("wrong_commitment", ("commitment",), detail)
