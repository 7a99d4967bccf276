import re
from contextlib import contextmanager
from threading import Thread
from urllib.parse import urljoin

import pytest
from werkzeug.exceptions import NotFound
from werkzeug.middleware.dispatcher import DispatcherMiddleware
from werkzeug.serving import make_server

from hornref.api.app import build_app
from hornref.api.settings import Settings
from hornref.wire.problems import PROBLEM_TYPES
from tests.api.raw_http import problem_in
from tests.deploy.nginx import REFEREE, nginx
from tests.support.programs import DEADLINE, running
from tests.support.spec import spec


@pytest.mark.parametrize("prefix", ["", "/referee"])
def test_the_root_leads_to_the_docs(client, prefix):
    answer = client.get("/")
    assert answer.status_code == 302
    assert urljoin(f"{prefix}/", answer.location) == f"{prefix}/docs"


@pytest.mark.parametrize("path", ["/docs", "/docs/", "/problems/too-large"])
def test_a_pages_links_stay_under_a_prefix_and_lead_somewhere(client, path):
    page = client.get(path).text
    base = urljoin(f"/referee{path}", "".join(re.findall(r'<base href="(.*?)"', page)))
    links = re.findall(r'<(?!base)[^>]*(?:href|src)="(?!data:)(.*?)"', page)
    assert links
    for link in links:
        prefix, _, rest = urljoin(base, link).partition("/referee")
        with client.get(rest) as answer:
            assert (prefix, rest[:1], answer.status_code) == ("", "/", 200), link


def test_healthz_says_ok(client):
    assert client.get("/healthz").json == {"status": "ok"}


@pytest.mark.parametrize(
    ("kind", "codes"),
    [
        ("malformed-request", "invalid_json invalid_field"),
        ("invalid-state", "duplicate_card missing_card invalid_row uneven_hands"),
        (
            "illegal-action",
            "unknown_player game_over wrong_step wrong_phase already_chosen not_awaited "
            "card_not_in_hand card_not_available row_not_allowed double_on_double invalid_deal",
        ),
        ("too-large", "limit_exceeded"),
    ],
)
def test_a_problems_page_lists_its_codes(client, kind, codes):
    page = client.get(f"/problems/{kind}")
    assert page.mimetype == "text/html"
    assert PROBLEM_TYPES[kind].title in page.text
    assert [code for code in codes.split() if f"<code>{code}</code>" not in page.text] == []


def test_an_illegal_actions_codes_are_listed_in_the_order_of_checking(client):
    listed = re.findall(r'<tr id="(\w+)"', client.get("/problems/illegal-action").text)
    order = "unknown_player game_over wrong_step wrong_phase already_chosen not_awaited"
    assert listed[:7] == [*order.split(), "card_not_in_hand"]


@pytest.mark.parametrize(
    ("path", "detail"),
    [
        ("/resolve/", 'There is nothing at "/resolve/". Did you mean "/resolve"?'),
        ("/health", 'Did you mean "/healthz"?'),
        ("/resolve//batch", 'Did you mean "/resolve/batch"?'),
        ("/problems/<b>", 'There is nothing at "/problems/<b>".'),
    ],
)
def test_an_unknown_path_is_a_404_that_offers_the_nearest(client, path, detail):
    problem = problem_in(client.get(path), 404)
    assert (problem["type"], problem["title"]) == ("about:blank", "Not Found")
    assert detail in problem["detail"]


@pytest.mark.parametrize(
    ("method", "path", "allowed"),
    [("GET", "/resolve", "OPTIONS, POST"), ("POST", "/games", "GET, HEAD, OPTIONS")],
)
def test_a_wrong_method_is_a_405_that_lists_the_right_ones(client, method, path, allowed):
    answer = client.open(path, method=method)
    assert problem_in(answer, 405)["type"] == "about:blank"
    assert answer.headers["Allow"] == allowed
    assert client.options(path).headers["Allow"] == allowed


@pytest.mark.parametrize("path", ["/docs/static/docs.js", "/docs/swagger/swagger-ui.css"])
def test_a_file_is_revalidated_by_its_etag_and_no_other_condition_can_fail(client, path):
    never = "Mon, 01 Jan 99999999999 00:00:00 GMT"
    for headers in (
        {"If-Modified-Since": never},
        {"If-Range": never, "Range": "bytes=0-1"},
        {"If-Match": '"another"'},
    ):
        with client.get(path, headers=headers) as answer:
            assert answer.status_code == 200
    with client.get(path, headers={"If-None-Match": answer.headers["ETag"]}) as again:
        assert again.status_code == 304


@contextmanager
def at_the_root(server):
    yield server.url


@contextmanager
def behind_nginx_that_strips_a_prefix(server):
    stripping = "location /referee/ {\n    proxy_pass http://referee/;"
    changes = {"location / {\n    proxy_pass http://referee;": stripping}
    with nginx({"referee-1": server.port, "referee-2": server.port}, changes=changes) as proxy:
        yield f"{proxy.url(REFEREE)}/referee"


@contextmanager
def mounted_with_script_name(server):
    app = DispatcherMiddleware(NotFound(), {"/referee": build_app(Settings(api_key="key"))})
    with make_server("127.0.0.1", 0, app, threaded=True) as mounted:
        Thread(target=mounted.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{mounted.port}/referee"
        mounted.shutdown()


@pytest.fixture(scope="module")
def guarded():
    with running("serve", "--workers", 1, env={"HORNREF_API_KEY": "key"}) as server:
        yield server


@pytest.mark.slow
@pytest.mark.parametrize(
    ("serving", "path"),
    [
        (at_the_root, "/docs/"),
        (behind_nginx_that_strips_a_prefix, "/"),
        (mounted_with_script_name, "/docs"),
    ],
)
def test_the_docs_try_an_action_with_the_key_and_need_no_internet(browser, guarded, serving, path):
    with serving(guarded) as url, browser.new_page() as page:
        page.set_default_timeout(DEADLINE * 1000)
        elsewhere, complaints = [], []

        def keep_on_loopback(route):
            if route.request.url.startswith(f"{url}/"):
                return route.continue_()
            elsewhere.append(route.request.url)
            return route.abort()

        page.route("**/*", keep_on_loopback)
        # What the content policy blocks never becomes a request, but it is reported here.
        page.on("console", lambda note: note.type == "error" and complaints.append(note.text))
        page.on("pageerror", complaints.append)

        page.goto(url + path)
        page.get_by_role("button", name="Authorize", exact=True).click()
        page.locator(".modal-ux input").fill("key")
        page.get_by_role("button", name="Apply credentials").click()
        page.locator(".modal-ux .btn-done").click()
        assert page.locator(".opblock").count() == len(spec()["paths"])

        page.get_by_text("Apply actions to a state").click()
        link = page.get_by_role("link", name="Illegal action")
        assert link.evaluate("link => link.href") == f"{url}/problems/illegal-action"
        assert page.url == f"{url}/docs#/Games/resolve"
        page.get_by_role("button", name="Try it out").click()
        page.locator(".opblock-section-request-body .examples-select select").select_option(
            "choose_row"
        )
        with page.expect_response(f"{url}/resolve") as sent:
            page.get_by_role("button", name="Execute").click()
        assert sent.value.request.headers["authorization"] == "Bearer key"
        assert "no_fit" in page.locator(".live-responses-table").inner_text()
        assert (elsewhere, complaints) == ([], [])
