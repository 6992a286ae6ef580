import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  truncateSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { afterAll, expect, test, vi } from "vitest";
import { isAlive, marked, play } from "./helpers.ts";

vi.setConfig({ testTimeout: 120_000 });

const started = vi.hoisted(() => ({ children: [], most: 0, instead: undefined }));
vi.mock("node:child_process", async (original) => {
  const real = await original();
  function spawn(command, args, options) {
    const child = started.instead
      ? real.spawn(process.execPath, ["-e", started.instead])
      : real.spawn(command, args, options);
    started.children.push(child);
    started.most = Math.max(started.most, started.children.filter(({ pid }) => isAlive(pid)).length);
    return child;
  }
  return { ...real, spawn };
});

const folder = mkdtempSync(join(tmpdir(), "codeact-cache-"));
afterAll(() => rmSync(folder, { recursive: true }));
const host = ["--conditions=@harness/source", fileURLToPath(new URL("host.ts", import.meta.url))];
const alive = () => started.children.filter(({ pid }) => isAlive(pid));
const limits = { spare: false };

test("no interpreter outlives its run, whether that completes or is cancelled", async () => {
  expect((await play(["1"], { limits })).results).toEqual([{ value: 1 }]);
  expect(alive()).toEqual([]);
  const controller = new AbortController();
  const tools = [marked("cancel", () => void setTimeout(() => controller.abort(), 50))];
  const { result } = await play(["await cancel()\nsum(range(10**12))"], { tools, limits, signal: controller.signal });
  expect(result.status).toBe("cancelled");
  expect(alive()).toEqual([]);
});

test("runs wait their turn for an interpreter, and share nothing", async () => {
  started.most = 0;
  const code = "import json\nseen = hasattr(json, 'mark')\njson.mark = 1\nseen";
  const runs = await Promise.all([1, 2, 3, 4].map(() => play([code], { limits: { ...limits, maxInterpreters: 2 } })));
  expect(runs.flatMap(({ results }) => results)).toEqual(runs.map(() => ({ value: false })));
  expect(started.most).toBe(2);
});

test("a call that waits for an interpreter can be cancelled, gives up after a minute, and holds nobody up", async () => {
  const one = { ...limits, maxInterpreters: 1 };
  const [held, release] = [Promise.withResolvers(), Promise.withResolvers()];
  const hold = marked("hold", () => (held.resolve(), release.promise));
  const holder = play(["await hold()"], { tools: [hold], limits: one });
  await held.promise;

  const timers = vi.spyOn(globalThis, "setTimeout");
  async function queue(code, signal) {
    timers.mockClear();
    const done = play([code], { limits: one, signal });
    const [expire] = await vi.waitUntil(() => timers.mock.calls.find(([, ms]) => ms === 60_000), { timeout: 60_000 });
    return { done, expire };
  }
  const controller = new AbortController();
  const [cancelled, late, patient] = [await queue("1", controller.signal), await queue("2"), await queue("3")];
  timers.mockRestore();
  const before = started.children.length;
  controller.abort();
  expect((await cancelled.done).result.status).toBe("cancelled");
  late.expire();
  expect((await late.done).results).toEqual([
    { failed: expect.stringContaining("are in use, so the code did not run") },
  ]);
  release.resolve();
  await holder;
  expect((await patient.done).results).toEqual([{ value: 3 }]);
  expect([started.children.length - before, alive()]).toEqual([1, []]);
});

test("the model is told of an interpreter that died between two calls", async () => {
  const kill = async () => {
    const [child] = alive();
    child.kill("SIGKILL");
    await once(child, "close");
    return { calls: [{ name: "run_code", input: { code: "'x' in globals()" } }] };
  };
  const { results } = await play(["x = 1", kill], { limits });
  expect(results[1]).toEqual({ value: false, notes: [expect.stringContaining("are lost")] });
});

test.each([
  ["an enormous frame", "frame(6, '', 2 ** 32 - 1)"],
  ["an unknown kind", "frame(99, '{}')"],
  ["a request out of turn", `for (const _ of [1, 2]) frame(6, '{"calls":[],"cancelled":[],"wait":null}')`],
  ["output past the limit", "for (const _ of [1, 2, 3]) frame(5, 'x'.repeat(60000))"],
])("a process that sends %s is killed", async (_, misbehaviour) => {
  started.instead = `function frame(kind, body, length = body.length) {
    const header = Buffer.alloc(9); header[0] = kind; header.writeUInt32LE(length, 1);
    process.stdout.write(Buffer.concat([header, Buffer.from(body)]));
  }
  frame(4, ""); process.stdin.once("data", () => { ${misbehaviour} });`;
  const { results } = await play(["1"], { limits }).finally(() => (started.instead = undefined));
  expect(results[0].failed).toContain("malformed message");
  expect(alive()).toEqual([]);
});

test("hosts that start at once build one private image, and exit although each has a spare", async () => {
  const cache = join(folder, "cache");
  const hosts = [1, 2].map(() => promisify(execFile)(process.execPath, [...host, "6 * 7", cache]));
  for (const { stdout } of await Promise.all(hosts)) expect(stdout).toContain('{"value":42}');
  const [image, ...others] = readdirSync(cache).map((name) => join(cache, name));
  expect(others).toEqual([]);
  const shared = (path) => process.platform !== "win32" && statSync(path).mode & 0o077;
  expect([cache, image].filter(shared)).toEqual([]);

  truncateSync(image, 1_000_000);
  const other = (digit) => `${digit.repeat(24)}.image`;
  const ages = { [other("a")]: 8, [`${other("a")}.${crypto.randomUUID()}`]: 8, [other("b")]: 6, "notes.image": 8 };
  const age = (path, days) => utimesSync(path, 0, Date.now() / 1000 - days * 86_400);
  for (const [name, days] of Object.entries(ages)) {
    writeFileSync(join(cache, name), "");
    age(join(cache, name), days);
  }
  const use = async () => (await play(["1"], { limits: { ...limits, cacheDirectory: cache } })).results;
  expect(await use()).toEqual([{ value: 1 }]);
  // Building it again has removed the images that nobody used for a week, and using it keeps it from that fate.
  expect(new Set(readdirSync(cache))).toEqual(new Set([basename(image), other("b"), "notes.image"]));
  age(image, 8);
  await use();
  expect(Date.now() - statSync(image).mtimeMs).toBeLessThan(86_400_000);
});

test.skipIf(process.platform === "win32")("a cache that others can write to is refused", async () => {
  const open = mkdtempSync(join(folder, "open-"));
  chmodSync(open, 0o777);
  const { results, events } = await play(["1"], { limits: { ...limits, cacheDirectory: open } });
  expect(results[0].failed).toContain("could not be started");
  expect(events.find(({ type }) => type === "tool_result").cause.cause.message).toContain("Other users can write");
  expect(readdirSync(open)).toEqual([]);
});

test.runIf(process.platform === "linux").each([
  ["idle", "import time\ntime.sleep(60)"],
  ["in a Python loop", "while True: pass"],
  ["in a loop in C", "sum(range(10**12))"],
  ["idle with no setpriv", "import time\ntime.sleep(60)", { NO_SETPRIV: "1" }],
  ["in a Python loop with no setpriv", "while True: pass", { NO_SETPRIV: "1" }],
  ["in a loop in C with no setpriv", "sum(range(10**12))", { NO_SETPRIV: "1", WALL_TIME: "4000" }],
])("an interpreter that is %s ends when its host is killed", async (_, code, env = {}) => {
  const parent = spawn(process.execPath, [...host, `await ready()\n${code}`], { env: { ...process.env, ...env } });
  await once(parent.stdout, "data");
  const children = readFileSync(`/proc/${parent.pid}/task/${parent.pid}/children`, "utf8").trim().split(" ");
  expect(children.map(Number).every(isAlive)).toBe(true);
  parent.kill("SIGKILL");
  // An orphan may stay a zombie where nothing reaps it.
  const running = (pid) => isAlive(Number(pid)) && !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  await vi.waitFor(() => expect(children.filter(running)).toEqual([]), { timeout: 20_000 });
});
