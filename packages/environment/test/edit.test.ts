import { chmodSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { buildAgent, capability, textOf, tool } from "@harness/core";
import { environmentTools, localEnvironment } from "@harness/environment";
import { scriptedModel } from "@harness/testing";
import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { adapters, drive, local, memory } from "./helpers.ts";

const edit = (old_string, new_string, more = {}) => ({ file_path: "a", old_string, new_string, ...more });

test.each([
  ["CRLF", "a\r\nb\r\nc\r\n", edit("a\nb", "a\nx\nb"), "a\r\nx\r\nb\r\nc\r\n"],
  ["mixed line ends", "a\nb\r\nc\nd\r\n", edit("a\nb\nc\nd", "a\nb\nC\nd"), "a\nb\r\nC\nd\r\n"],
  ["a BOM", "\ufeffa\n", edit("a", "b"), "\ufeffb\n"],
  ["no final newline", "a\r\nb", edit("b", "b\nc"), "a\r\nb\r\nc"],
  ["a deleted line", "a\r\nb\r\nc\r\n", edit("\nb", ""), "a\r\nc\r\n"],
  ["dollar signs", "a", edit("a", "$& $1 $$"), "$& $1 $$"],
  ["every occurrence", "a\r\na\n", edit("a", "b\nc", { replace_all: true }), "b\r\nc\r\nb\nc\n"],
])("an edit is exact with %s", async (_, before, input, after) => {
  const { environment, read } = memory({ a: before });
  expect(await drive(environment).call("edit", input)).toMatch(/^Made \d replacements? in "a".$/);
  expect(await read("a")).toBe(after);
});

test.each([
  [edit("aa", "b"), "occurs more than once, first at lines 1 and 1"],
  [edit("z", "b"), "was not found. View the file"],
  [edit("    b", "c"), "other whitespace"],
  [edit("1\taaa", "c"), "Leave out the line numbers"],
  [edit("b", "b"), "are the same"],
  [edit("", "b"), "old_string"],
  [edit("\ud83d", "b"), /surrogate|not found/],
])("a bad edit says why and changes nothing: %j", async (input, why) => {
  const { environment, read } = memory({ a: "aaa\n\tb😀\n" });
  expect(await drive(environment).call("edit", input)).toMatch(why);
  expect(await read("a")).toBe("aaa\n\tb😀\n");
});

test("an edit of a CRLF file is the edit of its LF twin", async () => {
  const text = fc.string({ unit: fc.constantFrom("a", "b", "\n", "😀", "😁") });
  const crlf = (value) => value.replaceAll("\n", "\r\n");
  const property = fc.asyncProperty(text, text, text, async (content, from, to) => {
    fc.pre(from !== "" && from !== to);
    const whole = `${content}${from}\n${content}`;
    const { environment, read } = memory({ a: crlf(whole) });
    await drive(environment).call("edit", edit(from, to, { replace_all: true }));
    expect(await read("a")).toBe(crlf(whole.replaceAll(from, to)));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});

describe.each(adapters)("on %s files", (_, make) => {
  test("multi_edit makes all of its edits, in order, or none", async () => {
    const { environment, read } = make({ a: "one" });
    const { call } = drive(environment);
    const edits = (...pairs) => ({
      file_path: "a",
      edits: pairs.map(([old_string, new_string]) => ({ old_string, new_string })),
    });
    expect(await call("multi_edit", edits(["one", "two"], ["one", "x"]))).toContain("not changed. Edit 2 of 2");
    expect(await call("multi_edit", edits(["one", "two"], ["two", "three"]))).toBe('Made 2 replacements in "a".');
    expect(await read("a")).toBe("three");
  });

  test("write replaces only what the model has read, in that file's style", async () => {
    const { environment, read, root } = make({ a: "\ufeffold\r\n" });
    const { call } = drive(environment);
    expect(await call("write", { file_path: "d/b", content: "new\n" })).toBe('Created "d/b" (4 B).');
    expect(await call("write", { file_path: "d/b", content: "newer\n" })).toMatch(/^Replaced/);
    expect(await call("write", { file_path: "a", content: "x" })).toMatch(/^error: "a" already exists/);
    await call("view", { file_path: `${root}/a` });
    await call("edit", edit("old", "older"));
    await call("move", { source: "a", destination: "c" });
    await call("write", { file_path: "./c", content: "x\ny\n" });
    expect([await read("c"), await read("d/b")]).toEqual(["\ufeffx\r\ny\r\n", "newer\n"]);
  });

  test.each([
    ["edit", edit("one", "two")],
    ["write", { file_path: "a", content: "two" }],
  ])("%s is refused if the file changed while it awaited approval", async (name, input) => {
    const { environment, read } = make({ a: "one 1" });
    const asking = capability({
      id: "asking",
      start: () => ({
        async tool(call, next) {
          if (!call.tool.readOnly) await call.ask({ key: "ok", kind: "approval" });
          return next();
        },
      }),
    });
    const model = scriptedModel([
      { calls: [{ name: "view", input: { file_path: "a" } }] },
      { calls: [{ name, input }] },
      ".",
    ]);
    const agent = buildAgent({ model, capabilities: [environmentTools(), asking] });
    const { state, deferred } = await agent.run("Go.", { bindings: { environment } });
    await drive(environment).call("edit", edit("1", "2"));
    const answers = { [deferred[0].id]: { approved: true } };
    await agent.run({ state: JSON.parse(JSON.stringify(state)), answers, bindings: { environment } });
    expect(textOf(model.requests[2].messages.at(-1).parts)).toContain("has changed since you read it");
    expect(await read("a")).toBe("one 2");
  });

  test("edits that a program makes at once all land", async () => {
    const { environment, read } = make({ a: "a b c" });
    const program = tool({
      name: "program",
      description: "Edits.",
      input: z.object({}),
      execute: (_, call) =>
        Promise.all(["a", "b", "c"].map((from) => call.dispatch("environment.edit", edit(from, from.toUpperCase())))),
    });
    await drive(environment, { definition: { tools: [program] } }).call("program");
    expect(await read("a")).toBe("A B C");
  });

  test("edits that two runs make at once both land", async () => {
    const { environment, read } = make({ a: "one two" });
    await Promise.all(["one", "two"].map((word) => drive(environment).call("edit", edit(word, word.toUpperCase()))));
    expect(await read("a")).toBe("ONE TWO");
  });

  test("of two runs that write over what they viewed, one is refused", async () => {
    const { environment, read } = make({ a: "old" });
    const runs = [drive(environment), drive(environment)];
    for (const { call } of runs) await call("view", { file_path: "a" });
    const results = await Promise.all(runs.map(({ call }, at) => call("write", { file_path: "a", content: `${at}` })));
    const winner = Number(await read("a"));
    expect([results[winner], results[1 - winner]]).toEqual(['Replaced "a" (1 B).', expect.stringContaining("changed")]);
  });

  test.each([
    ["UTF-16LE", (text) => Buffer.from(text, "utf16le")],
    ["UTF-16BE", (text) => Buffer.from(text, "utf16le").swap16()],
  ])("write keeps %s", async (_, encode) => {
    const { environment } = make({ a: encode("\ufeffcafé\r\nb\r\n") });
    const { call } = drive(environment);
    await call("view", { file_path: "a" });
    await call("write", { file_path: "a", content: "é😀\nc\n" });
    const { files } = await environment.enter({ threadId: "t" });
    expect(Buffer.from(await files.read("a"))).toEqual(encode("\ufeffé😀\r\nc\r\n"));
  });

  test.each([
    ["windows-1252", Buffer.from("café\r\n", "latin1")],
    ["utf-16le", Buffer.from("cafe\r\n", "utf16le")],
    ["latin1", Buffer.from(`${"a\n".repeat(9 * 2 ** 20)}é`, "latin1")],
  ])("write refuses to change a file from %s", async (encoding, a) => {
    const { environment, read } = make({ a });
    const { call } = drive(environment);
    await call("view", { file_path: "a", encoding, limit: 1 });
    expect(await call("write", { file_path: "a", content: "x" })).toContain("would change its encoding");
    expect((await read("a")) === a.toString()).toBe(true);
  });

  test("mkdir, copy, move and delete never replace anything", async () => {
    const { environment, read } = make({ "d/a": "a", "d/e/b": "b", c: "c" });
    const { call } = drive(environment);
    await call("mkdir", { path: "d/empty" });
    await call("copy", { source: "d", destination: "x/y" });
    expect([await call("ls", { path: "x/y" }), await read("x/y/e/b")]).toEqual(["a (1 B)\ne/\nempty/", "b"]);
    for (const name of ["copy", "move"]) {
      expect(await call(name, { source: "c", destination: "d/a" })).toBe('error: "d/a" already exists.');
      expect(await call(name, { source: "d", destination: "d/f" })).toContain("inside itself");
    }
    expect(await call("delete", { path: "d" })).toContain("Set recursive");
    await call("delete", { path: "d", recursive: true });
    expect(await call("ls")).toBe("c (1 B)\nx/");
  });
});

test("an edit that would make a file enormous is refused before it is built", async () => {
  const { call } = drive(local({ a: "a".repeat(100_000) }).environment);
  const input = { file_path: "a", old_string: "a", new_string: "b".repeat(100_000), replace_all: true };
  expect(await call("edit", input)).toContain("would become too large");
});

test("edit and copy keep modes, and leave no other file", async () => {
  const { root, environment } = local({ "d/a": "one" });
  chmodSync(join(root, "d/a"), 0o710);
  chmodSync(join(root, "d"), 0o700);
  const { call } = drive(environment);
  await call("edit", edit("one", "two", { file_path: "d/a" }));
  await call("copy", { source: "d", destination: "e" });
  const modes = readdirSync(root, { recursive: true }).map((name) => [name, statSync(join(root, name)).mode & 0o777]);
  expect(Object.fromEntries(modes)).toEqual({ d: 0o700, "d/a": 0o710, e: 0o700, "e/a": 0o710 });
});

test("the record of what was read is bounded", async () => {
  const names = Array.from({ length: 520 }, (_, index) => `f${index}`);
  const model = scriptedModel([{ calls: names.map((file_path) => ({ name: "view", input: { file_path } })) }, "."]);
  const { environment } = memory(Object.fromEntries(names.map((name) => [name, name])));
  const { state } = await buildAgent({ model, capabilities: [environmentTools()] }).run("Go.", {
    bindings: { environment },
  });
  expect(JSON.stringify(state).match(/\/workspace\/f\d+/g)).toHaveLength(500);
});

test("edits at once through a link and through another environment both land", async () => {
  const { root, environment, read } = local({ a: "one two" });
  symlinkSync("a", join(root, "link"));
  await Promise.all([
    drive(environment).call("edit", edit("one", "ONE")),
    drive(localEnvironment({ root })).call("edit", edit("two", "TWO", { file_path: "link" })),
  ]);
  expect(await read("a")).toBe("ONE TWO");
});

test.runIf(process.platform === "linux")(
  "a name that is not UTF-8 is listed and searched, and stops a copy",
  async () => {
    const { root, environment } = local({ "d/a": "x", "d/z": "x", "e/\ufffd": "x" });
    writeFileSync(Buffer.concat([Buffer.from(root), Buffer.from("/d/caf\xe9", "latin1")]), "xy");
    const { call } = drive(environment);
    expect(await call("ls", { path: "d" })).toBe("a (1 B)\ncaf\ufffd (2 B)\nz (1 B)");
    expect(await call("grep", { pattern: "x", path: "d" })).toContain("d/a:1:x\nd/caf\ufffd:1:xy\nd/z:1:x");
    expect(await call("view", { file_path: "d/caf\ufffd" })).toContain("not UTF-8");
    expect(await call("copy", { source: "d", destination: "f" })).toContain(
      'Nothing was copied, because of "d/caf\ufffd"',
    );
    expect(readdirSync(root)).toEqual(["d", "e"]);
    expect(await call("copy", { source: "e", destination: "f" })).toBe('Copied "e" to "f".');
  },
);
