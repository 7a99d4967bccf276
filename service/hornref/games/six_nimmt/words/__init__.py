"""What the referee says at a 6 nimmt! table. It counts rows from 1, as people do."""

from hornref.games.six_nimmt.words import events, refusals, views
from hornref.games.six_nimmt.words.how_to_play import how_to_play
from hornref.words.game import Words

WORDS = Words(
    how_to_play=how_to_play,
    events=events.EVENTS,
    ending=events.ending,
    ranking_rule=events.ranking_rule,
    placing=events.placing,
    centre=views.centre,
    seat=views.seat,
    table=views.table,
    prompt=views.prompt,
    waiting=views.waiting,
    label=views.label,
    refusal=refusals.refusal,
    bad_value=refusals.bad_value,
)
