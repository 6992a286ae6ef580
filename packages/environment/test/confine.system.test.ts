import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import { environmentChecks, localEnvironment } from "@harness/environment";
import { expect, onTestFinished, test, vi } from "vitest";
import { directory, drive, local } from "./helpers.ts";

const checks = environmentChecks(() => local({}, { shell: { confine: true } }).environment);
test.for(checks.filter(({ name }) => name.includes("shell")))("confined, $name", ({ run }) =>
  expect(run()).resolves.toBeUndefined(),
);

test("a confined command changes only writable mounts, and sees neither home nor other temporary files", async () => {
  const [root, outside, granted] = [directory({ "docs/a": "a" }), directory({ b: "b" }), directory({ c: "c" })];
  const home = directory({ key: "key" });
  vi.stubEnv("HOME", home);
  const mounts = { docs: { root: join(root, "docs") } };
  const shell = { confine: { allowRead: [granted] } };
  const { json, end } = drive(localEnvironment({ root, mounts, shell, scratchRoot: directory() }));
  const run = (command) => json("shell_exec", { command });
  expect(await run(`cat docs/a ${granted}/c > made; cp made "$(mktemp)" && cat made`)).toMatchObject({ output: "ac" });
  for (const command of ["echo > docs/b", `cat ${outside}/b`, "cat ~/key", `echo > ${granted}/d`]) {
    expect(await run(command)).toMatchObject({ exit_code: 1 });
  }
  await end();
  expect([root, join(root, "docs"), granted].map((one) => readdirSync(one))).toEqual([["docs", "made"], ["a"], ["c"]]);
});

test("with the host working in the project, Git sees no placeholders, and none is left", async () => {
  const { root, environment } = local({ a: "a" }, { shell: { confine: true } });
  execFileSync("git", ["init", "-q", root]);
  const before = process.cwd();
  process.chdir(root);
  onTestFinished(() => process.chdir(before));
  const { json, end } = drive(environment);
  expect((await json("shell_exec", { command: "git add -A && git status --short" })).output).toBe("A  a\n");
  await end();
  expect(readdirSync(root)).toEqual([".git", "a"]);
});

test.each([
  [true, 1],
  [{ network: true }, 0],
])("with confine: %j, connecting to a server of the host exits with %i", async (confine, exit_code) => {
  const server = createServer((socket) => socket.destroy()).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const command = `: < /dev/tcp/127.0.0.1/${server.address().port}`;
  const { json } = drive(local({}, { shell: { confine } }).environment);
  expect(await json("shell_exec", { command })).toMatchObject({ exit_code });
});
