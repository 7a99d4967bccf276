"""Tournament files, real bots for them, and ways to look at what a run has left."""

import json
import os
import signal
import subprocess
import sys
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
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


def write_file(folder, entrants, **settings):
    """An entrant is a command's list of words, a URL, or the name of a built-in bot."""
    settings = {"game": "hornochsen", "seed": "test", "time_limit_ms": GENEROUS_MS, **settings}
    lines = [f"{key} = {_toml(value)}" for key, value in settings.items() if value is not None]
    for name, bot in entrants.items():
        kind = "command" if isinstance(bot, list) else "url" if "://" in bot else "bot"
        lines += ["[[entrants]]", f"name = {_toml(name)}", f"{kind} = {_toml(bot)}"]
    path = folder / "tournament.toml"
    path.write_text("\n".join(lines) + "\n", encoding="utf-8")
    return path


def _toml(value):
    if isinstance(value, dict):
        return "{" + ", ".join(f"{key} = {_toml(member)}" for key, member in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False)


def randoms(count):
    return {f"random {number}": "random" for number in range(1, count + 1)}


def attempt(file, *flags, out="out", **options):
    """Runs in the file's folder, as do its jobs and bots, which is how `survivors` knows them."""
    arguments = ["tournament", file, "--out", out, *flags]
    return run_hornref(*arguments, cwd=file.parent, encoding="utf-8", **options)


def run(file, *flags, out="out", **options):
    """The folder of a run that must succeed, and leave no process."""
    done = attempt(file, *flags, out=out, **options)
    assert done.returncode == 0, done.stderr
    assert "Traceback" not in done.stderr
    assert survivors(file.parent) == []
    return file.parent / out


@contextmanager
def started(file, *flags, out="out"):
    command = [*HORNREF, "tournament", str(file), "--out", out, *map(str, flags)]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8"}
    # Started in the background by a shell, pytest would hand down an ignored SIGINT.
    heed = {"preexec_fn": lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)}
    with subprocess.Popen(
        command, cwd=file.parent, start_new_session=True, **pipes, **heed
    ) as process:
        try:
            yield process
        finally:
            process.kill()


def survivors(folder):
    """The processes that work in this test's own folder."""
    here = str(folder.resolve())
    return [
        process
        for process in psutil.process_iter(["cwd"])
        if process.info["cwd"] == here and process.pid != os.getpid()
    ]


def records(out):
    return [json.loads(line) for line in (out / "games.jsonl").read_bytes().splitlines()]


def standings(out):
    lines = json.loads((out / "standings.json").read_bytes())["standings"]
    return {line["name"]: line for line in lines}


class _Handler(BaseHTTPRequestHandler):
    """The last part of the path says how to behave."""

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.seen.append((self.path, dict(self.headers), request))
        answer = {"id": request["id"], "action": request["view"]["legal_actions"][-1]}
        with suppress(OSError):
            self._act(self.path.partition("?")[0].rpartition("/")[2], answer)

    def _act(self, part, answer):
        body, ok = json.dumps(answer).encode(), b"HTTP/1.1 200 OK\r\n"
        chunked = ok + b"Transfer-Encoding: chunked\r\n\r\n"
        whole = {
            "good": ok + b"Content-Length: %d\r\n\r\n%b" % (len(body), body),
            "chunked": chunked + b"%x\r\n%b\r\n0\r\n\r\n" % (len(body), body),
            "no-id": ok + b"\r\n" + json.dumps({"action": answer["action"]}).encode(),
            "wrong-id": ok + b"\r\n" + json.dumps({**answer, "id": "other"}).encode(),
            "html": ok + b"\r\n<html>Welcome</html>",
            "error": b"HTTP/1.1 500 Oops\r\n\r\nKeyError: 'rows'",
            "redirect": b"HTTP/1.1 307 Moved\r\nLocation: /good\r\n\r\n",
            "cut-short": ok + b"Content-Length: 9999\r\n\r\n" + body,
            "not-http": b"SSH-2.0-OpenSSH\r\n\r\n",
            "hang-up": b"",
        }
        # What comes first, what is then repeated for ever, and the seconds between.
        endless = {
            "hang": (b"", b"", 1),
            "trickle-headers": (ok + b"X-Slow: ", b"x", 0.01),
            "trickle-body": (ok + b"\r\n", b" ", 0.01),
            "continue": (b"", b"HTTP/1.1 100 Continue\r\n\r\n" * 100, 0),
            "flood-headers": (ok, b"X-More: x\r\n" * 1000, 0),
            "flood-body": (ok + b"\r\n", b" " * 10_000, 0),
        }
        if part in whole:
            self.wfile.write(whole[part])
            return
        start, again, pause = endless[part]
        self.wfile.write(start)
        while not self.server.closing.wait(pause):
            self.wfile.write(again)


@contextmanager
def bot_server(tls=None):
    """A real server on loopback. `seen` has each request's path, headers and body."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        if tls:
            server.socket = tls.wrap_socket(server.socket, server_side=True)
        server.seen, server.closing = [], threading.Event()
        server.url = f"{'https' if tls else 'http'}://127.0.0.1:{server.server_port}"
        thread = threading.Thread(target=server.serve_forever, args=[0.02])
        thread.start()
        try:
            yield server
        finally:
            server.closing.set()
            server.shutdown()
            thread.join()
