"""A program's standard input and output."""

import io
import sys
from collections.abc import Callable
from typing import Any

from menus import Answer
from watching import Watch

MOST_OUTPUT_BYTES = 64 * 2**20
HEAD_BYTES = 2**20
TAIL_BYTES = 2**17
# Past the end of the input, Enter is pressed this often, for a program that waits between steps.
MOST_EMPTY_LINES = 300
MOST_PROMPT_BYTES = 600


class Keyboard(io.RawIOBase):
    def __init__(
        self, typed: str, screen: "Screen", watch: Watch, answer: Callable[[str], Answer | None]
    ) -> None:
        """`answer` is offered each prompt first, and then nothing of `typed` is used for it."""
        self._screen = screen
        self._answer = answer
        self._menus: set[str] = set()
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

    def readinto(self, buffer: Any) -> int:
        self.has_read = True
        return self._typed.readinto(buffer)

    def input(self, prompt: object = "") -> str:
        if prompt:
            print(prompt)
        asked = self._screen.since_last_asked()
        if answer := self._answer(asked):
            if not answer.typed:
                return ""
            self.has_read = True
            # A menu's numbers and algorithms are no part of the result.
            self._screen.erase(answer.question)
            # One that comes round again is offering another puzzle.
            if answer.question in self._menus and answer.typed.isdigit():
                self._watch.halt("out-of-input")
            self._menus.add(answer.question)
            return answer.typed
        line = str(sys.stdin.readline())
        if not line:
            self._empty_lines += 1
            # With nothing printed it waits for no reader: it is reading to the end of its input.
            if not asked:
                raise EOFError("EOF when reading a line")
        if self._empty_lines > MOST_EMPTY_LINES:
            self._watch.halt("out-of-input")
        return line.removesuffix("\n")


class Screen(io.RawIOBase):
    """It keeps the two ends of a long output: a log is at the head, and the answer at the tail."""

    def __init__(self, watch: Watch) -> None:
        self._watch = watch
        self._kept = bytearray()
        self.bytes_written = 0
        self._bytes_when_asked = 0
        self.text = io.TextIOWrapper(io.BufferedWriter(self), encoding="utf-8", errors="replace")

    def writable(self) -> bool:
        return True

    def write(self, buffer: Any) -> int:
        data = bytes(buffer)
        self.bytes_written += len(data)
        self._kept += data
        if len(self._kept) > HEAD_BYTES + 2 * TAIL_BYTES:
            self._kept[HEAD_BYTES:-TAIL_BYTES] = b"\n\n...\n\n"
        if self.bytes_written > MOST_OUTPUT_BYTES and not self._watch.reason:
            self._watch.halt("too-much-output")
        return len(data)

    def since_last_asked(self) -> str:
        """The end of what has been printed since this was last called."""
        sys.stdout.flush()
        count = min(self.bytes_written - self._bytes_when_asked, MOST_PROMPT_BYTES)
        self._bytes_when_asked = self.bytes_written
        return self._kept[len(self._kept) - count :].decode(errors="ignore")

    def erase(self, end: str) -> None:
        """Takes back what was printed last."""
        count = len(end.encode())
        self._kept[-count:] = b"\n"
        self.bytes_written -= count - 1
        self._bytes_when_asked = self.bytes_written

    def is_cut(self) -> bool:
        return self.bytes_written > len(self._kept)

    def shown(self) -> str:
        return self._kept.decode(errors="replace")
