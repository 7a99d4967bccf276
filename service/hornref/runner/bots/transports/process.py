"""One run of a bot's command, under a supervisor that leaves nothing of it behind."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from hornref.runner.bots.entrants import Command

_SUPERVISOR = [sys.executable, "-I", "-S", str(Path(__file__).with_name("supervisor.py"))]
_SUPERVISOR_TIMEOUT = 30
"""Seconds. The supervisor needs a few milliseconds, unless it has been stopped."""

# The environment variables that every bot gets. Any other may hold a secret.
_PASSED_ON = (
    *("PATH", "HOME", "USER", "LOGNAME", "TMPDIR", "TZ", "LANG", "LC_ALL", "LC_CTYPE"),
    *("LD_LIBRARY_PATH", "VIRTUAL_ENV", "JAVA_HOME", "DOTNET_ROOT"),
)


def _environment() -> dict[str, str]:
    passed = {name: os.environ[name] for name in _PASSED_ON if name in os.environ}
    return {**passed, "PYTHONUNBUFFERED": "1"}


class Process:
    """Raises OSError if the command cannot start. Its three pipes never block."""

    def __init__(self, command: Command) -> None:
        self._socket, supervisors_end = socket.socketpair()
        try:
            self._supervisor = subprocess.Popen(
                [*_SUPERVISOR, str(supervisors_end.fileno()), *command.arguments],
                cwd=command.folder,
                env=_environment() | command.passed_on() | dict(command.variables),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                bufsize=0,
                pass_fds=[supervisors_end.fileno()],
                start_new_session=True,
            )
        except OSError:
            self._socket.close()
            raise
        finally:
            supervisors_end.close()
        assert self._supervisor.stdin and self._supervisor.stdout and self._supervisor.stderr  # noqa: PT018
        self._pipes = (self._supervisor.stdin, self._supervisor.stdout, self._supervisor.stderr)
        self.stdin, self.stdout, self.stderr = (pipe.fileno() for pipe in self._pipes)
        for pipe in self._pipes:
            os.set_blocking(pipe.fileno(), False)
        self._socket.settimeout(_SUPERVISOR_TIMEOUT)
        self._group = 0
        try:
            word, number = self._read_report()
        except KeyboardInterrupt:
            # The caller never gets this process, and so cannot wait for its end.
            self.hang_up()
            with suppress(subprocess.TimeoutExpired):
                self._supervisor.wait(_SUPERVISOR_TIMEOUT)
            self.close()
            raise
        if word != "started":
            self.close()
            raise OSError(number, os.strerror(number) if number else "it ended at once")
        self._group = number

    def pause(self) -> None:
        self._signal(signal.SIGSTOP)

    def resume(self) -> None:
        self._signal(signal.SIGCONT)

    def hang_up(self) -> None:
        """Have the supervisor end it all, without waiting for that."""
        self._pipes[0].close()
        with suppress(OSError):
            self._socket.shutdown(socket.SHUT_WR)

    def end(self) -> int | None:
        """Returns, once nothing of it runs, the exit status, or minus the signal that ended it."""
        self.hang_up()
        word, status = self._read_report()
        if word != "ended":
            self._signal(signal.SIGKILL)
        self._group = 0
        return status if word == "ended" else None

    def close(self) -> None:
        with self._socket, self._supervisor:
            self._supervisor.kill()

    def _signal(self, number: int) -> None:
        if self._group:
            with suppress(OSError):
                os.killpg(self._group, number)

    def _read_report(self) -> tuple[str, int]:
        """The supervisor's next line, or ("", 0) if it is gone."""
        try:
            with self._socket.makefile("rb", buffering=0) as lines:
                word, number = lines.readline().split()
        except (OSError, ValueError):
            return "", 0
        return word.decode(), int(number)
