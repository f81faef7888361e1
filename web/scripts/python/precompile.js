// Run by the build, in Node.js. It writes Python's library with the modules that every run imports already
// compiled, since compiling them is two thirds of the time that Python takes to start.

import { loadPyodide } from "pyodide";

/** The harness's imports, and students' usual ones. */
const MODULES =
  "ast, collections, contextlib, copy, dataclasses, heapq, json, linecache, numbers, queue, random, re, reprlib, shutil, signal, threading, traceback, typing";

const SCRIPT = `
import sys, ${MODULES}
library = next(it for it in sys.path if it.endswith(".zip"))
used = {getattr(it, "__file__", None) for it in sys.modules.values()}

import importlib.util, marshal, zipfile
UNCHECKED = (1).to_bytes(4, "little") + bytes(8)
with zipfile.ZipFile(library) as old, zipfile.ZipFile("/tmp/library.zip", "w") as new:
    for name in old.namelist():
        content, path = old.read(name), f"{library}/{name}"
        if path in used:
            code = marshal.dumps(compile(content, path, "exec"))
            name, content = name + "c", importlib.util.MAGIC_NUMBER + UNCHECKED + code
        new.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, 9)
`;

const python = await loadPyodide();
python.runPython(SCRIPT);
/** @type {{ stdout: { write(bytes: Uint8Array): void } }} */
const node = Object(globalThis).process;
node.stdout.write(python.FS.readFile("/tmp/library.zip"));
