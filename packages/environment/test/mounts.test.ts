import { lstatSync, readdirSync, symlinkSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { buildAgent, ToolError } from "@harness/core";
import { localEnvironment, memoryEnvironment } from "@harness/environment";
import { scriptedModel } from "@harness/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { directory, drive, local } from "./helpers.ts";

test("a link does not lead out of the mounts", async () => {
  const outside = directory({ secret: "hidden" });
  const { root, environment } = local({ "d/a": "a" });
  symlinkSync(outside, join(root, "d/out"));
  symlinkSync(join(outside, "secret"), join(root, "file"));
  symlinkSync(join(outside, "new"), join(root, "dangling"));
  symlinkSync(join(outside, "secret"), join(root, "AGENTS.md"));
  const { call, asked } = drive(environment);
  for (const [name, input] of [
    ["view", { file_path: "file" }],
    ["view", { file_path: "d/out/secret" }],
    ["view", { file_path: join(outside, "secret") }],
    ["ls", { path: "d/out" }],
    ["grep", { pattern: "h", path: "d/out" }],
    ["write", { file_path: "dangling", content: "x" }],
    ["write", { file_path: "d/out/x/y", content: "x" }],
    ["mkdir", { path: "dangling/x" }],
    ["copy", { source: "file", destination: "b" }],
    ["move", { source: "d/a", destination: "d/out/a" }],
    ["delete", { path: "d/out/secret" }],
  ]) {
    expect(await call(name, input)).toContain("leads outside the workspace");
  }
  expect(await call("grep", { pattern: "hid+en" })).toMatch(/^No lines match/);
  expect(await call("ls", { path: "d" })).toBe("a (1 B)\nout (link)");
  expect(await call("copy", { source: "d", destination: "e" })).toContain("were left out: d/out");
  expect(await call("delete", { path: "file" })).toBe('Deleted "file".');
  expect(await call("delete", { path: "d", recursive: true })).toBe('Deleted "d".');
  expect(readdirSync(outside)).toEqual(["secret"]);
  expect(JSON.stringify((await asked()).messages)).not.toContain("hidden");
});

test("a link inside the mounts is followed and kept, and a loop is named", async () => {
  const { root, environment, read } = local({ a: "one" });
  symlinkSync("a", join(root, "link"));
  symlinkSync("loop", join(root, "loop"));
  const { call } = drive(environment);
  await call("edit", { file_path: "link", old_string: "one", new_string: "two" });
  expect([await read("a"), lstatSync(join(root, "link")).isSymbolicLink()]).toEqual(["two", true]);
  expect(await call("view", { file_path: "loop" })).toContain("loop of symbolic links");
});

test('".." after a link never reaches the wrong file', async () => {
  const { root, environment, read } = local({ x: "top", "p/x": "inner", "p/q/y": "y" });
  symlinkSync("p/q", join(root, "l"));
  symlinkSync("l/../new", join(root, "dangling"));
  const { call } = drive(environment);
  expect(await call("view", { file_path: "l/../x" })).toContain('"l" is a symbolic link');
  for (const path of ["l/../x", `${root}/l/./../x`, "p/../l/../x"]) {
    expect(await call("delete", { path })).toContain("is a symbolic link");
  }
  expect(await call("view", { file_path: "p/q/../../x" })).toBe("1\ttop");
  await call("write", { file_path: "dangling", content: "new" });
  expect([await read("p/x"), await read("p/new")]).toEqual(["inner", "new"]);
});

test("any path gives the file that the system means by it, inside the mount, or is refused", async () => {
  const top = directory({ f: "outside", "root-2/f": "outside", "root/f": "0", "root/d/f": "1", "root/d/e/f": "2" });
  const root = join(top, "root");
  for (const [link, target] of Object.entries({ in: "d/e", out: "..", "d/up": "..", "d/e/out": top })) {
    symlinkSync(target, join(root, link));
  }
  const { files } = await localEnvironment({ root }).enter({ threadId: "t", runId: "r", signal: undefined });
  const name = fc.constantFrom("d", "e", "in", "out", "up", "..", "..", ".", "", "root", "root-2", "~", "\0", "\ud800");
  const seen = new Set();
  const property = fc.asyncProperty(fc.array(name, { maxLength: 4 }), fc.boolean(), async (names, full) => {
    const path = [full ? root : ".", ...names, "f"].join("/");
    const read = await files.read(path).then(
      (bytes) => Buffer.from(bytes).toString(),
      (error) => error,
    );
    seen.add(ToolError.is(read) ? "refused" : read);
    const meant = await readFile(full ? path : `${root}/${path}`, "utf8").catch(() => undefined);
    // The system also wants a directory to exist before a "..", which changes no meaning.
    expect(ToolError.is(read) || meant === undefined || read === meant).toBe(true);
  });
  await fc.assert(property, { seed: 11, numRuns: 600 });
  expect(seen).toEqual(new Set(["0", "1", "2", "refused"]));
});

test("a read-only mount inside a writable one stays as it is", async () => {
  const root = directory({ "lib/vendor/a": "a" });
  symlinkSync("lib/vendor", join(root, "link"));
  const { call } = drive(localEnvironment({ root, mounts: { vendor: { root: join(root, "lib/vendor") } } }));
  expect(await call("write", { file_path: "link/b", content: "b" })).toContain('the mount "vendor" is read-only');
  expect(await call("move", { source: "lib/vendor/a", destination: "a" })).toContain("read-only");
  expect(await call("move", { source: "lib", destination: "x" })).toContain('holds the mount "vendor"');
  expect(await call("delete", { path: "lib", recursive: true })).toContain('holds the mount "vendor"');
  expect(await call("copy", { source: "lib/vendor/a", destination: "a" })).toMatch(/^Copied/);
});

test("with a confined shell, a mount is not led outside by a link that a command could have made", async () => {
  const [root, outside] = [directory({ "real/a": "a" }), directory({ "vendor/secret": "hidden" })];
  symlinkSync(outside, join(root, "lib"));
  const enter = (path) =>
    localEnvironment({ root, mounts: { vendor: { root: path } }, shell: { confine: true } }).enter({ threadId: "t" });
  await expect(enter(join(root, "lib/vendor"))).rejects.toThrow('is a link out of the writable mount "workspace"');
  for (const path of [join(root, "real"), join(outside, "vendor")])
    expect((await enter(path)).mounts[1].path).toBe(path);
});

test("bad options are named", async () => {
  expect(() => localEnvironment({ root: ".", readOnly: true })).toThrow("readOnly");
  expect(() => localEnvironment({ root: "" })).toThrow("root");
  expect(() => memoryEnvironment({ "../a": "" })).toThrow('"../a" is outside /workspace');
  expect(() => memoryEnvironment({}, { mounts: { scratch: { files: {} } } })).toThrow("scratch");
  const environment = localEnvironment({ root: join(directory(), "none") });
  const { failure } = await buildAgent({ model: scriptedModel([]) }).run("Go.", { bindings: { environment } });
  expect(failure).toMatchObject({ code: "environment_failed", message: expect.stringContaining("not a directory") });
});
