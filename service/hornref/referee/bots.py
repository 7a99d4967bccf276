"""The built-in bots, behind the protocol that any bot speaks."""

import orjson

from hornref.engine.state import MAX_COUNT, Json
from hornref.games import FAMILIES, GAMES
from hornref.text.wording import Sentence, join_words, quote, suggestion
from hornref.wire.bots import Bot, Decision
from hornref.wire.fields import Anything, List, Nested, Number, Object, StringOrInteger, Union
from hornref.wire.problems import INVALID_STATE, MALFORMED_REQUEST, http_problem
from hornref.wire.schemas import LenientSchema, read


def _random(decision: Decision) -> Json:
    return decision.moves[decision.luck() % len(decision.moves)]


_FOR_EVERY_GAME: dict[str, Bot] = {"random": _random}

NAMES = list(dict.fromkeys([*_FOR_EVERY_GAME, *(name for f in FAMILIES for name in f.bots)]))


class BotRequest(LenientSchema):
    """What a bot is asked. It ignores keys and events that it does not know."""

    id = StringOrInteger("Comes back in the answer, and has no bearing on the move.")
    view = Union(
        "BotView",
        "game",
        {game: family.bot_view_schema for game, family in GAMES.items()},
        "The view of the player who is to move.",
        required=True,
    )
    history = List(Object(), "That player's events of this round, oldest first.")
    rules = Anything("In a tournament with a language: how to play, as text.")
    time_limit_ms = Number(0, MAX_COUNT, "The built-in bots do a fixed amount of work instead.")


BOT_REQUEST = Nested(BotRequest)


def names_for(game_id: str) -> list[str]:
    """The built-in bots that play this game."""
    return list(bots_for(game_id))


def answer(name: str, request: Json) -> Json:
    """Ask a built-in bot for its move: the request and the answer of `POST /bots/{name}`.

    Raises `Problem` if the request is refused. The request is left unchanged.
    """
    if name not in NAMES:
        hint = suggestion(name, NAMES) or f" The bots are {join_words(NAMES)}."
        raise http_problem(404, f"There is no bot {quote(name)}.{hint}")
    values = read(BOT_REQUEST, request)
    view = values["view"]
    bots = bots_for(view["game"])
    if name not in bots:
        detail = Sentence(
            f"{name} does not play {view['game']}. Ask {join_words(bots, 'or')}.",
            bot=name,
            game=view["game"],
            allowed=list(bots),
        )
        raise INVALID_STATE.at("game_not_played", ("view", "game"), detail)
    decision = decision_in(values)
    action = as_offered(bots[name](decision), decision, request)
    return {"id": values["id"], "action": action} if "id" in values else {"action": action}


def decision_in(values: Json) -> Decision:
    """Of a bot's request, once it is read. Raises Problem if there is nothing to decide."""
    if not values["view"]["legal_actions"]:
        advice = "The view has no legal action. Send the view of a player who is to move."
        raise INVALID_STATE.at("no_legal_action", ("view", "legal_actions"), advice)
    return Decision(values["view"], values.get("history", ()))


def as_offered(move: Json, decision: Decision, request: Json) -> Json:
    """One of the decision's moves, whole again as the request had it."""
    return move | _unknown_keys(request["view"]["legal_actions"], decision.moves.index(move), move)


def extend_history(history: list[Json], events: list[Json]) -> None:
    """Add a view's events to its player's `history`, which holds the current round only."""
    for event in events:
        if clears_history(event):
            history.clear()
        history.append(event)


def clears_history(event: Json) -> bool:
    return event["type"] in ("round_started", "game_ended")


def bots_for(game_id: str) -> dict[str, Bot]:
    return {**_FOR_EVERY_GAME, **GAMES[game_id].bots} if game_id in GAMES else {}


def _unknown_keys(offered: list[Json], index: int, known: Json) -> Json:
    """A copy of what else an action holds, since a later referee may want it back."""
    rest = {key: value for key, value in offered[index].items() if key not in known}
    try:
        copy: Json | None = orjson.loads(orjson.dumps(rest, option=orjson.OPT_SORT_KEYS))
    except orjson.JSONEncodeError:
        copy = None
    if copy is None or copy != rest:
        detail = Sentence(
            f"Legal action {index} holds a value that cannot be sent back as it came.", index=index
        )
        raise MALFORMED_REQUEST.at("invalid_field", ("view", "legal_actions", index), detail)
    return copy
