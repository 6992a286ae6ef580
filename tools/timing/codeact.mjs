// Times CodeAct beside stock Pyodide, from the built packages. Each sample is a fresh process. Memory needs Linux.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";

const SAMPLES = 7;
const ONE_CALL = "await double(value=21)";
const MANY_CALLS = "for n in range(1000): last = await double(value=n)\nlast";
const [name, cacheDirectory] = process.argv.slice(2);

const built = (path) => import(new URL(`../../packages/${path}.js`, import.meta.url).href);
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function timed(work, expected) {
  const start = performance.now();
  const value = await work();
  if (value !== expected) throw new Error(`Expected ${expected}, and got ${value}.`);
  return performance.now() - start;
}

/** Starts a run. `cell(code)` has its model call run_code, and resolves when the next request brings the value. */
async function startRun(options) {
  const [{ buildAgent, textOf, tool }, { scriptedModel }, { codeAct }, z] = await Promise.all([
    ...["core", "testing", "codeact-pyodide"].map((one) => built(`${one}/dist/index`)),
    import("zod"),
  ]);
  const input = z.object({ value: z.number() });
  const double = tool({ name: "double", description: "", input, callableFromCode: true, execute: (a) => a.value * 2 });
  let asked = Promise.withResolvers();
  let reply;
  const model = scriptedModel((request) => {
    asked.resolve(request);
    return (reply = Promise.withResolvers()).promise;
  });
  const capabilities = [codeAct({ cacheDirectory, maxCalls: 1000, ...options })];
  void buildAgent({ model, tools: [double], capabilities }).run("Go.");
  await asked.promise;
  async function turn(name, input) {
    asked = Promise.withResolvers();
    reply.resolve({ calls: [{ name, input }] });
    return JSON.parse(textOf((await asked.promise).messages.at(-1).parts));
  }
  // Core loads its price catalog at a process's first response, which is no cost of an interpreter.
  await turn("double", { value: 1 });
  return async (code) => (await turn("run_code", { code })).value;
}

/** The same interpreter with no agent: each call is answered on the spot, unchecked. */
async function startBare() {
  const [{ acquire }, { optionsSchema }] = await Promise.all(
    ["pool", "limits"].map((one) => built(`codeact-pyodide/dist/${one}`)),
  );
  const settings = optionsSchema.parse({ cacheDirectory });
  const interpreter = await acquire(settings, new AbortController().signal);
  const serve = ({ calls }, reply) => reply(JSON.stringify(calls.map(([id, , { value }]) => [id, false, value * 2])));
  return async (source) =>
    (await interpreter.run({ kind: "cell", name: "cell", source, functions: ["double"] }, settings, serve)).value;
}

async function manyCalls(cell) {
  const times = [];
  for (let round = 0; round < 10; round++) times.push(await timed(() => cell(MANY_CALLS), 1998));
  return median(times.slice(1));
}

async function firstCall(options, pause) {
  const cell = await startRun(options);
  await sleep(pause);
  return timed(() => cell(ONE_CALL), 42);
}

/** The peak resident size of this process's first child, in MB. */
function childMemory() {
  const [pid] = readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").split(" ");
  return (Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) * 1024) / 1e6;
}

const measures = {
  async "First tool result, stock loadPyodide (ms)"() {
    const { pyodideFile } = await built("codeact-pyodide/dist/image");
    const { loadPyodide } = await import(pathToFileURL(pyodideFile("pyodide.mjs")).href);
    return timed(async () => {
      const pyodide = await loadPyodide();
      pyodide.globals.set("double", async ({ value }) => value * 2);
      return pyodide.runPythonAsync(ONE_CALL);
    }, 42);
  },
  "First tool result, new process (ms)": () => firstCall({ spare: false }, 0),
  "First tool result, with a spare (ms)": () => firstCall({}, 1000),
  async "First tool result, building the image (ms)"() {
    const empty = mkdtempSync(join(cacheDirectory, "empty-"));
    return firstCall({ spare: false, cacheDirectory: empty }, 0);
  },
  "1,000 sequential calls, bare bridge (ms)": async () => manyCalls(await startBare()),
  "1,000 sequential calls, through the gate (ms)": async () => manyCalls(await startRun({ spare: false })),
  async "Peak memory of an interpreter after its first tool result (MB)"() {
    await firstCall({}, 1000);
    return childMemory();
  },
};

if (name) {
  console.log(await measures[name]());
  process.exit(0);
}

const cache = mkdtempSync(join(tmpdir(), "codeact-timing-"));
const sample = (one) => Number(execFileSync(process.execPath, [fileURLToPath(import.meta.url), one, cache]));
try {
  sample("First tool result, new process (ms)");
  // Taking the measures in turn spreads any drift of the machine over all of them.
  const rounds = Array.from({ length: SAMPLES }, () => Object.keys(measures).map(sample));
  console.log("| Measure | Median | Range |\n|---|---|---|");
  for (const [index, one] of Object.keys(measures).entries()) {
    const values = rounds.map((round) => round[index]);
    const [middle, least, most] = [median(values), Math.min(...values), Math.max(...values)].map((n) => n.toFixed(0));
    console.log(`| ${one} | ${middle} | ${least} to ${most} |`);
  }
} finally {
  rmSync(cache, { recursive: true });
}
