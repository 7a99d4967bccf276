"""The commands only grow from each release's. Add a sample for a release; never change one."""

import json
from pathlib import Path

import click
import pytest

from tests.compat.commands.flags import breaking_changes, describe

SAMPLES = sorted(Path(__file__).parent.glob("flags-*.json"))


@pytest.mark.parametrize("path", SAMPLES, ids=lambda path: path.name)
def test_the_commands_accept_all_that_a_release_did(path):
    assert breaking_changes(json.loads(path.read_text()), describe()) == []


def command(*parameters):
    return describe(click.Command("hornref", params=list(parameters)))


@pytest.mark.parametrize(
    ("old", "new", "change"),
    [
        ({}, {"required": True}, "is now required"),
        ({}, {"is_flag": True}, "has another type"),
        ({"type": float}, {"type": int}, "has another type"),
        ({"default": 0}, {"default": 1}, "has another default"),
        ({"multiple": True}, {}, "has lost repeatable"),
        ({"envvar": "HORNREF_X"}, {"envvar": "HORNREF_Y"}, "has lost HORNREF_X"),
        ({"type": click.Choice("ab")}, {"type": click.Choice("ac")}, "has lost b"),
        ({"type": click.Choice("a", False)}, {"type": click.Choice("a")}, "has lost any_case"),
        ({"type": click.File()}, {"type": click.Path(dir_okay=False)}, "has lost dash"),
        ({"type": click.IntRange(0)}, {"type": click.IntRange(1)}, "has a higher min"),
        ({"type": int}, {"type": click.IntRange(max=9)}, "has a lower max"),
    ],
)
def test_a_changed_flag_is_found(old, new, change):
    before, now = (command(click.Option(["--x"], **settings)) for settings in (old, new))
    assert breaking_changes(before, now) == [f"hornref --x {change}"]


def test_what_is_gone_or_newly_required_is_found():
    before = command(click.Option(["-x", "--extra"])) | {"hornref old": {}}
    now = command(click.Option(["--extra"]), click.Argument(["file"]))
    assert breaking_changes(before, now) == [
        "hornref -x is gone",
        "hornref argument 1 is now required",
        "hornref old is gone",
    ]


def test_additions_break_nothing():
    before = command(click.Argument(["file"]), click.Option(["--x"], type=click.Choice("a")))
    now = command(
        click.Argument(["files"], nargs=-1),
        click.Option(["--x"], type=click.Choice("ab"), multiple=True),
        click.Option(["--y"]),
    )
    assert breaking_changes(before, now | {"hornref new": {}}) == []
