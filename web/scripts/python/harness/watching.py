"""Counts the lines that a program executes, and stops it even if it catches every exception."""

import traceback
from sys import monitoring
from types import CodeType
from typing import NoReturn

FILE = "program.py"
TOOL = monitoring.COVERAGE_ID
monitoring.use_tool_id(TOOL, "jiugong")


class Halt(BaseException):
    """Raised at each line of a program that must stop."""


class Watch:
    def __init__(self) -> None:
        self.lines: set[int] = set()
        # The ending for which the program was halted.
        self.reason = ""
        # Where it then was.
        self.last_line: int | None = None

    def begin(self) -> None:
        monitoring.register_callback(TOOL, monitoring.events.LINE, self._on_line)
        monitoring.set_events(TOOL, monitoring.events.LINE)

    def end(self) -> None:
        monitoring.set_events(TOOL, monitoring.events.NO_EVENTS)

    def halt(self, reason: str) -> NoReturn:
        if not self.reason:
            frames = traceback.extract_stack()
            self.last_line = next((it.lineno for it in frames[::-1] if it.filename == FILE), None)
            self.reason = reason
        monitoring.restart_events()
        raise Halt

    def _on_line(self, code: CodeType, line: int) -> object:
        if code.co_filename == FILE:
            if self.reason:
                raise Halt
            self.lines.add(line)
        # Each line is heard once, so watching costs no time.
        return monitoring.DISABLE
