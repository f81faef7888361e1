"""A student's files, as the modules and the data that their program finds beside it."""

import importlib
import os
import re
import shutil
import sys
from typing import Any

from watching import FOLDER, is_students

# The text has been decoded already, and is written as UTF-8.
CODING = re.compile(r"^(\s*#.*)coding\s*[:=]\s*[-\w.]+", re.MULTILINE)


def lay_out(order: dict[str, Any]) -> None:
    """Afresh for each run, so that nothing of the last one is left."""
    os.chdir(os.path.dirname(FOLDER))
    shutil.rmtree(FOLDER, ignore_errors=True)
    entry = {"name": order.get("name", "program.py"), "text": order["source"]}
    for file in [*order.get("others", []), entry]:
        path = os.path.join(FOLDER, file["name"])
        os.makedirs(os.path.dirname(path), exist_ok=True)
        with open(path, "w", encoding="utf-8") as written:
            written.write(CODING.sub(r"\1", file["text"], count=1))
    home = os.path.dirname(path)
    os.chdir(home)
    # A package may be imported from any folder above the entry.
    while home.startswith(FOLDER):
        sys.path.insert(sum(map(is_students, sys.path)), home)
        home = os.path.dirname(home)
    importlib.invalidate_caches()


def forget() -> None:
    """Its modules are run again when they are next imported."""
    sys.path[:] = [it for it in sys.path if not is_students(it)]
    for name, module in list(sys.modules.items()):
        held = getattr(module, "__dict__", {})
        if is_students(str(held.get("__file__"))) or FOLDER in repr(held.get("__path__")):
            del sys.modules[name]
