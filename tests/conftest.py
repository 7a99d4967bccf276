import pytest
from hypothesis import HealthCheck, Phase, settings

import hornref
from tests.support.programs import require_program, running

# The invariants are in no test module, and their failures should show values too.
pytest.register_assert_rewrite("tests.games", "tests.support.readme")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
# A longer hunt on fresh examples: make test ARGS="--hypothesis-profile=thorough"
settings.register_profile(
    "thorough", settings.get_profile("seeded"), derandomize=False, max_examples=2000
)
# For test_broken_rules.py, which asks only whether a test fails.
settings.register_profile(
    "unshrunk", settings.get_profile("seeded"), phases=[Phase.generate], report_multiple_bugs=False
)
settings.load_profile("seeded")

# No page under test, and no service of the browser's own, can look up another host.
CHROMIUM_FLAGS = [
    "--disable-quic",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
]


@pytest.fixture(scope="session")
def client():
    """The app, called in this process."""
    return hornref.create_app().test_client()


@pytest.fixture(scope="session")
def referee():
    """`hornref serve`, on a real gunicorn."""
    with running("serve", "--workers", 2) as server:
        yield server


@pytest.fixture(scope="module")
def browser():
    executable = require_program("chromium", "chromium-browser", "google-chrome")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=executable, args=CHROMIUM_FLAGS)
        yield chromium
        chromium.close()
