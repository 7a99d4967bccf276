import pytest

from tests.table.page.pages import Tabs
from tests.table.people import open_table
from tests.table.push_service import push_service


@pytest.fixture(scope="session")
def table(tmp_path_factory):
    """`hornref table`, on a real gunicorn. Nothing that a test does may crash a request."""
    with open_table(tmp_path_factory.mktemp("table") / "table.db") as server:
        yield server
        assert "Traceback" not in server.log


@pytest.fixture(scope="session")
def pushes(tmp_path_factory):
    with push_service(tmp_path_factory.mktemp("pushes")) as service:
        yield service


@pytest.fixture(scope="session")
def impatient(tmp_path_factory, pushes):
    """A table that waits 0.6 seconds for a player, and may push to the service on loopback."""
    db = tmp_path_factory.mktemp("table") / "table.db"
    flags = ["--patience", 0.6, "--push-service", pushes.host]
    with open_table(db, *flags, env={"SSL_CERT_FILE": str(pushes.certificate)}) as server:
        server.db = db
        yield server
        assert "Traceback" not in server.log


@pytest.fixture
def db(tmp_path):
    return tmp_path / "table.db"


@pytest.fixture
def tabs(browser):
    with Tabs(browser) as opened:
        yield opened
