"""The expert: it deals the unseen cards many times, and plays the round out after each move.

It uses whole numbers, or only such arithmetic as IEEE 754 fixes to the last bit, so that every
machine finds the same move.
"""

import os

# Importing numpy starts a BLAS thread for each core. The expert has no use for them, and they do
# not survive a fork. The variable is put back, so that child processes do not inherit it.
_THREADS = "OPENBLAS_NUM_THREADS"
_before = os.environ.get(_THREADS)
os.environ[_THREADS] = "1"
try:
    import numpy  # noqa: F401
finally:
    if _before is None:
        os.environ.pop(_THREADS, None)
    else:
        os.environ[_THREADS] = _before
