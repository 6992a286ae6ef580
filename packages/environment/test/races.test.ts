import * as fs from "node:fs";
import { join } from "node:path";
import { localEnvironment } from "@harness/environment";
import { expect, onTestFinished, test, vi } from "vitest";
import { directory, drive } from "./helpers.ts";

// Every operation on files is a point at which the test can act, as another process could.
const point = vi.hoisted(() => ({ reached: () => {} }));
const watched = vi.hoisted(() => (module) => {
  const watch =
    (real) =>
    (...args) => (point.reached(), real(...args));
  return Object.fromEntries(
    Object.entries(module).map(([name, value]) => [name, typeof value === "function" ? watch(value) : value]),
  );
});
vi.mock("node:fs/promises", async (original) => watched(await original()));
vi.mock("node:child_process", async (original) => watched(await original()));

const linux = process.platform === "linux";
const signal = new AbortController().signal;
const enter = async (options) => (await localEnvironment(options).enter({ threadId: "t", runId: "r", signal })).files;
const all = (root) => fs.readdirSync(root, { recursive: true }).map(String).sort();
const bytes = Buffer.from("new");

/** A directory on another file system than the temporary one. */
function elsewhere() {
  const root = fs.mkdtempSync("/dev/shm/harness-test-");
  onTestFinished(() => fs.rmSync(root, { recursive: true, force: true }));
  return root;
}

test.runIf(linux).each([
  ["stat", async (files) => (await files.stat("p/d/e/a"))?.size === 6 && "hidden"],
  ["list", (files) => files.list("p/d/e")],
  ["read", async (files) => Buffer.from(await files.read("p/d/e/a")).toString()],
  ["search a file", (files) => Array.fromAsync(files.search("p/d/e/a", { pattern: ".", signal }))],
  ["search", (files) => Array.fromAsync(files.search("p", { pattern: ".", signal }))],
  ["write over", (files) => files.write("p/d/e/a", bytes)],
  ["write", (files) => files.write("p/d/e/f/b", bytes)],
  ["mkdir", (files) => files.mkdir("p/d/e/f/g")],
  ["move from", (files) => files.move("p/d/e/a", "b")],
  ["move to", (files) => files.move("top", "p/d/e/b")],
  [
    "move far",
    async (files, far) => (
      await files.move("p", `${far}/p`), all(far).length > 4 && fs.lstatSync(`${far}/p/d`).isDirectory() && "hidden"
    ),
  ],
  ["remove", (files) => files.remove("p/d/e/a")],
  ["remove all", (files) => files.remove("p", { recursive: true })],
])("%s stays inside, whenever a directory is swapped for a link", async (_, act) => {
  const outside = directory({ "e/a": "hidden", "e/hidden": "" });
  for (let at = 0, swapped = true; swapped; at++) {
    const [root, far] = [directory({ "p/d/e/a": "a", top: "top" }), elsewhere()];
    const files = await enter({ root, mounts: { far: { root: far, writable: true } } });
    let count = 0;
    swapped = false;
    point.reached = () => {
      if (count++ !== at || !fs.existsSync(join(root, "p/d"))) return;
      fs.renameSync(join(root, "p/d"), join(root, "gone"));
      fs.symlinkSync(outside, join(root, "p/d"));
      swapped = true;
    };
    const result = await act(files, far).catch((error) => (swapped ? error.code : Promise.reject(error)));
    point.reached = () => {};
    expect(JSON.stringify([result])).not.toContain("hidden");
    expect([all(outside), fs.readFileSync(join(outside, "e/a"), "utf8")]).toEqual([["e", "e/a", "e/hidden"], "hidden"]);
    expect(swapped || at > 1).toBe(true);
  }
});

test.runIf(linux)("a move to another file system keeps links, modes and times, or moves nothing", async () => {
  const [root, far] = [directory({ "d/e/run": "x", "piped/a": "a" }), elsewhere()];
  fs.symlinkSync("e/run", join(root, "d/link"));
  fs.chmodSync(join(root, "d/e/run"), 0o775);
  fs.utimesSync(join(root, "d/e/run"), 1000, 1000);
  const { call } = drive(localEnvironment({ root, mounts: { far: { root: far, writable: true } }, shell: true }));
  expect(await call("move", { source: "d", destination: `${far}/d` })).toMatch(/^Moved/);
  const { mode, mtimeMs, size } = fs.statSync(`${far}/d/link`);
  expect([fs.readlinkSync(`${far}/d/link`), mode & 0o777, mtimeMs, size]).toEqual(["e/run", 0o775, 1_000_000, 1]);
  await call("shell_exec", { command: "mkfifo piped/pipe" });
  expect(await call("move", { source: "piped", destination: `${far}/piped` })).toContain("Nothing was moved");
  expect([all(root), fs.readdirSync(far)]).toEqual([["piped", "piped/a", "piped/pipe"], ["d"]]);
});

test.runIf(linux)("no operation leaves a file open, even a search that is left early", async () => {
  const root = directory(Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`d/${n}`, n % 2 ? "x" : "\0"])));
  const files = await enter({ root });
  for await (const _ of files.search("d", { pattern: "x", signal })) break;
  await expect(Array.fromAsync(files.search("d", { pattern: "(", signal }))).rejects.toThrow("The search failed");
  await expect(files.write("d", bytes)).rejects.toThrow("is a directory");
  await files.list("d");
  await files.remove("d", { recursive: true });
  const open = fs.readdirSync("/proc/self/fd").filter((fd) => fs.existsSync(`/proc/self/fd/${fd}`));
  expect(open.map((fd) => fs.readlinkSync(`/proc/self/fd/${fd}`)).filter((path) => path.startsWith(root))).toEqual([]);
});
