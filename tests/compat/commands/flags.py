"""What the commands accept. To print a release's sample: python -m tests.compat.commands.flags"""

import json
import math
import re
from pathlib import Path

import click

from hornref.cli import main


def describe(command=main, parent=None):
    """Each command's parameters, by flag or by position."""
    name = command.name if parent else "hornref"
    context = click.Context(command, parent, name, **command.context_settings)
    parameters = command.get_params(context)
    arguments = [each for each in parameters if isinstance(each, click.Argument)]
    options = [each for each in parameters if isinstance(each, click.Option)]
    commands = {
        context.command_path: {
            **{f"argument {n}": _parameter(each) for n, each in enumerate(arguments, start=1)},
            **{flag: _parameter(o) for o in options for flag in o.opts + o.secondary_opts},
        }
    }
    if isinstance(command, click.Group):
        for name in command.list_commands(context):
            commands |= describe(command.get_command(context, name), context)
    return commands


def _parameter(parameter):
    info = parameter.to_info_dict()
    default, kind = info["default"], info["type"]
    # Some variables are read by the command itself, and only its help names them.
    variables = re.findall(r"HORNREF_\w+", f"{info['envvar']} {info.get('help')}")
    facts = {
        "type": "flag" if info.get("is_flag") else _type_name(parameter.type),
        "required": info["required"],
        "repeatable": info["multiple"] or info["nargs"] == -1,
        "default": str(default) if isinstance(default, Path) else default,
        "variables": sorted(set(variables)),
        "min": kind.get("min"),
        "max": kind.get("max"),
        "choices": list(kind.get("choices", ())),
        "any_case": kind.get("case_sensitive") is False,
        "dash": isinstance(parameter.type, click.File) or kind.get("allow_dash"),
    }
    return {
        key: fact for key, fact in facts.items() if fact is not False and fact not in (None, [])
    }


def _type_name(kind):
    return "file" if isinstance(kind, click.File) else kind.name.removesuffix(" range")


def breaking_changes(old, new):
    """A sentence for each way in which a command line that worked may now fail or differ."""
    changes = [f"{command} is gone" for command in old if command not in new]
    for command in old.keys() & new.keys():
        before, now = old[command], new[command]
        for name in before.keys() | now.keys():
            changes += [
                f"{command} {name} {change}"
                for change in _parameter_changes(before.get(name), now.get(name))
            ]
    return sorted(changes)


def _parameter_changes(old, new):
    if new is None:
        yield "is gone"
        return
    if new.get("required") and not (old and old.get("required")):
        yield "is now required"
    if old is None:
        return
    for fact in ("type", "default"):
        if new.get(fact) != old.get(fact):
            yield f"has another {fact}"
    for fact in ("repeatable", "any_case", "dash"):
        if old.get(fact) and not new.get(fact):
            yield f"has lost {fact}"
    for fact in ("variables", "choices"):
        yield from (
            f"has lost {each}" for each in old.get(fact, ()) if each not in new.get(fact, ())
        )
    if new.get("min", -math.inf) > old.get("min", -math.inf):
        yield "has a higher min"
    if new.get("max", math.inf) < old.get("max", math.inf):
        yield "has a lower max"


if __name__ == "__main__":
    print(json.dumps(describe(), indent=2))
