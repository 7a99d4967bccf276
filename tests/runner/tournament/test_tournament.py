"""`hornref tournament`, as its own process."""

import csv
import gc
import hmac
import json
import os
import pty
import re
import resource
import subprocess
import sys
import tracemalloc
from collections import Counter
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from hornref.referee.tournaments import operations
from hornref.runner.config.tournament_file import read_config
from hornref.runner.tournament import logs
from hornref.runner.tournament.run import Reporter, run_whole
from tests.runner.bot_server import bot_server
from tests.runner.harness import (
    random_bots,
    records,
    run,
    run_in_background,
    scripted_bot,
    standings,
    try_to_run,
    write_tournament,
)
from tests.support.programs import DEADLINE, HORNREF


def results_of(games):
    return [{**game["result"], "forfeits": game["meta"]["forfeits"]} for game in games]


@pytest.mark.slow
def test_a_heat_seats_everyone_once_and_the_seats_rotate_from_deal_to_deal(tmp_path):
    games = records(run(write_tournament(tmp_path, random_bots(7), heats=2, deals=5)))
    places = [(g["meta"]["heat"], g["meta"]["table"], g["meta"]["deal"]) for g in games]
    assert places == [(h, t, d) for h in (1, 2) for t in (1, 2) for d in range(1, 6)]
    seats = {place: game["setup"]["players"] for place, game in zip(places, games, strict=True)}
    for (heat, table, deal), game in zip(places, games, strict=True):
        assert sorted(seats[heat, 1, deal] + seats[heat, 2, deal]) == list(random_bots(7))
        if before := seats.get((heat, table, deal - 1)):
            assert seats[heat, table, deal] == before[1:] + before[:1]
        message = f"{heat}/{table}/{deal}".encode()
        assert game["setup"]["seed"] == hmac.digest(b"test", message, "sha256").hex()


@pytest.mark.slow
def test_the_standings_are_those_of_the_service_with_faults_and_an_interval(tmp_path):
    entrants = {"greedy": "greedy", "wrong": scripted_bot("illegal"), **random_bots(2)}
    scoring = {"points": {"4": [5, 3, 2, 1]}, "tiebreaks": ["wins"]}
    out = run(write_tournament(tmp_path, entrants, deals=6, **scoring))
    table = standings(out)
    expected = operations.standings({"results": results_of(records(out)), **scoring})["standings"]
    assert [{key: line[key] for key in expected[0]} for line in table.values()] == expected
    wrong = table.pop("wrong")
    assert [wrong[key] for key in ("points", "faults", "forfeits", "interval")] == [
        0,
        18,
        6,
        [0, 0],
    ]
    for line in table.values():
        assert line["interval"][0] < line["points"] < line["interval"][1]
        assert line["faults"] == line["forfeits"] == 0


@pytest.mark.slow
def test_duplicate_plays_each_deal_from_every_seat_with_a_new_process_for_each_game(tmp_path):
    entrants = {
        "spy": scripted_bot("spy", "seen"),
        "b": scripted_bot("good"),
        "c": scripted_bot("good"),
    }
    out = run(write_tournament(tmp_path, entrants, deals=2, duplicate=True))
    games = [(g["setup"]["seed"], g["setup"]["players"].index("spy")) for g in records(out)]
    assert len(set(games)) == len(games) == 6
    assert list(Counter(seed for seed, _ in games).values()) == [3, 3]
    assert len(list(tmp_path.glob("seen-*"))) == 6
    # All three play alike, so the cards cancel out: resampled by game, the interval would be wide.
    assert [(line["points"], line["interval"]) for line in standings(out).values()] == [
        (3, [3, 3])
    ] * 3


@pytest.mark.slow
def test_swiss_seats_each_heat_by_the_standings_of_all_games_before_it(tmp_path):
    file = write_tournament(
        tmp_path, random_bots(9), table_size=3, heats=3, deals=2, pairing="swiss"
    )
    games = records(run(file, "--jobs", 2))
    for heat in (2, 3):
        before = [game for game in games if game["meta"]["heat"] < heat]
        lines = operations.standings({"results": results_of(before)})["standings"]
        ranks = {line["name"]: line["rank"] for line in lines}
        openers = [g for g in games if (g["meta"]["heat"], g["meta"]["deal"]) == (heat, 1)]
        seated = [ranks[name] for game in openers for name in game["setup"]["players"]]
        assert seated == sorted(ranks.values())


@pytest.mark.slow
def test_one_job_several_jobs_and_shards_side_by_side_give_the_same_bytes(tmp_path, server):
    entrants = {
        "good": scripted_bot("good"),
        "stumbles": scripted_bot("illegal_at", "2,10"),
        "crashes": scripted_bot("crash"),
        "answer_once": scripted_bot("answer_once"),
        "url": f"{server.url}/good",
        "greedy": "greedy",
        "random": "random",
    }
    file = write_tournament(tmp_path, entrants, heats=2, deals=2)
    alone = run(file, out="alone")
    together = run(file, "--jobs", 3, out="together")
    with ExitStack() as stack:
        shards = [
            stack.enter_context(run_in_background(file, "--shard", shard, out="shared"))
            for shard in ("1/3", "2/3", "2/3")
        ]
        assert [shard.wait(DEADLINE) for shard in shards] == [0, 0, 0]
    shares = sorted((tmp_path / "shared/shards").iterdir())
    assert [len(share.read_text().splitlines()) for share in shares] == [3, 3]
    merged = run(file, out="shared")
    for name in ("games.jsonl", "standings.json", "standings.csv", "report.html"):
        assert (alone / name).read_bytes() == (together / name).read_bytes()
        assert (alone / name).read_bytes() == (merged / name).read_bytes()


@pytest.mark.slow
def test_a_game_that_a_shard_or_a_merge_has_is_not_played_again(tmp_path, server):
    file = write_tournament(tmp_path, {"url": f"{server.url}/good", "b": "random"}, deals=6)
    for shard in ("1/2", "1/2"):
        run(file, "--shard", shard)
    run(file)
    run(file, "--shard", "2/2")
    asked = Counter(request["id"] for _, _, request in server.seen)
    assert set(asked.values()) == {1}
    assert {id.partition("-")[0] for id in asked} == set("123456")


@pytest.mark.parametrize(
    ("settings", "shard", "said"),
    [
        ({"seed": None}, "1/2", "needs a seed"),
        ({"pairing": "swiss"}, "1/2", "needs mixed pairing"),
        ({}, "0/2", "K from 1 to N"),
        ({}, "3/2", "K from 1 to N"),
    ],
)
@pytest.mark.slow
def test_a_shard_that_cannot_be_is_refused_before_anything_is_written(
    tmp_path, settings, shard, said
):
    done = try_to_run(write_tournament(tmp_path, random_bots(2), **settings), "--shard", shard)
    assert done.returncode != 0
    assert said in done.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.slow
def test_a_bot_is_given_no_seed_and_no_secret_and_no_proxy_sees_its_cards(tmp_path, server):
    entrants = {
        "spy": scripted_bot("spy", "seen"),
        "url": f"{server.url}/good",
        "Zoë\u2028": "random",
    }
    file = write_tournament(tmp_path, entrants, seed="the master seed", deals=2)
    with bot_server() as proxy:
        proxies = dict.fromkeys(("http_proxy", "HTTP_PROXY", "all_proxy", "ALL_PROXY"), proxy.url)
        secrets = {"HORNREF_API_KEY": "hush-key", "AWS_SECRET_ACCESS_KEY": "hush-aws"}
        out = run(file, env={**os.environ, **proxies, **secrets, "no_proxy": "", "NO_PROXY": ""})
    assert proxy.seen == []
    assert len(server.seen) >= 20
    (seen,) = tmp_path.glob("seen-*")
    environment, *lines = map(json.loads, seen.read_text().splitlines())
    assert environment["PATH"] == os.environ["PATH"]
    assert all(line.isascii() for line in lines)
    told = seen.read_text() + json.dumps(server.seen)
    seeds = [game["setup"]["seed"] for game in records(out)]
    for secret in ("hush", "the master seed", *seeds, 'hands\\"', '"hands"', proxy.url):
        assert secret not in told
    assert (out / "run.json").stat().st_mode & 0o077 == 0


@pytest.mark.slow
def test_a_name_is_never_a_path_or_a_formula(tmp_path):
    names = ["../../escape", "/", "Ann", "ann", "=1+1", "日本", 'a,"b"', "[bold]x[/]"]
    entrants = dict.fromkeys(names, ["./absent"])  # noqa: RUF024
    ascii_only = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    done = try_to_run(write_tournament(tmp_path, entrants), env={**os.environ, **ascii_only})
    assert all(name in done.stdout for name in names)
    out = tmp_path / "out"
    assert sorted(path.name for path in (out / "logs").iterdir()) == [
        *("01-escape.log", "02-bot.log", "03-ann.log", "04-ann.log"),
        *("05-1-1.log", "06-bot.log", "07-a-b.log", "08-bold-x.log"),
    ]
    with (out / "standings.csv").open(encoding="utf-8-sig", newline="") as sheet:
        rows = list(csv.DictReader(sheet))
    assert {row["name"] for row in rows} == {*names, "'=1+1"} - {"=1+1"}
    assert {(row["faults"], row["forfeits"], row["points"]) for row in rows} == {("3", "1", "0")}


@pytest.mark.slow
def test_a_log_holds_what_its_bot_printed_and_its_faults_by_game(tmp_path):
    out = run(
        write_tournament(tmp_path, {"a": scripted_bot("crash"), "b": scripted_bot("good")}, deals=2)
    )
    log = (out / "logs/01-a.log").read_text()
    assert re.findall("== game .*", log) == [
        f"== game {n}: heat 1, table 1, deal {n}" for n in "12"
    ]
    assert log.count("Traceback") == log.count("hornref: fault at request") == 6
    assert (out / "logs/02-b.log").read_text() == ""


def test_a_log_stops_growing_when_it_is_full(tmp_path):
    folder = logs.Logs(tmp_path / "logs", ["a"])
    for number in range(200):
        folder.add("a", {"number": number, "heat": 1, "table": 1, "deal": 1}, "x" * 16_000 + "\n")
    text = (tmp_path / "logs/01-a.log").read_text()
    assert logs.LONGEST_LOG < len(text) < logs.LONGEST_LOG + 17_000
    assert text.count("this log is full") == 1


@pytest.mark.slow
def test_any_number_of_commands_can_play_within_a_small_limit_on_open_files(tmp_path):
    def limit_files():
        resource.setrlimit(resource.RLIMIT_NOFILE, (200, 200))

    # It copies the id, and then the first legal action.
    script = r's/^{\("id":"[^"]*"\).*"legal_actions":\[\({[^}]*}\).*/{\1,"action":\2}/'
    bot = ["sh", "-c", 'while read -r line; do printf "%s\\n" "$line" | sed "$0"; done', script]
    file = write_tournament(tmp_path, {f"bot {number}": bot for number in range(52)})
    assert {line["faults"] for line in standings(run(file, preexec_fn=limit_files)).values()} == {0}


@pytest.mark.slow
def test_a_full_disk_is_named_and_the_run_resumes_once_there_is_room(tmp_path):
    def limit_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (5000, 5000))

    file = write_tournament(tmp_path, random_bots(2), deals=5)
    no_caches = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
    done = try_to_run(file, preexec_fn=limit_size, env=no_caches)
    assert done.returncode == 1
    assert "File too large. Mend that" in done.stderr
    assert [game["meta"]["number"] for game in records(run(file))] == [1, 2, 3, 4, 5]


@pytest.mark.slow
def test_a_students_file_does_not_stand_in_for_one_of_pythons_modules(tmp_path):
    for module in ("orjson", "random", "signal", "multiprocessing"):
        (tmp_path / f"{module}.py").write_text("raise SystemExit('shadowed')")
    file = write_tournament(tmp_path, random_bots(2))
    command = [Path(sys.executable).with_name("hornref"), "tournament", file, "--out", "out"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=DEADLINE)


@pytest.mark.slow
def test_a_terminal_gets_a_progress_bar(tmp_path):
    file = write_tournament(tmp_path, random_bots(2), deals=3)
    screen, terminal = pty.openpty()
    command = [*HORNREF, "tournament", file, "--out", tmp_path / "out"]
    shown = b""
    environment = {"TERM": "xterm", "LANG": "C.UTF-8"}
    with subprocess.Popen(command, stderr=terminal, stdout=subprocess.DEVNULL, env=environment):
        os.close(terminal)
        with open(screen, "rb", buffering=0) as output, suppress(OSError):  # noqa: PTH123
            while chunk := output.read(4096):
                shown += chunk
    assert "━━━━".encode() in shown
    assert b"0/3" in shown
    assert b"3/3" in shown


@pytest.mark.slow
def test_memory_does_not_grow_with_the_records(tmp_path, dead_url):
    held = {}

    def measure(done, _):
        if done == 50:
            tracemalloc.start()
        if done in (100, 400):
            gc.collect()
            held[done] = tracemalloc.get_traced_memory()[0]
        if done == 400:
            tracemalloc.stop()

    config = read_config(write_tournament(tmp_path, dict.fromkeys("ab", dead_url), deals=400))
    run_whole(config, tmp_path / "out", 1, Reporter(print, measure))
    # One of these records takes 5,000 bytes, and its result alone 1,000.
    assert (held[400] - held[100]) / 300 < 100


@pytest.mark.slow
def test_a_server_that_had_to_be_asked_again_is_named_everywhere(tmp_path, server):
    entrants = {"busy": f"{server.url}/busy?0", "b": "random"}
    file = write_tournament(tmp_path, entrants, options={"row_choice": "cheapest"})
    said = "said that it was busy and was asked again, 10 times."
    assert f'"busy" {said}' in try_to_run(file).stderr
    (game,) = records(run(file))
    assert (game["meta"]["retries"], game["meta"]["faults"]) == ({"busy": 10}, [])
    assert said in (tmp_path / "out/report.html").read_text()
    assert (tmp_path / "out/logs/01-busy.log").read_text().count("HTTP status 503") == 10
