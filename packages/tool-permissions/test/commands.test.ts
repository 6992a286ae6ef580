import { spawnSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { allowCommands } from "@harness/tool-permissions";
import * as fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";

const rule = allowCommands(["git status", "npm test *", "head *", "ls '*'"]);

test.each([
  "git status",
  "  git   'status' # look\n",
  '"git" sta\\tus;',
  "npm test",
  "npm test -- 'a; b' \"c d\" src/*.ts '$(x)'",
  "git status && npm test 2>&1 | head -n 5 >/dev/null",
])("%j is allowed", (command) => {
  expect(rule({ command })).toBe("allow");
});

test.each([
  "git status; rm -rf x",
  "git status\nrm x",
  "git status || rm x",
  "git status | sh",
  "git status & ",
  "git status (rm x",
  "! git status",
  "git status --short",
  "git statusx",
  "git",
  "npm test $(rm x)",
  'npm test "`rm x`"',
  'npm test "$(rm x)"',
  "npm test <(rm x)",
  "npm test ${x:=$(rm x)}",
  "npm test $((x))",
  "npm test $HOME",
  "npm test [$(rm x)]",
  "npm test $'\\''; rm x; #'",
  "npm test > package.json",
  "npm test >& out",
  "npm test &>/dev/null rm x",
  "npm test <<EOF\n$(rm x)\nEOF",
  "PATH=. git status",
  "(git status)",
  "git() { rm x; }; git status",
  "{git,rm} status",
  "ls *",
  "git status 'open",
  "git status\r",
  "",
])("%j is not", (command) => {
  expect(rule({ command })).toBe("ask");
});

test("variables and other arguments than text get the other mode, which can be chosen", () => {
  expect([
    rule({ command: "git status", env: { PATH: "." } }),
    rule({ command: ["git status"] }),
    allowCommands([], "deny")({ command: "ls" }),
  ]).toEqual(["ask", "ask", "deny"]);
});

test("past its limits a script gets the other mode, unparsed", () => {
  const quoted = (text, count) => rule({ command: `npm test '${text.repeat(count)}'` });
  expect([quoted("$(", 32), quoted("f(x)", 20_000)]).toEqual(["allow", "allow"]);
  expect([quoted("$(", 33), quoted("<(", 33), quoted("x", 100_000)]).toEqual(["ask", "ask", "ask"]);
});

test("any text gets a mode, however deep it nests", async () => {
  const opener = fc.constantFrom(..."( $( <( ${ $(( $[ [[ @( a=( ` \" ' {".split(" "), "{ ", "if a; then ", "<<E\n");
  const nested = fc.tuple(opener, opener, fc.nat(5000)).map(([one, other, count]) => (one + other).repeat(count));
  const property = fc.asyncProperty(nested, fc.string({ unit: "binary" }), async (start, rest) => {
    expect(rule({ command: `rm ${start}${rest}` })).toBe("ask");
  });
  await fc.assert(property, { seed: 1, numRuns: 200 });
});

test.each(["", "*", "a; b", "a $(b)"])("the pattern %j is refused", (pattern) => {
  expect(() => allowCommands([pattern])).toThrow("not one plain command");
});

test.each(["bash", "sh"])("whatever is allowed makes %s run nothing else, and write no file", async (shell) => {
  const cwd = mkdtempSync(join(tmpdir(), "harness-commands-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const pieces = [
    "fine",
    "other",
    " other ",
    " ",
    " ",
    ..."; & | \n ' \" ` \\ $ ( ) { } [ ] < > # * ! = , 2 $( ${ $[ $' && >& <<".split(" "),
  ];
  const fine = allowCommands(["fine *"]);
  const lists = await fc.sample(fc.array(fc.constantFrom(...pieces), { minLength: 3, maxLength: 9 }), {
    seed: 1,
    numRuns: 30_000,
  });
  const scripts = lists.map((list) => `fine ${list.join("")}`);
  const allowed = [...new Set(scripts)].filter((command) => fine({ command }) === "allow");
  // Each script is read by the real shell, in which "other" reports that it ran and no real program can be found.
  const runner =
    'PATH=; fine() { :; }; other() { echo "ran: $script" >&3; }; exec 3>&1; for script; do (eval "$script") >/dev/null 2>&1 || echo "failed: $script"; done';
  const { stdout } = spawnSync(shell, ["-c", runner, "runner", ...allowed], { cwd, encoding: "utf8" });
  expect(allowed.length).toBeGreaterThan(1000);
  expect([stdout, readdirSync(cwd)]).toEqual(["", []]);
});
