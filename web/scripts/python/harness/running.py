"""Runs a student's program once. `crates/core/src/grade/run.rs` has the order and the reply."""

import ast
import builtins
import contextlib
import importlib
import json
import linecache
import signal
import sys
import time
import traceback
import types
from collections.abc import Callable
from typing import Any

import calling
import menus
import trying
from streams import Keyboard, Screen
from watching import FILE, Halt, Watch

MOST_FRAMES = 12
RECURSION_LIMIT = 1000


def run(order_json: str, set_alarm: Callable[[int], None]) -> str:
    """`set_alarm` has SIGINT sent after so many seconds, or never for 0."""
    order = json.loads(order_json)
    source: str = order["source"].removeprefix("\ufeff")
    linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
    try:
        tree = ast.parse(source, FILE)
        code = compile(tree, FILE, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return json.dumps({"ending": "not-built", **where(error)})
    import_ahead(tree)

    reply: dict[str, Any] = {"ending": "finished"}
    watch = Watch()
    screen = Screen(watch)
    wanted = order.get("choose")
    keyboard = Keyboard(
        order["stdin"],
        screen,
        watch,
        lambda prompt: menus.answer(prompt, wanted) if wanted else None,
    )
    module = types.ModuleType("__main__")
    module.__file__ = FILE
    vars(module)["open"] = lambda file, *rest, **named: (
        keyboard.text if file == 0 else open(file, *rest, **named)
    )
    kept = sys.stdin, sys.stdout, sys.stderr, builtins.input, time.sleep, sys.modules["__main__"]
    sys.stdin, sys.stdout, sys.stderr = keyboard.text, screen.text, screen.text
    builtins.input = keyboard.input
    # A program that animates its path must not run out of time for it.
    time.sleep = lambda _: None
    sys.modules["__main__"], sys.argv = module, [FILE]
    signal.signal(signal.SIGINT, lambda *_: watch.halt("timeout"))
    try:
        try:
            set_alarm(order["seconds"])
            watch.begin()
            if "cases" in order:
                trying.try_cases(code, vars(module), order, reply)
            elif order["call"]:
                reply.update(calling.call(tree, vars(module), order["call"], screen))
            else:
                exec(code, vars(module))
        finally:
            watch.end()
            set_alarm(0)
    except Halt:
        reply["line"] = watch.last_line
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            print(leaving.code)
    except MemoryError:
        reply["ending"] = "out-of-memory"
    except ModuleNotFoundError as error:
        reply.update(where(error), ending="missing-module", error=error.name or "")
    except BaseException as error:
        reply.update(where(error), ending="out-of-input" if keyboard.is_spent else "crash")
    # The program may have put a stream of its own over ours, or closed it.
    for stream in (sys.stdout, screen.text):
        with contextlib.suppress(Exception, Halt):
            stream.flush()
    sys.stdin, sys.stdout, sys.stderr, builtins.input, time.sleep, sys.modules["__main__"] = kept
    sys.setrecursionlimit(RECURSION_LIMIT)
    vars(module).clear()
    reply.update(
        ending=watch.reason or reply["ending"],
        output=screen.shown(),
        is_cut=screen.is_cut(),
        has_read=keyboard.has_read,
        lines_run=len(watch.lines),
    )
    return json.dumps(reply)


def import_ahead(tree: ast.Module) -> None:
    """Loading a library takes seconds here, and that is not the program's time."""
    for node in ast.walk(tree):
        names = [it.name for it in node.names] if isinstance(node, ast.Import) else []
        if isinstance(node, ast.ImportFrom) and node.module:
            names.append(node.module)
        for name in names:
            with contextlib.suppress(Exception):
                importlib.import_module(name)


def where(error: BaseException) -> dict[str, Any]:
    """The traceback as the student would see it, without the harness's own frames."""
    frames = [it for it in traceback.extract_tb(error.__traceback__) if it.filename == FILE]
    lines = traceback.format_list(frames[-MOST_FRAMES:])
    if lines:
        lines.insert(0, "Traceback (most recent call last):\n")
    lines += traceback.TracebackException.from_exception(error).format_exception_only()
    line = frames[-1].lineno if frames else getattr(error, "lineno", None)
    return {"error": "".join(lines)[:4000].encode(errors="replace").decode(), "line": line}
