"""What the shared properties need to know of each family. A new one adds its kit here.

A kit is a module with these names, written from the rulebook and not from the source:

GAMES                       the family's ids
setups()                    a strategy for /new requests
written_states()            a strategy for valid states, reachable or not
random_options(rng)         options for a short game
deal(state, rng)            a host's deal
interruption(state, rng)    a legal action that no view lists, such as resigning
conceivable_moves(state)    every well-formed move, without a player
check_state(state)          what holds of every state
check_step(before, answer)  what holds between a state and the answer to one action
as_seen(event, viewer, before)      an event as that viewer may see it, or None
with_other_secrets(state, viewer, rng)      a state that the viewer cannot tell from this one
"""

from tests.games.rhino_hero import kit as rhino_hero
from tests.games.six_nimmt import kit as six_nimmt

KITS = {"six_nimmt": six_nimmt, "rhino_hero": rhino_hero}
KIT_OF = {game: kit for kit in KITS.values() for game in kit.GAMES}
