"""The pages' files are served as they are, so no build step would notice a wrong import or URL."""

import re
from pathlib import Path

import pytest

import hornref.table

STATIC = Path(hornref.table.__file__).resolve().parent / "static"
FILES = sorted(path for path in STATIC.rglob("*") if path.is_file())
PAGES = sorted(STATIC.with_name("templates").iterdir())
SHARED = [{"tournament/shared"}, {"shared"}]
LAYERS = [{"main.js"}, {"room", "home"}, {"lobby", "board", "review"}, {"game"}, *SHARED]
"""A part imports only from itself and from the layers after its own."""
SCREENS = {f"tournament/{screen}" for screen in ("create", "player", "desk", "projector")}
PAGE_LAYERS = [
    LAYERS,
    [{"companion"}, *SHARED],
    [{"tournament/main.js"}, SCREENS, *SHARED],
]

IMPORT = re.compile(r'^import (?:\{([^}]*)\} from |[^";]*)"([^"]+)"', re.MULTILINE)
LATE_IMPORT = re.compile(r'\bimport\("([^"]+)"\)')
EXPORT = re.compile(r"^export (?:async )?(?:function\*?|class|const) (\w+)", re.MULTILINE)
STATIC_URL = re.compile(r'"(?:/static|\{\{ static \}\})/([^"]+)"')
LASTING_URL = re.compile(r'"/static/([^"]+)"')
CSS_URL = re.compile(r'url\("?([^")#]+)')


def text_of(path):
    return "" if path.suffix == ".png" else path.read_text(encoding="utf-8")


def imports_of(path):
    """Each file that is imported, with the names that are taken from it."""
    late = [("", target) for target in LATE_IMPORT.findall(text_of(path))]
    return {
        (path.parent / target).resolve(): set(re.findall(r"(\w+)(?: as \w+)?", names))
        for names, target in late + IMPORT.findall(text_of(path))
    }


def files_named_by(path):
    absolute = {STATIC / url for url in STATIC_URL.findall(text_of(path))}
    relative = CSS_URL.findall(text_of(path)) if path.suffix == ".css" else []
    return {*absolute, *imports_of(path), *((path.parent / url).resolve() for url in relative)}


def part_of(path):
    parts = path.relative_to(STATIC).parts
    return "/".join(parts[:2]) if parts[0] == "tournament" else parts[0]


def may_import(part):
    for layers in PAGE_LAYERS:
        for depth, layer in enumerate(layers):
            if part in layer:
                return {part}.union(*layers[depth + 1 :])
    raise AssertionError(f"{part} is in no layer")


def test_imports_go_only_down_the_layers():
    upward = [
        (path, target)
        for path in FILES
        for target in imports_of(path)
        if part_of(target) not in may_import(part_of(path))
    ]
    assert upward == []


def test_the_companions_page_loads_only_its_own_files_and_the_shared_ones():
    parts = set(map(part_of, files_named_by(STATIC.with_name("templates") / "companion.html")))
    assert parts == {"companion", "tournament/shared", "shared", "icon.svg"}


def test_the_tournaments_page_loads_only_its_own_files_and_the_shared_ones():
    parts = set(map(part_of, files_named_by(STATIC.with_name("templates") / "tournament.html")))
    own = {"tournament/main.js", *SCREENS, "tournament/shared"}
    assert parts == {*own, "shared", "icon.svg", "icon-192.png"}


def test_no_script_or_stylesheet_is_named_by_an_address_that_outlasts_its_release():
    lasting = {url for path in FILES + PAGES for url in LASTING_URL.findall(text_of(path))}
    assert lasting == {"icon-192.png", "icon-512.png"}


@pytest.mark.parametrize("suffix", [".js", ".css", ".html", ".webmanifest"])
def test_every_import_and_every_url_leads_to_a_file(suffix):
    named = {
        target for path in FILES + PAGES if path.suffix == suffix for target in files_named_by(path)
    }
    assert named
    assert named - set(FILES) == set()


def test_every_imported_name_is_exported():
    missing = [
        (path, name)
        for path in FILES
        for target, names in imports_of(path).items()
        for name in names - set(EXPORT.findall(text_of(target)))
    ]
    assert missing == []


def test_every_file_is_used():
    served_by_a_route = {"service-worker.js", "manifest.webmanifest"}
    unnamed = set(FILES).difference(*map(files_named_by, FILES + PAGES))
    assert {path.name for path in unnamed} == served_by_a_route
