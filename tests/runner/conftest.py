import socket

import pytest

from tests.runner.bot_server import bot_server
from tests.runner.harness import leftover_processes
from tests.support.programs import kill_all


@pytest.fixture
def server():
    with bot_server() as running:
        yield running


@pytest.fixture
def dead_url():
    """A port that is ours, and on which nothing listens."""
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{held.getsockname()[1]}/move"


@pytest.fixture(autouse=True)
def _leave_no_process_even_on_failure(tmp_path):
    yield
    kill_all(leftover_processes(tmp_path))
