"""The pages' files may be kept for good, since their address changes with any of them."""

import gzip
import re
import shutil

import httpx
import pytest
from werkzeug.test import Client
from werkzeug.wrappers import Response

from hornref.table.web.static_files import FOLDER, StaticFiles

BEHIND = Response("the app")


@pytest.fixture(scope="module")
def files():
    return StaticFiles(BEHIND)


def test_every_file_is_served_for_good_and_under_the_policy(files):
    for path in filter(lambda path: path.is_file(), FOLDER.rglob("*")):
        answer = Client(files).get(f"{files.prefix}/{path.relative_to(FOLDER)}")
        assert answer.data == path.read_bytes()
        assert answer.cache_control.immutable
        assert "default-src 'none'" in answer.headers["Content-Security-Policy"]


@pytest.mark.parametrize(
    ("accepted", "is_packed"),
    [("gzip, br", True), ("br", False), ("gzip;q=0", False), (";", False)],
)
def test_a_file_is_packed_only_for_those_who_can_unpack_it(files, accepted, is_packed):
    answer = Client(files).get(f"{files.prefix}/main.js", headers={"Accept-Encoding": accepted})
    assert (answer.content_encoding == "gzip") == is_packed
    content = gzip.decompress(answer.data) if is_packed else answer.data
    assert content == (FOLDER / "main.js").read_bytes()
    assert "Accept-Encoding" in answer.vary


def test_a_head_request_gets_the_length_and_no_body(files):
    answer = Client(files).head(f"{files.prefix}/main.js")
    assert (answer.content_length, answer.data) == ((FOLDER / "main.js").stat().st_size, b"")


def test_an_address_never_gets_another_releases_file(tmp_path):
    for name in ("manifest.webmanifest", "icon-192.png", "icon-512.png", "main.js"):
        shutil.copy(FOLDER / name, tmp_path)
    old = StaticFiles(BEHIND, tmp_path)
    assert StaticFiles(BEHIND, tmp_path).prefix == old.prefix
    (tmp_path / "main.js").write_text("new")
    new = StaticFiles(BEHIND, tmp_path)
    assert Client(old).get(f"{old.prefix}/main.js").data == (FOLDER / "main.js").read_bytes()
    assert Client(new).get(f"{new.prefix}/main.js").data == b"new"
    refusal = Client(new).get(f"{old.prefix}/main.js")
    assert (refusal.status_code, refusal.cache_control.no_store) == (404, True)


@pytest.mark.parametrize(
    ("path", "caching"),
    [
        ("/", "private, no-cache"),
        ("/static/main.js", "no-cache"),
        ("/service-worker.js", "no-cache"),
        ("/manifest.webmanifest", "public, max-age=86400"),
        ("/static/icon-192.png", "public, max-age=86400"),
    ],
)
def test_an_address_that_outlasts_a_release_is_asked_for_again(table, path, caching):
    answer = httpx.get(table.url + path, trust_env=False)
    assert (answer.status_code, answer.headers["Cache-Control"]) == (200, caching)


def test_a_page_is_packed_and_names_this_releases_files(table):
    answer = httpx.get(table.url, trust_env=False)
    assert answer.headers["Content-Encoding"] == "gzip"
    assert re.search(r'src="/static/[0-9a-f]{16}/main.js"', answer.text)
