import { execFileSync } from "node:child_process";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { adapters, drive, local, memory } from "./helpers.ts";

const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

describe.each(adapters)("view on %s files", (_, make) => {
  test.each([
    ["LF", "é\nb\n"],
    ["CRLF", "é\r\nb\r\n"],
    ["mixed line ends", "é\r\nb\n"],
    ["a BOM", "\ufeffé\nb\n"],
    ["no final newline", "é\nb"],
    ["UTF-16", Buffer.from("\ufeffé\r\nb\r\n", "utf16le")],
  ])("and grep read a file with %s alike", async (_, content) => {
    const { call } = drive(make({ a: content }).environment);
    expect(await call("view", { file_path: "a" })).toBe("1\té\n2\tb");
    expect(await call("grep", { pattern: "^(é|b)$" })).toBe("a:1:é\na:2:b");
  });

  test("another encoding is read once it is named", async () => {
    const { call } = drive(make({ a: Buffer.from("café\n", "latin1") }).environment);
    expect(await call("view", { file_path: "a" })).toMatch(/^error: "a" is not utf-8 text. Give its encoding/);
    expect(await call("view", { file_path: "a", encoding: "latin1" })).toBe("1\tcafé");
    expect(await call("grep", { pattern: "café" })).toMatch(/No lines match[^]*give its encoding/);
    expect(await call("grep", { pattern: "café", encoding: "latin1" })).toBe("a:1:café");
    expect(await call("view", { file_path: "a", encoding: "klingon" })).toContain("is not an encoding");
  });

  test("bare carriage returns and decomposed accents are named where they matter", async () => {
    const { call } = drive(make({ a: "a\rb\rcafe\u0301\r" }).environment);
    const edit = (old_string) => call("edit", { file_path: "a", old_string, new_string: "x" });
    expect(await call("view", { file_path: "a" })).toContain("bare carriage returns");
    expect(await edit("a\nb")).toContain("bare carriage return");
    expect(await edit("caf\u00e9")).toContain("another Unicode form");
    expect(await call("grep", { pattern: "caf\u00e9" })).toContain("accent may be stored");
  });

  test("pages, and says what is wrong with a path or an offset", async () => {
    const { call } = drive(make({ "d/a": "a\nb\nc\n", empty: "" }).environment);
    expect(await call("view", { file_path: "d/a", offset: 2, limit: 1 })).toBe(
      "2\tb\n[The file has 6 B. To go on, view it with offset 3.]",
    );
    expect(await call("view", { file_path: "d/a", offset: 3, limit: 1 })).toBe("3\tc");
    expect(await call("view", { file_path: "d/a", offset: 4 })).toBe('error: "d/a" ends at line 3, before offset 4.');
    expect(await call("view", { file_path: "empty" })).toBe("[The file is empty.]");
    expect(await call("view", { file_path: "d" })).toBe('error: "d" is a directory, not a file.');
    expect(await call("view", { file_path: "b" })).toBe('error: "b" does not exist.');
    expect(await call("view", { file_path: "~/b" })).toContain('"~" is not expanded');
  });

  test("a binary file gets a short answer from every tool", async () => {
    const { call } = drive(make({ "a.bin": Uint8Array.of(97, 0, 255, 3) }).environment);
    expect(await call("view", { file_path: "a.bin" })).toMatch(/^error: "a.bin" \(4 B\) is binary/);
    expect(await call("grep", { pattern: "a", path: "a.bin" })).toMatch(/^error: "a.bin" \(4 B\) is binary/);
    expect(await call("grep", { pattern: "a" })).toMatch(/^No lines match/);
    expect(await call("edit", { file_path: "a.bin", old_string: "a", new_string: "b" })).toContain("not UTF-8 text");
  });
});

test("media is attached only for a model that takes it", async () => {
  const { environment } = memory({ picture: Buffer.from(PNG, "base64"), "a.pdf": "%PDF-1.4\n", "a.txt": "BM is text" });
  const sighted = drive(environment, { characteristics: { media: ["image"] } });
  expect(await sighted.call("view", { file_path: "picture" })).toContain("(image/png, 70 B) is attached");
  expect((await sighted.asked()).messages.at(-1).parts[1]).toMatchObject({ mediaType: "image/png", data: PNG });
  expect(await sighted.call("view", { file_path: "a.pdf" })).toContain("does not understand document input");
  expect(await sighted.call("view", { file_path: "a.txt" })).toBe("1\tBM is text");
  const blind = drive(environment, { characteristics: { media: [] } });
  expect(await blind.call("view", { file_path: "picture" })).toContain("does not understand image input");
  const modest = drive(environment, { characteristics: { maxImageBytes: 50 } });
  expect(await modest.call("view", { file_path: "picture" })).toContain("too large to attach");
});

test("following the notes from page to page gives every character once", async () => {
  const line = fc.tuple(fc.constantFrom("a", "😀", "é\t"), fc.nat(400)).map(([unit, count]) => unit.repeat(count));
  const property = fc.asyncProperty(
    fc.array(line, { minLength: 1 }),
    fc.constantFrom("\n", "\r\n"),
    async (lines, end) => {
      const run = drive(memory({ a: lines.join(end) + end }).environment, { definition: { maxResultLength: 500 } });
      const seen = [];
      for (let at = { offset: 1, column: 1 }; at; ) {
        const page = await run.call("view", { file_path: "a", ...at });
        for (const [, number, text] of page.matchAll(/^(\d+)\t(.*)$/gm))
          seen[number - 1] = (seen[number - 1] ?? "") + text;
        const next = /offset (\d+)(?: and column (\d+))?/.exec(page);
        at = next && { offset: Number(next[1]), column: Number(next[2] ?? 1) };
      }
      expect(seen).toEqual(lines);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

test("a line is whole across the chunks in which a file is read", async () => {
  const { call } = drive(memory({ a: `${"x".repeat(2 ** 20 - 2)}\n😀\r\nend` }).environment);
  expect(await call("view", { file_path: "a", offset: 2 })).toBe("2\t😀\n3\tend");
  expect(await call("view", { file_path: "a", column: 2 ** 20 - 3 })).toBe("1\txx\n2\t😀\n3\tend");
});

test("of a 2 GB file, only the start is read", async () => {
  const { root, environment } = local({ "big.log": "a line of the log\n".repeat(100_000), "big.bin": "" });
  for (const name of ["big.log", "big.bin"]) truncateSync(join(root, name), 2 ** 31);
  let bytesRead = 0;
  const { call } = drive({
    async enter(run) {
      const { mounts, files } = await environment.enter(run);
      async function read(path, range) {
        const bytes = await files.read(path, range);
        bytesRead += bytes.length;
        return bytes;
      }
      return { mounts, files: { ...files, read } };
    },
  });
  expect(await call("view", { file_path: "big.log" })).toMatch(/^1\ta line[^]*has 2.0 GiB. To go on.* offset \d+.]$/);
  expect(await call("view", { file_path: "big.bin" })).toContain("(2.0 GiB) is binary");
  expect(await call("grep", { pattern: "log", path: "big.log" })).toMatch(/^big.log:1:a line[^]*There is more/);
  expect(await call("edit", { file_path: "big.log", old_string: "a", new_string: "b" })).toBe(
    'error: "big.log" has 2.0 GiB, over the 16.0 MiB that can be edited.',
  );
  expect(bytesRead).toBeLessThan(2 ** 21);
});

test("a named pipe is refused, not waited for", async () => {
  const { root, environment } = local();
  execFileSync("mkfifo", [join(root, "pipe")]);
  const { call } = drive(environment);
  expect(await call("view", { file_path: "pipe" })).toContain("neither a file nor a directory");
  expect(await call("grep", { pattern: "a" })).toMatch(/^No lines match/);
});

test.runIf(process.platform === "linux")(
  "a search gives up on a line that is too long to hold",
  async () => {
    const { environment } = local();
    const { files } = await environment.enter({ threadId: "thread" });
    async function* line() {
      const chunk = Buffer.alloc(2 ** 24, "a");
      for (let count = 0; count < 30; count++) yield chunk;
    }
    await files.write("a", line());
    expect(await drive(environment).call("grep", { pattern: "b" })).toContain("a line of over 100 MiB");
  },
  120_000,
);
