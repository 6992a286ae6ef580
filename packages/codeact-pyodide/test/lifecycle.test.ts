import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, truncateSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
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
  expect((await play(["1"], { limits: { ...limits, cacheDirectory: cache } })).results).toEqual([{ value: 1 }]);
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
