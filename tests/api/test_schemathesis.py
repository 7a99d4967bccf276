"""Requests made up from openapi.yaml, fitting and not, for every operation that it has."""

import os
import subprocess
import sys
from xml.etree import ElementTree

import pytest

from tests.support.programs import ROOT, running
from tests.support.spec import spec

pytestmark = pytest.mark.slow

KEY = "key"
CONFIG = f"""
seed = 6
hooks = "tests.api.schemathesis_hooks"
headers = {{ Authorization = "Bearer {KEY}" }}

[generation]
max-examples = 25
database = "none"

[phases.stateful]
enabled = false

[checks]
# A request can fit the schema and still be an impossible state or an illegal action.
positive_data_acceptance.enabled = false
# The document must allow for a service without a key, so it cannot say that this one has one.
ignored_auth.enabled = false

[[operations]]
include-path = "/resolve/batch"
# A malformed item fails alone, inside a 200.
checks.negative_data_rejection.enabled = false
"""


def test_no_made_up_request_gets_a_500_or_an_answer_that_the_document_lacks(tmp_path):
    (tmp_path / "schemathesis.toml").write_text(CONFIG)
    with running("serve", "--workers", 1, env={"HORNREF_API_KEY": KEY}) as server:
        command = [sys.executable, "-m", "schemathesis.cli", "run", str(ROOT / "openapi.yaml")]
        options = ["--url", server.url, "--report-junit-path=report.xml", "--no-color"]
        options += ["--suppress-health-check=all"]
        ended = subprocess.run(
            [*command, *options],
            cwd=tmp_path,
            env={**os.environ, "PYTHONPATH": str(ROOT)},
            capture_output=True,
            text=True,
            timeout=900,
        )
    assert ended.returncode == 0, ended.stdout + ended.stderr
    tried = {
        case.get("name") for case in ElementTree.parse(tmp_path / "report.xml").iter("testcase")
    }
    paths = spec()["paths"]
    assert tried == {f"{method.upper()} {path}" for path in paths for method in paths[path]}
