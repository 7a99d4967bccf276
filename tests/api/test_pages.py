import pytest

from hornref.wire.problems import PROBLEM_TYPES
from tests.api.raw_http import problem_in
from tests.support.programs import DEADLINE, running
from tests.support.spec import spec


def test_the_root_leads_to_the_docs(client):
    answer = client.get("/")
    assert (answer.status_code, answer.location) == (302, "/docs")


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


def test_the_docs_try_a_request_with_the_key_and_need_no_internet(browser):
    with running("serve", env={"HORNREF_API_KEY": "key"}) as server, browser.new_page() as page:
        page.set_default_timeout(DEADLINE * 1000)
        elsewhere, complaints = [], []

        def keep_on_loopback(route):
            if route.request.url.startswith(f"{server.url}/"):
                return route.continue_()
            elsewhere.append(route.request.url)
            return route.abort()

        page.route("**/*", keep_on_loopback)
        # What the content policy blocks never becomes a request, but it is reported here.
        page.on("console", lambda note: note.type == "error" and complaints.append(note.text))
        page.on("pageerror", complaints.append)

        page.goto(server.url)
        page.get_by_role("button", name="Authorize", exact=True).click()
        page.locator(".modal-ux input").fill("key")
        page.get_by_role("button", name="Apply credentials").click()
        page.locator(".modal-ux .btn-done").click()
        assert page.locator(".opblock").count() == len(spec()["paths"])

        page.get_by_text("Apply actions to a state").click()
        page.get_by_role("button", name="Try it out").click()
        with page.expect_response("**/resolve") as sent:
            page.get_by_role("button", name="Execute").click()
        assert sent.value.request.headers["authorization"] == "Bearer key"
        assert "sixth_card" in page.locator(".live-responses-table").inner_text()
        assert (elsewhere, complaints) == ([], [])
