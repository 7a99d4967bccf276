"""One description of a JSON route, from which both the app and openapi.yaml are made."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from marshmallow import fields

from hornref.api.answers import Streamed
from hornref.engine.state import Json
from hornref.wire.problems import ProblemType


@dataclass(frozen=True, kw_only=True)
class Route:
    path: str
    """As OpenAPI writes it: /bots/{name}."""
    operation_id: str
    tag: str
    summary: str
    description: str
    answer: Callable[..., Json | Streamed]
    """Takes the request's JSON value, if it has one, and the path's parameters by name."""
    response: fields.Field[Any]
    request: fields.Field[Any] | None = None
    """The body of a POST. A route without one is a GET."""
    parameters: Mapping[str, fields.Field[Any]] = field(default_factory=dict)
    parameter_examples: Mapping[str, str] = field(default_factory=dict)
    examples: Mapping[str, tuple[str, Json]] = field(default_factory=dict)
    """By name, a summary and a request. The document shows the real answer to each."""
    problems: Sequence[ProblemType] = ()
    codes: Mapping[str, Mapping[str, str]] = field(default_factory=dict)
    """By type of problem, the codes that only this route gives, and what they mean."""
    costly: bool = False
    """Whether even a small request can take much CPU."""
    needs_key: bool = True
    """Whether an API key, where one is set, guards it."""

    @property
    def method(self) -> str:
        return "GET" if self.request is None else "POST"
