"""What the coach's process does. Answers leave as bytes, so the worker only passes them on."""

import orjson

from hornref.engine.state import Json
from hornref.referee import advice


def hint(view: Json, history: list[Json], language: str) -> bytes:
    moves = advice.analyse({"view": view, "history": history, "language": language})["moves"]
    return orjson.dumps({"step": view["step"], "moves": moves})
