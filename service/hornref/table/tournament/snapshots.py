"""All that a browser is told of a tournament. Each is a list of allowed fields."""

from collections import defaultdict
from collections.abc import Callable
from functools import cached_property

from hornref.engine.state import Json
from hornref.referee.tournaments import stages
from hornref.referee.tournaments.director import words
from hornref.referee.tournaments.director.model import listing_of
from hornref.table.game.model import Game
from hornref.table.tournament import offer, players, sheet
from hornref.table.tournament.changes import Facts
from hornref.table.tournament.model import Place, Tournament
from hornref.words.language import Language

_PODIUM = 3
_ABOUT = ("game", "options", "table_size", "rank_by", "tiebreaks", "finished")


class Overview:
    """One version of a tournament. What a hall's phones have in common is worked out once."""

    def __init__(
        self, tournament: Tournament, facts: Facts, load_game: Callable[[str], Game | None]
    ) -> None:
        self.tournament, self._state = tournament, tournament.state
        self._facts, self._load_game = facts, load_game
        self._tables: dict[str, Json] = {}
        self._games: dict[str, Json] = {}
        """Both by the id of the table's game."""

    def forget(self, game_id: str) -> None:
        """A game goes on without a new version of its tournament."""
        self._tables.pop(game_id, None)
        self._games.pop(game_id, None)

    def for_player(self, browser: str | None) -> Json:
        tournament, you = self.tournament, self._by_browser.get(browser)
        knocks = (knock for knock in tournament.knocks if knock.browser == browser)
        snapshot = {
            "about": self._about,
            "is_organiser": browser in tournament.organisers,
            "you": you,
            "knock": next(({"name": knock.name, "code": knock.code} for knock in knocks), None),
            "farewell": tournament.farewells.get(browser or ""),
            "podium": self._podium,
        }
        if you is None:
            return snapshot
        own = [place for place in self._places_of[you] if place.heat["started"]]
        return snapshot | {
            "withdrawn": self._withdrawn[you],
            "can_undo": players.can_undo(you, own, self._facts),
            "is_out": you not in self._in_the_stage,
            "standing": self._standings[you],
            "player_count": len(self._standings),
            "heat": self._progress,
            "tables": [self._for_its_players(place) for place in own],
        }

    def for_projector(self, now: float) -> Json:
        started = [heat for heat in self._state["heats"] if heat["started"]]
        heats = [
            {
                **{key: heat[key] for key in ("heat", "stage")},
                "tables": [self._table(place) | _times(place) for place in self._places_in(heat)],
            }
            for heat in started
            if heat is started[-1] or not all(place.is_settled for place in self._places_in(heat))
        ]
        standings = list(self._standings.values())
        roster = self._state["players"]
        return {
            "about": self._about,
            "now": now,
            "players": roster,
            "heats": heats,
            "standings": standings,
        }

    def for_desk(self, browser: str | None, language: Language, now: float) -> Json:
        tournament = self.tournament
        if browser not in tournament.organisers:
            return {"about": self._about, "is_organiser": False}
        return {
            "about": self._about,
            "is_organiser": True,
            "now": now,
            "organiser_count": len(tournament.organisers),
            "players": [
                {
                    "name": name,
                    "withdrawn": has_withdrawn,
                    "has_phone": name in tournament.phones or name in tournament.bots,
                    "is_out": name not in self._in_the_stage,
                }
                for name, has_withdrawn in self._withdrawn.items()
            ],
            "knocks": [{"name": knock.name, "code": knock.code} for knock in tournament.knocks],
            "standings": list(self._standings.values()),
            "warnings": [
                {**warning, "text": words.warning_text(language, warning)}
                for warning in tournament.warnings
            ],
            "log_count": tournament.log_count,
            "heats": [self._heat_for_desk(heat) for heat in self._state["heats"]],
            "dropped_draft": tournament.voided and words.event_text(language, tournament.voided),
            "sheet_command": sheet.command(tournament),
        }

    @cached_property
    def _about(self) -> Json:
        tournament, listing = self.tournament, listing_of(self._state["game"])
        heat = self._last_started
        is_final = heat is not None and tournament.place(heat["heat"], 1).is_final
        return {
            "id": tournament.id,
            "title": tournament.title,
            "name": listing["name"],
            "max_table_size": listing["max_players"],
            "online": tournament.is_online,
            "is_rehearsal": bool(tournament.bots),
            "is_open": tournament.is_open,
            "final_stage": heat["stage"] if heat and is_final else None,
            **{key: self._state[key] for key in _ABOUT},
            **offer.ways(listing["id"]),
        }

    @cached_property
    def _by_browser(self) -> dict[str | None, str]:
        return {browser: name for name, browser in self.tournament.phones.items()}

    @cached_property
    def _withdrawn(self) -> dict[str, bool]:
        return {player["name"]: player["withdrawn"] for player in self._state["players"]}

    @cached_property
    def _places_of(self) -> dict[str, list[Place]]:
        places = defaultdict(list)
        for place in self.tournament.places():
            for name in place.table["players"]:
                places[name].append(place)
        return places

    @cached_property
    def _fields(self) -> stages.Fields:
        fields = defaultdict[int, set[str]](set)
        for place in self.tournament.places():
            if place.heat["started"]:
                fields[place.heat["stage"]].update(place.table["players"])
        return fields

    @cached_property
    def _in_the_stage(self) -> set[str]:
        return set(stages.eligible(self._withdrawn, stages.last_stage(self._fields), self._fields))

    @cached_property
    def _standings(self) -> dict[str, Json]:
        """By name, best first. At the end nobody is still to play, so the referee's own stand."""
        lines = self.tournament.standings
        if not self._state["finished"]:
            lines = stages.seated_order(lines, self._fields)
        return {
            line["name"]: {**line, "withdrawn": self._withdrawn[line["name"]]} for line in lines
        }

    @cached_property
    def _podium(self) -> list[Json]:
        lines = self._standings.values() if self._state["finished"] else ()
        return [line for line in lines if line["rank"] <= _PODIUM and line["games"]]

    @cached_property
    def _last_started(self) -> Json | None:
        return next((heat for heat in reversed(self._state["heats"]) if heat["started"]), None)

    @cached_property
    def _progress(self) -> Json | None:
        if (heat := self._last_started) is None:
            return None
        left = sum(not place.is_settled for place in self._places_in(heat))
        return {"heat": heat["heat"], "stage": heat["stage"], "tables_left": left}

    def _places_in(self, heat: Json) -> list[Place]:
        return [self.tournament.place(heat["heat"], table["table"]) for table in heat["tables"]]

    def _table(self, place: Place) -> Json:
        heat, table, sitting = place
        return {
            **place.where,
            "stage": heat["stage"],
            "players": table["players"],
            "status": table["status"],
            "online": sitting.is_online,
            "lines": table["result"] and sheet.lines(table["result"]),
            "is_final": place.is_final,
        }

    def _for_its_players(self, place: Place) -> Json:
        game = place.sitting.game
        if game not in self._tables:
            begun = game if self._facts.has_begun(place.sitting) else None
            self._tables[game] = self._table(place) | _reports(place) | {"game": begun}
        return self._tables[game]

    def _heat_for_desk(self, heat: Json) -> Json:
        is_last = heat["heat"] == len(self._state["heats"])
        seated = {name for table in heat["tables"] for name in table["players"]}
        playing = (name for name, has_withdrawn in self._withdrawn.items() if not has_withdrawn)
        return {
            **{key: heat[key] for key in ("heat", "stage", "started")},
            "draft": self.tournament.drafted_in,
            "unseated": [name for name in playing if name not in seated] if is_last else [],
            "tables": [
                self._for_its_players(place) | _times(place) | {"game": self._game(place)}
                for place in self._places_in(heat)
            ],
        }

    def _game(self, place: Place) -> Json | None:
        game_id = self._for_its_players(place)["game"]
        if game_id and game_id not in self._games:
            game = None if place.is_settled else self._load_game(game_id)
            self._games[game_id] = {
                "id": game_id,
                "round": game and game.public_view["round"],
                "stand_ins": [seat.name for seat in game.seats if seat.has_stand_in]
                if game
                else [],
            }
        return self._games.get(game_id)


def summary(tournament: Tournament, browser: str, seconds_ago: float) -> Json:
    """A line in the list of a browser's tournaments."""
    return {
        "id": tournament.id,
        "title": tournament.title,
        "name": listing_of(tournament.state["game"])["name"],
        "is_organiser": browser in tournament.organisers,
        "you": tournament.player_of(browser),
        "finished": tournament.state["finished"],
        "seconds_ago": max(0, round(seconds_ago)),
    }


def _times(place: Place) -> Json:
    return {"started_at": place.sitting.started_at, "ended_at": place.sitting.ended_at}


def _reports(place: Place) -> Json:
    reports = place.table["reports"]
    return {
        "reports": [{"player": r["player"], "lines": sheet.lines(r["result"])} for r in reports]
    }
