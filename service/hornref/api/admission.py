"""Tells the server how costly a request is. The server decides when, or whether, it is served."""

from collections.abc import Callable
from wsgiref.types import WSGIEnvironment

from hornref.api.answers import Encoded

Work = Callable[[], Encoded]
Admit = Callable[[WSGIEnvironment, Work, bool], Encoded]
"""Does the work, which is costly or not, in its turn. Or raises the Problem of a 503."""

ADMIT_KEY = "hornref.admit"
BUSY = "The referee is busy, and did nothing with this request. Send it again in a moment."
RETRY_AFTER_SECONDS = 1


def admitted(environ: WSGIEnvironment, work: Work, *, is_costly: bool) -> Encoded:
    """Under a server other than ours, nothing waits."""
    admit: Admit | None = environ.get(ADMIT_KEY)
    return work() if admit is None else admit(environ, work, is_costly)
