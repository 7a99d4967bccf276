"""A hall of phones at one address gets through nginx and the table, with their default limits."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from benchmarks.hall import Hall, Player, allow_a_halls_connections
from benchmarks.phones import Phone
from tests.deploy.nginx import TABLE, nginx
from tests.support.programs import DEADLINE, running

pytestmark = pytest.mark.slow

# A busy machine may be slow. The limits are as they are shipped.
PATIENT = {
    "proxy_connect_timeout 1s": f"proxy_connect_timeout {DEADLINE}s",
    "proxy_read_timeout 15s": f"proxy_read_timeout {DEADLINE}s",
}


def in_a_loop(coroutine):
    # Once any test has had a browser, Playwright's own loop occupies the main thread.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, coroutine).result()


@pytest.fixture(scope="module")
def stack(tmp_path_factory):
    allow_a_halls_connections()
    db = tmp_path_factory.mktemp("hall") / "table.db"
    with (
        running("table", "--db", db, "--trusted-proxies", 1) as table,
        nginx({"table": table.port}, changes=PATIENT) as proxy,
    ):
        yield table, proxy


def test_500_phones_load_the_page_join_and_open_their_games_without_a_refusal(stack):
    table, proxy = stack

    async def evening():
        async with asyncio.timeout(2 * DEADLINE), asyncio.TaskGroup() as tasks:
            with closing(Hall(proxy.ports[TABLE], tasks, size=500)) as hall:
                await hall.create()
                await hall.everyone(Player.join, within=2)
                files = hall.fetched("files")
                await hall.everyone(Player.open_link, within=2)
                assert hall.fetched("files") == files
                await hall.start_heat()
                await hall.everyone(Player.sit_down, within=2)

    in_a_loop(evening())
    assert '"status":"429"' not in proxy.log
    assert "Traceback" not in table.log


@pytest.mark.parametrize("path", ["/t/none", "/g/none"])
def test_the_benchmarks_phone_fetches_every_file_that_a_browser_does(stack, browser, path):
    _, proxy = stack
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(proxy.url(TABLE) + path)
        page.get_by_role("link", name="Go to the front page").wait_for()
        names = page.evaluate("performance.getEntriesByType('resource').map(({ name }) => name)")
    files = {name.removeprefix(proxy.url(TABLE)) for name in names if "/static/" in name}

    async def visit():
        with closing(Phone(proxy.ports[TABLE])) as phone:
            await phone.visit(path)
            return set(phone.cache)

    assert len(files) > 20
    assert files <= in_a_loop(visit())
