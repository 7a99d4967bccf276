"""A tournament's events, warnings and refusals in words. Everyone may read them."""

import re

from hornref.engine.state import Json
from hornref.words.language import Language

_NAMES_LISTED = 12


def event_text(language: Language, event: Json) -> str:
    player, heat = event.get("player"), event.get("heat")
    match event["type"]:
        case "player_entered":
            return language.say("{player} joins the tournament.", player=player)
        case "player_withdrew":
            return language.say("{player} leaves the tournament.", player=player)
        case "heat_drafted":
            return language.say("The seating for heat {heat} is drawn up.", heat=heat)
        case "player_moved" if event["table"] is None:
            return language.say("{player} has no seat in heat {heat}.", player=player, heat=heat)
        case "player_moved":
            return language.say(
                "{player} sits at table {table} in heat {heat}.",
                player=player,
                table=event["table"],
                heat=heat,
            )
        case "heat_started":
            return language.say("Heat {heat} begins.", heat=heat)
        case "heat_cancelled":
            return _cancelled(language, event)
        case "tournament_finished":
            return language.say("The tournament is over.")
    return at_a_table(language, event, _of_a_table(language, event))


def warning_text(language: Language, warning: Json) -> str:
    params = warning["params"]
    if warning["code"] == "doubtful_result":
        return at_a_table(language, params, doubt_text(language, params))
    inside, outside = (_some(language, params[side]) for side in ("inside", "outside"))
    if warning["code"] == "tie_at_cut":
        return language.say(
            "There is a tie at the cut before heat {heat}. In: {inside}. Out: {outside}.",
            heat=params["heat"],
            inside=inside,
            outside=outside,
        )
    return language.say(
        "By the results as they are now, the cut before heat {heat} would let in {outside} "
        "instead of {inside}.",
        heat=params["heat"],
        outside=outside,
        inside=inside,
    )


def doubt_text(language: Language, params: Json) -> str:
    if params["reason"] == "all_zero":
        return language.say("Everyone has a score of 0. Is that right?")
    if params["reason"] == "all_level":
        return language.say("Everyone has the same place. Is that right?")
    if params["reason"] == "ended_early":
        return language.say(
            "Nobody has more than {limit}, so the game would not be over. Are these the totals?",
            limit=params["limit"],
        )
    return language.say(
        "{player} has {score}, which this game hardly ever gives. Is that right?",
        player=params["player"],
        score=params["score"],
    )


def error_text(language: Language, error: Json) -> str | None:
    """None if only the host's program can have caused it."""
    code, pointer, params = error["code"], error["pointer"], error["params"]
    if pointer.startswith("/state"):
        return None
    if code == "invalid_field":
        return _invalid_field(language, pointer)
    return _about_a_player(language, code, params.get("player")) or _refusal(language, code, params)


def as_span(sizes: list[int]) -> tuple[int, int] | None:
    """The first and the last, if there are some between them and none is left out."""
    return (sizes[0], sizes[-1]) if sizes[-1] - sizes[0] == len(sizes) - 1 > 1 else None


def _cancelled(language: Language, event: Json) -> str:
    heat = event["heat"]
    if event["reason"] == "roster":
        return language.say(
            "The players have changed, so heat {heat} has to be seated again.", heat=heat
        )
    if event["reason"] == "results":
        return language.say(
            "A result has changed, so heat {heat} has to be seated again.", heat=heat
        )
    return language.say("Heat {heat} is cancelled.", heat=heat)


def at_a_table(language: Language, where: Json, sentences: str) -> str:
    heat, table = where["heat"], where["table"]
    # Translators: It stands before whole sentences about that table.
    place = language.say("Heat {heat}, table {table}:", heat=heat, table=table)
    return language.paragraph([place, sentences])


def _of_a_table(language: Language, event: Json) -> str:
    match event["type"]:
        case "table_cancelled":
            return language.say("This game does not count.")
        case "result_disputed":
            return language.say("The reports differ.")
        case "table_reopened":
            return language.say("The result is open again.")
    result = _figures(language, event["result"])
    if event["type"] == "result_reported":
        said = language.say("{player} reports {result}.", player=event["player"], result=result)
    elif event["replaced"]:
        before = _figures(language, event["replaced"])
        said = language.say(
            "The result is now {result}. It was {before}.", result=result, before=before
        )
    else:
        said = language.say("The result is confirmed: {result}.", result=result)
    if forfeits := event["result"].get("forfeits"):
        players = language.all_of(forfeits)
        return language.paragraph([said, language.say("Forfeited: {players}.", players=players)])
    return said


def _figures(language: Language, result: Json) -> str:
    if "places" in result:
        return language.all_of(
            # Translators: An item of a list, such as "Ann reports place 1 for Bob and …"
            language.say("place {place} for {player}", place=place, player=player)
            for player, place in result["places"].items()
        )
    scores = result.get("scores") or {line["player"]: line["score"] for line in result["ranking"]}
    return language.all_of(
        language.say("{number} for {player}", number=score, player=player)
        for player, score in scores.items()
    )


def _some(language: Language, names: list[str]) -> str:
    if len(names) <= _NAMES_LISTED:
        return language.all_of(names)
    count = len(names) - _NAMES_LISTED + 1
    rest = language.say_count("{count} other", "{count} others", count)
    return language.all_of([*names[: _NAMES_LISTED - 1], rest])


def _invalid_field(language: Language, pointer: str) -> str | None:
    if re.match(r"/actions/\d+/result", pointer):
        return _refusal(language, "invalid_result", {})
    if re.fullmatch(r"/actions/\d+/player", pointer):
        return language.say("Every player needs a short name of their own, on one line.")
    if re.match("/(options|table_size|points|rank_by)", pointer):
        return language.say("This game cannot be played with these options.")
    return None


def _about_a_player(language: Language, code: str, player: str | None) -> str | None:
    match code:
        case "unknown_player":
            return language.say("{player} is not in this tournament.", player=player)
        case "already_entered":
            return language.say("{player} is already in this tournament.", player=player)
        case "already_withdrawn":
            return language.say("{player} has left the tournament.", player=player)
        case "not_at_table":
            return language.say("{player} does not sit at that table.", player=player)
        case "seated_twice":
            return language.say("{player} cannot have two seats in one heat.", player=player)
    return None


def _refusal(language: Language, code: str, params: Json) -> str | None:
    match code:
        case "missed_cut":
            return language.say("This seating has someone who did not make the cut.")
        case "tournament_finished":
            return language.say("The tournament is over.")
        case "tournament_full":
            return language.say("The tournament cannot grow any further.")
        case "no_heat" | "wrong_heat" | "unknown_table":
            return language.say("That heat or table is not there, or can no longer be changed.")
        # Results are missing without a table if the whole heat is only a draft.
        case "heat_not_started" | "results_missing" if "table" not in params:
            return language.say("Heat {heat} has not begun yet.", heat=params["heat"])
        case "already_started":
            return language.say("Heat {heat} has already begun.", heat=params["heat"])
        case "too_few_players":
            return language.say("There are too few players for a heat.")
        case "invalid_table_size" if span := as_span(params["allowed"]):
            return language.say(
                "That would make a table of {size}, but a table must have {fewest} to {most} "
                "players.",
                size=params["size"],
                fewest=span[0],
                most=span[1],
            )
        case "invalid_table_size":
            return language.say(
                "That would make a table of {size}, but a table must have {sizes} players.",
                size=params["size"],
                sizes=language.one_of(params["allowed"]),
            )
        case "invalid_result":
            return language.say("A result needs a proper score or place for everyone at the table.")
        case "invalid_record" | "wrong_record":
            return language.say("That is not a true record of this table's game.")
        case "wrong_standings":
            return language.say("The standings do not follow from the results.")
        case "already_confirmed":
            cause = language.say("The result is already confirmed.")
        case "table_cancelled":
            cause = language.say("This game does not count.")
        case "table_not_open":
            cause = language.say("A result has been reported, so the players are fixed.")
        case "results_missing":
            cause = language.say("The result is still missing.")
        case _:
            return None
    return at_a_table(language, params, cause)
