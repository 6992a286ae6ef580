"""Turns a booted Pyodide into a plain Python that needs no JavaScript, just before its memory is saved."""

import asyncio
import functools
import gc
import importlib
import io
import os
import signal
import sqlite3
import struct
import sys
import time
import zoneinfo

import _codeact_bridge as bridge
import _codeact_jobs as jobs
from pyodide import webloop

# Importing one of these costs nothing once it is in the image.
PRELOADED = """
    _strptime base64 bisect calendar collections copy csv dataclasses datetime decimal difflib encodings.ascii
    encodings.cp437 encodings.idna encodings.latin_1 enum fractions hashlib heapq html itertools math
    operator pathlib pprint re statistics string textwrap typing unicodedata urllib.parse uuid
""".split()
REMOVED = {"js", "pyodide_js", "pyodide", "_pyodide", "_pyodide_core", "ctypes", "_ctypes"}

# Finalising a proxy would call JavaScript, so whatever may hold one stays referenced.
kept = []


class Removed:
    """Gives an ordinary error for the modules whose use would end the interpreter."""

    @staticmethod
    def find_spec(name, path=None, target=None):
        if name.partition(".")[0] in REMOVED:
            raise ModuleNotFoundError(f"No module named {name!r}", name=name)


class Policy(asyncio.events._BaseDefaultEventLoopPolicy):
    _loop_factory = bridge.Loop


def load_zone(key):
    if key not in ("UTC", "Etc/UTC"):
        raise zoneinfo.ZoneInfoNotFoundError(f"No time zone {key}: only UTC and fixed offsets are available")
    return io.BytesIO(struct.pack(">4s16x6llbb4s", b"TZif", 0, 0, 0, 0, 1, 4, 0, 0, 0, b"UTC"))


def with_temporaries_in_memory(connect):
    """SQLite would spill a large sort to a file, fail, and roll its transaction back."""

    @functools.wraps(connect)
    def connect_in_memory(*positional, **named):
        connection = connect(*positional, **named)
        connection.execute("pragma temp_store = memory")
        return connection

    return connect_in_memory


def stream(fd):
    raw = io.FileIO(fd, "w", closefd=False)
    return io.TextIOWrapper(io.BufferedWriter(raw), "utf-8", "backslashreplace", line_buffering=True)


def seal():
    """Returns the function that runs one job."""
    for name in PRELOADED:
        importlib.import_module(name)
    kept.extend([asyncio._get_running_loop(), asyncio.events._event_loop_policy, dict(sys.modules)])
    kept.extend([list(sys.meta_path), sys.stdin, sys.stdout, sys.stderr, sys.excepthook])

    asyncio.run, time.sleep = webloop._orig_run, bridge.sleep
    asyncio._set_running_loop(None)
    asyncio.events._set_event_loop_policy(Policy())
    zoneinfo._common.load_tzdata = load_zone
    sqlite3.connect = sqlite3.dbapi2.connect = with_temporaries_in_memory(sqlite3.connect)

    for name in [name for name in sys.modules if name.partition(".")[0] in REMOVED]:
        del sys.modules[name]
    sys.meta_path[:] = [Removed, *(finder for finder in sys.meta_path if "pyodide" not in type(finder).__module__)]
    sys.path[:] = [path for path in sys.path if path.endswith(".zip")]
    sys.modules["__main__"] = jobs.main
    sys.argv, sys.orig_argv, sys.executable, sys.excepthook = [""], [], "", sys.__excepthook__
    sys.stdout = sys.__stdout__ = stream(1)
    sys.stderr = sys.__stderr__ = stream(2)
    os.environ.clear()
    signal.signal(signal.SIGINT, jobs.interrupt)
    # Not gc.freeze(), which makes building large lists several times slower.
    gc.collect()
    return jobs.run_job
