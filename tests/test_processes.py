"""The pool of processes for bots, where the machine cannot give it its semaphores."""

import subprocess
import sys

import pytest

from tests.support.programs import DEADLINE, require_program

pytestmark = pytest.mark.slow

UNUSABLE = {
    "read-only": "mount -t tmpfs -o ro none /dev/shm",
    "full": "mount -t tmpfs -o size=4k none /dev/shm && head -c 4k /dev/zero > /dev/shm/full",
}
THE_TABLES_BOT = (
    "from hornref.table.live.bot_process import BotProcess; BotProcess().ask('random', {})"
)


@pytest.mark.parametrize("setup", UNUSABLE.values(), ids=UNUSABLE)
@pytest.mark.parametrize(
    ("arguments", "start"),
    [
        (["-m", "hornref", "compare", "greedy", "random"], "Error: "),
        (["-c", THE_TABLES_BOT], "hornref.table.live.bot_process.BotFailed: "),
    ],
    ids=["runner", "table"],
)
def test_an_unusable_dev_shm_is_named(setup, arguments, start):
    unshare = [require_program("unshare"), "--map-root-user", "--mount"]
    if subprocess.run([*unshare, "true"]).returncode:
        pytest.skip("needs a mount namespace, for a /dev/shm of its own")
    command = [*unshare, "sh", "-c", f'{setup} && exec "$@"', "sh", sys.executable, *arguments]
    run = subprocess.run(command, capture_output=True, text=True, timeout=DEADLINE)
    last_line = run.stderr.splitlines()[-1]
    assert last_line.startswith(start)
    assert "/dev/shm" in last_line
