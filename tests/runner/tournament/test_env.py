"""An entrant's `env`: who gets the variables, and where their values never go."""

import json
import sys

import pytest
from click.testing import CliRunner

from hornref.cli import main
from hornref.runner.bots.transcript import Secrets
from hornref.runner.config.tournament_file import read_config
from hornref.runner.errors import RunError
from tests.runner.harness import records, run, scripted_bot, try_to_run, write_tournament

KEY = "sk_Zq7vXw93LmPt41RbNc68HyKd05GfJs2Ue"
NEEDS_THE_KEY = """
import os
def choose(request):
    assert os.environ["API_KEY"].startswith("sk_")
    return request["view"]["legal_actions"][0]
"""
CARELESS = """
import os
KEY = os.environ["API_KEY"]
def raises(request):
    raise ValueError("x" * 180 + KEY)
def returns(request):
    print("using", KEY)
    return {**request["view"]["legal_actions"][0], "card": "x" * 50 + KEY}
if __name__ == "__main__":
    print(KEY)
    raise ValueError("x" * 130 + KEY)
"""


@pytest.fixture(autouse=True)
def _with_a_key(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("API_KEY", KEY)
    monkeypatch.delenv("UNSET_KEY", raising=False)
    (tmp_path / "needy.py").write_text(NEEDS_THE_KEY)
    (tmp_path / "careless.py").write_text(CARELESS)


def tells_the_key(text):
    return any(KEY[start : start + 8] in text for start in range(len(KEY) - 7))


@pytest.mark.slow
def test_a_variable_goes_to_the_entrants_that_name_it_and_to_no_other(tmp_path):
    bots = {name: scripted_bot("spy", name) for name in ("named", "other")}
    bots |= {"function": "needy.py:choose", "keyless": "needy.py:choose"}
    env = {"named": ["API_KEY"], "function": ["API_KEY"]}
    (record,) = records(run(write_tournament(tmp_path, bots, env)))
    assert record["meta"]["forfeits"] == ["keyless"]
    for name, value in (("named", KEY), ("other", None)):
        (file,) = tmp_path.glob(f"{name}-*")
        assert json.loads(file.read_text().splitlines()[0]).get("API_KEY") == value


@pytest.mark.slow
def test_a_function_that_names_its_number_of_threads_gets_it(tmp_path, monkeypatch):
    monkeypatch.setenv("OMP_NUM_THREADS", "3")
    (tmp_path / "bot.py").write_text(NEEDS_THE_KEY + 'print(os.environ["OMP_NUM_THREADS"])')
    env = {"a": ["API_KEY", "OMP_NUM_THREADS"], "b": ["API_KEY"]}
    out = run(write_tournament(tmp_path, dict.fromkeys(env, "bot.py:choose"), env))
    assert [log.read_text().split()[-1] for log in sorted(out.glob("logs/*"))] == ["3", "1"]


@pytest.mark.slow
def test_a_value_that_a_bot_gives_away_is_written_nowhere(tmp_path):
    bots = {"a": "careless.py:raises", "b": "careless.py:returns"}
    bots["c"] = [sys.executable, "careless.py"]
    out = run(write_tournament(tmp_path, bots, {name: ["API_KEY"] for name in bots}))
    faults = records(out)[0]["meta"]["faults"]
    assert {fault["player"] for fault in faults if "x***" in fault["detail"]} == set(bots)
    assert "using ***\n" in (out / "logs/02-b.log").read_text()
    files = [file for file in out.rglob("*") if file.is_file()]
    assert [file for file in files if tells_the_key(file.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize(
    ("value", "text", "shown"),
    [
        (KEY, f"é {KEY}, {KEY[:9]}... {KEY[-9:]}", "é ***, ***... ***"),
        ("first line\nsecond line", r"'first line\nsecond line'", r"'***\n***'"),
        ("hunter2", "a hunter2 b hunter", "a *** b hunter"),
        ("1", "status 1", "status 1"),
        ("", "as it was", "as it was"),
    ],
)
def test_a_value_is_hidden_whole_or_in_part_unless_it_is_very_short(value, text, shown):
    assert Secrets([value]).hide(text) == shown


def test_an_unset_variable_is_named_before_any_game(tmp_path):
    bots = {"a": "needy.py:choose", "b": "random"}
    done = try_to_run(write_tournament(tmp_path, bots, {"a": ["API_KEY", "UNSET_KEY"]}))
    assert done.returncode == 1
    assert 'Entrant 1 ("a"): env names UNSET_KEY, which is not set.' in done.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("written", "said"),
    [
        ('env = ["API_KEY=@"]', "env must give a name alone"),
        ('env = ["API_KEY", "A=@"]', "item 2 of env must give a name alone"),
        ('env = "API_KEY=@"', "env must be a list of names"),
        ('env = "@"', "env must be a list of names"),
        ('env = {API_KEY = "@"}', "env must be a list of names"),
        ('[entrants.env]\nAPI_KEY = "@"', "env must be a list of names"),
        ('env = [{API_KEY = "@"}]', "must name one variable"),
        ('env = ["@-1"]', "must name one variable"),
        ('env = ["$API_KEY"]', "no $"),
        ('env = [""]', "must name one variable"),
        ('env = ["@"]', "env gives a variable's value"),
        ('env = ["@2"]', "env names a variable that is not set"),
        ("env = [API_KEY=@]", "line 11, column 8). If that is in env"),
        ("env = [\nAPI_KEY=@\n]", "If that is in env"),
        ('env = ["API_KEY=@', "If that is in env"),
        ("[entrants.env]\nAPI_KEY = @", "If that is in env"),
        ('env = ["API_KEY"]\n[[entrants]]\nname = c', 'The line is "name = c"'),
    ],
)
def test_a_misshapen_list_is_explained_and_not_repeated(tmp_path, written, said):
    file = write_tournament(tmp_path, {"a": "random", "b": "needy.py:choose"}, heats=1)
    file.write_text(file.read_text() + written.replace("@", KEY))
    with pytest.raises(RunError) as caught:
        read_config(file)
    assert said in str(caught.value)
    assert not tells_the_key(str(caught.value))


def test_neither_names_nor_values_tie_a_folder_to_its_file(tmp_path):
    bots = {"a": "needy.py:choose", "b": "random"}
    without = read_config(write_tournament(tmp_path, bots)).fingerprint
    config = read_config(write_tournament(tmp_path, bots, {"a": ["API_KEY"]}))
    assert config.fingerprint == without
    assert not tells_the_key(repr(config))


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        ("check-bot --env API_KEY needy.py:choose", 0, "Your bot is ready"),
        ("check-bot needy.py:choose", 1, "KeyError: 'API_KEY'"),
        ("check-bot needy.py:choose --env API_KEY", 1, "For hornref, put it first"),
        ("check-bot --env API_KEY careless.py:returns", 1, "using ***"),
        ("check-bot --env UNSET_KEY needy.py:choose", 1, "--env names UNSET_KEY, which is not set"),
        ("check-bot --env API_KEY=@ needy.py:choose", 1, "--env must give a name alone"),
        ("compare --env API_KEY needy.py:choose random --deals 2", 0, "2 deals"),
        ("compare --env API_KEY careless.py:raises random --deals 2", 1, "x***"),
        ("compare --env API_KEY greedy random", 1, "--env is of use only with a command"),
    ],
)
@pytest.mark.slow
def test_check_bot_and_compare_take_the_names_as_flags(tmp_path, words, status, said):
    command, *rest = words.replace("@", KEY).split()
    rules = write_tournament(tmp_path, {})
    result = CliRunner().invoke(main, [command, "--rules", str(rules), *rest])
    assert result.exit_code == status
    assert said in result.output
    assert not tells_the_key(result.output)
