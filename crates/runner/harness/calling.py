"""Calls a program's own search function, for a program that reads no input."""

import ast
import contextlib
import importlib
import io
import re
from collections.abc import Iterator
from typing import Any

from describing import describe
from naming import ALGORITHM_NAMES, HEURISTIC_NAMES
from streams import Screen
from watching import FILE

SEARCH_NAMES = [r"solve(?!d)|solution$", r"search|find_?path|shortest|求解|搜索"]
HELPER_NAME = re.compile(r"^(_|is_|can_|print|show|test|check|display)", re.IGNORECASE)
GOAL_NAME = re.compile(r"goal|target|end|final|dest", re.IGNORECASE)
HEURISTIC_NAME = re.compile(r"^h$|^h_?f|heur", re.IGNORECASE)


def call(
    tree: ast.Module, names: dict[str, Any], order: dict[str, Any], screen: Screen
) -> dict[str, Any]:
    """Prints what the function returns. Gives the fields of the reply that it knows."""
    function = choose_function(tree, order)
    if function is None:
        return {"ending": "no-function"}
    define(tree, function, names)
    start, goal = (as_type(order[side], order["board_type"]) for side in ("start", "goal"))
    arguments = {}
    for name, role in roles(function).items():
        value = start if role == "start" else goal
        if role == "h":
            value = own_heuristic(tree, name, names, order["heuristic"])
        if value is not None:
            arguments[name] = value
    returned = names[function.name](**arguments)
    screen.text.flush()
    print(describe(returned, order["start"], has_printed=screen.bytes_written > 0))
    return {"function": function.name}


def roles(function: ast.FunctionDef) -> dict[str, str]:
    """What to give for each parameter. Empty if one that has no default cannot be guessed."""
    parameters = [it.arg for it in function.args.args]
    required = len(parameters) - len(function.args.defaults)
    found = dict.fromkeys(parameters[:1], "start")
    for place, name in enumerate(parameters[1:], 1):
        if HEURISTIC_NAME.search(name):
            found[name] = "h"
        elif place == 1 and (place < required or GOAL_NAME.search(name)):
            found[name] = "goal"
        elif place < required:
            return {}
    return found


def choose_function(tree: ast.Module, order: dict[str, Any]) -> ast.FunctionDef | None:
    """The one that is named for the algorithm, or else for solving."""
    functions = [
        it
        for it in tree.body
        if isinstance(it, ast.FunctionDef)
        and not HELPER_NAME.search(it.name)
        and ("goal" if order["needs_goal"] else "start") in roles(it).values()
    ]
    # `astar` is the search, and `astar_priority` its helper.
    wanted_h = HEURISTIC_NAMES.get(order["heuristic"], "$^")
    functions.sort(key=lambda it: (not re.search(wanted_h, it.name, re.IGNORECASE), len(it.name)))
    for pattern in [ALGORITHM_NAMES.get(order["algorithm"], "$^"), *SEARCH_NAMES]:
        for function in functions:
            if re.search(pattern, function.name, re.IGNORECASE):
                return function
    return None


def own_heuristic(
    tree: ast.Module, parameter: str, names: dict[str, Any], heuristic: str
) -> object:
    """The program's function for it or, where the parameter is never called, its word for it."""
    wanted = HEURISTIC_NAMES.get(heuristic, heuristic or "$^")
    nodes = list(ast.walk(tree))
    if not any(isinstance(it, ast.Call) and mentions(it.func, {parameter}) for it in nodes):
        for word in (it.value for it in nodes if isinstance(it, ast.Constant)):
            if (
                isinstance(word, str)
                and word.isidentifier()
                and re.search(wanted, word, re.IGNORECASE)
            ):
                return word
    for pattern in (wanted, HEURISTIC_NAME.pattern):
        for name, value in names.items():
            if callable(value) and re.search(pattern, name, re.IGNORECASE):
                return value
    return None


def define(tree: ast.Module, function: ast.FunctionDef, names: dict[str, Any]) -> None:
    """Executes the program, but for the statements that would run a search of its own."""
    definitions = (ast.FunctionDef, ast.ClassDef)
    searching = {function.name}
    for _ in tree.body:
        searching |= {
            it.name for it in tree.body if isinstance(it, definitions) and mentions(it, searching)
        }
    for statement in statements(tree.body):
        is_needed = isinstance(statement, (*definitions, ast.Import, ast.ImportFrom))
        if is_needed or not mentions(statement, searching):
            code = compile(ast.Module([statement], []), FILE, "exec")
            # A statement that uses the result of one that was left out must fail.
            ignored = () if is_needed else (Exception, SystemExit)
            with contextlib.suppress(*ignored), contextlib.redirect_stdout(io.StringIO()):
                exec(code, names)


def statements(body: list[ast.stmt]) -> Iterator[ast.stmt]:
    """With those under `if __name__ == "__main__"`, which may set what the function uses."""
    for statement in body:
        if isinstance(statement, ast.If) and mentions(statement.test, {"__name__"}):
            yield from statement.body
        else:
            yield statement


def mentions(node: ast.AST, names: set[str]) -> bool:
    return any(isinstance(it, ast.Name) and it.id in names for it in ast.walk(node))


def as_type(cells: list[int], board_type: str) -> object:
    rows = [cells[at : at + 3] for at in (0, 3, 6)]
    if board_type == "array":
        with contextlib.suppress(ImportError):
            return importlib.import_module("numpy").array(rows)
    return {
        "list": list(cells),
        "rows": rows,
        "tuple-rows": tuple(map(tuple, rows)),
        "text": "".join(map(str, cells)),
    }.get(board_type, tuple(cells))
