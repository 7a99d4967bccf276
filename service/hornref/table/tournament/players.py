"""What a player can do: say who they are, and report for their own table."""

from hornref.engine.state import Json
from hornref.table.game.handovers import new_knock
from hornref.table.game.refusal import Refusal
from hornref.table.tournament import names
from hornref.table.tournament.changes import Changed, Facts
from hornref.table.tournament.model import Actor, Place, Tournament

_MOST_KNOCKS = 50


def join(tournament: Tournament, facts: Facts, browser: str, name: str) -> Changed | None:
    listed = names.listed_as(name, tournament.names)
    if own := tournament.player_of(browser):
        if own == listed:
            return None
        raise Refusal(409, "This phone already plays as {player}.", player=own)
    if listed is None:
        if not tournament.is_open:
            raise Refusal(409, "No new names can join just now. Ask at the desk.")
        player = names.typed(name)
        tournament.give_phone(player, browser)
        tournament.self_entered.append(player)
        return Changed(Actor(player), [{"type": "enter", "player": player}])
    if listed in tournament.bots:
        raise Refusal(
            409, "Someone here is already called {player}. Pick another name.", player=listed
        )
    if listed in tournament.phones:
        return _knock(tournament, facts, browser, listed)
    tournament.give_phone(listed, browser)
    return Changed(Actor(listed), notices=[{"type": "phone_joined", "player": listed}])


def undo(tournament: Tournament, facts: Facts, browser: str) -> Changed | None:
    """For a wrong tap or a misspelt name."""
    if (player := tournament.player_of(browser)) is None:
        knocks = tournament.knocks
        tournament.knocks = [knock for knock in knocks if knock.browser != browser]
        return None if tournament.knocks == knocks else Changed(Actor())
    own = [place for place in tournament.places() if player in place.table["players"]]
    if not can_undo(player, own, facts):
        raise Refusal(409, "You have played under this name. Ask at the desk to change it.")
    del tournament.phones[player]
    if player in tournament.self_entered and not any(place.heat["started"] for place in own):
        return Changed(Actor(player), [{"type": "withdraw", "player": player}])
    return Changed(Actor(player), notices=[{"type": "phone_left", "player": player}])


def can_undo(player: str, own: list[Place], facts: Facts) -> bool:
    """Or one phone could confirm its own report, or look at one hand after another."""
    reporters = (report["player"] for place in own for report in place.table["reports"])
    return player not in reporters and not any(facts.has_begun(place.sitting) for place in own)


def report(
    tournament: Tournament, facts: Facts, browser: str, heat: int, table: int, result: Json
) -> Changed | None:
    player, place = tournament.require_player(browser), tournament.place(heat, table)
    if place.sitting.is_online:
        raise Refusal(409, "This table plays online, and its result arrives by itself.")
    # Whoever is the third to tap Confirm has got what they wanted.
    if player in place.table["players"] and _is_same(result, place.table["result"]):
        return None
    action = {"type": "report", **place.where, "player": player, "result": result}
    return Changed(Actor(player), [action])


def _is_same(sent: Json, confirmed: Json | None) -> bool:
    return {key: value for key, value in sent.items() if value} == confirmed


def _knock(tournament: Tournament, facts: Facts, browser: str, player: str) -> Changed | None:
    if any((knock.browser, knock.name) == (browser, player) for knock in tournament.knocks):
        return None
    others = [knock for knock in tournament.knocks if knock.browser != browser]
    tournament.knocks = [*others, new_knock(player, browser, others, facts.random_bits)]
    del tournament.knocks[:-_MOST_KNOCKS]
    tournament.farewells.pop(browser, None)
    return Changed(Actor())
