import { execFileSync } from "node:child_process";
import { globSync, mkdirSync, mkdtempSync, realpathSync, rmSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const PACKAGE = "packages/codeact-pyodide";
const APP = `import { codeAct } from "@harness/codeact-pyodide";
import { buildAgent, textOf } from "@harness/core";
import { scriptedModel } from "@harness/testing";

const call = { calls: [{ name: "run_code", input: { code: "import shlex\\nshlex.split('a b')" } }] };
const model = scriptedModel([call, ({ messages }) => textOf(messages.at(-1).parts)]);
console.log((await buildAgent({ model, capabilities: [codeAct()] }).run("Go.")).outputOrThrow());`;

test("the tarball works, and writes only to the cache", { timeout: 180_000 }, () => {
  const project = mkdtempSync(join(tmpdir(), "codeact packed "));
  const installed = join(project, "node_modules/@harness/codeact-pyodide");
  const run = (command, args, options = {}) => execFileSync(command, args, { encoding: "utf8", ...options }).trim();
  mkdirSync(installed, { recursive: true });
  onTestFinished(() => {
    run("chmod", ["-R", "u+w", installed]);
    rmSync(project, { recursive: true });
  });

  run(process.execPath, ["node_modules/typescript/bin/tsc", "-b", PACKAGE, "packages/testing"]);
  const tarball = run("npm", ["pack", "--silent", "--ignore-scripts", "--pack-destination", project], { cwd: PACKAGE });
  run("tar", ["-xzf", join(project, tarball), "-C", installed, "--strip-components=1"]);
  const link = (from, name) => symlinkSync(realpathSync(resolve(from)), join(project, "node_modules", name));
  for (const name of ["core", "testing"]) link(`packages/${name}`, `@harness/${name}`);
  for (const name of ["pyodide", "zod"]) link(`${PACKAGE}/node_modules/${name}`, name);
  writeFileSync(join(project, "app.mjs"), APP);
  run("chmod", ["-R", "a-w", installed]);

  // Permissions do not bind root, so the files are compared too.
  const files = () => globSync("**", { cwd: installed }).map((path) => [path, statSync(join(installed, path)).mtimeMs]);
  const before = files();
  const env = { XDG_CACHE_HOME: join(project, "cache") };
  expect(run(process.execPath, ["app.mjs"], { cwd: project, env })).toBe('{"value":["a","b"]}');
  expect(files()).toEqual(before);
  expect(globSync("cache/harness-codeact/*.image", { cwd: project })).toHaveLength(1);
});
