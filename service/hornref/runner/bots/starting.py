"""Why a command will not start, told from its files. The system's own errors mislead: a script
with Windows line ends is "No such file or directory"."""

import os
import re
import shlex
import shutil
from pathlib import PurePath

from hornref.runner.bots.entrants import Command, Function, Source
from hornref.text.wording import quote

_RUN_BY = {".py": "python3", ".js": "node", ".mjs": "node", ".sh": "sh", ".jar": "java -jar"}
_AS_A_FUNCTION = 'A function is named as in bot.py:choose, or in a file, python = "bot.py:choose".'


def obstacle(source: Source) -> str:
    """Sentences on what is wrong and how to mend it, or "" if nothing can be seen."""
    if isinstance(source, Function) and source.where.endswith(".py"):
        return _absent_script([source.where], source)
    return _to_a_command(source) if isinstance(source, Command) else ""


def lost_search_path(source: Source) -> str:
    """Sentences for a command that seems to be Python and would get PYTHONPATH from a shell."""
    if not (isinstance(source, Command) and os.environ.get("PYTHONPATH")):
        return ""
    words = " ".join(source.arguments)
    if "PYTHONPATH=" in words or not re.search(r"python|\.py\b", words):
        return ""
    return "A command does not get PYTHONPATH. If it needs that, begin it with env PYTHONPATH=..."


def _to_a_command(command: Command) -> str:
    program, *arguments = command.arguments
    if found := command.find_program():
        return _in_the_first_line(program, found) or _absent_script(arguments, command)
    here = command.folder / program
    if os.path.isfile(here):  # noqa: PTH113 (Path.is_file raises for too long a name)
        return _not_a_program(program, is_executable=os.access(here, os.X_OK))
    if ".py:" in program and " " not in program:
        return f"{quote(program)} is no program. {_AS_A_FUNCTION}"
    is_a_whole_line = " " in program.strip() and not arguments
    advice = ' Give each word by itself, as in ["python3", "bot.py"].' if is_a_whole_line else ""
    return f"There is no program {quote(program)} to run.{advice}"


def _not_a_program(program: str, *, is_executable: bool) -> str:
    if is_executable:
        return f"{quote(program)} is not on the PATH. Write {quote('./' + program)}."
    if interpreter := _RUN_BY.get(PurePath(program).suffix):
        other_way = f" {_AS_A_FUNCTION}" if program.endswith(".py") else ""
        return f"{quote(program)} is not executable. Put {interpreter} before it.{other_way}"
    return f"{quote(program)} is not executable. Run: chmod +x {shlex.quote(program)}"


def _in_the_first_line(program: str, path: str) -> str:
    try:
        with open(path, "rb") as file:  # noqa: PTH123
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


def _absent_script(arguments: list[str], command: Command | Function) -> str:
    # Only the first word: a later one may name a file in a container, or one yet to be written.
    script = arguments[0] if arguments else ""
    is_script = PurePath(script).suffix in _RUN_BY and not script.startswith("-")
    if is_script and not os.path.exists(command.folder / script):  # noqa: PTH110
        return f"There is no file {quote(script)} in the folder where it runs."
    return ""
