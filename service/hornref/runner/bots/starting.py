"""Why a bot does not start, told from its files. The system's own errors mislead: a script with
Windows line ends is "No such file or directory"."""

import os
import re
import shutil
from importlib.util import find_spec
from pathlib import Path

from hornref.runner.bots.entrants import Command, Function, Source
from hornref.text.wording import quote

_SCRIPTS = (".py", ".js", ".mjs", ".sh", ".jar")


def obstacle(source: Source) -> str:
    """Sentences on what is wrong and how to mend it, or "" if nothing can be seen."""
    if isinstance(source, Function) and source.where.endswith(".py"):
        return _absent_script(source.where, source.folder)
    if not isinstance(source, Command):
        return ""
    # Only the first argument: a later one may name a file in a container, or one yet to be written.
    program, script = (*source.arguments, "")[:2]
    if found := source.find_program():
        return _bad_first_line(program, found) or _absent_script(script, source.folder)
    if ".py" in program:
        advice = 'Put python3 before a script, or name a function, as in python = "bot.py:choose".'
    else:
        advice = 'Give each word by itself, and a file of your own as "./bot", after chmod +x.'
    return f"There is no program {quote(program)} to run. {advice}"


def name_clash(command: Command, crash: str) -> str:
    """A sentence to append if a crash names a file of the bot's that hides a module, or ""."""
    scripts = [command.folder / word for word in command.arguments if word.endswith(".py")]
    folders = [*(script.parent for script in scripts), command.folder]
    for name in re.findall(r"\b[A-Za-z]\w*(?='|\.py\b)", crash):
        for file in (folder / f"{name}.py" for folder in folders):
            module = find_spec(name) if os.path.isfile(file) else None  # noqa: PTH113
            if module and module.origin and Path(module.origin).resolve() != file.resolve():
                return f" {file.name} has the same name as Python's module {name}. Rename the file."
    return ""


def _bad_first_line(program: str, path: str) -> str:
    try:
        with Path(path).open("rb") as file:
            start = file.read(256)
    except OSError:
        return ""
    if b"\0" in start:
        return ""
    if not start.startswith(b"#!"):
        return f"{quote(program)} must begin with a line such as #!/bin/sh."
    line = start.partition(b"\n")[0]
    if line.endswith(b"\r"):
        return f"{quote(program)} has Windows line ends. Save it with LF, not CRLF."
    interpreter = os.fsdecode(b"".join(line[2:].split()[:1]))
    if interpreter.startswith("/") and not shutil.which(interpreter):
        return f"The first line of {quote(program)} names {quote(interpreter)}, which is not here."
    return ""


def _absent_script(script: str, folder: Path) -> str:
    is_script = Path(script).suffix in _SCRIPTS and not script.startswith("-")
    if is_script and not os.path.exists(folder / script):  # noqa: PTH110
        return f"There is no file {quote(script)} in the folder where it runs."
    return ""
