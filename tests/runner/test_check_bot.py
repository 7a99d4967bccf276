"""`hornref check-bot`, on the mistakes that students make."""

import json
import re
import shlex
import sys
import textwrap

import pytest
from click.testing import CliRunner

from hornref.cli import main
from tests.runner.harness import GENEROUS_MS, leftover_processes, scripted_bot

LOOP = """
import json, sys
for line in sys.stdin:
    request = json.loads(line)
    view = request["view"]
    answer = {"id": request["id"], "action": view["legal_actions"][0]}
"""
ANSWER = "print(json.dumps(answer))"


@pytest.fixture
def check(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def checking(*bot, rules=f"time_limit_ms = {GENEROUS_MS}"):
        (tmp_path / "rules.toml").write_text(f'game = "hornochsen"\n{rules}')
        arguments = ["check-bot", "--rules", "rules.toml", *bot]
        result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert leftover_processes(tmp_path) == []
        return result

    return checking


def python(body):
    return [sys.executable, "-S", "-c", f"{LOOP}    {body}"]


def test_a_working_bot_is_ready_once_it_has_also_chosen_a_row(check):
    result = check(*scripted_bot("good"))
    assert result.exit_code == 0
    assert "Your bot is ready" in result.output
    assert "(choose_row and play)" in result.output


def test_the_command_may_come_in_one_pair_of_quotes(check):
    assert check(shlex.join(scripted_bot("good"))).exit_code == 0


def test_the_rules_come_from_a_file_whose_entrants_are_elsewhere(check):
    rules = (
        f"time_limit_ms = {GENEROUS_MS}\noptions = {{tactics = true, draft = true}}\n"
        '[[entrants]]\nname = "a"\ncommand = ["bot"]\ncwd = "only-the-teacher-has-this"'
    )
    assert "draft" in check(*scripted_bot("good"), rules=rules).output
    assert "time_limit_ms must be" in check("bot", rules="time_limit_ms = 0").output


@pytest.mark.parametrize(
    ("body", "said"),
    [
        ("view['row']", "KeyError: 'row'"),
        (f"{ANSWER}; break", "must go on reading requests"),
        (f"answer['action'] = view['hand'][0]; {ANSWER}", "one of view.legal_actions whole"),
        (f"del answer['action']['step']; {ANSWER}", 'The action has no "step"'),
        (f"answer['action']['card']; {ANSWER}", "when it was asked to choose_row"),
        (f"assert len(request) == 4; {ANSWER}", "ignore keys you do not know"),
    ],
)
def test_a_fault_is_explained_with_the_request_that_caused_it(check, body, said):
    result = check(*python(body))
    assert result.exit_code == 1
    assert said in result.output
    assert json.loads(result.output.splitlines()[-1])["view"]["player"] == "your bot"


@pytest.mark.parametrize(
    ("printed", "rule"),
    [
        ("{'id': '1-1'}\n", "Print JSON"),
        ('{"action": {}}\n', 'the request\'s "id"'),
        ('{"id": 1}\n', 'the request\'s "id"'),
        ('{\n  "id": "1-1"\n}\n', "on one line"),
        ('{"id": "1-1"}', "End it with a newline"),
        ('move? {"id": "1-1"}\n', "alone on one line"),
        ('{"id": "1-1", "view": {}}\n', 'an "action"'),
        ("thinking\n", "It had 1000 ms. If it is not slow"),
    ],
)
@pytest.mark.slow
def test_an_answer_that_was_skipped_is_shown_with_the_rule_that_it_broke(check, printed, rule):
    script = 'read request; printf %s "$0"; read next'
    result = check("sh", "-c", script, printed, rules="time_limit_ms = 1000\nstartup_ms = 0")
    assert result.exit_code == 1
    assert "printed something, but no answer" in result.output
    assert textwrap.indent(printed, "  ") in result.output
    assert rule in result.output


@pytest.mark.parametrize("answer", ["", """echo '{"id": "1-1"}' >&2;"""], ids=["none", "stderr"])
@pytest.mark.slow
def test_a_bot_whose_output_stays_empty_is_told_to_print_there_and_flush(check, answer):
    script = f"read request; {answer} read next"
    result = check("sh", "-c", script, rules="time_limit_ms = 1000\nstartup_ms = 0")
    assert all(said in result.output for said in ("No answer came", "standard output", "flush"))


def test_a_bot_may_print_the_request_before_its_answer(check):
    assert check(*python(f"print(line); {ANSWER}")).exit_code == 0


def test_an_answer_may_be_the_request_with_an_action_added(check):
    assert check(*python("print(json.dumps(request | answer))")).exit_code == 0


def test_what_a_bot_says_on_being_stopped_is_set_apart_from_its_fault(check):
    script = """trap '' TERM; read request; echo '{"id": "1-1"}'; read next || echo EOFError >&2"""
    assert "It went on to print:\n  EOFError" in check("sh", "-c", script).output


def test_a_url_is_checked_in_the_same_way(check, server, dead_url):
    assert check(f"{server.url}/good").exit_code == 0
    assert "KeyError: 'rows'" in check(f"{server.url}/error").output
    assert "If it raised an error" in check(f"{server.url}/hang-up").output
    assert "speak https" in check(server.url.replace("http", "https")).output
    assert "Is the server running" in check(dead_url).output
    assert "must begin with http://" in check(dead_url.removeprefix("http://")).output


def test_rules_that_come_after_the_bot_draw_a_warning():
    result = CliRunner().invoke(main, ["check-bot", "false", "--rules", "rules.toml"])
    assert "--rules goes to the bot" in result.stderr


def test_a_program_that_is_not_there_is_named(check):
    assert '"bot.py" did not start' in check("bot.py").output


def test_a_script_without_its_interpreter_is_told_which_it_needs(check, tmp_path):
    (tmp_path / "bot.py").touch()
    assert "Put python3 before a script" in check("bot.py").output


@pytest.mark.parametrize("as_function", [True, False], ids=["function", "command"])
@pytest.mark.parametrize(
    ("file", "uses", "clash"),
    [
        ("random.py", "import random; random.choice", "random"),
        ("bots/random.py", "from random import choice", "random"),
        ("numpy.py", "import numpy.linalg", "numpy"),
        ("bot.py", "import random; random.choice", "random"),
        ("bot.py", "import bot; bot.typo", None),
    ],
    ids=["itself", "in a folder", "installed", "a neighbour", "no clash"],
)
def test_a_file_that_is_named_like_a_module_is_told_to_be_the_cause(
    check, tmp_path, file, uses, clash, as_function
):
    (tmp_path / "bots").mkdir()
    if file == "bot.py":
        (tmp_path / "random.py").write_text("def choose(request): pass")
    (tmp_path / file).write_text(f"{uses}\ndef choose(request): pass")
    output = (check(f"{file}:choose") if as_function else check(sys.executable, file)).output
    assert "made a fault (missing)" in output
    told = re.findall(r"(\w+)\.py has the same name as Python's module \1\. Rename", output)
    assert told == ([clash] if clash else [])


@pytest.mark.parametrize("name", ["json", "traceback", "ast", "types", "time", "select", "signal"])
@pytest.mark.parametrize("form", ["{}.py:choose", "{}:choose", "python {}.py"])
@pytest.mark.slow
def test_a_bot_named_like_a_module_of_its_hosts_works_or_is_told_why_not(
    check, tmp_path, name, form
):
    function = 'def choose(request): return request["view"]["legal_actions"][0]'
    is_command = form.startswith("python")
    (tmp_path / f"{name}.py").write_text(f"{LOOP}    {ANSWER}" if is_command else function)
    result = check(*[sys.executable, f"{name}.py"] if is_command else [form.format(name)])
    assert result.exit_code == 0 or f"{name}.py has the same name as" in result.output
