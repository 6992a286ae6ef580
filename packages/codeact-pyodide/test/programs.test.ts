import { memoryEnvironment } from "@harness/environment";
import { expect, test, vi } from "vitest";
import { double, play, program } from "./helpers.ts";

vi.setConfig({ testTimeout: 60_000 });

const SOURCE = `from dataclasses import dataclass
runs = 0

@dataclass
class Box:
    n: "int"

async def main(inputs):
    global runs
    runs += 1
    await store("last", inputs["n"])
    return [runs, await double(value=Box(inputs["n"]).n), "x" in globals(), """é
"""]

if __name__ == "__main__":
    print("ran twice")
`;

const withFiles = (files, steps, limits = {}) =>
  play(steps, { tools: [double], limits, bindings: { environment: memoryEnvironment(files) } });

test("a program gets its inputs, the tools and the store, in a new interpreter each time", async () => {
  const { results } = await withFiles({ "a.codeact.py": SOURCE }, [
    "x = 1",
    program("a.codeact.py", { n: 2 }),
    program("a.codeact.py", { n: 3 }),
    "[x, await load('last'), 'runs' in globals()]",
  ]);
  expect(results.slice(1).map(({ value, output }) => output ?? value)).toEqual([
    [1, 4, false, "é\n"],
    [1, 6, false, "é\n"],
    [1, 3, false],
  ]);
});

test("a byte order mark and other line endings change nothing", async () => {
  const files = {
    "a.codeact.py": `\ufeff${SOURCE.replaceAll("\n", "\r\n")}`,
    "b.codeact.py": SOURCE.replaceAll("\n", "\r"),
  };
  const { results } = await withFiles(
    files,
    Object.keys(files).map((path) => program(path, { n: 1 })),
  );
  expect(results).toEqual([{ value: [1, 2, false, "é\n"] }, { value: [1, 2, false, "é\n"] }]);
});

test("what is not a program is refused with the reason, before any of it runs", async () => {
  const main = "async def main(inputs): pass\n";
  const cases = [
    ["a.py", main, "must end in .codeact.py"],
    ["latin.codeact.py", Buffer.from(`# é\n${main}`, "latin1"), "not valid UTF-8"],
    ["long.codeact.py", main + "#".repeat(1000), "over the limit of 1000 bytes"],
    ["none.codeact.py", "print('ran')", "exactly one top-level"],
    ["two.codeact.py", main + main, "exactly one top-level"],
    ["sync.codeact.py", "def main(inputs): pass", "exactly one top-level"],
    ["more.codeact.py", "async def main(inputs, more=1): pass", "exactly one argument"],
    ["await.codeact.py", `print('ran')\nawait double(value=1)\n${main}`, "'await' outside function"],
    ["fails.codeact.py", "async def main(inputs):\n    inputs['n']", 'File "fails.codeact.py", line 2, in main'],
  ];
  const steps = [...cases.map(([path]) => program(path)), program("missing.codeact.py")];
  const { results, result } = await withFiles(Object.fromEntries(cases), steps, { maxSourceBytes: 1000 });
  const reasons = [...cases.map(([, , reason]) => reason), "missing.codeact.py"];
  expect(results).toEqual(reasons.map((reason) => ({ failed: expect.stringContaining(reason) })));
  expect(JSON.stringify(results)).not.toContain("Output");
  expect(result.status).toBe("completed");
});

test("a program that calls main itself is refused before anything runs", async () => {
  const environment = memoryEnvironment({
    "a.codeact.py": "print('ran')\nasync def main(inputs): pass\nasyncio.run(main({}))",
  });
  const { results } = await play([program("a.codeact.py")], { bindings: { environment } });
  expect(results).toEqual([{ failed: expect.stringMatching(/^InvalidProgram: run_program calls main/) }]);
});

test("runs that fill the pool can still run programs", async () => {
  const environment = memoryEnvironment({ "a.codeact.py": "async def main(inputs): return 2" });
  const options = { limits: { maxInterpreters: 2, spare: false }, bindings: { environment } };
  const plays = await Promise.all(
    [1, 2].map(() => play(["import time\ntime.sleep(0.5)", program("a.codeact.py")], options)),
  );
  expect(plays.map(({ results }) => results[1])).toEqual([{ value: 2 }, { value: 2 }]);
});
