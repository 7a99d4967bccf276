"""What an app needs so that one request leaves time and memory for a worker's other requests.

This imports no server, so an app that uses it still runs under any.
"""

import time

MOST_BYTES_HELD = 4 * 1024 * 1024
"""An app compresses a longer answer while it waits to be read, so it counts as this long."""
IS_NEW_CONNECTION = "hornref.is_new_connection"
"""The key in the WSGI environ that says whether this is a connection's first request."""


def yield_to_others() -> None:
    """Under gevent, let the worker's other requests have their turn."""
    # With 0, gevent would come straight back without looking at its sockets.
    time.sleep(1e-6)
