"""An event in words, and the words for the events that every game has."""

from hornref.engine.state import Json
from hornref.words.game import Words
from hornref.words.language import Language
from hornref.words.players import winners


def event_text(words: Words, language: Language, event: Json, you: str | None) -> str:
    if event["type"] == "game_ended":
        return _game_ended(words, language, event, you)
    return (words.events.get(event["type"]) or _SHARED[event["type"]])(language, event, you)


def standings(words: Words, language: Language, result: Json, you: str | None) -> str:
    placings = language.all_of(words.placing(language, line, you) for line in result["ranking"])
    listed = language.say("The result: {placings}.", placings=placings)
    scores = sorted(line["score"] for line in result["ranking"])
    is_by_score = all(line["rank"] == 1 + scores.index(line["score"]) for line in result["ranking"])
    if is_by_score or result["reason"] == "resignation":
        return listed
    return language.paragraph([listed, words.ranking_rule(language, result["reason"])])


def _game_ended(words: Words, language: Language, event: Json, you: str | None) -> str:
    if event["reason"] == "resignation":
        ending = language.say("Only one player is left, so the game is over.")
    else:
        ending = words.ending(language, event, you)
    return language.paragraph(
        [ending, standings(words, language, event, you), winners(language, event, you)]
    )


def _timed_out(language: Language, event: Json, you: str | None) -> str:
    if event["player"] == you:
        return language.say("Your time is up, so the referee moves for you.")
    return language.say("Time is up, so the referee moves for {player}.", player=event["player"])


def _action_discarded(language: Language, event: Json, you: str | None) -> str:
    player = event["player"]
    if event["reason"] == "not_awaited":
        if player == you:
            return language.say("Nobody was waiting for you, so the time-out does not count.")
        return language.say(
            "Nobody was waiting for {player}, so the time-out does not count.", player=player
        )
    # The event does not say whether the player sent the move, or the host a time-out.
    if player == you:
        return language.say("A move in your name came too late and does not count.")
    return language.say("A move for {player} came too late and does not count.", player=player)


def _player_resigned(language: Language, event: Json, you: str | None) -> str:
    if event["player"] == you:
        return language.say("You give up.")
    return language.say("{player} gives up.", player=event["player"])


_SHARED = {
    "timed_out": _timed_out,
    "action_discarded": _action_discarded,
    "player_resigned": _player_resigned,
}
