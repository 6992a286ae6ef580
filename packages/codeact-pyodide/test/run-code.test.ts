import { codeAct, codeActType } from "@harness/codeact-pyodide";
import { buildAgent } from "@harness/core";
import { scriptedModel } from "@harness/testing";
import { expect, test, vi } from "vitest";
import { cell, double, marked, play } from "./helpers.ts";

vi.setConfig({ testTimeout: 60_000 });

test("prints and the last expression come back, and variables last until a restart", async () => {
  const { results, state } = await play(
    [
      "secret = 'in' + 'memory'\nx = await double(value=21)\nprint('got', x, end='')\nx",
      "import sys\nprint('é😀', file=sys.stderr)\n{'x': (x, None)}",
      "x += 1",
      "double(value=x)",
      "async def twice():\n    return await double(value=1)\nasyncio.run(twice())",
      "double = 5",
      "double",
      cell("x", { restart: true }),
    ],
    { tools: [double] },
  );
  expect(results).toEqual([
    { output: "got 42", value: 42 },
    { output: "é😀\n", value: { x: [42, null] } },
    {},
    { value: 86 },
    { value: 2 },
    {},
    { value: 5 },
    { failed: expect.stringMatching(/NameError: name 'x' is not defined$/) },
  ]);
  expect(JSON.stringify(state)).not.toContain("inmemory");
});

test("a value that JSON would change comes back as its repr", async () => {
  const { results } = await play([
    "2**53 + 1",
    "{1: 'a'}",
    "{1}",
    "[{'9': 'first', '2': 'second'}]",
    "{'2': 0, '10': 0, 'a': 0}",
    "float('nan')",
    "a = []; a.append(a); a",
    "'\\ud800'",
  ]);
  expect(results).toEqual([
    { repr: "9007199254740993" },
    { repr: "{1: 'a'}" },
    { repr: "{1}" },
    { repr: "[{'9': 'first', '2': 'second'}]" },
    { value: { 2: 0, 10: 0, a: 0 } },
    { repr: "nan" },
    { repr: "[[...]]" },
    { value: "\ud800" },
  ]);
});

test("failures show the model's own lines, keep the variables and spend no retry", async () => {
  const { results, result } = await play(
    [
      "import json\ndef parse(text):\n    return json.loads(text)",
      "print('before')\nparse('{')",
      "def f(:",
      "await plain()",
      "await double(1)",
      "raise SystemExit(3)",
      "await asyncio.Event().wait()",
      "async def bad(): 1 / 0\nasync with asyncio.TaskGroup() as group: group.create_task(bad())",
      "parse('1')",
    ],
    { tools: [double, marked("plain", undefined, { callableFromCode: false })] },
  );
  expect(results[1].failed).toBe(`Output:
before

Traceback (most recent call last):
  File "<cell 2>", line 2, in <module>
    parse('{')
  File "<cell 1>", line 3, in parse
    return json.loads(text)
json.decoder.JSONDecodeError: Expecting property name enclosed in double quotes: line 1 column 2 (char 1)`);
  expect(results[2].failed).toMatch(/line 1\n {4}def f\(:\n +\^\nSyntaxError/);
  expect(results[3].failed).toContain('The tool "plain" cannot be called from code. Call it directly.');
  expect(results[4].failed).toContain("double() takes keyword arguments only");
  expect(results[5].failed).toContain("SystemExit: 3");
  expect(results[6].failed).toContain("can never happen");
  expect(results[7].failed).toContain("ZeroDivisionError");
  expect(results[8]).toEqual({ value: 1 });
  expect(result.status).toBe("completed");
});

test("invalid outer arguments spend a retry", async () => {
  const { result } = await play([{ calls: [{ name: "run_code", input: { source: "1" } }] }]);
  expect(result.status).toBe("failed");
});

test("the next run is told once that the variables are gone", async () => {
  const { state } = await play(["x = 1"]);
  const { results } = await play(["x", "2"], { state });
  expect(results).toEqual([{ failed: expect.stringMatching(/NameError.*\n.*are lost/) }, { value: 2 }]);
});

test("a task that was never awaited does not run on into the next cell", async () => {
  const { results } = await play([
    "log = []\nasync def later():\n    await asyncio.sleep(0.01)\n    log.append(1)\ntask = asyncio.create_task(later())\nawait asyncio.sleep(0)",
    "await asyncio.sleep(0.05)\nlog",
  ]);
  expect(results).toEqual([{ output: expect.stringContaining("1 task(s) were never awaited") }, { value: [] }]);
});

test("ordinary Python works", async () => {
  const snippets = [
    ["from dataclasses import dataclass, asdict\n@dataclass\nclass P:\n    x: int\nasdict(P(1))", { x: 1 }],
    ["match P(2):\n    case P(x=n): r = n\nr", 2],
    ["def g():\n    yield from range(3)\nlist(g())", [0, 1, 2]],
    ["import re\nre.findall(r'\\d+', 'a1b22')", ["1", "22"]],
    ["import csv, io\nlist(csv.DictReader(io.StringIO('a,b\\n1,\"x,y\"')))", [{ a: "1", b: "x,y" }]],
    ["import statistics\nstatistics.median([1, 5, 2])", 2],
    ["from decimal import Decimal\nstr(Decimal('0.1') + Decimal('0.2'))", "0.3"],
    [
      "import sqlite3\nsqlite3.connect(':memory:').execute(\"select 1 + 1, date(0, 'unixepoch')\").fetchone()",
      [2, "1970-01-01"],
    ],
    ["import hashlib\nhashlib.sha256(b'abc').hexdigest()[:8]", "ba7816bf"],
    ["import gzip, tomllib\ntomllib.loads(gzip.decompress(gzip.compress(b'a = 1')).decode())", { a: 1 }],
    ["import xml.etree.ElementTree as E\nE.fromstring('<a b=\"c\"/>').get('b')", "c"],
    ["import time\ntime.strftime('%F %T %Z %j', time.localtime(86400 * 365.5))", "1971-01-01 12:00:00 UTC 001"],
    [
      "from datetime import *\n[datetime(2020, 2, 29).timestamp(), datetime.now().astimezone().tzname()]",
      [1582934400, "UTC"],
    ],
    [
      "from zoneinfo import ZoneInfo\ndatetime.fromtimestamp(0, ZoneInfo('UTC')).isoformat()",
      "1970-01-01T00:00:00+00:00",
    ],
  ];
  const before = Date.now();
  const { results } = await play([...snippets.map(([code]) => code), "int(datetime.now().timestamp() * 1000)"]);
  const now = results.pop().value;
  expect(results).toEqual(snippets.map(([, value]) => ({ value })));
  expect(now).toBeGreaterThanOrEqual(before);
  expect(now).toBeLessThanOrEqual(Date.now());
});

test("each interpreter has random numbers of its own", async () => {
  const draw = cell("import random, uuid\n[random.random(), str(uuid.uuid4())]", { restart: true });
  const { results } = await play([draw, draw]);
  expect(new Set(results.flatMap(({ value }) => value)).size).toBe(4);
});

test("both runners are exclusive, and wrong options are named", async () => {
  const model = scriptedModel(["Hi."]);
  const capability = codeActType.create(codeActType.options.parse({ maxCalls: 3, spare: false }), {});
  await buildAgent({ model, capabilities: [capability] }).run("Hi.");
  expect(model.requests[0].tools.map(({ id, exclusive }) => [id, exclusive])).toEqual([
    ["codeact.run_code", true],
    ["codeact.run_program", true],
  ]);
  expect(model.requests[0].tools[0].description).toContain("3 tool calls");
  expect(() => codeAct({ maxCalls: 0 })).toThrow(/maxCalls/);
  expect(() => codeAct({ confine: false })).toThrow(/confine/);
  expect(codeActType.options.safeParse({ cacheDirectory: "elsewhere" }).success).toBe(false);
});

test("sqlite sorts more than fits in its cache", async () => {
  const code = `import sqlite3
db = sqlite3.connect(":memory:")
db.execute("create table t (a)")
db.executemany("insert into t values (?)", ((f"{n * 7919 % 50000:0100}",) for n in range(50000)))
len(db.execute("select * from t order by a").fetchall())`;
  expect((await play([code])).results).toEqual([{ value: 50_000 }]);
});

test("exiting with no error is a success, and spoils nothing", async () => {
  const { results } = await play(["x = 1\nexit()", "import sys\n[x, sys.stdin.read()]", "sys.exit(3)"]);
  expect(results).toEqual([{}, { value: [1, ""] }, { failed: expect.stringContaining("SystemExit: 3") }]);
});
