"""`make run` needs no compiler where the README says so: the locks have a wheel for everything."""

import subprocess
import sys

import pytest

from tests.support.programs import ROOT

pytestmark = pytest.mark.slow

PYTHONS = ["3.11", "3.12", "3.13", "3.14"]
PLATFORMS = ["x86_64-manylinux_2_28", "aarch64-manylinux_2_28", "aarch64-apple-darwin"]


def missing_wheel(python, platform, folder):
    """uv's complaint, or nothing. http-ece is built from source, but is Python alone."""
    command = [
        *(sys.executable, "-m", "uv", "pip", "install", "--dry-run", "--system-certs"),
        *("--target", folder, "--python-version", python, "--python-platform", platform),
        *("--require-hashes", "--only-binary", ":all:", "--no-binary", "http-ece"),
        *("-r", "requirements/build.txt", "-r", "requirements/runtime.txt"),
    ]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    return done.stderr if done.returncode else ""


@pytest.mark.parametrize("platform", PLATFORMS)
@pytest.mark.parametrize("python", PYTHONS)
def test_the_locks_need_no_compiler(python, platform, tmp_path):
    assert missing_wheel(python, platform, tmp_path) == ""


@pytest.mark.parametrize(
    ("python", "platform"),
    [
        ("3.13", "x86_64-apple-darwin"),
        ("3.13", "aarch64-unknown-linux-musl"),
        ("3.15", PLATFORMS[0]),
    ],
)
def test_the_exceptions_that_the_readme_names_still_need_one(python, platform, tmp_path):
    assert "wheel" in missing_wheel(python, platform, tmp_path)


def test_ci_runs_the_quick_tests_on_the_newest_of_these_pythons():
    assert f"\nNEWEST_PYTHON={PYTHONS[-1]}\n" in (ROOT / ".ci/run").read_text()
