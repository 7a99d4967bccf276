"""Tournament files, real bots for them, and ways to look at what a run has left."""

import json
import os
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import psutil

from tests.support.programs import HORNREF, ROOT, run_hornref

EXAMPLE = ROOT / "examples" / "tournament"
GENEROUS_MS = 60_000
"""A time limit that no working bot misses, however loaded the machine."""


def scripted_bot(*arguments):
    return [
        sys.executable,
        "-S",
        str(Path(__file__).with_name("scripted_bot.py")),
        *map(str, arguments),
    ]


def write_tournament(folder, entrants, env=None, **settings):
    """An entrant is a command's list of words, a URL, a function, or the name of a built-in bot.

    `env` is by entrant.
    """
    settings = {"game": "hornochsen", "seed": "test", "time_limit_ms": GENEROUS_MS, **settings}
    lines = [f"{key} = {_toml(value)}" for key, value in settings.items() if value is not None]
    for name, bot in entrants.items():
        lines += ["[[entrants]]", f"name = {_toml(name)}", f"{_kind(bot)} = {_toml(bot)}"]
        if env and name in env:
            lines.append(f"env = {_toml(env[name])}")
    path = folder / "tournament.toml"
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def _kind(bot):
    if isinstance(bot, list):
        return "command"
    return "url" if "://" in bot else "python" if ":" in bot else "bot"


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_toml(member)}" for key, member in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)


def random_bots(count):
    return {f"random {number}": "random" for number in range(1, count + 1)}


def try_to_run(file, *flags, out="out", **options):
    """Runs in the file's folder, as do its jobs and bots, for `leftover_processes` to find."""
    arguments = ["tournament", file, "--out", out, *flags]
    return run_hornref(*arguments, cwd=file.parent, encoding="utf-8", **options)


def run(file, *flags, out="out", **options):
    """The folder of a run that must succeed, and leave no process."""
    done = try_to_run(file, *flags, out=out, **options)
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
    assert leftover_processes(file.parent) == []
    return file.parent / out


def run_in_background(file, *flags, out="out"):
    return in_background(file.parent, "tournament", file, "--out", out, *flags)


@contextmanager
def in_background(folder, *arguments):
    command = [*HORNREF, *map(str, arguments)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    # Started in the background by a shell, pytest would hand down an ignored SIGINT.
    default_sigint = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(
        command, cwd=folder, start_new_session=True, **pipes, **default_sigint
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def leftover_processes(folder):
    """The processes that work in this test's own folder.

    Python's resource tracker is not one: it is meant to end only after the process that it serves.
    A process that is exiting loses its command line before its folder, and runs no more code.
    """
    here = str(folder.resolve())
    return [
        process
        for process in psutil.process_iter(["cwd", "cmdline"])
        if process.info["cwd"] == here
        and process.pid != os.getpid()
        and process.info["cmdline"]
        and "resource_tracker" not in str(process.info["cmdline"])
    ]


def records(out):
    return [json.loads(line) for line in (out / "games.jsonl").read_bytes().splitlines()]


def standings(out):
    lines = json.loads((out / "standings.json").read_bytes())["standings"]
    return {line["name"]: line for line in lines}
