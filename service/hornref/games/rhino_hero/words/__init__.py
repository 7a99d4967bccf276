"""What the referee says at a Rhino Hero table. It counts floors from 1, as people do."""

from hornref.games.rhino_hero.words import events, refusals, views
from hornref.games.rhino_hero.words.how_to_play import how_to_play
from hornref.words.game import Words

WORDS = Words(
    how_to_play=how_to_play,
    events=events.EVENTS,
    ending=events.ending,
    ranking_rule=events.ranking_rule,
    placing=events.placing,
    centre=views.centre,
    table=views.table,
    prompt=views.prompt,
    waiting=views.waiting,
    label=views.label,
    refusal=refusals.refusal,
    bad_value=refusals.bad_value,
)
