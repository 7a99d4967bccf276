"""Adds `text` to the events and views of an answer."""

from hornref.engine.state import Json
from hornref.words import players
from hornref.words.events import event_text, standings
from hornref.words.game import Words
from hornref.words.language import Language


def add_text(answer: Json, words: Words, language: Language) -> None:
    """A view's text is made from that view and the spectator's alone, so it can tell no secret."""
    # Most events read the same in all views but one, and a long request has 10,000 of them.
    told: dict[tuple[int, str | None], Json] = {}

    def with_text(event: Json, viewer: str | None) -> Json:
        is_about_others = "player" in event and viewer not in (event["player"], event.get("to"))
        you = None if is_about_others else viewer
        if (key := (id(event), you)) not in told:
            told[key] = {**event, "text": event_text(words, language, event, you)}
        return told[key]

    views = [*answer["views"].values(), answer["spectator_view"]] if "views" in answer else []
    # The plain events stay in this list until the end, so that no id is used again.
    audiences = [(part, part["events"]) for part in (answer, *views)]
    for part, events in audiences:
        viewer = part.get("player")
        part["events"] = [with_text(event, viewer) for event in events]
    if views:
        _add_to_views(views, answer["spectator_view"], words, language)


def _add_to_views(views: list[Json], public: Json, words: Words, language: Language) -> None:
    # What reads the same for everyone is put into words once, and not for each view.
    centre = list(words.centre(language, public))
    seats = {player: list(words.seat(language, public, player)) for player in public["players"]}
    for view in views:
        lines = centre.copy()
        for player, seat in seats.items():
            lines += words.seat(language, view, player) if player == view["player"] else seat
        view["text"] = {
            "table": "\n".join(lines + _table(words, language, view)),
            "prompt": _prompt(words, language, view),
            "actions": [words.label(language, view, action) for action in view["legal_actions"]],
        }


def rules_text(words: Words, language: Language, options: Json, player_count: int) -> str:
    return "\n".join(map(language.paragraph, words.how_to_play(language, options, player_count)))


def _table(words: Words, language: Language, view: Json) -> list[str]:
    lines = [*words.table(language, view), *players.resignations(language, view)]
    if view["result"]:
        lines.append(standings(words, language, view["result"], view["player"]))
    return lines


def _prompt(words: Words, language: Language, view: Json) -> str:
    if view["result"]:
        return players.winners(language, view["result"], view["player"])
    if view["legal_actions"]:
        return words.prompt(language, view)
    if view["awaiting"]:
        return words.waiting(language, view)
    return language.say("Waiting for the cards to be dealt.")
