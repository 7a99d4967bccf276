"""How a tournament's setup and state are read."""

import secrets
from typing import Any

from marshmallow import ValidationError

from hornref.engine.state import Json
from hornref.games import GAMES
from hornref.referee.tournaments.director import model
from hornref.referee.tournaments.outcomes import LARGEST_TABLE, Outcome
from hornref.referee.tournaments.requests import (
    points_field,
    rank_by_field,
    table_size_field,
    tiebreaks_field,
)
from hornref.referee.tournaments.results import OutcomeSchema
from hornref.referee.tournaments.tally import DEFAULT_TIEBREAKS
from hornref.text.wording import Sentence, quote
from hornref.wire.family import Offer
from hornref.wire.fields import Boolean, ByPlayer, Choice, Integer, List, Name, Nested, Object, Seed
from hornref.wire.requests import game_field
from hornref.wire.schemas import RequestSchema

_SEED_BYTES = 16
_SETUPS = {game: family.setup_schema() for game, family in GAMES.items()}


class TableResultInput(OutcomeSchema):
    """The result of one table, which names just its players: scores, places or a ranking."""

    optional = ("scores", "places", "ranking", "forfeits", "reason", "winners")

    scores = ByPlayer(Integer(), "Each player's score. The lowest wins.", most=LARGEST_TABLE)

    def build(self, values: Json) -> Outcome:
        outcome = super().build(values)
        assert isinstance(outcome, Outcome)
        return outcome


class SetupSchema(RequestSchema):
    game = game_field(GAMES)
    table_size = table_size_field(required=True)
    options = Object("As /new takes them for this game. Default: the game's own.")
    seed = Seed("Decides the lots in seatings and cuts. Default: 128 random bits.")
    points = points_field()
    tiebreaks = tiebreaks_field()
    rank_by = rank_by_field()

    def setup_of(self, values: Json) -> model.Setup:
        game, size = values["game"], values["table_size"]
        setup = model.Setup(
            game,
            size,
            _options(game, values.get("options", {})),
            values.get("seed") or secrets.token_hex(_SEED_BYTES),
            values.get("points"),
            values.get("tiebreaks", list(DEFAULT_TIEBREAKS)),
            values.get("rank_by", "points"),
        )
        if size > (most := model.listing_of(game)["max_players"]):
            text = f"must be {most} at most for {game}, not {size}."
            raise ValidationError({"table_size": [Sentence(text, maximum=most, value=size)]})
        if not setup.sizes:
            raise ValidationError({"points": [f"has no size of table that {game} can have."]})
        if setup.rank_by == "total_score" and Offer.TOTAL_SCORES not in GAMES[game].offers:
            reason = f"cannot be total_score for {game}, whose scores alone do not say who won."
            raise ValidationError({"rank_by": [reason]})
        return setup


def setup_in(state: Json) -> model.Setup:
    """Of a state that the referee has written, without the cost of reading its heats."""
    tournament: model.Tournament = TournamentStateInput().load(state | {"players": [], "heats": []})
    return tournament.setup


def _options(game: str, given: Json) -> Any:
    schema = _SETUPS[game]
    try:
        return schema.options_for(game, schema.fields["options"].deserialize(given))
    except ValidationError as error:
        raise ValidationError({"options": error.messages}) from None


def heat_field(doc: str = "Counted from 1.", **options: Any) -> Integer:
    return Integer(1, doc=doc, **options)


def table_field(doc: str = "Counted from 1 in each heat.", **options: Any) -> Integer:
    return Integer(1, doc=doc, **options)


def _names_field(doc: str, most: int) -> List:
    return List(Name(), doc, most=most, distinct=True, required=True)


class TournamentPlayerInput(RequestSchema):
    """Someone who has entered."""

    name = Name(required=True)
    withdrawn = Boolean("They keep their results, and are not seated again. Default: false.")


class TableReportInput(RequestSchema):
    """What one player says the result is."""

    player = Name(required=True)
    result = Nested(TableResultInput, required=True)

    def build(self, values: Json) -> model.Report:
        return model.Report(**values)


class HeatTableInput(RequestSchema):
    """One table of a heat."""

    nullable = ("result",)

    table = table_field(required=True)
    players = _names_field("The seat order, clockwise.", LARGEST_TABLE)
    status = Choice(model.STATUSES, "Only a confirmed table counts.", required=True)
    reports = List(Nested(TableReportInput), "Each player's last.", most=LARGEST_TABLE)
    result = Nested(TableResultInput, "Null until it is confirmed.")

    def build(self, values: Json) -> model.Table:
        return model.Table(values.pop("table"), **values)


class CutInput(RequestSchema):
    """A cut as it was made. The referee holds later corrections against it."""

    among = _names_field("Those who were playing.", model.MOST_PLAYERS)
    qualified = _names_field("Those who made it.", model.MOST_PLAYERS)

    def build(self, values: Json) -> model.CutMade:
        return model.CutMade(set(values["among"]), set(values["qualified"]))


class HeatInput(RequestSchema):
    """One game for each player who is seated."""

    nullable = ("cut",)

    heat = heat_field(required=True)
    stage = Integer(1, model.MOST_STAGES, "Each cut opens a further one.", required=True)
    started = Boolean("Until then it is a draft, and takes no results.", required=True)
    by_standings = Boolean("For the referee: whether a changed result voids it as a draft.")
    cut = Nested(CutInput, "For the referee. Null unless this heat opens a stage.")
    tables = List(Nested(HeatTableInput), fewest=1, most=model.MOST_PLAYERS, required=True)

    def build(self, values: Json) -> model.Heat:
        heat = model.Heat(values["heat"], values["stage"], values["tables"], values["started"])
        heat.is_by_standings, heat.cut = values.get("by_standings", False), values.get("cut")
        return heat


class TournamentStateInput(SetupSchema):
    """A tournament so far. Keep it, and send it back untouched with the next actions."""

    nullable = ("points",)

    format = Integer(model.FORMAT, model.FORMAT, "The version of the state's layout.")
    seed = Seed("Decides the lots in seatings and cuts.", required=True)
    finished = Boolean("Default: false.")
    players = List(Nested(TournamentPlayerInput), "As they entered.", most=model.MOST_PLAYERS)
    heats = List(Nested(HeatInput), "The last may be a draft.", most=model.MOST_HEATS)

    def build(self, values: Json) -> model.Tournament:
        roster: model.Roster = {}
        for index, player in enumerate(values.get("players", ())):
            if (name := player["name"]) in roster:
                repeat = Sentence(f"repeats {quote(name)}.", value=name)
                raise ValidationError({"players": {index: {"name": [repeat]}}})
            roster[name] = "withdrawn" if player.get("withdrawn") else "playing"
        heats, is_finished = values.get("heats", []), values.get("finished", False)
        return model.Tournament(self.setup_of(values), roster, heats, is_finished)
