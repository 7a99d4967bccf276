"""Finds the cause of a crash among the stack frames that a program printed."""

import re

from hornref.runner.bots.transcript import excerpt

_CAUSE = re.compile(
    rb"""
    ^thread\ .*\ panicked\ at\ .*:\r?\n.+   # Rust, whose message has a line of its own
    | ^(?: \S*(?:error|exception)\b         # Python, JavaScript, Java
         | thread\ .*\ panicked\ at
         | panic: | fatal\ error:           # Go
         | unhandled\ exception             # C#
       ).*
    """,
    re.IGNORECASE | re.MULTILINE | re.VERBOSE,
)
# Rust's number of a thread differs from run to run, and the same crash should give the same record.
_THREAD_NUMBER = re.compile(rb"\(\d+\) (?=panicked)")


def crash_message(stderr: bytes) -> str:
    """One line, or "" if the program said nothing."""
    causes = _CAUSE.findall(stderr) or stderr.strip().splitlines()
    return excerpt(_THREAD_NUMBER.sub(b"", b" ".join(causes[-1].splitlines()))) if causes else ""
