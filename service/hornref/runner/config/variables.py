"""Checks the names of the variables that a bot is to get.

Where a name belongs, someone may have written a key. So no message repeats what might be one.
"""

import os
import re
from collections.abc import Iterator

_NAME = re.compile("[A-Za-z_][A-Za-z0-9_]*")
_EXPORT = "Export it in the shell that runs hornref."


def variable_mistakes(names: object, subject: str) -> Iterator[str]:
    """`subject` is what the user calls the list."""
    if not isinstance(names, list):
        yield (
            f'{subject} must be a list of names, as in {subject} = ["API_KEY"]. '
            "Their values come from the shell that runs hornref."
        )
        return
    for number, name in enumerate(names, 1):
        item = f"item {number} of {subject}" if len(names) > 1 else subject
        if isinstance(name, str) and _NAME.fullmatch(name.partition("=")[0]) and "=" in name:
            yield f"{item} must give a name alone, without = and a value. {_EXPORT}"
        elif not isinstance(name, str) or not _NAME.fullmatch(name):
            yield f'{item} must name one variable, such as "API_KEY": letters, digits and _, no $.'
        elif name in os.environ:
            continue
        elif name in os.environ.values():
            yield f"{item} gives a variable's value. Give its name, without $."
        elif name.isupper():
            yield f"{subject} names {name}, which is not set. {_EXPORT}"
        else:
            yield f"{item} names a variable that is not set. {_EXPORT}"
