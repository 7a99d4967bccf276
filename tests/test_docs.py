"""The README and the guides work as written."""

import re
import sys

import pytest

from tests.support.programs import ROOT
from tests.support.readme import assert_the_readmes_curl_gets_the_answer_shown, blocks, output_of
from tests.support.spec import spec

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_readmes_curl_gets_the_answer_shown(referee):
    assert_the_readmes_curl_gets_the_answer_shown(referee.url)


def test_the_host_in_the_guide_plays_a_ten_player_match_to_its_end(referee):
    assert blocks("docs/hosting.md", "python")[0] in (ROOT / "examples/host.py").read_text()
    lines = output_of(sys.executable, "examples/host.py", referee.url).splitlines()
    heads = [int(line.split()[2]) for line in lines]
    assert (len(heads), heads) == (10, sorted(heads))
    assert heads[-1] >= 70


EXAMPLES = [
    pytest.param(code, promised, id=f"{page.name}-{index}")
    for page in PAGES
    for index, code in enumerate(blocks(page, "python"))
    if (promised := re.findall(r"print\(.*\)  # (.*)", code))
]


@pytest.mark.parametrize(("code", "promised"), EXAMPLES)
def test_python_prints_what_its_comment_says(code, promised):
    assert output_of(sys.executable, "-c", code).splitlines() == promised


def test_the_reference_lists_every_event_with_its_keys():
    text = (ROOT / "docs/reference.md").read_text(encoding="utf-8")
    section = text.partition("## Events")[2].partition("\n## ")[0]
    listed = {
        kind: set(re.findall(r"`(\w+)`", keys))
        for kind, keys in re.findall(r"^\| `(\w+)` \|([^|]*)\|", section, re.MULTILINE)
    }
    schemas = spec()["components"]["schemas"]
    assert listed == {
        kind: schemas[target.rpartition("/")[2]]["properties"].keys() - {"type", "text"}
        for kind, target in schemas["Event"]["discriminator"]["mapping"].items()
    }


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_leads_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
    for file, anchor in links:
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []
