"""What the shared properties need to know of each family. A new one adds its kit here.

A kit is a module with these names, written from the rulebook and not from the source:

GAMES                       the family's ids
HAS_TIMEOUTS                whether the referee can move for a player
STATE_INVARIANTS            functions of (state) that assert what holds of every state
STEP_INVARIANTS             functions of (before, answer), for the answer to one action
CASES                       what the state machine must reach, with each "ending: <reason>"
cases(before, answer)       those of them, endings aside, that one action reached
setups()                    a strategy for /new requests
written_states()            a strategy for valid states, reachable or not
critical_positions()        a strategy for states a few moves from the rare CASES
random_options(rng)         options for a short game
deal(state, rng)            a host's deal; needed only if the family has the phase `deal`
host_action(state, rng)     that, or whatever else the host may send in its place
interruption(state, rng)    a legal action that no view lists, such as resigning, or None
conceivable_moves(state)    every well-formed move, without a player
tempting_moves(state, player)       those that only a finer rule forbids, if any does
as_seen(event, viewer, before)      an event as that viewer may see it, or None
with_other_secrets(state, viewer, rng)      a state that the viewer cannot tell from this one

Only a kit knows of hands and cards, so a family need not have them.
"""

from tests.games.rhino_hero import kit as rhino_hero
from tests.games.rhino_hero_tabletop import kit as tabletop
from tests.games.six_nimmt import kit as six_nimmt

KITS = {"six_nimmt": six_nimmt, "rhino_hero": rhino_hero, "rhino_hero_tabletop": tabletop}
KIT_OF = {game: kit for kit in KITS.values() for game in kit.GAMES}
