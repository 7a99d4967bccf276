"""The standings, and the warnings that go with them."""

from collections.abc import Iterable, Iterator

from hornref.engine.state import Json
from hornref.games import GAMES
from hornref.referee.tournaments import stages
from hornref.referee.tournaments.director.model import MOST_STAGES, Heat, Setup, Tournament
from hornref.referee.tournaments.doubts import is_all_zero
from hornref.referee.tournaments.outcomes import Outcome
from hornref.referee.tournaments.tally import Tally
from hornref.text.wording import join_words, quote


def standings(tournament: Tournament, names: Iterable[str], up_to: int = MOST_STAGES) -> list[Json]:
    """Among `names`, by the confirmed results of the stages `up_to` this one."""
    setup = tournament.setup
    tally = Tally(names, setup.points, setup.tiebreaks, rank_by=setup.rank_by)
    for outcome in tournament.outcomes():
        if outcome.stage <= up_to:
            tally.add(outcome)
    return tally.standings()


def warnings(tournament: Tournament) -> Iterator[Json]:
    for heat, table in tournament.started_tables():
        pending = [] if table.is_settled else [report.result for report in table.reports]
        for result in [table.result] if table.result else pending:
            if warning := doubt(tournament.setup, heat.number, table.number, result):
                yield warning
                break
    for heat in tournament.heats:
        yield from _about_the_cut(tournament, heat)


def doubt(setup: Setup, heat: int, table: int, result: Outcome) -> Json | None:
    scores = {name: score for name, score in result.scores.items() if name not in result.forfeits}
    highest = GAMES[setup.game].highest_usual_score(setup.options, len(result.players))
    params: Json
    if is_all_zero(scores.values()):
        cause, params = "everyone has 0", {"reason": "all_zero"}
    elif scores and scores[worst := max(scores, key=scores.__getitem__)] > highest:
        cause = f"{quote(worst)} has {scores[worst]}, and this game hardly gives over {highest}"
        params = {"reason": "far_out", "player": worst, "score": scores[worst]}
    else:
        return None
    detail = f"At table {table} of heat {heat}, {cause}."
    return _warning("doubtful_result", detail, heat=heat, table=table, **params)


def _about_the_cut(tournament: Tournament, heat: Heat) -> Iterator[Json]:
    if not (heat.cut and heat.cut.qualified):
        return
    earlier = standings(tournament, heat.cut.among, heat.stage - 1)
    qualified, field = set(heat.cut.qualified), tournament.fields(with_draft=True)[heat.stage]
    changed = stages.changed_cut(earlier, qualified)
    cut = changed or stages.tie_at_cut(earlier, qualified)
    # A host who has seated someone after all has settled their case.
    if not (cut and (outside := [name for name in cut.outside if name not in field])):
        return
    ins, outs = (join_words(map(quote, names)) for names in (cut.inside, outside))
    if changed:
        code, cause = "cut_changed", f"By today's results, {outs} would be in, and not {ins}"
    else:
        code, cause = "tie_at_cut", f"A tie was decided for {ins}, and against {outs}"
    detail = f"{cause}, at the cut before heat {heat.number}."
    yield _warning(
        code, detail, heat=heat.number, stage=heat.stage, inside=cut.inside, outside=outside
    )


def _warning(code: str, detail: str, **params: object) -> Json:
    return {"code": code, "detail": detail, "params": params}
