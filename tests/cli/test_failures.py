"""What can go wrong in any command ends it with one line."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from hornref.cli import main
from hornref.referee import play
from tests.referee.recording import record_of
from tests.support.programs import DEADLINE, HORNREF, ROOT
from tests.wire.samples import TURN

ON_WINDOWS = """
import os, signal, sys
sys.modules.update(dict.fromkeys(["fcntl", "grp", "pwd", "resource", "termios"]))
del os.fork, os.killpg, os.setsid, signal.SIGHUP, signal.SIGKILL, signal.SIGQUIT, signal.SIGCHLD
from hornref.cli import main
main(prog_name="hornref")
"""
needs_linux = pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full and ulimit -v")


def run(*command, **options):
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True, **options}
    return subprocess.run(list(map(str, command)), timeout=DEADLINE, **options)


def invoke(*arguments, content, mib):
    return CliRunner().invoke(main, arguments, input=content, env={"HORNREF_MAX_FILE_MIB": mib})


@needs_linux
@pytest.mark.parametrize("command", ["resolve", "verify"])
def test_a_file_of_3_gb_is_refused_under_a_cap_of_600_mb(command, tmp_path):
    (huge := tmp_path / "huge").touch()
    os.truncate(huge, 3 * 10**9)
    ended = run("sh", "-c", 'ulimit -v 600000; exec "$@"', "-", *HORNREF, command, huge)
    (line,) = ended.stderr.splitlines()
    assert ended.returncode != 0
    assert "is larger than 16 MiB" in line
    assert "HORNREF_MAX_FILE_MIB" in line


@pytest.mark.parametrize("padding", [" ", "\n" + " " * 99])
@pytest.mark.parametrize(("command", "value"), [("resolve", TURN), ("verify", record_of())])
def test_the_variable_moves_the_limit(command, value, padding):
    content = json.dumps(value, indent=1) + padding * (2**20 // len(padding))
    assert "larger than 1 MiB" in invoke(command, "-", content=content, mib="1").stderr
    assert invoke(command, "-", content=content, mib="2").exit_code == 0
    assert "must be a number of MiB" in invoke(command, "-", content=content, mib="1G").stderr


def test_verify_limits_each_record_and_not_the_file():
    line = json.dumps(record_of()).ljust(2**19) + "\n"
    assert "12 valid" in invoke("verify", "-", content=line * 12, mib="1").stdout
    refused = invoke("verify", "-", content=line * 12 + "x" * 2**21, mib="1")
    assert refused.stderr.startswith("Error: The record on line 13 is larger than 1 MiB.")


def test_running_out_of_memory_is_one_line(monkeypatch):
    monkeypatch.setattr(play, "resolve", lambda request: bytearray(2**60))
    ended = invoke("resolve", "-", content="{}", mib="1")
    assert ended.exit_code == 1
    assert ended.stderr == "Error: There is not enough memory for this. Is it the right file?\n"


@needs_linux
@pytest.mark.parametrize("arguments", [["resolve", "-"], ["--version"]])
def test_output_to_a_full_disk_is_one_line(arguments):
    with Path("/dev/full").open("w") as full:
        ended = run(*HORNREF, *arguments, input=json.dumps(TURN), stdout=full)
    assert ended.returncode == 1
    assert ended.stderr == "Error: Cannot write the output. No space left on device.\n"


@pytest.mark.slow
@pytest.mark.parametrize("command", ["serve", "table"])
def test_on_a_simulated_windows_what_cannot_run_says_so(command, tmp_path):
    ended = run(sys.executable, "-c", ON_WINDOWS, command, cwd=tmp_path)
    assert (ended.returncode, ended.stderr) == (
        1,
        f"Error: hornref {command} needs Linux or macOS. On Windows, run it in WSL.\n",
    )
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
@pytest.mark.parametrize(
    "arguments",
    [["--help"], ["resolve", "-"], ["standings", ROOT / "examples/club/scores.csv"]],
    ids=lambda arguments: arguments[0],
)
def test_on_a_simulated_windows_the_rest_works(arguments):
    ended = run(sys.executable, "-c", ON_WINDOWS, *arguments, input=json.dumps(TURN))
    assert ended.returncode == 0, ended.stderr
