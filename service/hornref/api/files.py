"""Serving static files, for the referee's docs and for the table."""

from flask import request

_IGNORED = ("IF_MATCH", "IF_MODIFIED_SINCE", "IF_UNMODIFIED_SINCE")


def revalidate_by_etag_alone() -> None:
    """werkzeug raises on a date in a far year, and answers a failed If-Match with the file.

    The files are small and have ETags, so If-None-Match is all that a cache needs.
    """
    for header in _IGNORED:
        request.environ.pop(f"HTTP_{header}", None)
    # The whole file is a right answer whether or not the condition holds.
    if request.environ.pop("HTTP_IF_RANGE", None):
        request.environ.pop("HTTP_RANGE", None)
