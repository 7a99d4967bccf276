"""A stateless referee for 6 nimmt! and Rhino Hero.

The names in `__all__` are the whole Python interface. Every submodule is internal.
"""

from typing import TYPE_CHECKING

from hornref.referee.play import new, resolve
from hornref.wire.problems import Problem

if TYPE_CHECKING:
    from flask import Flask

__all__ = ["Problem", "create_app", "new", "resolve"]


def create_app() -> "Flask":
    """The referee as a WSGI app."""
    from hornref.api.app import build_app

    return build_app()
