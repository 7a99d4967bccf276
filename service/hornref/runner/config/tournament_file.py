"""Reads a tournament file, and finds all its mistakes at once."""

import hashlib
import json
import unicodedata
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from marshmallow import ValidationError, fields

import hornref
from hornref.engine.state import Json
from hornref.games import games_with
from hornref.referee import bots
from hornref.referee.tournaments import requests
from hornref.referee.tournaments.outcomes import SMALLEST_TABLE
from hornref.referee.tournaments.seating import table_sizes
from hornref.referee.tournaments.tally import DEFAULT_TIEBREAKS
from hornref.runner.bots.entrants import (
    BuiltIn,
    Command,
    Function,
    Source,
    Url,
    expand_home,
    with_env,
)
from hornref.runner.config.model import LISTINGS, Config, Terms
from hornref.runner.config.toml_file import read_toml
from hornref.runner.config.variables import variable_mistakes
from hornref.runner.errors import RunError
from hornref.runner.play.game import GameSettings
from hornref.text.wording import counted, join_words, quote, suggestion
from hornref.wire.family import Offer
from hornref.wire.fields import (
    Anything,
    Boolean,
    Choice,
    Integer,
    List,
    Misspelt,
    Name,
    Seed,
    String,
)
from hornref.wire.requests import language_field

MOST_ENTRANTS = 1000
LONGEST_WAIT_MS = 600_000
DEFAULTS: Json = {
    "table_size": 4,
    "heats": 1,
    "deals": 1,
    "time_limit_ms": 500,
    "startup_ms": 5000,
    "pairing": "mixed",
    "duplicate": False,
    "points": None,
    "tiebreaks": list(DEFAULT_TIEBREAKS),
    "seed": None,
    "language": None,
    "options": {},
}

Shape = Mapping[str, fields.Field[Any]]


_FILE: Shape = {
    "game": Choice(LISTINGS, required=True),
    "table_size": requests.table_size_field(),
    "heats": Integer(1, 1000),
    "deals": Integer(1, 100_000),
    "time_limit_ms": Integer(1, LONGEST_WAIT_MS),
    "startup_ms": Integer(0, LONGEST_WAIT_MS),
    "pairing": requests.pairing_field(),
    "duplicate": Boolean(),
    "points": requests.points_field(),
    "tiebreaks": requests.tiebreaks_field(),
    "seed": Seed(),
    "language": language_field(),
    "options": Anything(),
    "entrants": Anything(required=True),
}
_ENTRANT: Shape = {
    "name": Name(required=True),
    "command": List(String(), fewest=1),
    "python": String(),
    "cwd": String(),
    "env": Anything(),
    "url": String(),
    "bot": String(),
}
_MISPLACED = {
    **dict.fromkeys(_FILE, " Move it to the top of the file, above the first [section]."),
    "env": " Move it below the [[entrants]] line of the bot that needs it.",
}
_GAMES_FOR_BOTS = games_with(Offer.BOT_TOURNAMENTS)
_SOURCES = ("python", "command", "url", "bot")


def read_config(path: Path, *, has_started: bool = False) -> Config:
    """Raises RunError, which lists every mistake."""
    written, mistakes = read_toml(path), list[str]()
    given = _settings(written, mistakes)
    values = {**DEFAULTS, **given}
    if "game" in values:
        mistakes += _game_mistakes(values["game"], values["options"])
        if values["game"] not in _GAMES_FOR_BOTS:
            # Without this, each built-in bot that does not play it would be a mistake too.
            del values["game"]
    entrants = {}
    if "entrants" in values:
        # Not resolved: where FILE is a link, its bots lie beside the link.
        entrants = _entrants(values, path.absolute().parent, mistakes)
        # A folder that an earlier release started with such a name must still resume.
        if not has_started:
            blank = (name for name in entrants if name and _is_blank(name))
            mistakes += [
                f"The name {quote(name)} is blank. Nobody could read it." for name in blank
            ]
        if entrants and ("table_size" in given or "table_size" not in written):
            mistakes += _seating_mistakes(len(values["entrants"]), values)
    _refuse(path, mistakes)
    return Config(**{**values, "entrants": entrants, "fingerprint": _fingerprint(written, given)})


def read_terms(path: Path | None) -> Terms:
    """The entrants are left unread: a student has the teacher's file, but not the others' bots."""
    values = {**DEFAULTS, "game": next(iter(LISTINGS))}
    if path:
        mistakes = list[str]()
        values |= _settings({**read_toml(path), "entrants": []}, mistakes)
        _refuse(path, mistakes or _game_mistakes(values["game"], values["options"]))
    rules = GameSettings(
        values["game"], values["options"], values["time_limit_ms"], values["language"]
    )
    return Terms(rules, values["table_size"], values["startup_ms"])


def _settings(written: Json, mistakes: list[str]) -> Json:
    given = _checked(written, _FILE, mistakes)
    if "language" in given:
        given["language"] = given["language"].code
    return given


def _fingerprint(written: Json, given: Json) -> dict[str, str]:
    """Like a bot's code, its `env` is not compared: another machine may keep a key elsewhere."""
    entrants = [{key: table[key] for key in table if key != "env"} for table in written["entrants"]]
    compared = {**written, "entrants": entrants, "language": given.get("language")}
    return {
        key: hashlib.sha256(json.dumps(compared[key], sort_keys=True).encode()).hexdigest()
        for key, value in sorted(given.items())
        if value != DEFAULTS.get(key)
    }


def _refuse(path: Path, mistakes: list[str]) -> None:
    if mistakes:
        lines = "".join(f"\n- {mistake}" for mistake in mistakes)
        raise RunError(f"{path} has {counted(len(mistakes), 'mistake')}:{lines}")


def _game_mistakes(game: str, options: object) -> list[str]:
    """Only the referee knows the options, so it is asked to start a game with them."""
    if game not in _GAMES_FOR_BOTS:
        return [
            f"game is {quote(game)}, which bots cannot play out. "
            "Play it at a table, and give the results to hornref standings."
        ]
    players = [str(seat) for seat in range(LISTINGS[game]["min_players"])]
    try:
        hornref.new({"game": game, "players": players, "options": options})
    except hornref.Problem as problem:
        return [error["detail"] for error in problem.body["errors"]]
    return []


def _checked(table: Json, shape: Shape, mistakes: list[str]) -> Json:
    """The valid values. They are checked further even if others are wrong, to find all mistakes."""
    values = {}
    for key, value in table.items():
        if key not in shape:
            hint = _MISPLACED.get(key) or suggestion(key, shape)
            mistakes.append(f"{quote(key)} is not a known key here.{hint}")
            continue
        try:
            values[key] = shape[key].deserialize(value)
        except ValidationError as error:
            mistakes += _sentences(key, error.messages)
    mistakes += [f"{key} is required." for key in shape if shape[key].required and key not in table]
    return values


def _sentences(subject: str, messages: Any) -> Iterator[str]:
    if not isinstance(messages, dict):
        for message in messages:
            whole = message.with_suggestion() if isinstance(message, Misspelt) else message
            yield f"{subject} {whole}"
        return
    for key, nested in messages.items():
        part = f"item {key + 1} of {subject}" if isinstance(key, int) else f"{subject}.{key}"
        yield from _sentences(part, nested)


def _entrants(values: Json, folder: Path, mistakes: list[str]) -> dict[str, Source]:
    tables = values["entrants"]
    if not isinstance(tables, list) or not all(isinstance(table, dict) for table in tables):
        mistakes.append("entrants must be tables, each begun by a line [[entrants]].")
        return {}
    if not SMALLEST_TABLE <= len(tables) <= MOST_ENTRANTS:
        allowed = f"{SMALLEST_TABLE} to {MOST_ENTRANTS}"
        mistakes.append(f"There must be {allowed} entrants, not {len(tables)}.")
    entrants, numbers = {}, dict[str, int]()
    for number, table in enumerate(tables, 1):
        own = list[str]()
        entrant = _checked(table, _ENTRANT, own)
        name = entrant.get("name")
        if name and numbers.setdefault(name, number) != number:
            own.append(f"name is that of entrant {numbers[name]} too.")
        misnamed = list(variable_mistakes(table.get("env", []), "env"))
        try:
            if source := _source(table, entrant, values.get("game"), folder):
                entrants[name or ""] = (
                    source if misnamed else with_env(source, table.get("env", []))
                )
        except ValueError as error:
            own.append(str(error))
        who = f"Entrant {number} ({quote(name)})" if name else f"Entrant {number}"
        mistakes += [f"{who}: {mistake}" for mistake in own + misnamed]
    return entrants if len(tables) >= SMALLEST_TABLE else {}


def _is_blank(name: str) -> bool:
    return all(letter.isspace() or unicodedata.category(letter) == "Cf" for letter in name)


def _source(written: Json, valid: Json, game: str | None, folder: Path) -> Source | None:
    """None if its value is invalid, which is already among the mistakes. Raises ValueError."""
    kinds = [key for key in _SOURCES if key in written]
    if len(kinds) != 1:
        has = f", not {join_words(kinds)}" if kinds else ""
        raise ValueError(f"one of {join_words(_SOURCES, 'or')} is required{has}.")
    for key in ("cwd", "env"):
        if key in written and kinds[0] not in ("python", "command"):
            raise ValueError(f"{key} is of use only with a command or a Python function.")
    if "url" in valid:
        try:
            return Url.parse(valid["url"])
        except ValueError as error:
            raise ValueError(f"url {error}") from None
    if "bot" in valid:
        name, known = valid["bot"], bots.names_for(game) if game else bots.NAMES
        if name not in known:
            choices = join_words(map(quote, known), "or")
            raise ValueError(f"bot must be {choices}, not {quote(name)}.{suggestion(name, known)}")
        return BuiltIn(name)
    folder /= expand_home(valid.get("cwd", ""))
    if "python" in valid:
        return Function.parse(valid["python"], folder)
    if "command" in valid:
        return Command.parse(valid["command"], folder)
    return None


def _seating_mistakes(entrant_count: int, values: Json) -> Iterator[str]:
    size, points = values["table_size"], values["points"]
    sizes = sorted(set(table_sizes(entrant_count, size)))
    if sizes[0] < SMALLEST_TABLE:
        yield (
            f"table_size of {size} would leave one of the {entrant_count} entrants alone at a "
            "table. Add a built-in bot."
        )
    elif points is not None and (uncovered := [size for size in sizes if size not in points]):
        yield f"points has no entry for the tables of {join_words(uncovered)} that will be played."
