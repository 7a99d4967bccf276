import httpx
import pytest

from tests.support.programs import DEADLINE


@pytest.fixture
def http(referee):
    """A client of the real gunicorn."""
    with httpx.Client(base_url=referee.url, timeout=DEADLINE, trust_env=False) as client:
        yield client
