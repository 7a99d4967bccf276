"""One run of `hornref tournament`: the whole of a schedule, or a shard's share."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import orjson

from hornref.engine.state import Json
from hornref.runner.config.model import Config
from hornref.runner.errors import RunError
from hornref.runner.journal import Journal
from hornref.runner.play.faults import about_retries
from hornref.runner.play.game import Fixture
from hornref.runner.play.pool import Pool
from hornref.runner.play.worker import JobSettings, Played
from hornref.runner.report import render_report
from hornref.runner.report.summary import Summary, as_csv
from hornref.runner.tournament import folder as files
from hornref.runner.tournament.archive import Archive
from hornref.runner.tournament.folder import Folder, Shard
from hornref.runner.tournament.logs import Logs, log_names
from hornref.runner.tournament.schedule import Schedule
from hornref.text.wording import quote


class Reporter(NamedTuple):
    say: Callable[[str], None]
    progress: Callable[[int, int], None]
    """Called with the number of games on disk, and the number that the run has in all."""


def run_whole(config: Config, out: Path, jobs: int, reporter: Reporter) -> list[Json]:
    """Play what no run or shard has, and write the results. Returns the standings."""
    with Folder(out) as folder:
        run = _Run(config, folder, None, jobs, reporter)
        journal = run.journal
        paths = [journal.path, *folder.shard_files()]
        archive = Archive(paths, config.game_count, first_is_whole=True)
        if journal.line_count:
            reporter.say(f"Resuming after {journal.line_count} of {config.game_count} games.")
        reporter.progress(journal.line_count, config.game_count)
        for stage in run.schedule.stages():
            for record in run.records(stage, archive):
                run.summary.add(record)
                if record["meta"]["number"] > journal.line_count:
                    journal.append(record)
                    reporter.progress(journal.line_count, config.game_count)
        run.pool.close()

        standings = run.summary.standings()
        for name, entrant in run.summary.totals.items():
            if entrant.faults.retries:
                reporter.say(about_retries(quote(name), entrant.faults.retries))
        document = {"format": files.FORMAT, "standings": standings}
        layout = orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
        folder.replace(files.STANDINGS_JSON, orjson.dumps(document, option=layout))
        folder.replace(files.STANDINGS_CSV, as_csv(standings))
        logs = log_names(config.entrants)
        report = render_report(config, standings, run.summary.totals, journal.path, logs)
        folder.replace(files.REPORT, report.encode())
        return standings


def run_shard(config: Config, out: Path, jobs: int, shard: Shard, reporter: Reporter) -> int:
    """Play what is left of one share. Returns how many games it has in all."""
    if config.seed is None:
        raise RunError("--shard needs a seed in the file, so that all shards play one schedule.")
    if config.pairing != "mixed":
        raise RunError("--shard needs mixed pairing: a swiss heat depends on all games before it.")
    with Folder(out) as folder:
        run = _Run(config, folder, shard, jobs, reporter)
        archive = Archive([run.journal.path], config.game_count, first_is_whole=False)
        merged = folder.merged_count()
        share = len(range(shard.number, config.game_count + 1, shard.of))
        done = 0

        def unplayed() -> Iterator[Fixture]:
            nonlocal done
            for stage in run.schedule.stages():
                for fixture in stage:
                    if not shard.holds(fixture.number):
                        continue
                    if archive.record_of(fixture) or fixture.number <= merged:
                        done += 1
                    else:
                        yield fixture

        reporter.progress(run.journal.line_count, share)
        for record in run.records(unplayed(), None):
            run.journal.append(record)
            done += 1
            reporter.progress(done, share)
        reporter.progress(done, share)
        return share


class _Run:
    """What both kinds of run set up. It is all closed with the folder."""

    def __init__(
        self, config: Config, folder: Folder, shard: Shard | None, jobs: int, reporter: Reporter
    ) -> None:
        folder.claim(shard, reporter.say)
        seed = folder.seed_for(config.fingerprint, config.seed)
        folder.require_heats(config.heats)
        self.journal: Journal = folder.journal(shard)
        self.summary = Summary(config)
        self.schedule = Schedule(config, seed, folder, self.summary.ranking)
        self._logs = Logs(folder.path / files.LOGS, config.entrants)
        settings = JobSettings(config.rules, config.entrants, config.startup_ms, config.duplicate)
        self.pool = folder.enter_context(closing(Pool(settings, jobs)))

    def records(self, fixtures: Iterable[Fixture], archive: Archive | None) -> Iterator[Json]:
        """The record of each fixture, in order: from the archive, or else played now."""

        def unless_played(fixture: Fixture) -> Fixture | Played:
            record = archive.record_of(fixture) if archive else None
            return Played(record, {}) if record else fixture

        for record, logs in self.pool.play(map(unless_played, fixtures)):
            for player, text in logs.items():
                self._logs.add(player, record["meta"], text)
            yield record
