"""Entering and withdrawing. Each action changes the working copy, and returns its events."""

from hornref.engine.errors import IllegalAction
from hornref.engine.state import Json
from hornref.referee.tournaments.director.heats import void_draft
from hornref.referee.tournaments.director.lookup import require_player, require_unfinished
from hornref.referee.tournaments.director.model import MOST_PLAYERS, Tournament
from hornref.text.wording import Sentence, quote


def enter(tournament: Tournament, player: str) -> list[Json]:
    require_unfinished(tournament)
    if tournament.roster.get(player) == "playing":
        detail = Sentence(f"{quote(player)} has already entered.", player=player)
        raise IllegalAction("already_entered", ("player",), detail)
    if player not in tournament.roster and len(tournament.roster) >= MOST_PLAYERS:
        detail = Sentence(f"A tournament has {MOST_PLAYERS:,} players at most.", limit=MOST_PLAYERS)
        raise IllegalAction("tournament_full", ("player",), detail)
    tournament.roster[player] = "playing"
    return [{"type": "player_entered", "player": player}, *void_draft(tournament, "roster")]


def withdraw(tournament: Tournament, player: str) -> list[Json]:
    require_player(tournament, player)
    require_unfinished(tournament)
    if tournament.roster[player] == "withdrawn":
        detail = Sentence(f"{quote(player)} has already withdrawn.", player=player)
        raise IllegalAction("already_withdrawn", ("player",), detail)
    voided = void_draft(tournament, "roster")
    is_removed = not any(player in heat.seats for heat in tournament.heats)
    if is_removed:
        _remove(tournament, player)
    else:
        tournament.roster[player] = "withdrawn"
    return [{"type": "player_withdrew", "player": player, "removed": is_removed}, *voided]


def _remove(tournament: Tournament, player: str) -> None:
    del tournament.roster[player]
    for heat in tournament.heats:
        for names in heat.cut or ():
            names.discard(player)
