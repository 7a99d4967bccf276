"""The key and the origins, as create_app() takes them from the environment."""

import re

import pytest

import hornref
from tests.api.raw_http import problem_in
from tests.support.spec import spec
from tests.wire.samples import TURN

KEY = "s3cret-key"
ORIGIN = "https://play.example.com"


@pytest.fixture
def app_with(monkeypatch):
    def make(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"HORNREF_{name.upper()}", value)
        return hornref.create_app().test_client()

    return make


def bearing(key):
    return {"Authorization": f"Bearer {key}"}


def test_a_key_guards_exactly_what_the_document_says(app_with):
    client, unguarded = app_with(api_key=KEY), set()
    for path, operations in spec()["paths"].items():
        for method, operation in operations.items():
            examples = {p["name"]: p["example"] for p in operation.get("parameters", ())}
            ask = {"path": path.format(**examples), "method": method}
            assert client.open(**ask, headers=bearing(KEY)).status_code in (200, 400)
            if client.open(**ask).status_code == 401:
                assert "401" in operation["responses"]
            else:
                assert operation["security"] == []
                unguarded.add(path)
    assert unguarded == {"/healthz", "/problems/{type}"}


@pytest.mark.parametrize("path", ["/", "/docs", "/openapi.yaml", "/docs/swagger/swagger-ui.css"])
def test_the_docs_stay_open(app_with, path):
    with app_with(api_key=KEY).get(path, follow_redirects=True) as answer:
        assert answer.status_code == 200


@pytest.mark.parametrize(
    "header",
    [
        "",
        KEY,
        "Bearer",
        "Bearer ",
        f"Basic {KEY}",
        f"Bearer {KEY[:-1]}",
        f"Bearer {KEY}x",
        "Bearer ü",
    ],
)
def test_anything_but_the_key_is_refused_before_the_body_is_read(app_with, header):
    answer = app_with(api_key=KEY).post("/resolve", data="{", headers={"Authorization": header})
    assert problem_in(answer, 401)["type"] == "about:blank"
    assert answer.headers["WWW-Authenticate"].startswith("Bearer")
    assert KEY[:-1] not in answer.text


@pytest.mark.parametrize(
    ("setting", "header"),
    [(KEY, f"bearer  {KEY}"), (f" {KEY}\r\n", f"Bearer {KEY}"), ("a=b/c==", "Bearer a=b/c==")],
)
def test_the_key_is_taken_as_it_was_meant(app_with, setting, header):
    answer = app_with(api_key=setting).post(
        "/resolve", json=TURN, headers={"Authorization": header}
    )
    assert answer.status_code == 200


def test_two_apps_in_one_process_keep_their_own_settings(app_with):
    unguarded, guarded = app_with(), app_with(api_key=KEY)
    assert (unguarded.get("/games").status_code, guarded.get("/games").status_code) == (200, 401)


@pytest.mark.parametrize(
    ("name", "value", "cause"),
    [
        ("api_key", "", "HORNREF_API_KEY is blank"),
        ("api_key", " \n", "HORNREF_API_KEY is blank"),
        ("api_key", "two words", "ASCII without spaces"),
        ("cors_origins", "*", '"*", which is not an exact origin'),
        ("cors_origins", "https://*.example.com", "not an exact origin"),
        ("cors_origins", f"{ORIGIN},example.com", '"example.com", which'),
        ("cors_origins", f"{ORIGIN}/game", "no path"),
        ("cors_origins", "http://localhost:99999", "not an exact origin"),
        ("cors_origins", "null", "not an exact origin"),
    ],
)
def test_a_bad_setting_stops_the_start(app_with, name, value, cause):
    with pytest.raises(ValueError, match=re.escape(cause)):
        app_with(**{name: value})


def allowed_origin(client, origin):
    return client.get("/games", headers={"Origin": origin}).access_control_allow_origin


def test_no_origin_is_allowed_by_default(app_with):
    assert allowed_origin(app_with(), ORIGIN) is None
    assert allowed_origin(app_with(cors_origins=""), ORIGIN) is None


def test_origins_are_matched_exactly_as_a_browser_writes_them(app_with):
    client = app_with(cors_origins="HTTPS://Play.Example.com:443/, http://[::1]:5173,")
    for origin in (ORIGIN, "http://[::1]:5173"):
        assert allowed_origin(client, origin) == origin
    near = [f"{ORIGIN}.example.org", f"{ORIGIN}:8443", "https://playxexample.com", "http://1:5173"]
    for origin in (*near, ORIGIN.replace("https", "http"), "null"):
        assert allowed_origin(client, origin) is None


def test_a_preflight_needs_no_key_and_a_browser_can_read_a_refusal(app_with):
    client = app_with(api_key=KEY, cors_origins=ORIGIN)
    asks = {
        "Origin": ORIGIN,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "authorization,content-type",
    }
    preflight = client.options("/resolve", headers=asks)
    assert (preflight.status_code, preflight.access_control_allow_origin) == (200, ORIGIN)
    assert set(preflight.access_control_allow_headers) == {"authorization", "content-type"}
    refused = client.post("/resolve", headers={"Origin": ORIGIN})
    assert (refused.status_code, refused.access_control_allow_origin) == (401, ORIGIN)
    assert "Origin" in refused.vary
