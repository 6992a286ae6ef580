"""Python's end of the channel to the host, and an event loop on top of it.

Nothing in this folder is a security boundary: code may change any of it, and the host checks every message.
"""

import asyncio
import itertools
import json
import math
import os
import time

REQUEST, DONE = 3, 4
MAX_DEPTH = 150
MAX_EXACT = 2**53 - 1

dumps = json.JSONEncoder(ensure_ascii=False, allow_nan=False, separators=(",", ":")).encode
loads = json.JSONDecoder().decode


class ToolError(Exception):
    """A tool failed or was denied."""


class Stopped(KeyboardInterrupt):
    """The host has ended the job. Neither `except Exception` nor asyncio holds this back."""


def check(value, exact=True, depth=0):
    """Raises for whatever JSON would change on the way. With `exact`, that includes what JavaScript would round."""
    if value is None or isinstance(value, str):
        return
    if isinstance(value, int):
        if exact and abs(value) > MAX_EXACT:
            raise ValueError("an integer beyond 2**53 would lose digits: pass it as a string")
    elif isinstance(value, float):
        if not math.isfinite(value):
            raise ValueError(f"{value} is not JSON: only finite numbers are")
    elif depth >= MAX_DEPTH:
        raise ValueError(f"the value holds itself, or is nested more than {MAX_DEPTH} levels deep")
    elif isinstance(value, dict):
        for key, item in value.items():
            if not isinstance(key, str):
                raise TypeError(f"the keys of a JSON object must be str, not {type(key).__name__}")
            check(item, exact, depth + 1)
    elif isinstance(value, (list, tuple)):
        for item in value:
            check(item, exact, depth + 1)
    else:
        raise TypeError(f"a {type(value).__name__} is not JSON: convert it to a str, number, list or dict")


def encode(value):
    # A lone surrogate becomes the escape that JSON has for it.
    return dumps(value).encode("utf-8", "backslashreplace")


def receive():
    return loads(os.read(REQUEST, os.lseek(REQUEST, 0, os.SEEK_END)).decode())


def exchange(message):
    os.write(REQUEST, message)
    return receive()


class Calls:
    """The tool calls of a job. It stands in for the event loop's selector."""

    def __init__(self):
        self.ids = itertools.count(1)
        self.room = 0
        self.clear()

    def clear(self):
        self.unsent, self.futures, self.cancelled, self.results = {}, {}, [], []
        self.polled = 0.0

    def sized(self, message):
        data = encode(message)
        if len(data) > self.room:
            raise ValueError(f"{len(data)} bytes are too many for one call: the limit is {self.room}")
        return data

    async def call(self, name, arguments):
        check(arguments)
        number = next(self.ids)
        self.unsent[number] = self.sized([number, name, arguments])
        future = self.futures[number] = asyncio.get_running_loop().create_future()
        try:
            failed, value = await future
        finally:
            if self.futures.pop(number, None) is not None and self.unsent.pop(number, None) is None:
                self.cancelled.append(number)
        if failed:
            raise ToolError(value)
        return value

    def wait(self, seconds):
        """Sends what calls fit in a message, and blocks until there are results or the time is up."""
        batch, size = [], 0
        for number, data in list(self.unsent.items()):
            size += len(data) + 1
            if batch and size > self.room:
                seconds = 0
                break
            batch.append(self.unsent.pop(number))
        cancelled, self.cancelled = self.cancelled, []
        reply = exchange(
            b'{"calls":[%b],"cancelled":%a,"wait":%b}'
            % (b",".join(batch), cancelled, b"null" if seconds is None else b"%f" % seconds)
        )
        if reply is None:
            raise Stopped
        self.results += reply
        self.polled = time.monotonic()

    def select(self, timeout):
        if not self.results:
            if timeout is None and not self.futures:
                raise RuntimeError("the code awaits something that can never happen")
            # While other tasks are ready to run, the host is asked only now and then.
            if self.unsent or timeout != 0 or (self.futures and time.monotonic() - self.polled > 0.005):
                self.wait(timeout)
        results, self.results = self.results, []
        for number, failed, value in results:
            future = self.futures.pop(number, None)
            if future is not None and not future.done():
                future.set_result((failed, value))
        return ()


calls = Calls()


class Loop(asyncio.BaseEventLoop):
    def __init__(self):
        super().__init__()
        self._selector = calls

    def _process_events(self, events):
        pass

    def _write_to_self(self):
        pass


def sleep(seconds):
    if not seconds >= 0:
        raise ValueError("sleep length must be non-negative")
    end = time.monotonic() + seconds
    while (left := end - time.monotonic()) > 0:
        calls.wait(min(left, 3600))


def tool_function(name):
    async def function(*positional, **arguments):
        if positional:
            raise TypeError(f"{name}() takes keyword arguments only")
        return await calls.call(name, arguments)

    function.__name__ = function.__qualname__ = name
    return function


def ask_store(action, key, text=None):
    if action != "keys" and not isinstance(key, str):
        raise TypeError(f"a key must be a str, not {type(key).__name__}")
    error, value = exchange(calls.sized({"store": action, "key": key, "text": text}))
    if error:
        raise (KeyError if error == "missing" else ValueError)(value)
    return value


async def store(key, value):
    check(value, exact=False)
    ask_store("set", key, encode(value).decode())


async def load(key=None):
    return ask_store("keys", "") if key is None else ask_store("get", key)


async def forget(key):
    return ask_store("delete", key)
