import { describe, expect, test } from "vitest";
import { adapters, drive } from "./helpers.ts";

const PROJECT = {
  ".gitignore": "\ufeff*.log\r\nbuild/\r\n",
  ".git/config": "needle",
  ".github/ci.yml": "needle",
  "app/(auth)/[id].ts": "needle",
  "build/out.ts": "needle",
  "src/.gitignore": "!keep.log\n",
  "src/a.ts": "one\nNeedle\nthree\n--flag $(x)\n",
  "src/keep.log": "needle",
  "src/x.log": "needle",
};

describe.each(adapters)("on %s files", (_, make) => {
  test.each([
    [{ pattern: "*.ts" }, "app/(auth)/[id].ts\nsrc/a.ts"],
    [{ pattern: "*.log" }, "src/keep.log"],
    [{ pattern: "*.log", path: "src" }, "src/keep.log"],
    [{ pattern: "*.log", include_ignored: true }, "src/keep.log\nsrc/x.log"],
    [{ pattern: "*", path: "build" }, "build/out.ts"],
    [{ pattern: "./src/*.{ts,js}" }, "src/a.ts"],
    [{ pattern: "app/(auth)/[id].ts" }, "app/(auth)/[id].ts"],
    [{ pattern: "**/*.yml" }, ".github/ci.yml"],
    [{ pattern: "config" }, expect.stringMatching(/^No files match/)],
    [{ pattern: "../*" }, expect.stringContaining("is not inside")],
    [{ pattern: "*a*a*a*a*a*a*b" }, expect.stringMatching(/^No files match/)],
  ])("glob %j", async (input, expected) => {
    expect(await drive(make(PROJECT).environment).call("glob", input)).toEqual(expected);
  });

  test.each([
    [{ pattern: "needle", files_only: true }, ".github/ci.yml\napp/(auth)/[id].ts\nsrc/keep.log"],
    [{ pattern: "e", path: "src", glob: "{a,b}.t*", files_only: true }, "src/a.ts"],
    [{ pattern: "needle", glob: "{app/**,src/keep.log}", files_only: true }, "app/(auth)/[id].ts\nsrc/keep.log"],
    [{ pattern: "needle", glob: "*.log" }, "src/keep.log:1:needle"],
    [{ pattern: "needle", glob: "!*.{log,ts}" }, ".github/ci.yml:1:needle"],
    [{ pattern: "needle", path: "src/x.log" }, "src/x.log:1:needle"],
    [{ pattern: "needle", glob: "build/**", include_ignored: true }, "build/out.ts:1:needle"],
    [
      { pattern: "needle", path: "src", ignore_case: true, context: 1 },
      "src/a.ts-1-one\nsrc/a.ts:2:Needle\nsrc/a.ts-3-three\nsrc/keep.log:1:needle",
    ],
    [{ pattern: "--flag \\$\\(x\\)" }, "src/a.ts:4:--flag $(x)"],
    [{ pattern: "(" }, expect.stringMatching(/^error: The search failed[^]*unclosed group/)],
    [{ pattern: "a", path: "none" }, 'error: "none" does not exist.'],
    [{ pattern: "a", path: ".." }, expect.stringContaining("outside the workspace")],
  ])("grep %j", async (input, expected) => {
    expect(await drive(make(PROJECT).environment).call("grep", input)).toEqual(expected);
  });

  test("a glob may be absolute, and a name may hold anything", async () => {
    const { root, environment } = make({ "-a:1:\nb.txt": "x", "d/b.txt": "y" });
    const { call } = drive(environment);
    expect(await call("glob", { pattern: `${root}/d/*.txt` })).toBe("d/b.txt");
    expect(await call("grep", { pattern: "x" })).toBe("-a:1:\nb.txt:1:x");
  });

  test.each([2000, 30_000])("text with a NUL after %i lines is searched whole, and a binary file is not", async (n) => {
    const log = `ERROR early\n${"fine line\n".repeat(n)}\0\0\nERROR late\n`;
    const { call } = drive(make({ "a.log": log, "b.bin": "ERROR\n\0", "c.txt": "ERROR" }).environment);
    const hits = `a.log:1:ERROR early\na.log:${n + 3}:ERROR late`;
    expect(await call("grep", { pattern: "ERROR", path: "a.log" })).toBe(hits);
    expect(await call("grep", { pattern: "ERROR" })).toBe(`${hits}\nc.txt:1:ERROR`);
    expect(await call("grep", { pattern: "ERROR", encoding: "windows-1252" })).toBe(`${hits}\nc.txt:1:ERROR`);
  });

  test("many files are searched in order, and a bad pattern is named even with none", async () => {
    const names = Array.from({ length: 600 }, (_, index) => `f${1000 + index}`);
    const { call } = drive(make(Object.fromEntries(names.map((name) => [name, "x"]))).environment);
    expect(await call("grep", { pattern: "x", files_only: true })).toBe(names.join("\n"));
    expect(await call("grep", { pattern: "(", glob: "*.none" })).toContain("unclosed group");
  });

  test("many results come in pages, and a long line is cut", async () => {
    const { environment } = make({ a: "x\n".repeat(300), b: `${"y".repeat(100_000)}\n` });
    const { call } = drive(environment, { definition: { maxResultLength: 1000 } });
    const rows = [];
    for (let offset = 0; offset >= 0; ) {
      const page = await call("grep", { pattern: "x", offset });
      rows.push(...page.match(/^a:.*/gm));
      offset = Number(/offset (\d+)/.exec(page)?.[1]);
    }
    expect(rows).toEqual(Array.from({ length: 300 }, (_, index) => `a:${index + 1}:x`));
    expect(await call("grep", { pattern: "(y+)+$" })).toBe(`b:1:${"y".repeat(500)} [... omitted end of long line]`);
  });
});
