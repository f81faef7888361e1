"""Runs a student's program once. `crates/core/src/grade/run.rs` has the order and the reply."""

import ast
import builtins
import contextlib
import importlib
import json
import linecache
import os
import random
import signal
import sys
import threading
import time
import traceback
import types
from collections.abc import Callable
from typing import Any

import calling
import menus
import project
import trying
from streams import Keyboard, Screen
from watching import FILE, FOLDER, Halt, Watch, is_students

MOST_FRAMES = 12
RECURSION_LIMIT = 1000
# A student may give a module of their own one of these names.
for own in ("calling", "describing", "menus", "naming", "project", "streams", "trying", "watching"):
    del sys.modules[own]
sys.dont_write_bytecode = True


def run(order_json: str, set_alarm: Callable[[int], None]) -> str:
    """`set_alarm` has SIGINT sent after so many seconds, or never for 0."""
    order = json.loads(order_json)
    source: str = order["source"].removeprefix("\ufeff")
    name: str = order.get("name", FILE)
    linecache.cache[FILE] = (len(source), None, source.splitlines(keepends=True), FILE)
    try:
        tree = ast.parse(source, FILE)
        code = compile(tree, FILE, "exec")
    except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
        return json.dumps({"ending": "not-built", **where(error, name)})
    import_ahead([source, *(it["text"] for it in order.get("others", []))])
    project.lay_out(order)
    # A mark must not be a matter of luck.
    random.seed(0)

    reply: dict[str, Any] = {"ending": "finished"}
    watch = Watch()
    screen = Screen(watch)
    wanted = order.get("choose")
    keyboard = Keyboard(
        order["stdin"],
        screen,
        watch,
        lambda prompt: menus.answer(prompt, wanted),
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
            if order.get("counts_lines"):
                watch.count_lines()
            if "cases" in order:
                trying.try_cases(code, vars(module), order, reply)
            elif order["call"]:
                reply.update(calling.call(tree, vars(module), order["call"], screen))
            else:
                exec(code, vars(module))
                wait_for_threads()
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
        reply.update(where(error, name), ending="missing-module", error=error.name or "")
    except SyntaxError as error:
        is_in_module = is_students(error.filename or "")
        reply.update(where(error, name), ending="not-built" if is_in_module else "crash")
    except BaseException as error:
        reply.update(where(error, name), ending="out-of-input" if keyboard.is_spent else "crash")
    # The program may have put a stream of its own over ours, or closed it.
    for stream in (sys.stdout, screen.text):
        with contextlib.suppress(Exception, Halt):
            stream.flush()
    sys.stdin, sys.stdout, sys.stderr, builtins.input, time.sleep, sys.modules["__main__"] = kept
    sys.setrecursionlimit(RECURSION_LIMIT)
    vars(module).clear()
    project.forget()
    reply.update(
        ending=watch.reason or reply["ending"],
        output=screen.shown(),
        is_cut=screen.is_cut(),
        has_read=keyboard.has_read,
        lines_run=len(watch.lines),
    )
    return json.dumps(reply)


def import_ahead(sources: list[str]) -> None:
    """Loading numpy takes seconds in a browser, and that is not the program's time."""
    if any("numpy" in it for it in sources):
        with contextlib.suppress(ImportError):
            importlib.import_module("numpy")


def wait_for_threads() -> None:
    """Some programs search in a thread, for its larger stack."""
    for thread in threading.enumerate():
        if not thread.daemon and thread is not threading.current_thread():
            thread.join()


def where(error: BaseException, name: str) -> dict[str, Any]:
    """The traceback as the student would see it, without the harness's own frames."""
    frames = [it for it in traceback.extract_tb(error.__traceback__) if is_students(it.filename)]
    lines = traceback.format_list(frames[-MOST_FRAMES:])
    if lines:
        lines.insert(0, "Traceback (most recent call last):\n")
    lines += traceback.TracebackException.from_exception(error).format_exception_only()
    in_entry = [it.lineno for it in frames if it.filename == FILE]
    line = in_entry[-1] if in_entry else getattr(error, "lineno", None)
    text = "".join(lines).replace(f'"{FILE}"', f'"{name}"').replace(FOLDER + os.sep, "")
    return {"error": text[:4000].encode(errors="replace").decode(), "line": line}
