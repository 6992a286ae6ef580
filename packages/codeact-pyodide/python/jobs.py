"""Runs a cell or a program, and reports how it ended."""

import ast
import asyncio
import builtins
import inspect
import io
import json
import linecache
import os
import random
import re
import sys
import traceback
import types
import warnings

import _codeact_bridge as bridge

MAX_FRAMES = 5
VALUE = "__value__"
NUMBER_KEY = re.compile(rb'"\d+":')

main = types.ModuleType("__main__")
loop = bridge.Loop()
# Tools sit among the built-ins, so a variable of the same name is never overwritten.
provided = {}
sources = {}
running = False
seeded = False


class TimeLimit(KeyboardInterrupt):
    pass


class ResultTooLarge(Exception):
    pass


class InvalidProgram(Exception):
    pass


def interrupt(*_):
    if running:
        raise TimeLimit("the limit on compute time was reached")


def parse(job):
    name, source = job["name"], job["source"].replace("\r\n", "\n").replace("\r", "\n")
    lines = sources[name] = [line + "\n" for line in source.split("\n")]
    linecache.cache[name] = (len(source), None, lines, name)
    return ast.parse(source, name)


def run_cell(job, names):
    tree = parse(job)
    if tree.body and isinstance(last := tree.body[-1], ast.Expr):
        target = ast.copy_location(ast.Name(VALUE, ast.Store()), last)
        tree.body[-1] = ast.copy_location(ast.Assign([target], last.value), last)
    code = compile(tree, job["name"], "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT, dont_inherit=True)
    names.pop(VALUE, None)
    started = eval(code, names)
    if code.co_flags & inspect.CO_COROUTINE:
        loop.run_until_complete(started)
    value = names.pop(VALUE, None)
    return loop.run_until_complete(value) if inspect.iscoroutine(value) else value


def calls_main(node):
    """Whether a statement calls main when the module loads. What is under `if __name__ == ...` does not run."""
    if isinstance(node, (ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda)):
        return False
    if isinstance(node, ast.If) and "__name__" in ast.unparse(node.test):
        return False
    return (isinstance(node, ast.Call) and getattr(node.func, "id", None) == "main") or any(
        map(calls_main, ast.iter_child_nodes(node))
    )


def run_program(job, names):
    tree = parse(job)
    found = [node for node in tree.body if getattr(node, "name", None) == "main"]
    if len(found) != 1 or not isinstance(found[0], ast.AsyncFunctionDef):
        raise InvalidProgram("a program must have exactly one top-level `async def main(inputs)`")
    if [node.arg for node in ast.walk(found[0].args) if isinstance(node, ast.arg)] != ["inputs"] or not (
        found[0].args.args or found[0].args.posonlyargs
    ):
        raise InvalidProgram("main must take exactly one argument: `async def main(inputs)`")
    if any(map(calls_main, tree.body)):
        raise InvalidProgram("run_program calls main, so the program must not call it too. Remove that line")
    # Under another name than __main__, a block that calls main itself does not run it a second time.
    names["__name__"] = "__program__"
    sys.modules["__program__"] = main
    exec(compile(tree, job["name"], "exec", dont_inherit=True), names)
    return loop.run_until_complete(names["main"](job["inputs"]))


def check_order(pairs):
    """JavaScript moves keys like "7" to the front and sorts them, which would spoil a ranking."""
    keys = [key for key, _ in pairs]
    numbers = sorted((key for key in keys if key.isdecimal()), key=int)
    if keys[: len(numbers)] != numbers:
        raise ValueError


def describe_value(value, limit):
    try:
        bridge.check(value)
        field, data = b"value", bridge.encode(value)
        if NUMBER_KEY.search(data):
            json.loads(data, object_pairs_hook=check_order)
    except (TypeError, ValueError):
        field, data = b"repr", bridge.encode(repr(value))
    if len(data) > limit:
        raise ResultTooLarge(f"the result has {len(data)} bytes, and the limit is {limit}. Return a part or a summary")
    return b'{"%b":%b}' % (field, data)


def describe_error(error):
    own = [(frame.f_code, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    own = [(code, line) for code, line in own if code.co_filename in sources and line]
    traceback.clear_frames(error.__traceback__)
    lines = ["Traceback (most recent call last):\n"] if own else []
    for code, line in own[-MAX_FRAMES:]:
        text = "".join(sources[code.co_filename][line - 1 : line]).strip()
        lines.append(f'  File "{code.co_filename}", line {line}, in {code.co_name}\n    {text[:200]}\n')
    if not isinstance(error, bridge.Stopped):
        lines += [line[:2000] for line in traceback.format_exception_only(error, show_group=True)[:10]]
    return bridge.encode({"error": "".join(lines).rstrip()})


def cancel_leftovers():
    """Nothing runs on into the next job. Returns how many tasks were unfinished."""
    # An interrupt can land where asyncio has no handler, and leave a loop marked as running.
    if loop.is_running():
        loop._run_forever_cleanup()
    asyncio._set_running_loop(None)
    tasks = asyncio.all_tasks(loop)
    # A task may await while it handles its cancellation, so it gets a few turns.
    for _ in range(10):
        if not (left := asyncio.all_tasks(loop)):
            break
        for task in left:
            task.cancel()
        bridge.calls.clear()
        loop.call_soon(loop.stop)
        try:
            loop.run_forever()
        except (KeyboardInterrupt, SystemExit):
            pass
    for handle in [*loop._scheduled, *loop._ready]:
        handle.cancel()
    return len(tasks)


def set_aside():
    """Memory whose release leaves room to report a MemoryError: 2 MiB, or half of what there is."""
    blocks = []
    try:
        for _ in range(16):
            blocks.append(bytearray(1 << 18))
    except MemoryError:
        pass
    del blocks[len(blocks) // 2 :]
    return blocks


def execute(job):
    global running
    names = {} if job["kind"] == "rehearsal" else vars(main)
    names["__builtins__"] = provided
    reserve = set_aside()
    try:
        try:
            running = True
            value = (run_program if job["kind"] == "program" else run_cell)(job, names)
            ending = describe_value(value, job["maxResult"])
        finally:
            running, reserve = False, None
    except BaseException as error:
        exited_well = isinstance(error, SystemExit) and error.code in (None, 0)
        ending = describe_value(None, job["maxResult"]) if exited_well else describe_error(error)
        cancel_leftovers()
        return ending
    if count := cancel_leftovers():
        print(f"Warning: {count} task(s) were never awaited, and did not finish.", file=sys.stderr)
    return ending


def run_job():
    global seeded, loop
    if not seeded:
        random.seed()
        seeded = True
    job = bridge.receive()
    # exit() closes it.
    sys.stdin = io.StringIO()
    # Python would mention a forgotten await only once for each line number, though every cell has a line 1.
    warnings.filterwarnings("always", "coroutine .* was never awaited")
    bridge.calls.clear()
    bridge.calls.room = job["maxMessage"] - 1024
    provided.clear()
    provided.update(vars(builtins), asyncio=asyncio, ToolError=bridge.ToolError)
    provided.update(store=bridge.store, load=bridge.load, forget=bridge.forget)
    provided.update((name, bridge.tool_function(name)) for name in job["functions"])
    if loop.is_closed():
        loop = bridge.Loop()
    asyncio.set_event_loop(loop)
    ending = execute(job)
    for stream in (sys.__stdout__, sys.__stderr__):
        if not stream.closed:
            stream.flush()
    os.write(bridge.DONE, ending)


for kind in (TimeLimit, ResultTooLarge, InvalidProgram, bridge.ToolError):
    kind.__module__ = "builtins"
