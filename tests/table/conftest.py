import pytest

from tests.table.pages import Tabs
from tests.table.people import open_table


@pytest.fixture(scope="session")
def table(tmp_path_factory):
    """`hornref table`, on a real gunicorn. Nothing that a test does may crash a request."""
    with open_table(tmp_path_factory.mktemp("table") / "table.db") as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
def db(tmp_path):
    return tmp_path / "table.db"


@pytest.fixture
def tabs(browser):
    with Tabs(browser) as opened:
        yield opened
