"""Prints JSON for people to read: indented, but with a row of cards or an event on one line."""

import json

import click

_WIDTH = 100


def print_json(value: object) -> None:
    # As bytes, so that the output is UTF-8 whatever the terminal's code page.
    click.echo(readable_json(value).encode())


def readable_json(value: object, indent: str = "", used: int = 0) -> str:
    line = json.dumps(value, ensure_ascii=False)
    is_flat_list = isinstance(value, list) and all(isinstance(item, int) for item in value)
    if len(indent) + used + len(line) < _WIDTH or is_flat_list:
        return line
    inner = indent + "  "
    if isinstance(value, dict):
        labels = {key: json.dumps(key, ensure_ascii=False) + ": " for key in value}
        lines = [label + readable_json(value[k], inner, len(label)) for k, label in labels.items()]
        opening, closing = "{}"
    elif isinstance(value, list):
        lines = [readable_json(item, inner) for item in value]
        opening, closing = "[]"
    else:
        return line
    return f"{opening}\n{inner}" + f",\n{inner}".join(lines) + f"\n{indent}{closing}"
