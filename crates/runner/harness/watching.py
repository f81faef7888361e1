"""Counts the lines that a program executes, and stops it even if it catches every exception."""

import os
import sys
from types import FrameType
from typing import Any, NoReturn

# The entry's name in a traceback. The student's other files are in the folder.
FILE = "program.py"
FOLDER = os.path.abspath("project")
# Tracing is slow, and by now an input has been understood or refused.
MOST_EVENTS = 50_000


def is_students(file: str) -> bool:
    return file == FILE or file.startswith(FOLDER)


class Halt(BaseException):
    """Raised in a program that must stop, and again wherever that is caught."""


class Watch:
    def __init__(self) -> None:
        self.lines: set[tuple[str, int]] = set()
        # The ending for which the program was halted.
        self.reason = ""
        # Where it then was.
        self.last_line: int | None = None
        self._events = 0

    def count_lines(self) -> None:
        sys.settrace(self._on_event)

    def end(self) -> None:
        sys.settrace(None)

    def halt(self, reason: str) -> NoReturn:
        frame: FrameType | None = sys._getframe()
        while frame:
            if is_students(frame.f_code.co_filename):
                frame.f_trace = self._on_event
            if frame.f_code.co_filename == FILE and not self.reason and not self.last_line:
                self.last_line = frame.f_lineno
            frame = frame.f_back
        self.reason = self.reason or reason
        sys.settrace(self._on_event)
        raise Halt

    def _on_event(self, frame: FrameType, event: str, _: object) -> Any:
        if not is_students(frame.f_code.co_filename):
            return None
        if self.reason and event == "line":
            raise Halt
        self._events += 1
        if event == "line":
            self.lines.add((frame.f_code.co_filename, frame.f_lineno))
        if self._events > MOST_EVENTS and not self.reason:
            self.end()
        return self._on_event
