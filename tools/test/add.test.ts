// What tools/add.mjs refuses. install.system.test.ts has what it installs.
import { spawnSync } from "node:child_process";
import { globSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";

const app = { "app/package.json": "{}" };

test.each([
  ["no package.json", { "app/notes.txt": "" }, ["core"], "npm init -y"],
  ["a broken package.json", { "app/package.json": "{" }, ["core"], "package.json is not JSON"],
  ["another package manager", { ...app, "app/pnpm-lock.yaml": "" }, ["core"], "only npm"],
  ["a workspace's member", { ...app, "package.json": '{ "workspaces": ["app"] }' }, ["core"], "workspace's root"],
  ["an unknown name", app, ["core", "opnai"], 'no package "opnai"'],
  ["no name", app, [], "Name the packages"],
])("%s is refused, and nothing is changed", (_, files, names, message) => {
  const cwd = mkdtempSync(join(tmpdir(), "harness-add-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  const options = { cwd: join(cwd, "app"), env: { PATH: process.env.PATH }, encoding: "utf8" };
  const { status, stderr } = spawnSync(process.execPath, [resolve("tools/add.mjs"), ...names], options);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  const left = globSync("**/*.*", { cwd }).map((path) => [path, readFileSync(join(cwd, path), "utf8")]);
  expect(Object.fromEntries(left)).toEqual(files);
});

test("the README installs only in the ways that the install test runs", () => {
  const commands = (page) =>
    readFileSync(page, "utf8").match(/^(npm (install|i|add) [^#\n]*[^#\s]|node \S*add\.mjs)/gm);
  expect(commands("docs/installation.md")).toEqual(expect.arrayContaining(commands("README.md") ?? []));
});
