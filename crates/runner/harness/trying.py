"""Calls a learner's functions, case by case. `crates/core/src/writing/trial.rs` judges them."""

import contextlib
import io
import reprlib
import time
from collections.abc import Callable, Iterator
from types import CodeType
from typing import Any

from describing import is_list, is_whole_number

MOST_BOARDS = 64
MOST_PRINTED = 2000
# A browser's clock may tick once a millisecond, so a search is repeated for this long.
SECONDS_TO_TIME = 0.1
SHORT = reprlib.Repr()
vars(SHORT).update(maxlevel=3, maxtuple=12, maxlist=12, maxstring=80, maxother=80)


class TooMuchWork(BaseException):
    """Ends a search that has expanded more boards than a sound one can."""


class Printed(io.StringIO):
    """It keeps only the beginning."""

    def write(self, text: str) -> int:
        super().write(text[: max(0, MOST_PRINTED - self.tell())])
        return len(text)


def try_cases(
    code: CodeType, names: dict[str, Any], order: dict[str, Any], reply: dict[str, Any]
) -> None:
    """Fills the reply as it goes, so that an error leaves the answers that came before it."""
    exec(code, names)
    reply["answers"] = []
    with contextlib.suppress(TooMuchWork):
        for case in order["cases"]:
            function = names.get(case["function"])
            answer: dict[str, Any] = {"is_missing": not callable(function)}
            reply["answers"].append(answer)
            if not callable(function):
                continue
            with listening(answer), counting(names, answer, order["most_expansions"]):
                value = function(*arguments(case))
                value = list(value) if isinstance(value, (Iterator, set, frozenset)) else value
            answer["value"] = described(value)
            answer["has_lists"] = is_list(value) and any(isinstance(it, list) for it in value)
            if order["is_timed"]:
                answer["micros"] = round(1e6 * seconds_for(function, case))


def arguments(case: dict[str, Any]) -> list[object]:
    parents = {tuple(board): parent and tuple(parent) for board, parent in case["parents"]}
    return [*map(tuple, case["boards"]), *([parents] if parents else [])]


@contextlib.contextmanager
def listening(answer: dict[str, Any]) -> Iterator[None]:
    with contextlib.redirect_stdout(Printed()) as printed:
        try:
            yield
        finally:
            answer["printed"] = readable(printed.getvalue())


@contextlib.contextmanager
def counting(names: dict[str, Any], answer: dict[str, Any], most: int | None) -> Iterator[None]:
    """Counts each call of the program's `successors` as an expansion."""
    successors = names.get("successors")
    if not callable(successors):
        yield
        return

    def counted(*given: object, **named: object) -> object:
        answer["expanded"] += 1
        if most is not None and answer["expanded"] > most:
            raise TooMuchWork
        return successors(*given, **named)

    answer["expanded"], names["successors"] = 0, counted
    try:
        yield
    finally:
        names["successors"] = successors


def seconds_for(function: Callable[..., object], case: dict[str, Any]) -> float:
    """The mean of further calls, which the counting does not slow."""
    began, repeats = time.perf_counter(), 0
    with contextlib.redirect_stdout(Printed()):
        while repeats == 0 or time.perf_counter() - began < SECONDS_TO_TIME:
            function(*arguments(case))
            repeats += 1
    return (time.perf_counter() - began) / repeats


def described(value: Any) -> object:
    """As a `Value` of `crates/core/src/writing/cases.rs`."""
    if value is None:
        return "none"
    if isinstance(value, bool):
        return {"truth": value}
    is_whole = is_whole_number(value) or isinstance(value, float) and value.is_integer()
    if is_whole and abs(value) < 2**53:
        return {"number": int(value)}
    if is_list(value) and all(map(is_board, value)):
        if len(value) > MOST_BOARDS:
            return {"many": len(value)}
        return {"boards": [[(3, 3), [int(tile) for tile in it]] for it in value]}
    return {"other": readable(SHORT.repr(value))[:MOST_PRINTED]}


def is_board(value: Any) -> bool:
    return is_list(value) and all(map(is_whole_number, value)) and sorted(value) == list(range(9))


def readable(text: str) -> str:
    return text.encode(errors="replace").decode()
