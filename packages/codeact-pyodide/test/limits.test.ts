import { setTimeout as sleep } from "node:timers/promises";
import { expect, test, vi } from "vitest";
import { marked, play } from "./helpers.ts";

vi.setConfig({ testTimeout: 60_000 });

const failed = (pattern) => ({ failed: expect.stringMatching(pattern) });
const KEPT = { value: "kept" };

/** Each case fails as its pattern says, and the variables are there at the end. */
async function survives(cases, limits = {}) {
  const { results } = await play(["x = 'kept'", ...cases.map(([code]) => code), "x"], { limits });
  return { results, expected: [{}, ...cases.map(([, pattern]) => failed(pattern)), KEPT] };
}

test("code that Python can interrupt stops at the compute limit, and keeps its variables", async () => {
  const stopped = /TimeLimit: the limit on compute time was reached$/;
  const { results, expected } = await survives(
    [
      ["while True: pass", stopped],
      ["10**10**9", stopped],
      ["import re\nre.match(r'(a+)+$', 'a' * 50 + 'b')", stopped],
      ["while True:\n    try: await asyncio.sleep(0)\n    except Exception: pass", stopped],
      ["while True: print('é' * 100)", /é\n\[The output was cut at 1000 bytes.\][^]*TimeLimit/],
    ],
    { maxComputeTime: 400, graceTime: 20_000, maxOutputBytes: 1000 },
  );
  expect(results).toEqual(expected);
});

test("code that does not stop is killed, and the model is told that its variables are lost", async () => {
  const stubborn = [
    "print('so far')\nwhile True:\n    try:\n        while True: pass\n    except BaseException: pass",
    "sum(range(10**12))",
    "import sqlite3\nsqlite3.connect(':memory:').execute('with recursive c(x) as (select 1 union all select x + 1 from c) select count(*) from c').fetchall()",
    "task = asyncio.create_task(wait())\nawait asyncio.sleep(0.001)\nsum(range(10**12))",
  ];
  const { results } = await play([...stubborn, "task"], {
    tools: [marked("wait", () => sleep(1000))],
    limits: { maxComputeTime: 400 },
  });
  expect(results).toEqual([...stubborn.map(() => failed(/did not stop.\n.*are lost/)), failed(/NameError/)]);
  expect(results[0].failed).toContain("so far");
});

test("waiting for tools and sleeping are free", async () => {
  const code =
    "import time\nawait asyncio.gather(asyncio.sleep(0.1), wait())\ntime.sleep(1.1)\nsum(n for n in range(10000))";
  const { results } = await play([code], {
    tools: [marked("wait", () => sleep(1100))],
    limits: { maxComputeTime: 1000 },
  });
  expect(results).toEqual([{ value: 49_995_000 }]);
});

test("the wall limit ends a wait for a tool that never answers, and aborts that tool", async () => {
  let signal;
  const never = marked("never", (_, call) => new Promise(() => (signal = call.signal)));
  const { results, result } = await play(["print('asking')\nawait never()"], {
    tools: [never],
    limits: { maxWallTime: 3000 },
  });
  expect(results).toEqual([failed(/asking[^]*took over 3000 ms.*\n.*are lost.*\n.*uncertain/)]);
  expect([signal.aborted, result.status]).toEqual([true, "completed"]);
});

test("too much memory, recursion or result is an error that keeps the variables", async () => {
  const { results, expected } = await survives([
    ["bytearray(10**9)", /MemoryError$/],
    ["def hog():\n    blocks = []\n    while True: blocks.append(bytearray(2**20))\nhog()", /MemoryError$/],
    ["'x' * 20_000_000", /ResultTooLarge: the result has 20000002 bytes, and the limit is 1048576/],
    ["def f(): f()\nf()", /^(.*\n){11}RecursionError.*$/],
    ["import json\njson.loads('[' * 100_000)", /RecursionError/],
    ["a = []\nfor _ in range(100_000): a = [a]\nrepr(a)", /RecursionError/],
    [
      "import functools, sys\n@functools.cache\ndef g(n): return n and g(n - 1)\nsys.setrecursionlimit(10**6)\ng(900)\ng(10**5)",
      /RecursionError/,
    ],
    ["#" + "x".repeat(2 ** 18), /over the limit of 262144 bytes/],
    ["small = []\nwhile True: small.append((len(small), str(len(small))))", /MemoryError$/],
  ]);
  expect(results).toEqual(expected);
});

test("an exit or a malformed message ends the interpreter, and the next call gets a new one", async () => {
  const sent = ["nonsense", "[]", '{"calls":[[1,"t",[]]],"cancelled":[],"wait":0}', '{"store":"steal"}'];
  const { results } = await play([
    "import os\nos._exit(0)",
    ...sent.map((text) => `import os\nos.write(3, b'${text}')`),
    "import os, _codeact_jobs as j\nj.describe_value = lambda *_: b'{\"value\":\"%b\"}' % (b'x' * 2**21)",
    "1",
  ]);
  const malformed = failed(/malformed message.\n.*are lost/);
  expect(results.slice(0, 5)).toEqual([failed(/interpreter ended.*\n.*are lost/), ...sent.map(() => malformed)]);
  expect(results.slice(5)).toEqual([malformed, { value: 1 }]);
});

test("an interrupt that leaves the event loop marked as running costs no variables", async () => {
  const stuck =
    "asyncio.get_event_loop()._run_forever_setup()\nasyncio.create_task(asyncio.sleep(9))\nwhile True: pass";
  const { results } = await play(["x = 'kept'", stuck, "await asyncio.sleep(0)\nx"], {
    limits: { maxComputeTime: 400, graceTime: 20_000 },
  });
  expect(results).toEqual([{}, failed(/TimeLimit: the limit on compute time was reached$/), KEPT]);
});
