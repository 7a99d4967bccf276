"""Entrants that are Python functions."""

import pytest
from click.testing import CliRunner

from hornref.cli import main
from hornref.runner.bots.entrants import Command, Function
from hornref.runner.bots.starting import obstacle
from hornref.runner.bots.transports import connect
from tests.runner.bots.asking import LAST, SHORT_MS, fault_of, request
from tests.runner.harness import leftover_processes, records, run, standings, write_tournament

GOOD = "def choose(request):\n    return request['view']['legal_actions'][-1]\n"


@pytest.fixture
def function(tmp_path):
    started = []

    def starting(files, name="bot.py:choose"):
        for path, text in ({"bot.py": files} if isinstance(files, str) else files).items():
            (tmp_path / path).parent.mkdir(exist_ok=True)
            (tmp_path / path).write_text(text)
        started.append(connect(Function.parse(name, tmp_path), 0))
        return started[-1]

    yield starting
    for bot in started:
        bot.stop()
    assert leftover_processes(tmp_path) == []


def test_a_function_may_print_read_its_input_and_change_the_request(function):
    bot = function(
        "import json, os, sys\n"
        "print('loading', sys.stdin.read())\n"
        "def choose(request):\n"
        "    print(json.dumps({'id': request.pop('id'), 'action': 1}), end='')\n"
        "    os.write(1, b'from C')\n"
        "    return request['view']['legal_actions'].pop()\n"
    )
    assert [bot.ask(request(id=id)) for id in "ab"] == [{"id": id, "action": LAST} for id in "ab"]
    log = bot.transcript.take()
    assert (log.count("loading"), log.count("from C")) == (1, 2)


def test_an_action_may_hold_numpys_integers(function):
    bot = function(
        "import numpy\n"
        "def choose(request):\n"
        "    action = request['view']['legal_actions'][-1]\n"
        "    return {**action, 'card': numpy.array(request['view']['hand'], 'uint8').max()}\n"
    )
    assert bot.ask(request())["action"] == LAST


@pytest.mark.parametrize(
    ("files", "name"),
    [
        ({"my bots/a-1.py": "from url import choose", "my bots/url.py": GOOD}, "my bots/a-1.py"),
        ({"pack/__init__.py": "", "pack/a.py": "from .b import *", "pack/b.py": GOOD}, "pack.a"),
        ({"json.py": GOOD}, "json.py"),
        ({"bot.py": f"import pickle\n{GOOD}pickle.dumps(choose)"}, "bot.py"),
        ({"bot.py": f"{GOOD}if __name__ == '__main__': 1 / 0"}, "bot.py"),
        ({"lib/elsewhere.py": GOOD}, "elsewhere"),
    ],
    ids=["sibling", "package", "name of Python's", "pickle", "script", "PYTHONPATH"],
)
def test_a_function_is_found_as_python_would_find_it(function, monkeypatch, tmp_path, files, name):
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "lib"))
    assert function(files, f"{name}:choose").ask(request())["action"] == LAST


@pytest.mark.parametrize(
    ("text", "reason", "said"),
    [
        ("import torhc", "missing", "did not load. It said: ModuleNotFoundError: No module named"),
        ("def choose(request:", "missing", "SyntaxError"),
        ("def chose(request): pass", "missing", "no attribute 'choose'"),
        ("async def choose(request): pass", "illegal", "cannot hold: a coroutine"),
        ("def choose(view, history): pass", "missing", "missing 1 required positional"),
        ("choose = 3", "missing", "is not callable"),
        ("def choose(request): request['\\x1b']", "missing", "raised an error. It said: KeyError"),
        ("def choose(request): raise OSError('\\x1b\\ud800')", "missing", "OSError: \ufffd?"),
        ("def choose(request): exit(3)", "missing", "SystemExit: 3"),
        ("import os\ndef choose(request): os._exit(3)", "missing", "ended with status 3"),
        ("def choose(request): pass", "illegal", "returned None, not an action"),
        ("def choose(request): return 62", "illegal", "returned 62, not an action"),
        ("def choose(request): return {62}", "illegal", "JSON cannot hold: a set"),
        ("def choose(request): return {'card': 1e999}", "illegal", "JSON cannot hold"),
        ("def choose(request): return [request] * 99", "illegal", "far more than an action"),
    ],
)
def test_a_function_that_gives_no_action_is_at_fault_with_the_cause(function, text, reason, said):
    fault = fault_of(function(text), request())
    assert fault.reason == reason
    assert said in fault.detail


def test_a_function_goes_on_after_an_exception_whose_traceback_is_logged(function):
    bot = function(f"{GOOD}good, choose = choose, lambda r: good(r) if int(r['id']) else r['x']")
    fault_of(bot, request(id="0"))
    assert bot.ask(request(id="1"))["action"] == LAST
    log = bot.transcript.take()
    assert 'bot.py", line 3' in log
    assert "function_host" not in log


def test_a_function_is_held_to_the_clock(function):
    bot = function("def choose(request):\n    while True: pass")
    assert fault_of(bot, request(SHORT_MS)).hint == f"It had {SHORT_MS} ms."


@pytest.mark.parametrize(
    ("returned", "said"),
    [("{'card': 1}", 'has no "type"'), ("{'id': 1, 'action': {}}", 'has no "type"')],
)
def test_a_function_is_never_told_to_answer_as_a_command_does(function, returned, said):
    fault = fault_of(function(f"def choose(request): return {returned}"), request())
    assert said in fault.detail
    assert fault.hint == 'Return one of request["view"]["legal_actions"], whole.'


@pytest.mark.parametrize("word", ["bot.py", "bot.py:", "bot.py:choose"])
def test_a_function_that_is_given_as_a_command_is_shown_how_to_be_named(tmp_path, word):
    (tmp_path / "bot.py").write_text(GOOD)
    assert 'python = "bot.py:choose"' in obstacle(Command((word,), tmp_path))


@pytest.mark.slow
def test_a_function_plays_a_tournament_from_the_files_folder(tmp_path):
    (tmp_path / "bot.py").write_text(GOOD)
    out = run(write_tournament(tmp_path, {"file": "bot.py:choose", "module": "bot:choose"}))
    assert [line["faults"] for line in standings(out).values()] == [0, 0]
    actions = records(out)[0]["actions"]
    cards = [a["card"] for a in actions if a["player"] == "file" and "card" in a]
    assert cards == sorted(cards, reverse=True)


def test_check_bot_takes_a_function(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "bot.py").write_text("def choose(request):\n    return request['hand']")
    result = CliRunner().invoke(main, ["check-bot", "bot.py:choose"])
    assert result.exit_code == 1
    assert "KeyError: 'hand'" in result.output
    assert "return request['hand']" in result.output
