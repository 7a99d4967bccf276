"""What stops a whole run, as opposed to a fault of one bot."""

import errno

_SHORTAGES = {
    errno.EMFILE: "open files (ulimit -n)",
    errno.ENFILE: "open files",
    errno.EAGAIN: "processes (ulimit -u)",
    errno.ENOMEM: "memory",
    errno.ENOBUFS: "memory",
}


class RunError(Exception):
    """Why a tournament cannot start or go on, in words for whoever runs it."""


def stop_at_a_shortage(error: OSError) -> None:
    """Raises RunError if the machine is to blame, so that no bot gets a fault for it."""
    if lacking := _SHORTAGES.get(error.errno or 0):
        raise RunError(
            f"This machine has run out of {lacking}, which is counted against no bot. "
            "Mend that, and run the same command again."
        )
