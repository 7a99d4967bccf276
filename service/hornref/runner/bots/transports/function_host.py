"""Puts a Python function behind the bot protocol: `python function_host.py FILE_OR_MODULE NAME`.

Where the function gives no action, the answer has a "fault" in its place: a reason and a detail.
It runs once for each start of a bot, so it imports nothing of hornref's.
"""

import importlib
import importlib.util
import json
import os
import sys
import traceback
from collections.abc import Callable
from operator import attrgetter
from pathlib import Path
from types import ModuleType
from typing import Any

_LONGEST_ACTION = 10_000
_LONGEST_MESSAGE = 200


def _import(where: str) -> ModuleType:
    """As under `python FILE` or `python -m MODULE`, the modules beside it can be imported."""
    if not where.endswith(".py"):
        sys.path.insert(0, str(Path.cwd()))
        return importlib.import_module(where)
    file = Path(where).resolve()
    sys.path.insert(0, str(file.parent))
    name = f"{file.stem}_bot" if file.stem in sys.stdlib_module_names else file.stem
    spec = importlib.util.spec_from_file_location(name, file)
    assert spec and spec.loader  # noqa: PT018
    # pickle and dataclasses look a class's module up by its name.
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _logged(error: BaseException) -> str:
    """Prints the traceback without our own frames, and returns its gist."""
    trace = traceback.TracebackException.from_exception(error)
    trace.stack[:] = [
        frame
        for frame in trace.stack
        if frame.filename not in (__file__, importlib.__file__) and "<frozen" not in frame.filename
    ]
    sys.stderr.writelines(trace.format())
    message = str(error).strip().partition("\n")[0][:_LONGEST_MESSAGE]
    gist = f"{type(error).__name__}: {message}" if message else type(error).__name__
    return gist.encode(errors="replace").decode()


def _plain(value: Any) -> Any:
    """numpy's and PyTorch's numbers become Python's."""
    if not hasattr(value, "tolist"):
        raise TypeError(f"a {type(value).__name__}")
    return value.tolist()


def _outcome(function: Callable[[Any], Any], request: Any) -> dict[str, Any]:
    try:
        action = function(request)
    except (Exception, SystemExit) as error:
        return {"fault": ["missing", f"The function raised an error. It said: {_logged(error)}"]}
    try:
        text = json.dumps(action, default=_plain, allow_nan=False, ensure_ascii=False).encode()
    except (TypeError, ValueError, RecursionError) as error:
        return {"fault": ["illegal", f"The function returned what JSON cannot hold: {error}."]}
    if len(text) > _LONGEST_ACTION:
        return {"fault": ["illegal", "The function returned far more than an action."]}
    return {"action": json.loads(text)}


def main(where: str, name: str) -> None:
    # The protocol moves to descriptors of its own, out of reach of print, input and C libraries.
    requests, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.argv = [where]
    failure = {}
    try:
        function = attrgetter(name)(_import(where))
    except (Exception, SystemExit) as error:
        failure = {"fault": ["missing", f"The function did not load. It said: {_logged(error)}"]}
    for line in requests:
        request = json.loads(line)
        # The id is read first, since the function may change the request.
        answer = {"id": request["id"]}
        answer |= failure or _outcome(function, request)
        answers.write(json.dumps(answer).encode() + b"\n")
        answers.flush()


if __name__ == "__main__":
    main(*sys.argv[1:])
