"""Named numbers in a block of memory, which one process writes and any other may read.

prometheus_client's multiprocess mode would not do: in a full folder, its first count kills the
process with SIGBUS.
"""

import threading
from collections.abc import Iterator
from typing import Self

BLOCK_BYTES = 256 * 1024
_NUMBERS_BYTES = 16 * 1024


class Counts:
    """The numbers come first, and then their names, a line each. A new block is all zeros."""

    def __init__(self, block: memoryview) -> None:
        self.numbers = block[:_NUMBERS_BYTES].cast("d")
        self._names = block[_NUMBERS_BYTES:]
        self._adding = threading.Lock()

    @classmethod
    def private(cls) -> Self:
        return cls(memoryview(bytearray(BLOCK_BYTES)))

    def place_of(self, name: str) -> int:
        """Its index in `numbers`. This is slow, so remember it.

        In a full block, every new name gets the last number, which nobody reads.
        """
        with self._adding:
            names = self._read_names()
            if name in names:
                return names.index(name)
            start, line = sum(len(each.encode()) + 1 for each in names), f"{name}\n".encode()
            if len(names) == len(self.numbers) - 1 or start + len(line) > len(self._names):
                return -1
            self._names[start : start + len(line)] = line
            return len(names)

    def __iter__(self) -> Iterator[tuple[str, float]]:
        return zip(self._read_names(), self.numbers, strict=False)

    def _read_names(self) -> list[str]:
        if not self._names[0]:
            return []
        # A name that is still being written has no line end yet.
        lines = bytes(self._names).partition(b"\0")[0].split(b"\n")[:-1]
        return [line.decode() for line in lines]
