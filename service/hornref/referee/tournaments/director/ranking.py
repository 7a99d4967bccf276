"""The standings, and the warnings that go with them."""

from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from hornref.engine.state import Json
from hornref.games import GAMES
from hornref.referee.tournaments import stages
from hornref.referee.tournaments.director.model import Heat, Setup, Tournament
from hornref.referee.tournaments.doubts import is_all_zero
from hornref.referee.tournaments.outcomes import SMALLEST_TABLE, Outcome
from hornref.referee.tournaments.tally import Tally
from hornref.text.wording import join_words, quote


class Ranking(NamedTuple):
    standings: list[Json]
    warnings: list[Json]


def standings(tournament: Tournament, names: Iterable[str]) -> list[Json]:
    """Among `names`, by the confirmed results."""
    tally = _new_tally(tournament.setup, names)
    for heat in tournament.heats:
        _add(tally, heat)
    return tally.standings()


def ranking(tournament: Tournament) -> Ranking:
    """Each cut is held against the standings as they now are up to its heat."""
    tally, fields = (
        _new_tally(tournament.setup, tournament.roster),
        tournament.fields(with_draft=True),
    )
    warnings = list(_doubts(tournament))
    for heat in tournament.heats:
        if heat.cut and heat.cut.qualified:
            earlier, qualified = tally.standings(heat.cut.among), heat.cut.qualified
            seated = fields[heat.stage]
            if changed := stages.changed_cut(earlier, qualified):
                # A host who has seated someone after all has settled their case.
                outside = [name for name in changed.outside if name not in seated]
                warnings += _about_a_cut("cut_changed", heat, changed.inside, outside)
            elif tie := stages.tie_at_cut(earlier, qualified):
                warnings += _about_a_cut("tie_at_cut", heat, *_as_seated(tournament, tie, seated))
        _add(tally, heat)
    return Ranking(tally.standings(), warnings)


def doubt(setup: Setup, heat: int, table: int, result: Outcome) -> Json | None:
    scores = result.scores
    has_finishers = len(result.players) - len(result.forfeits) >= SMALLEST_TABLE
    highest = GAMES[setup.game].highest_usual_score(setup.options, len(result.players))
    params: Json
    if has_finishers and is_all_zero(scores.values()):
        cause, params = "everyone has 0", {"reason": "all_zero"}
    elif scores and scores[worst := max(scores, key=scores.__getitem__)] > highest:
        cause = f"{quote(worst)} has {scores[worst]}, and this game hardly gives over {highest}"
        params = {"reason": "far_out", "player": worst, "score": scores[worst]}
    else:
        return None
    detail = f"At table {table} of heat {heat}, {cause}."
    return _warning("doubtful_result", detail, heat=heat, table=table, **params)


def query(setup: Setup, heat: int, table: int, result: Outcome) -> Json | None:
    """The reason to ask "Is that right?" when this result is typed, if there is one.

    Some reasons draw no lasting warning, since a table may well have been stopped for time.
    """
    if warning := doubt(setup, heat, table, result):
        return dict(warning["params"])
    if result.forfeits:
        return None
    limit = GAMES[setup.game].score_to_pass(setup.options)
    if result.scores and limit is not None and max(result.scores.values()) <= limit:
        return {"reason": "ended_early", "limit": limit}
    if result.form == "places" and len(set(result.ranks.values())) == 1:
        return {"reason": "all_level"}
    return None


def _new_tally(setup: Setup, names: Iterable[str]) -> Tally:
    return Tally(names, setup.points, setup.tiebreaks, rank_by=setup.rank_by)


def _add(tally: Tally, heat: Heat) -> None:
    for table in heat.tables:
        if table.result:
            tally.add(table.result._replace(stage=heat.stage))


def _doubts(tournament: Tournament) -> Iterator[Json]:
    """One for a table at most: of its result, or until then, of a report."""
    for heat, table in tournament.started_tables():
        pending = [] if table.is_settled else [report.result for report in table.reports]
        for result in [table.result] if table.result else pending:
            if warning := doubt(tournament.setup, heat.number, table.number, result):
                yield warning
                break


def _as_seated(tournament: Tournament, tie: stages.Cut, seated: Collection[str]) -> stages.Cut:
    """A swap changes who won the tie. Whoever won it and then withdrew was not passed over."""
    tied = [*tie.inside, *tie.outside]
    withdrawn = {name for name in tie.inside if tournament.roster[name] == "withdrawn"}
    return stages.Cut(
        [name for name in tied if name in seated],
        [name for name in tied if name not in seated and name not in withdrawn],
    )


def _about_a_cut(code: str, heat: Heat, inside: list[str], outside: list[str]) -> Iterator[Json]:
    if not (inside and outside):
        return
    ins, outs = (join_words(map(quote, names)) for names in (inside, outside))
    if code == "cut_changed":
        cause = f"By today's results, {outs} would be in, and not {ins}"
    else:
        cause = f"A tie was decided for {ins}, and against {outs}"
    detail = f"{cause}, at the cut before heat {heat.number}."
    yield _warning(code, detail, heat=heat.number, stage=heat.stage, inside=inside, outside=outside)


def _warning(code: str, detail: str, **params: object) -> Json:
    return {"code": code, "detail": detail, "params": params}
