"""A program's standard input and output."""

import io
import sys
from collections.abc import Buffer

from watching import Watch

MOST_OUTPUT_BYTES = 64 * 2**20
HEAD_BYTES = 2**20
TAIL_BYTES = 2**17
# Past the end of the input, Enter is pressed this often, for a program that waits between steps.
MOST_EMPTY_LINES = 300


class Keyboard(io.RawIOBase):
    def __init__(self, typed: str, watch: Watch) -> None:
        self._typed = io.BytesIO(typed.encode())
        self._watch = watch
        self._empty_lines = 0
        self.has_read = False
        self.text = io.TextIOWrapper(io.BufferedReader(self), encoding="utf-8")

    @property
    def is_spent(self) -> bool:
        """Whether the program has asked for more than there is."""
        return self._empty_lines > 0

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Buffer) -> int:
        self.has_read = True
        return self._typed.readinto(buffer)

    def input(self, prompt: object = "") -> str:
        if prompt:
            print(prompt)
        line = str(sys.stdin.readline())
        if not line:
            self._empty_lines += 1
        if self._empty_lines > MOST_EMPTY_LINES:
            self._watch.halt("out-of-input")
        return line.removesuffix("\n")


class Screen(io.RawIOBase):
    """It keeps the two ends of a long output: a log is at the head, and the answer at the tail."""

    def __init__(self, watch: Watch) -> None:
        self._watch = watch
        self._kept = bytearray()
        self.bytes_written = 0
        self.text = io.TextIOWrapper(io.BufferedWriter(self), encoding="utf-8", errors="replace")

    def writable(self) -> bool:
        return True

    def write(self, buffer: Buffer) -> int:
        data = bytes(buffer)
        self.bytes_written += len(data)
        self._kept += data
        if len(self._kept) > HEAD_BYTES + 2 * TAIL_BYTES:
            self._kept[HEAD_BYTES:-TAIL_BYTES] = b"\n\n...\n\n"
        if self.bytes_written > MOST_OUTPUT_BYTES and not self._watch.reason:
            self._watch.halt("too-much-output")
        return len(data)

    def is_cut(self) -> bool:
        return self.bytes_written > len(self._kept)

    def shown(self) -> str:
        return self._kept.decode(errors="replace")
