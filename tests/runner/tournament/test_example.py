"""The starter bots and the example tournament, as they are, and the manual's examples."""

import json
import re
import shutil
import subprocess
import sys

import pytest

from hornref.runner.config.tournament_file import DEFAULTS, read_config
from tests.runner.harness import EXAMPLE, GENEROUS_MS, run, standings
from tests.support.programs import DEADLINE, ROOT, require_program, run_hornref

MANUAL = (ROOT / "docs" / "bot-tournaments.md").read_text(encoding="utf-8")


def assert_ready(folder, *bot):
    # A bot that drafts the highest cards hardly ever has to choose a row, so that takes two checks.
    drafting = '{tactics = true, draft = true, row_choice = "cheapest"}'
    for options, moves in (("{}", "(choose_row and play)"), (drafting, "(draft and play)")):
        rules = folder / "rules.toml"
        rules.write_text(f'game = "hornochsen"\ntime_limit_ms = {GENEROUS_MS}\noptions = {options}')
        done = run_hornref("check-bot", "--rules", rules, *bot, cwd=EXAMPLE, text=True)
        assert done.returncode == 0, done.stdout
        assert moves in done.stdout


@pytest.mark.parametrize(("program", "bot"), [("python3", "bot.py"), ("node", "bot.js")])
@pytest.mark.slow
def test_a_starter_bot_makes_every_kind_of_move(tmp_path, program, bot):
    assert_ready(tmp_path, require_program(program), bot)


@pytest.mark.slow
def test_the_starter_server_makes_every_kind_of_move(tmp_path):
    command = [sys.executable, "-B", EXAMPLE / "server.py", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert_ready(tmp_path, server.stdout.readline().split()[-1])
        finally:
            server.kill()


@pytest.mark.slow
def test_the_example_runs_as_it_is_and_the_starters_beat_random_play(tmp_path):
    require_program("node")
    shutil.copytree(EXAMPLE, tmp_path, dirs_exist_ok=True)
    table = standings(run(tmp_path / "tournament.toml", "--jobs", 2))
    assert {line["forfeits"] for line in table.values()} == {0}
    for starter in ("Python starter", "JavaScript starter"):
        assert table[starter]["mean_score"] < table["random"]["mean_score"]


def test_the_manuals_tournament_file_is_valid(tmp_path):
    (tmp_path / "bots/ann").mkdir(parents=True)
    (tmp_path / "class.toml").write_text(re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1])
    assert len(read_config(tmp_path / "class.toml").entrants) == 4


def test_the_manual_gives_every_key_and_its_default():
    for_teachers = MANUAL.partition("## Running a tournament")[2]
    for key, default in DEFAULTS.items():
        (row,) = re.findall(rf"^\| `{key}` \|.*", for_teachers, re.MULTILINE)
        if default not in (None, {}):
            assert row.endswith(f"| `{json.dumps(default)}` |")


def test_the_starter_gives_the_manuals_answer_to_the_manuals_request():
    request, answer = map(json.loads, re.findall(r"```json\n(.*?)```", MANUAL, re.DOTALL))
    bot = [sys.executable, EXAMPLE / "bot.py"]
    printed = subprocess.check_output(bot, input=json.dumps(request), text=True, timeout=DEADLINE)
    assert json.loads(printed) == answer


@pytest.mark.slow
def test_the_manuals_comparison_says_what_the_manual_shows():
    command, shown = re.search(r"hornref (compare .*)\n```\s+```text\n(.*\n)", MANUAL).groups()
    assert run_hornref(*command.split(), cwd=ROOT, text=True).stdout == shown
