"""Stopping a run in every way, and going on."""

import json
import os
import resource
import shutil
import signal
from collections import Counter

import psutil
import pytest

from hornref.runner.config.tournament_file import read_config
from hornref.runner.errors import RunError
from hornref.runner.journal import Journal, read_lines
from hornref.runner.tournament.folder import Shard
from hornref.runner.tournament.run import Reporter, run_shard, run_whole
from hornref.text.files import FileTooLarge
from tests.runner.harness import (
    GENEROUS_MS,
    leftover_processes,
    random_bots,
    records,
    run,
    run_in_background,
    scripted_bot,
    standings,
    try_to_run,
    write_tournament,
)
from tests.support.programs import DEADLINE, run_hornref, wait_until

QUIET = Reporter(lambda _: None, lambda *_: None)


def run_in_process(file, out):
    return run_whole(read_config(file), out, 1, QUIET)


def line_count(path):
    return path.read_bytes().count(b"\n") if path.exists() else 0


@pytest.mark.slow
def test_thirty_bots_killed_halfway_resume_with_each_game_once_and_every_record_valid(
    tmp_path, server, dead_url
):
    faulty = {
        **{
            name: scripted_bot(name) for name in ("hang", "crash", "endless", "nonsense", "illegal")
        },
        "flood": scripted_bot("flood", 1),
        "never starts": ["./absent"],
        "url down": dead_url,
        "url trickles": f"{server.url}/trickle-body",
        "url fails": f"{server.url}/error",
    }
    sound = {
        **{f"command {number}": scripted_bot("good") for number in range(5)},
        **{f"url {number}": f"{server.url}/good" for number in range(3)},
        **{f"greedy {number}": "greedy" for number in range(2)},
        **random_bots(10),
    }
    # The limit is short for the sake of the bots that use it up. So under load a sound command
    # or URL may be late now and then, which nothing below rules out.
    timing = {"time_limit_ms": 30, "startup_ms": 60}
    file = write_tournament(
        tmp_path, faulty | sound, table_size=3, heats=10, deals=5, seed=None, **timing
    )
    games_file = tmp_path / "out/games.jsonl"

    with run_in_background(file, "--jobs", 4) as runner:
        for milestone in range(50, 251, 50):
            wait_until(lambda at=milestone: line_count(games_file) >= at, "50 more games")
        runner.kill()
        assert runner.wait() == -signal.SIGKILL
        wait_until(lambda: not leftover_processes(tmp_path), "the jobs and the bots to end")
    before = games_file.read_bytes()
    before = before[: before.rindex(b"\n") + 1]
    assert 250 <= before.count(b"\n") < 500
    games_file.write_bytes(before + before[:300])

    with run_in_background(file, "--jobs", 4) as runner:
        for milestone in range(300, 501, 50):
            wait_until(lambda at=milestone: line_count(games_file) >= at, "50 more games")
        assert runner.wait(DEADLINE) == 0
    assert leftover_processes(tmp_path) == []

    assert games_file.read_bytes().startswith(before)
    games = records(tmp_path / "out")
    places = [(g["meta"]["heat"], g["meta"]["table"], g["meta"]["deal"]) for g in games]
    assert places == [(h, t, d) for h in range(1, 11) for t in range(1, 11) for d in range(1, 6)]
    seats = Counter((g["meta"]["heat"], name) for g in games for name in g["setup"]["players"])
    assert (len(seats), set(seats.values())) == (10 * 30, {5})
    verified = run_hornref("verify", games_file, text=True)
    assert verified.returncode == 0
    assert "500" in verified.stdout

    table = standings(tmp_path / "out")
    assert [line["games"] for line in table.values()] == [50] * 30
    assert {(table[name]["forfeits"], table[name]["points"]) for name in faulty} == {(50, 0)}
    assert all(table[name]["points"] > 0 for name in sound)
    assert all(log.stat().st_size < 1_100_000 for log in (tmp_path / "out/logs").iterdir())


@pytest.mark.parametrize(
    ("number", "to_the_group", "status"),
    [
        (signal.SIGINT, True, 130),
        (signal.SIGTERM, False, 143),
        (signal.SIGKILL, False, -9),
        (signal.SIGKILL, True, -9),
    ],
    ids=["ctrl-c", "sigterm", "sigkill", "sigkill to the group"],
)
@pytest.mark.slow
def test_however_the_runner_ends_no_process_is_left(tmp_path, number, to_the_group, status):
    entrants = {
        "forks": scripted_bot("leave_children", "good"),
        "waits": scripted_bot("wait_for_file", 2),
    }
    file = write_tournament(tmp_path, entrants, deals=3)
    with run_in_background(file, "--jobs", 2) as runner:
        wait_until((tmp_path / "waiting").exists, "a game that is held up")
        wait_until(lambda: line_count(tmp_path / "out/games.jsonl"), "the first game")
        assert len(leftover_processes(tmp_path)) >= 10
        (os.killpg if to_the_group else os.kill)(runner.pid, number)
        assert runner.wait(DEADLINE) == status
        if number == signal.SIGKILL:
            wait_until(lambda: not leftover_processes(tmp_path), "the jobs and the bots to end")
        assert leftover_processes(tmp_path) == []
        # The output ends only when the resource tracker has ended too.
        said = runner.communicate(timeout=DEADLINE)[1]
    assert "Traceback" not in said
    assert ("The same command again resumes" in said) == (number != signal.SIGKILL)


@pytest.mark.slow
def test_ctrl_c_does_not_wait_for_a_server_that_hangs(tmp_path, server):
    file = write_tournament(tmp_path, {"url": f"{server.url}/hang", "b": "random"}, deals=9)
    with run_in_background(file, "--jobs", 2) as runner:
        wait_until(lambda: len(server.seen) == 2, "a request of each job")
        runner.send_signal(signal.SIGINT)
        said = runner.communicate(timeout=GENEROUS_MS / 2000)[1]
    assert (runner.returncode, said) == (130, "Stopped. The same command again resumes.\n")
    assert (len(server.seen), line_count(tmp_path / "out/games.jsonl")) == (2, 0)


@pytest.mark.slow
def test_ctrl_c_while_a_job_starts_prints_no_traceback(tmp_path):
    def is_importing(process):
        is_job = "spawn_main" in str(process.cmdline())
        return is_job and any("orjson" in part.path for part in process.memory_maps())

    with run_in_background(write_tournament(tmp_path, random_bots(2), deals=9999)) as runner:
        children = psutil.Process(runner.pid).children
        wait_until(lambda: any(map(is_importing, children())), "a job")
        os.killpg(runner.pid, signal.SIGINT)
        said = runner.communicate(timeout=DEADLINE)[1]
    assert (runner.returncode, said) == (130, "Stopped. The same command again resumes.\n")


@pytest.mark.slow
def test_a_job_that_is_killed_stops_the_run_and_leaves_no_bot(tmp_path):
    file = write_tournament(
        tmp_path,
        {
            "forks": scripted_bot("leave_children", "good"),
            "waits": scripted_bot("wait_for_file", 2),
        },
        deals=2,
    )
    with run_in_background(file) as runner:
        wait_until((tmp_path / "waiting").exists, "a game that is held up")
        (job,) = [child for child in psutil.Process(runner.pid).children() if child.children()]
        job.kill()
        assert runner.wait(DEADLINE) == 1
        assert "again to resume" in runner.stderr.read()
    wait_until(lambda: not leftover_processes(tmp_path), "the bots to end")


@pytest.mark.parametrize(("first", "second"), [("", ""), ("", "1/2"), ("1/2", "")])
@pytest.mark.slow
def test_a_second_run_on_a_folder_in_use_is_refused(tmp_path, first, second):
    def flags(shard):
        return ["--shard", shard] if shard else []

    file = write_tournament(
        tmp_path, {"waits": scripted_bot("wait_for_file", 1), "b": "random"}, deals=2
    )
    with run_in_background(file, *flags(first)) as runner:
        wait_until((tmp_path / "waiting").exists, "a game that is held up")
        refused = try_to_run(file, *flags(second))
        (tmp_path / "open").touch()
        assert runner.wait(DEADLINE) == 0
    assert refused.returncode == 1
    assert "Another run is using" in refused.stderr


def test_a_journal_cut_at_any_byte_keeps_its_whole_lines_and_goes_on(tmp_path):
    path, content = tmp_path / "lines.jsonl", '["Zoë"]\n[2]\n'.encode()
    for length in range(len(content) + 1):
        path.write_bytes(content[:length])
        kept = [["Zoë"], [2]][: content[:length].count(b"\n")]
        assert [line.value for line in read_lines(path)] == kept
        journal = Journal(path)
        journal.append([3])
        journal.close()
        assert [line.value for line in read_lines(path)] == [*kept, [3]]


@pytest.mark.parametrize("settings", [{"pairing": "swiss"}, {"duplicate": True}])
@pytest.mark.slow
def test_a_run_cut_in_mid_line_ends_as_one_that_was_not_with_the_seed_it_drew(tmp_path, settings):
    file = write_tournament(
        tmp_path, random_bots(6), table_size=3, heats=3, deals=2, seed=None, **settings
    )
    run_in_process(file, tmp_path / "whole")
    cut = shutil.copytree(tmp_path / "whole", tmp_path / "cut")
    for name, part in (("games.jsonl", 0.45), ("seating.jsonl", 0.9)):
        os.truncate(cut / name, int((cut / name).stat().st_size * part))
    (cut / "standings.json").unlink()
    run_in_process(file, cut)
    for name in ("games.jsonl", "standings.json"):
        assert (cut / name).read_bytes() == (tmp_path / "whole" / name).read_bytes()


@pytest.mark.slow
def test_without_a_seed_each_folder_gets_other_cards(tmp_path):
    file = write_tournament(tmp_path, random_bots(2), seed=None)
    one, other = (records(run(file, out=out))[0]["setup"]["seed"] for out in "ab")
    assert one != other


@pytest.mark.slow
def test_a_shard_cut_in_mid_line_resumes_and_shards_of_different_counts_merge(tmp_path):
    file = write_tournament(tmp_path, random_bots(3), deals=8)
    config, out = read_config(file), tmp_path / "out"
    run_shard(config, out, 1, Shard(1, 2), QUIET)
    share = (out / "shards/1-of-2.jsonl").read_bytes()
    os.truncate(out / "shards/1-of-2.jsonl", len(share) * 3 // 5)
    run_shard(config, out, 1, Shard(1, 2), QUIET)
    assert (out / "shards/1-of-2.jsonl").read_bytes() == share
    run_shard(config, out, 1, Shard(1, 3), QUIET)
    os.truncate(out / "shards/1-of-3.jsonl", len(share) * 3 // 5)
    run_in_process(file, out)
    assert [game["meta"]["number"] for game in records(out)] == list(range(1, 9))


@pytest.fixture(scope="module")
def finished(tmp_path_factory):
    folder = tmp_path_factory.mktemp("finished")
    run_in_process(write_tournament(folder, random_bots(3), deals=3), folder / "out")
    return folder


@pytest.fixture
def copy(finished, tmp_path):
    return shutil.copytree(finished, tmp_path / "copy")


def refusal(folder):
    """Why the folder's tournament is refused, which must leave its files as they were."""
    before = {path: path.read_bytes() for path in (folder / "out").glob("*.*")}
    with pytest.raises(RunError) as caught:
        run_in_process(folder / "tournament.toml", folder / "out")
    assert {path: path.read_bytes() for path in (folder / "out").glob("*.*")} == before
    return str(caught.value)


@pytest.mark.parametrize(
    ("entrants", "settings", "key"),
    [
        (random_bots(3), {"deals": 4}, "deals"),
        (random_bots(3), {"deals": 3, "seed": "other"}, "seed"),
        (random_bots(3), {"deals": 3, "options": {"tactics": True}}, "options"),
        ({**random_bots(3), "random 1": "greedy"}, {"deals": 3}, "entrants"),
    ],
)
def test_a_changed_file_is_refused_with_what_has_changed(copy, entrants, settings, key):
    write_tournament(copy, entrants, **settings)
    assert f"was started: see {key}." in refusal(copy)


@pytest.mark.parametrize("pairing", ["mixed", "swiss"])
@pytest.mark.slow
def test_a_finished_tournament_with_heats_added_is_as_if_it_had_always_had_them(tmp_path, pairing):
    def play(heats, out):
        file = write_tournament(
            tmp_path, random_bots(6), table_size=3, heats=heats, pairing=pairing
        )
        run_in_process(file, tmp_path / out)

    play(1, "extended")
    play(3, "extended")
    play(3, "whole")
    for name in ("games.jsonl", "standings.json", "report.html"):
        assert (tmp_path / "extended" / name).read_bytes() == (
            tmp_path / "whole" / name
        ).read_bytes()


def test_heats_can_be_added_but_not_taken_away(copy):
    run_in_process(write_tournament(copy, random_bots(3), deals=3, heats=2), copy / "out")
    assert [game["meta"]["heat"] for game in records(copy / "out")] == [1, 1, 1, 2, 2, 2]
    write_tournament(copy, random_bots(3), deals=3)
    assert "has begun 2 heats, so heats cannot be 1" in refusal(copy)


@pytest.mark.slow
def test_a_folder_that_was_started_with_a_blank_name_resumes(tmp_path):
    file = write_tournament(tmp_path, {" ": "random", "b": "random"})
    run_whole(read_config(file, has_started=True), tmp_path / "out", 1, QUIET)
    assert standings(run(file)).keys() == {" ", "b"}


@pytest.mark.parametrize(
    "name", ["tournament.toml", "out/run.json", "out/games.jsonl", "out/seating.jsonl"]
)
def test_a_huge_file_is_refused_unread_and_left_as_it_is(copy, name):
    os.truncate(copy / name, 3 * 2**30)
    with pytest.raises(FileTooLarge, match=f"{name} is larger than 16 MiB"):
        run_in_process(copy / "tournament.toml", copy / "out")
    assert (copy / name).stat().st_size == 3 * 2**30
    (copy / name).unlink()


def rewritten(line, change):
    record = json.loads(line)
    change(record)
    return json.dumps(record)


@pytest.mark.parametrize(
    ("damage", "said"),
    [
        (lambda line: line[:-5], "is not JSON"),
        (lambda line: "[]", "is not a game of this tournament"),
        (lambda line: line.replace('"number":2', '"number":1'), "does not belong there"),
        (lambda line: line.replace('"number":2', '"number":3'), "does not belong there"),
        (lambda line: line.replace('"deal":2', '"deal":1'), "is not game 2"),
        (lambda line: rewritten(line, lambda r: r["actions"].pop()), "does not verify"),
        (lambda line: rewritten(line, lambda r: r.pop("setup")), "is not a record"),
        (lambda line: rewritten(line, lambda r: r.pop("result")), "lacks its result"),
        (lambda line: line.replace('"faults":[]', '"faults":[1]'), "its faults"),
    ],
)
def test_a_damaged_record_is_refused_with_its_line_and_nothing_is_lost(copy, damage, said):
    first, second, third = (copy / "out/games.jsonl").read_text().splitlines()
    (copy / "out/games.jsonl").write_text(f"{first}\n{damage(second)}\n{third}\n")
    message = refusal(copy)
    assert message.startswith("Line 2 of")
    assert said in message


@pytest.mark.parametrize(
    ("name", "content", "said"),
    [
        ("run.json", '{"format": 2}', "has format 2"),
        ("run.json", "{", "is damaged"),
        ("run.json", None, "so that nothing is overwritten"),
        ("seating.jsonl", '[["a", "b", "c"]]\n', "does not seat this tournament's entrants"),
    ],
)
def test_a_folder_that_is_not_this_tournaments_is_left_alone(copy, name, content, said):
    (copy / "out" / name).unlink()
    if content:
        (copy / "out" / name).write_text(content)
    assert said in refusal(copy)


@pytest.mark.slow
def test_running_out_of_open_files_stops_the_run_and_costs_no_bot_a_fault(tmp_path):
    file = write_tournament(
        tmp_path, {f"bot {number}": scripted_bot("good") for number in range(12)}
    )
    done = try_to_run(file, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_NOFILE, (40, 40)))
    assert done.returncode == 1
    assert "run out of open files" in done.stderr
    assert leftover_processes(tmp_path) == []
    assert [line["faults"] for line in standings(run(file)).values()] == [0] * 12


def test_a_folder_that_cannot_be_made_is_named(tmp_path):
    done = try_to_run(write_tournament(tmp_path, random_bots(2)), out="tournament.toml/out")
    assert done.returncode == 1
    assert done.stderr.startswith("Error: tournament.toml/out: Not a directory.")
