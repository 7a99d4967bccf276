import json
import os

import pytest

import hornref
from tests.support.programs import run_hornref
from tests.wire.samples import TURN, changed, refusal

TEXT = json.dumps(TURN, indent=2, ensure_ascii=False)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_from_a_windows_editor_gives_the_resolution(tmp_path, encoding):
    path = tmp_path / "my turn.json"
    path.write_text(TEXT, encoding=encoding, newline="\r\n")
    ended = run_hornref("resolve", path)
    assert (ended.returncode, ended.stderr) == (0, b"")
    assert json.loads(ended.stdout) == hornref.resolve(TURN)


def test_a_dash_reads_standard_input_and_the_output_is_utf_8_on_any_terminal():
    env = {**os.environ, "PYTHONIOENCODING": "ascii"}
    ended = run_hornref("resolve", "-", input=TEXT.encode(), env=env)
    assert '"Jürgen"' in ended.stdout.decode()


def test_a_refusal_prints_the_problem_and_exits_with_1():
    request = changed(TURN, "/actions/0/card", 31)
    ended = run_hornref("resolve", "-", input=json.dumps(request).encode())
    assert (ended.returncode, ended.stderr) == (1, b"Error: ann does not hold card 31.\n")
    assert json.loads(ended.stdout) == refusal(request)


def test_a_missing_file_is_named(tmp_path):
    ended = run_hornref("resolve", tmp_path / "absent.json", text=True)
    assert ended.returncode == 2
    assert "absent.json': No such file" in ended.stderr


def test_a_misspelt_command_is_named():
    ended = run_hornref("reslove", text=True)
    assert ended.returncode == 2
    assert "No such command 'reslove'" in ended.stderr
