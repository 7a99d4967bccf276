"""Runs one bot's command, and outlives it: `python supervisor.py SOCKET PROGRAM [ARGUMENT...]`.

The runner can be killed with no chance to clean up, so the cleaning is done here. When the
command ends, or the runner's end of the socket closes for whatever reason, the supervisor kills
everything that the command started.

It says one line on the socket at the start, "started PID" or "failed ERRNO", and one when all is
over, "ended STATUS". It runs once for each start of a bot, so it imports as little as it can.
"""

import ctypes
import os
import select
import signal
import sys
import time

_PR_SET_CHILD_SUBREAPER = 36
_GRACE = 0.25
"""Seconds for a command to end by itself once its input has closed, and again after SIGTERM."""
_KILLING_TIMEOUT = 3.0
"""Seconds to go on killing. A process of another user cannot be killed at all."""


class _Supervisor:
    def __init__(self, leader: int, alarms: int) -> None:
        self.leader, self.alarms = leader, alarms
        self.status: int | None = None

    def wait(self, runner: int) -> None:
        """Until the command ends or the runner lets go."""
        while self.reap() and self.status is None:
            if runner in select.select([runner, self.alarms], [], [])[0]:
                return
            os.read(self.alarms, 4096)

    def end_everything(self) -> None:
        for polite in (signal.SIGCONT, signal.SIGTERM):
            if self.status is None:
                _send(-self.leader, polite)
                deadline = time.monotonic() + _GRACE
                while self.reap() and self.status is None and self.nap(deadline):
                    pass
        _send(-self.leader, signal.SIGKILL)
        # Each one killed leaves its own children to the supervisor, wherever they have moved.
        deadline = time.monotonic() + _KILLING_TIMEOUT
        while self.reap() and time.monotonic() < deadline:
            for child in _children():
                _send(-child, signal.SIGKILL)
                _send(child, signal.SIGKILL)
            self.nap(time.monotonic() + 0.02)

    def reap(self) -> bool:
        """Whether any child is left."""
        try:
            while (ended := os.waitpid(-1, os.WNOHANG))[0]:
                if ended[0] == self.leader:
                    self.status = os.waitstatus_to_exitcode(ended[1])
        except ChildProcessError:
            return False
        return True

    def nap(self, deadline: float) -> bool:
        """Sleep until a child changes. False if the deadline came first."""
        left = deadline - time.monotonic()
        return left > 0 and bool(
            select.select([self.alarms], [], [], left)[0] and os.read(self.alarms, 4096)
        )


def _children() -> list[int]:
    if sys.platform != "linux":
        return []
    found = []
    for entry in filter(str.isdigit, os.listdir("/proc")):  # noqa: PTH208
        try:
            with open(f"/proc/{entry}/stat", "rb") as stat:  # noqa: PTH123
                after_the_name = stat.read().rpartition(b")")[2].split()
        except OSError:
            continue
        if after_the_name[1:2] == [b"%d" % os.getpid()]:
            found.append(int(entry))
    return found


def _send(target: int, number: int) -> None:
    try:  # noqa: SIM105
        os.kill(target, number)
    except OSError:
        pass


def _say(runner: int, word: str, number: int | None) -> None:
    try:  # noqa: SIM105
        os.write(runner, f"{word} {number or 0}\n".encode())
    except OSError:
        pass


def main(runner: int, command: list[str]) -> None:
    os.set_inheritable(runner, False)
    if sys.platform == "linux":
        # Orphans come to the supervisor and not to init, so that a daemon cannot slip away.
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, ctypes.c_ulong(1), 0, 0, 0)
    alarms, ring = os.pipe()
    os.set_blocking(ring, False)
    signal.set_wakeup_fd(ring, warn_on_full_buffer=False)
    # The supervisor takes its orders from the socket alone. Handlers, unlike SIG_IGN, end at exec.
    for number in (signal.SIGCHLD, signal.SIGTERM, signal.SIGINT, signal.SIGHUP):
        signal.signal(number, lambda *_: None)
    try:
        leader = os.posix_spawnp(
            command[0], command, os.environ, setpgroup=0, setsigdef=(signal.SIGPIPE, signal.SIGXFSZ)
        )
    except OSError as error:
        _say(runner, "failed", error.errno)
        return
    # Only the command holds its pipes, so the runner sees at once when it closes them.
    for pipe in (0, 1, 2):
        os.close(pipe)
    _say(runner, "started", leader)
    supervisor = _Supervisor(leader, alarms)
    supervisor.wait(runner)
    supervisor.end_everything()
    _say(runner, "ended", supervisor.status)


if __name__ == "__main__":
    main(int(sys.argv[1]), sys.argv[2:])
    os._exit(0)
