"""Calls a program's own search function, for a program that reads no input."""

import ast
import contextlib
import importlib
import io
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from describing import describe
from naming import ALGORITHM_NAMES, HEURISTIC_NAMES
from streams import Screen
from watching import FILE

SEARCH_NAMES = [r"solve(?!d)|solution$", r"search|find_?path|shortest|求解|搜索"]
HELPER_NAME = re.compile(r"^(_|is_|can_|print|show|test|check|display)", re.IGNORECASE)
GOAL_NAME = re.compile(r"goal|target|end|final|dest", re.IGNORECASE)
HEURISTIC_NAME = re.compile(r"^h$|^h_?f|heur", re.IGNORECASE)
SIZE_NAME = re.compile(r"^(n|size|dim\w*|width|height|side|rows|cols)$", re.IGNORECASE)
LIMIT_NAME = re.compile(r"max|limit", re.IGNORECASE)
ANSWER_NAME = re.compile(r"path|solution|moves", re.IGNORECASE)
NUMBERS = {"size": 3, "limit": 10**7}


class Search(NamedTuple):
    function: ast.FunctionDef
    # For a method. Its constructor may be what takes the boards.
    owner: ast.ClassDef | None = None

    def calls(self) -> list[ast.FunctionDef]:
        methods = functions_in(self.owner.body) if self.owner else []
        return [*(it for it in methods if it.name == "__init__"), self.function]


def functions_in(body: list[ast.stmt]) -> list[ast.FunctionDef]:
    return [it for it in body if isinstance(it, ast.FunctionDef)]


def call(
    tree: ast.Module, names: dict[str, Any], order: dict[str, Any], screen: Screen
) -> dict[str, Any]:
    """Prints what the function returns. Gives the fields of the reply that it knows."""
    search = choose_search(tree, order)
    if search is None:
        return {"ending": "no-function"}
    function, owner = search
    define(tree, (owner or function).name, names)

    def value_for(name: str, role: str) -> object:
        if role == "h":
            return own_heuristic(tree, name, names, order["heuristic"])
        return NUMBERS.get(role) or as_type(order[role], order["board_type"])

    arguments = [
        {name: value for name, role in it.items() if (value := value_for(name, role)) is not None}
        for it in roles(search)
    ]
    if owner:
        solver = names[owner.name](**(arguments[0] if len(arguments) > 1 else {}))
        returned = getattr(solver, function.name)(**arguments[-1])
        if returned is None or returned is True:
            kept = [it for name, it in vars(solver).items() if ANSWER_NAME.search(name) and it]
            returned = kept[0] if kept else returned
    else:
        returned = names[function.name](**arguments[0])
    screen.text.flush()
    print(describe(returned, order["start"], has_printed=screen.bytes_written > 0))
    return {"function": function.name}


def roles(search: Search) -> list[dict[str, str]]:
    """What to give for each parameter of each call. Empty if a needed one cannot be guessed."""
    found: list[dict[str, str]] = []
    for function in search.calls():
        found.append({})
        parameters = [it.arg for it in function.args.args if it.arg not in ("self", "cls")]
        required = len(parameters) - len(function.args.defaults)
        for place, name in enumerate(parameters):
            taken = [role for it in found for role in it.values()]
            if role := role_of(name, place < required, taken, is_method=bool(search.owner)):
                found[-1][name] = role
            elif place < required:
                return []
    return found


def role_of(name: str, is_required: bool, taken: list[str], is_method: bool) -> str:
    if HEURISTIC_NAME.search(name):
        return "h"
    if SIZE_NAME.search(name) or LIMIT_NAME.search(name):
        return "" if not is_required else "size" if SIZE_NAME.search(name) else "limit"
    if GOAL_NAME.search(name) and (is_method or "start" in taken):
        return "goal"
    if "start" not in taken:
        return "start"
    return "goal" if is_required and "goal" not in taken else ""


def choose_search(tree: ast.Module, order: dict[str, Any]) -> Search | None:
    """The one that is named for the algorithm, or else for solving. Functions come first."""
    classes = [it for it in tree.body if isinstance(it, ast.ClassDef)]
    functions = [Search(it) for it in functions_in(tree.body)]
    methods = [Search(it, owner) for owner in classes for it in functions_in(owner.body)]
    needed = {"start", "goal"} if order["needs_goal"] else {"start"}
    wanted_h = HEURISTIC_NAMES.get(order["heuristic"], "$^")

    def rank(search: Search) -> tuple[bool, int]:
        # `astar` is the search, and `astar_priority` its helper.
        name = search.function.name
        return not re.search(wanted_h, name, re.IGNORECASE), len(name)

    for searches in (functions, methods):
        for pattern in [ALGORITHM_NAMES.get(order["algorithm"], "$^"), *SEARCH_NAMES]:
            for search in sorted(searches, key=rank):
                name, given = search.function.name, {r for it in roles(search) for r in it.values()}
                is_named = re.search(pattern, name, re.IGNORECASE) and not HELPER_NAME.search(name)
                if is_named and needed <= given:
                    return search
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


def define(tree: ast.Module, search: str, names: dict[str, Any]) -> None:
    """Executes the program, but for the statements that would run a search of its own."""
    definitions = (ast.FunctionDef, ast.ClassDef)
    searching = {search}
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
