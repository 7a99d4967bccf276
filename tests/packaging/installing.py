"""Installs hornref into an empty virtual environment, as a user would."""

import subprocess
import sys
import sysconfig
import venv
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from tests.support.programs import ROOT


def build_wheel(source, out):
    command = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", out]
    subprocess.run(command, cwd=source, check=True)
    [wheel] = out.glob("*.whl")
    return wheel


def install(folder, requirement=None):
    """Installs `requirement` with pip alone, or else this checkout's wheel, with no network.

    Returns the environment's site-packages.
    """
    venv.create(folder, symlinks=True, with_pip=True)
    site = Path(sysconfig.get_path("purelib", "venv", {"base": folder}))
    pip = [folder / "bin/python", "-I", "-m", "pip", "--disable-pip-version-check"]
    if requirement:
        subprocess.run([*pip, "install", requirement], check=True)
    else:
        wheel = build_wheel(ROOT, folder / "dist")
        subprocess.run([*pip, "install", "--no-index", "--no-deps", wheel], check=True)
        [installed] = metadata.distributions(name="hornref", path=[str(site)])
        link_dependencies(installed, site)
    subprocess.run([*pip, "check"], check=True)
    return site


def link_dependencies(distribution, site, extras=()):
    """Lends it what it declares and nothing more, so that an undeclared import fails."""
    for needed in map(Requirement, distribution.requires or ()):
        if needed.marker and not any(needed.marker.evaluate({"extra": x}) for x in ["", *extras]):
            continue
        dependency = metadata.distribution(needed.name)
        for name in {file.parts[0] for file in dependency.files} - {"..", "__pycache__"}:
            if not (site / name).exists():
                (site / name).symlink_to(dependency.locate_file(name))
        link_dependencies(dependency, site, needed.extras)
