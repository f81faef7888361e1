"""What a search function returned, written as a program would print it."""

import itertools
import numbers
from collections import deque
from collections.abc import Iterator
from typing import Any

Board = tuple[int, ...]

STEPS = {(-1, 0): "Up", (1, 0): "Down", (0, -1): "Left", (0, 1): "Right"}
PARENT_NAMES = ("parent", "prev", "previous", "father", "pre")
LONGEST_PATH = 200_000
NO_SOLUTION = "No solution"


def describe(value: Any, start: list[int], has_printed: bool) -> str:
    """A function that prints its answer returns None too, so that alone claims nothing."""
    if value is None or value is False:
        return "" if has_printed else NO_SOLUTION
    if isinstance(value, str):
        return value
    if isinstance(value, Iterator):
        value = list(itertools.islice(value, LONGEST_PATH))
    if isinstance(value, (list, deque)) and (path := path_in(value, tuple(start))):
        return path
    parts = parts_of(value)
    paths = [path for _, part in parts if (path := path_in(part, tuple(start)))]
    lines = [paths[0]] if paths else []
    figures = [(name, int(it)) for name, it in parts if is_whole_number(it)]
    lines += [f"{name.replace('_', ' ')}: {figure}" for name, figure in figures if name]
    # Of a length, the most nodes on OPEN and a count, the first is least and the last greatest.
    unnamed = sorted(figure for name, figure in figures if not name)
    has_none = any(it is None or it is False for _, it in parts) or unnamed[:1] == [-1]
    if not paths and has_none:
        return NO_SOLUTION
    if not paths and unnamed and not has_printed and not any(is_list(it) for _, it in parts):
        lines.append(f"Length: {unnamed.pop(0)}")
    if unnamed and len(parts) > 1:
        lines.append(f"Nodes: {max(unnamed)}")
    return "\n".join(lines)


def parts_of(value: Any) -> list[tuple[str, Any]]:
    """Each with its name, if it has one."""
    if isinstance(value, dict):
        return [(str(name), it) for name, it in value.items() if isinstance(name, str)]
    if hasattr(value, "_asdict"):
        return list(value._asdict().items())
    if isinstance(value, (tuple, list)) and not all(as_board(it) or is_word(it) for it in value):
        return [("", it) for it in value]
    if hasattr(value, "__dict__") and not any(hasattr(value, it) for it in PARENT_NAMES):
        return list(vars(value).items())
    return [("", value)]


def path_in(value: Any, start: Board) -> str:
    """Empty unless the value is a path: of boards, of moves, or a node with its parents."""
    if isinstance(value, str):
        return value
    steps = list(value)[:LONGEST_PATH] if is_list(value) else ancestors(value)
    if not steps or as_board(value) and is_list(value):
        return ""
    boards = [board for it in steps if (board := board_in(it))]
    if len(boards) == len(steps):
        if start not in (boards[0], boards[-1]):
            # Its first board is one move from the start, unless it runs backwards.
            boards.insert(0 if is_one_move(start, boards[0]) else len(boards), start)
        if not all(is_one_move(*pair) for pair in itertools.pairwise(boards)):
            return ""
        return "Path:\n" + "\n".join("".join(map(str, it)) for it in boards)
    if all(is_word(it) or is_whole_number(it) for it in steps):
        return "Moves: " + " ".join(map(str, steps))
    words = [
        STEPS.get(tuple(it), "")
        if is_list(it) and len(it) == 2 and all(map(is_whole_number, it))
        else ""
        for it in steps
    ]
    return "Moves: " + " ".join(words) if all(words) else ""


def ancestors(node: Any) -> list[Any]:
    """From the root to the node. Empty if it is no node."""
    name = next((it for it in PARENT_NAMES if hasattr(node, it)), None)
    nodes: list[Any] = []
    while name and hasattr(node, name) and len(nodes) < LONGEST_PATH:
        nodes.append(node)
        node = getattr(node, name)
    return nodes[::-1]


def board_in(step: Any) -> Board | None:
    """The step is a board, or a pair or a node that holds one."""
    if isinstance(step, dict):
        inside = list(step.values())
    elif is_list(step):
        inside = list(step)
    else:
        names = [*getattr(step, "__dict__", ()), *getattr(step, "__slots__", ())]
        inside = [getattr(step, it, None) for it in names if "goal" not in it]
    return next(filter(None, map(as_board, [step, *inside])), None)


def as_board(value: Any) -> Board | None:
    if not (is_list(value) or isinstance(value, str)) or len(value) not in (3, 9):
        return None
    rows = [it if is_list(it) or isinstance(it, str) else [it] for it in value]
    cells = tuple(int(str(it)) if str(it).isdecimal() else 0 for row in rows for it in row)
    return cells if sorted(cells) == list(range(9)) else None


def is_one_move(before: Board, after: Board) -> bool:
    """A move round an edge counts too: judging the path is not for this file."""
    return sum(a != b for a, b in zip(before, after, strict=True)) == 2


def is_list(value: Any) -> bool:
    return isinstance(value, (list, tuple, deque)) or bool(getattr(value, "ndim", 0))


def is_word(value: Any) -> bool:
    return isinstance(value, str)


def is_whole_number(value: Any) -> bool:
    return isinstance(value, numbers.Integral) and not isinstance(value, bool)
