import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { type Environment, type Files, type ShellProcess, ToolError, type Workspace } from "@harness/core";

/** One rule of the environment port. `run` rejects if the adapter breaks it. */
export interface EnvironmentCheck {
  readonly name: string;
  run(this: void): Promise<void>;
}

const bytes = (text: string) => new TextEncoder().encode(text);
const textAt = async (files: Files, path: string) => new TextDecoder().decode(await files.read(path));
const namesIn = async (files: Files, path: string) => (await files.list(path)).map(({ name }) => name).sort();

const refused = (what: string, work: () => Promise<unknown>) =>
  assert.rejects(work, (error) => ToolError.is(error), `${what} must reject with a ToolError.`);

async function outcome({ output, exit }: ShellProcess) {
  const printed = { stdout: "", stderr: "" };
  for await (const { stream, data } of output) printed[stream] += new TextDecoder().decode(data);
  return { ...printed, code: (await exit).code };
}

const RULES: Record<string, (workspace: Workspace) => Promise<void>> = {
  async "bytes come back as written, whole or by range"({ files }) {
    const all = Uint8Array.from({ length: 256 }, (_, index) => index);
    await files.write("a b/é.bin", all);
    assert.deepEqual([...(await files.read("a b/é.bin"))], [...all]);
    assert.deepEqual([...(await files.read("a b/é.bin", { offset: 3, length: 2 }))], [3, 4]);
    assert.deepEqual([...(await files.read("a b/é.bin", { offset: 255, length: 9 }))], [255]);
    assert.equal((await files.read("a b/é.bin", { offset: 300 })).length, 0);
  },

  async "relative paths start at the first mount"({ files, mounts }) {
    await files.write("x/../a.txt", bytes("a"));
    assert.equal(await textAt(files, `${mounts[0]?.path}/a.txt`), "a");
  },

  async "stat and list describe what is there"({ files }) {
    await files.write("d/a.txt", bytes("abc"));
    await files.mkdir("d/e/f");
    await files.mkdir("d/e");
    const { name, kind, size } = (await files.stat("d/a.txt")) ?? {};
    assert.deepEqual({ name, kind, size }, { name: "a.txt", kind: "file", size: 3 });
    assert.equal((await files.stat("d/e"))?.kind, "directory");
    assert.equal(await files.stat("d/none"), undefined);
    assert.equal(await files.stat("d/a.txt/below"), undefined);
    assert.deepEqual(await namesIn(files, "d"), ["a.txt", "e"]);
  },

  async "a missing path, or one of the wrong kind, is a ToolError"({ files }) {
    await files.write("d/a.txt", bytes("a"));
    await refused("Reading a missing file", () => files.read("none"));
    await refused("Reading a directory", () => files.read("d"));
    await refused("Listing a file", () => files.list("d/a.txt"));
    await refused("Writing over a directory", () => files.write("d", bytes("x")));
    await refused("Writing below a file", () => files.write("d/a.txt/b", bytes("x")));
    await refused("Making a directory over a file", () => files.mkdir("d/a.txt"));
    await refused("Moving a missing file", () => files.move("none", "other"));
    await refused("Removing a missing file", () => files.remove("none"));
  },

  async "a write shows whole or not at all"({ files }) {
    await files.write("a.txt", bytes("old"));
    async function* source(fail: boolean) {
      yield bytes("n");
      assert.equal(await textAt(files, "a.txt"), "old");
      if (fail) throw new Error("The source broke.");
      yield bytes("ew");
    }
    await assert.rejects(files.write("a.txt", source(true)));
    await assert.rejects(files.write("b.txt", source(true)));
    assert.deepEqual(await namesIn(files, "."), ["a.txt"]);
    await files.write("a.txt", source(false));
    assert.equal(await textAt(files, "a.txt"), "new");
  },

  async "without overwrite, exactly one writer wins"({ files }) {
    const writes = ["0", "1", "2"].map((text) => files.write("a.txt", bytes(text), { overwrite: false }));
    const won = (await Promise.allSettled(writes)).flatMap(({ status }, at) =>
      status === "fulfilled" ? [`${at}`] : [],
    );
    assert.deepEqual(won, [await textAt(files, "a.txt")]);
    await refused("Writing over a file", () => files.write("a.txt", bytes("x"), { overwrite: false }));
  },

  async "a move takes everything along and replaces nothing"({ files }) {
    await files.write("d/a.txt", bytes("a"));
    await files.write("b.txt", bytes("b"));
    await refused("Moving onto a file", () => files.move("b.txt", "d/a.txt"));
    await refused("Moving a directory into itself", () => files.move("d", "d/e"));
    await files.move("d", "x/y");
    assert.equal(await textAt(files, "x/y/a.txt"), "a");
    assert.deepEqual(await namesIn(files, "."), ["b.txt", "x"]);
  },

  async "of moves to one name at once, one succeeds and the others keep their files"({ files }) {
    const names = ["1", "2", "3", "4", "5", "6"];
    for (const name of names) await files.write(`many/${name}`, new TextEncoder().encode(name));
    await Promise.allSettled(names.map((name) => files.move(`many/${name}`, "many/one")));
    assert.equal((await files.list("many")).length, names.length);
  },
  async "only a recursive remove takes a full directory, and none takes a mount"({ files }) {
    await files.write("d/a.txt", bytes("a"));
    await refused("Removing a full directory", () => files.remove("d"));
    await refused("Removing a mount", () => files.remove(".", { recursive: true }));
    await files.remove("d", { recursive: true });
    assert.deepEqual(await namesIn(files, "."), []);
  },

  async "paths stay inside the mounts"({ files, mounts }) {
    await files.write("a.txt", bytes("a"));
    for (const path of ["../outside.txt", "d/../../outside.txt", `${mounts[0]?.path}-sibling/a.txt`]) {
      await refused(`Writing "${path}"`, () => files.write(path, bytes("x"), { overwrite: false }));
      await refused(`Moving to "${path}"`, () => files.move("a.txt", path));
      await refused(`Looking at "${path}"`, () => files.stat(path));
    }
    await refused('Listing ".."', () => files.list(".."));
  },

  async "a mount takes changes only if it says so"({ files, mounts }) {
    await files.write("a.txt", bytes("a"));
    for (const { path, writable } of mounts) {
      const probe = `${path}/${randomUUID()}`;
      if (writable) {
        await files.write(probe, bytes("x"));
        await files.remove(probe);
        continue;
      }
      await refused(`Writing in "${path}"`, () => files.write(probe, bytes("x")));
      await refused(`Making a directory in "${path}"`, () => files.mkdir(probe));
      await refused(`Moving into "${path}"`, () => files.move("a.txt", probe));
    }
  },

  async "walk and search, if offered, honour .gitignore"({ files }) {
    const contents = { ".gitignore": "*.log\n", "d/a.txt": "x\nneedle\n", "d/b.log": "needle\n" };
    for (const [path, text] of Object.entries(contents)) await files.write(path, bytes(text));
    const { signal } = new AbortController();
    const found = [];
    for await (const path of files.walk?.("d", { signal }) ?? []) found.push(path);
    for await (const line of files.search?.("d", { pattern: "ne+dle", signal }) ?? []) found.push(line);
    const line = { path: "a.txt", line: 2, text: "needle", match: true };
    assert.deepEqual(found, [...(files.walk ? ["a.txt"] : []), ...(files.search ? [line] : [])]);
  },

  async "a shell, if offered, shares the files and reports output and exit"({ files, shell }) {
    if (!shell) return;
    await files.write("d/a.txt", bytes("a"));
    const process = await shell.start('cat a.txt; printf %s "$WORD" >&2; exit 3', { cwd: "d", env: { WORD: "b '$c" } });
    assert.deepEqual(await outcome(process), { stdout: "a", stderr: "b '$c", code: 3 });
  },

  async "a shell, if offered, passes on input and signals"({ shell }) {
    if (!shell) return;
    const echo = await shell.start("cat");
    await echo.input(bytes("hello"));
    await echo.input(null);
    assert.deepEqual(await outcome(echo), { stdout: "hello", stderr: "", code: 0 });
    const sleeper = await shell.start("echo ready; sleep 10");
    for await (const _ of sleeper.output) await sleeper.signal("SIGTERM");
    assert.notEqual((await sleeper.exit).code, 0);
  },
};

/**
 * The rules that an adapter must keep, for any test runner. Each calls `create` for a new environment, whose first
 * mount must be empty, writable and disposable, and whose parent directory must be in no mount.
 */
export function environmentChecks(create: () => Environment | Promise<Environment>): EnvironmentCheck[] {
  return Object.entries(RULES).map(([name, rule]) => ({
    name,
    async run() {
      const { signal } = new AbortController();
      const entered = await (await create()).enter({ threadId: randomUUID(), runId: randomUUID(), signal });
      try {
        assert.deepEqual(await namesIn(entered.files, "."), [], "The first mount must start empty.");
        await rule(entered);
      } finally {
        await entered.close?.(signal);
      }
    },
  }));
}
