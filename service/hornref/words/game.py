"""What a family of games has to say. It is given only JSON that its reader may see."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from hornref.engine.state import Json
from hornref.words.language import Language

EventWords = Callable[[Language, Json, str | None], str]
"""Takes an event, and the player who is "you" in the sentence, if anyone is."""


@dataclass(frozen=True, kw_only=True)
class Words:
    how_to_play: Callable[[Language, Json, int], Iterable[Iterable[str]]]
    """From the options and the number of players, the sentences of each paragraph."""

    events: Mapping[str, EventWords]
    """By type, for the family's own events and for `hand_dealt`."""
    ending: EventWords
    """Why the game is over, unless by `resignation`."""
    ranking_rule: Callable[[Language, str], str]
    """For the reason of a result whose ranking the scores alone do not explain."""
    placing: EventWords
    """For a line of a ranking."""

    centre: Callable[[Language, Json], Iterable[str]]
    """From the spectator's view, the lines for what lies in the middle. They begin every table."""
    seat: Callable[[Language, Json, str], Iterable[str]] = lambda language, view, player: ()
    """The lines for what lies in front of a player: from their own view, or the spectator's."""
    table: Callable[[Language, Json], Iterable[str]]
    """The other lines for a view."""
    prompt: Callable[[Language, Json], str]
    """For a view with legal actions."""
    waiting: Callable[[Language, Json], str]
    """For any other view in which a player is awaited."""
    label: Callable[[Language, Json, Json], str]
    """For a view and one of its legal actions."""

    refusal: Callable[[Language, str, Json], str | None]
    """For an error's code and params. None leaves it to the words that all games share."""
    bad_value: Callable[[Language, str], str | None]
    """For the key of an action whose value cannot be read. None as above."""
