"""The tournament file."""

import os

import pytest

from hornref.runner.config.tournament_file import read_config
from hornref.runner.errors import RunError
from tests.runner.harness import try_to_run

TOP = 'game = "hornochsen"\n'
TWO = '[[entrants]]\nname = "Zoë"\nbot = "random"\n[[entrants]]\nname = "b"\nbot = "greedy"\n'
THIRD = TOP + TWO + '[[entrants]]\nname = "c"\n'


@pytest.fixture
def read(tmp_path):
    def reading(content):
        path = tmp_path / "t.toml"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_config(path)

    return reading


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (TWO, "game is required"),
        (TOP, "entrants is required"),
        ('game = "hornoksen"\n' + TWO, 'Did you mean "hornochsen"?'),
        ('game = "rhino_hero"\n' + TWO, "bots cannot play out"),
        (TOP + "heat = 3\n" + TWO, '"heat" is not a known key here. Did you mean "heats"?'),
        (TOP + "heats = 0\n" + TWO, "heats must be a whole number from 1 to 1000, not 0"),
        (TOP + 'deals = "5"\n' + TWO, "deals must be a whole number"),
        (TOP + "time_limit_ms = 0.5\n" + TWO, "time_limit_ms must be a whole number"),
        (TOP + "time_limit_ms = nan\n" + TWO, "time_limit_ms must be a whole number"),
        (TOP + "table_size = 11\n" + TWO, "from 2 to 10, not 11"),
        (TOP + "seed = 2026-01-05\n" + TWO, "seed must be a string"),
        (TOP + 'pairing = "Swiss"\n' + TWO, 'Did you mean "swiss"?'),
        (TOP + 'tiebreaks = ["wins", "luck"]\n' + TWO, "item 2 of tiebreaks must be"),
        (TOP + "points = {4 = [3, 2, 1, 0]}\n" + TWO, "no entry for the tables of 2"),
        (TOP + "points = {2 = [3]}\n" + TWO, "points.2 must have 2 or more"),
        (TOP + 'language = "German"\n' + TWO, 'language must be "en", "de", "fr" or "ja"'),
        (TOP + TWO + 'language = "de"', '"language" is not a known key here. Move it to the top'),
        (TOP + 'env = ["HOME"]\n' + TWO, '"env" is not a known key here. Move it below'),
        (THIRD + 'bot = "random"\nenv = ["HOME"]', "env is of use only with a command"),
        (THIRD + 'url = "http://127.0.0.1"\nenv = ["HOME"]', "env is of use only with a command"),
        (TOP + "rounds = 2\n" + TWO, '"rounds" is not a known key here'),
        (TOP + "options = 2\n" + TWO, "options must be an object"),
        (TOP + "[options]\nround = 2\n" + TWO, 'options/round is not a known key. Did you mean "r'),
        (TOP + "[options]\ndraft = true\n" + TWO, "options/draft needs"),
        (TOP + "[options]\nheats = 2\n" + TWO, "options/heats is not a known key"),
        (TOP + TWO + "seed = 1\n", 'Entrant 2 ("b"): "seed" is not a known key here. Move it'),
        (TOP + 'entrants = ["a", "b"]\n', "each begun by a line [[entrants]]"),
        (TOP + '[[entrants]]\nname = "a"\nbot = "random"', "2 to 1000 entrants, not 1"),
        ("table_size = 2\n" + THIRD + 'bot = "random"', "alone at a table"),
        (TOP + TWO + TWO, 'Entrant 4 ("b"): name is that of entrant 2 too'),
        (TOP + TWO + '[[entrants]]\nbot = "random"', "Entrant 3: name is required"),
        (THIRD, "one of python, command, url or bot is required."),
        (THIRD + 'bot = "random"\nurl = "http://127.0.0.1"', "not url and bot"),
        (THIRD + 'bot = "expret"', 'Did you mean "expert"?'),
        (THIRD + 'bot = "random"\ncwd = "."', "cwd is of use only with a command"),
        (THIRD + 'command = "python3 bot.py"', 'command must be a list, not "python3 bot.py"'),
        (THIRD + 'python = "bot.py"', 'must name a function, as in "bot.py:choose"'),
        (THIRD + 'python = "bot.py:choose()"', "must name a function"),
        (THIRD + 'python = "bots/ann:choose"', "must name a function"),
        (THIRD.replace('"c"', '" "') + 'bot = "random"', 'The name " " is blank'),
        (THIRD.replace('"c"', '"\u00a0\u200b"') + 'bot = "random"', "is blank"),
        (THIRD + "command = []", "1 or more items"),
        (THIRD + 'command = ["bot", 3]', "item 2 of command must be a string"),
        (THIRD + 'command = ["a\\u0000"]', "no NUL"),
        (THIRD + 'command = ["bot"]\ncwd = "nowhere"', "cwd names no folder"),
        (THIRD + 'url = "127.0.0.1:9000"', "must begin with http:// or https://"),
        (THIRD + 'url = "http://127.0.0.1:99999"', "host or port"),
        (THIRD + 'url = "http:///move"', "host or port"),
        (THIRD + 'url = "http://127.0.0.1:0"', "host or port"),
        (THIRD + 'url = "http://127.0.0.1:port"', "host or port"),
        (THIRD + 'url = "http://a b/"', "host or port"),
        (THIRD + 'url = "http://xn--/"', "host or port"),
        (THIRD + "bot = random", 'line 10, column 7). The line is "bot = random".'),
        (THIRD + "bot = \u201crandom\u201d", 'The line is "bot = \u201crandom\u201d"'),
        (THIRD + 'cwd = "C:\\bots"\ncommand = ["C:\\x"]', "is not TOML: Unescaped"),
        (TOP + "duplicate = True\n", 'The line is "duplicate = True"'),
        (TOP + "[entrants]\n[entrants]\n", "twice (at line 3"),
        ((TOP + TWO).encode("cp1252"), "Save it as UTF-8"),
        ("a = " + "[" * 5000, "nests too deeply"),
    ],
    ids=lambda value: repr(value[-25:]),
)
def test_a_mistake_is_named(read, text, said):
    with pytest.raises(RunError) as caught:
        read(text)
    assert said in str(caught.value)


def test_a_dexterity_game_is_the_only_mistake_whatever_the_bots(read):
    with pytest.raises(RunError, match="has 1 mistake:"):
        read('game = "rhino_hero"\n' + TWO)


def test_every_mistake_is_named_at_once_and_nothing_is_started(tmp_path):
    file = tmp_path / "t.toml"
    top = "heats = 0\ndeal = 2\npoints = {4 = [3, 2, 1, 0]}\noptions = {rounds = 0}\n"
    file.write_text(top + THIRD.replace("greedy", "gredy") + 'url = "ftp://u:secret@127.0.0.1"')
    done = try_to_run(file)
    assert done.returncode == 1
    assert "has 6 mistakes" in done.stderr
    assert "secret" not in done.stderr
    assert not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    "save",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "\r"),
        lambda text: "# our class\nheats = 1\n" + text.replace("\n", "  \n\n\t") + "[options]",
    ],
)
def test_a_file_means_the_same_however_it_is_saved(read, save):
    assert read(save(TOP + TWO)) == read(TOP + TWO)


def test_a_command_runs_in_the_files_folder_or_in_cwd(read, tmp_path):
    (tmp_path / "ann").mkdir()
    assert read(THIRD + 'command = ["sh"]').entrants["c"].folder == tmp_path
    assert read(THIRD + 'command = ["sh"]\ncwd = "ann"').entrants["c"].folder == tmp_path / "ann"


@pytest.mark.parametrize(
    ("text", "jobs", "said"),
    [
        (THIRD + 'command = ["./absent"]', 1, '"c" is likely to forfeit every game. There is no'),
        (THIRD + 'python = "bto.py:choose"', 1, 'There is no file "bto.py"'),
        (THIRD + 'command = ["sh"]', 100_000, "bots share cores"),
        (
            "duplicate = true\n" + THIRD + 'bot = "random"\n' + TWO.replace('e = "', 'e = "2'),
            1,
            "larger",
        ),
        (THIRD.replace('"c"', '"zoe "') + 'bot = "random"', 1, '"Zoë" and "zoe " look alike'),
    ],
    ids=["program", "function", "jobs", "duplicate", "names"],
)
def test_what_may_not_be_meant_draws_a_warning(read, text, jobs, said):
    (warning,) = read(text).warnings(jobs)
    assert said in warning


@pytest.mark.parametrize(
    ("command", "content", "mode", "said"),
    [
        (["./bot.sh"], "#!/bin/sh\r\ncat\r\n", 0o755, "has Windows line ends"),
        (["./bot.sh"], "cat\n", 0o755, "must begin with a line such as #!/bin/sh"),
        (["./bot.sh"], "#!/no/python -u\n", 0o755, 'names "/no/python", which is not here'),
        (["./bot.sh"], "#!/bin/sh\n", 0o644, "chmod +x"),
        (["bot.sh"], "#!/bin/sh\n", 0o755, 'as "./bot"'),
        (["sh bot.sh"], "", 0o644, "Give each word by itself"),
        (["sh", "bto.sh"], "", 0o644, 'There is no file "bto.sh"'),
        (["sh", "bot.sh"], "", 0o644, None),
        (["./bot.sh", "--log", "new.js"], "#! /usr/bin/env sh\n", 0o755, None),
    ],
)
def test_a_command_that_will_not_start_draws_a_warning_with_the_fix(
    read, tmp_path, command, content, mode, said
):
    (tmp_path / "bot.sh").write_bytes(content.encode())
    (tmp_path / "bot.sh").chmod(mode)
    warnings = read(f"{THIRD}command = {command}").warnings(1)
    assert [said in warning for warning in warnings] == ([True] if said else [])


def test_a_tilde_stands_for_the_home_folder(read, tmp_path, monkeypatch):
    home = tmp_path / "home"
    home.mkdir()
    monkeypatch.setenv("HOME", str(home))
    for name in ("bot", "a"):
        (home / name).touch()
    command = read(THIRD + 'command = ["~/bot", "~/a", "./b", "c~"]\ncwd = "~"').entrants["c"]
    assert command.arguments == (f"{home}/bot", f"{home}/a", "./b", "c~")
    assert command.folder == home
    assert read(THIRD + 'python = "~/bot.py:choose"').entrants["c"].where == f"{home}/bot.py"


def test_a_tilde_that_leads_to_nothing_here_is_left_to_the_program(read, monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    command = read(THIRD + 'command = ["ssh", "lab", "~/bot"]').entrants["c"]
    assert command.arguments == ("ssh", "lab", "~/bot")


def test_the_warning_about_cores_goes_by_the_processs_own_limits(read, monkeypatch):
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0}, raising=False)
    (warning,) = read(THIRD + 'command = ["sh"]').warnings(2)
    assert "With 2 jobs on 1 core," in warning
