import { chmodSync, existsSync, readdirSync, statSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { capability, tool } from "@harness/core";
import { environmentTools, environmentToolsType, localEnvironment } from "@harness/environment";
import { describe, expect, test } from "vitest";
import * as z from "zod";
import { adapters, drive, local, memory } from "./helpers.ts";

const READING = ["view", "ls", "glob", "grep"];
const WRITING = ["write", "edit", "multi_edit", "mkdir", "move", "copy", "delete"];
const RUNNING = ["shell_exec", "shell_wait", "shell_info", "shell_input", "shell_signal"];

test.each([
  ["no environment", () => ({}), []],
  ["a read-only mount", () => local({}, { writable: false }), READING],
  ["the defaults", () => local(), [...READING, ...WRITING]],
  ["a shell", () => local({}, { shell: true }), [...READING, ...WRITING, ...RUNNING]],
])("with %s, only what is allowed is offered", async (_, make, names) => {
  const definition = { capabilities: [environmentToolsType.create({})] };
  const { tools } = await drive(make().environment, { definition }).asked();
  expect(tools.map(({ id }) => id)).toEqual(names.map((name) => `environment.${name}`));
});

const contexts = ({ messages }) =>
  messages.flatMap(({ parts }) => parts.filter(({ type }) => type === "context")).map(({ text }) => text);

test("the mounts and AGENTS.md are given once, and appended when they change", async () => {
  const { environment } = memory(
    { "AGENTS.md": "\ufeffUse tabs.\r\nBe brief.\r\n" },
    { mounts: { docs: { files: {} } } },
  );
  const { call, asked, model } = drive(environment);
  await call("ls");
  expect(contexts(await asked())).toEqual([
    expect.stringMatching(/workspace \(writable\)\n- docs: \/docs \(read-only\)[^]*\n\nUse tabs.\nBe brief.$/),
  ]);
  await call("edit", { file_path: "AGENTS.md", old_string: "tabs", new_string: "spaces" });
  expect(contexts(await asked())[1]).toContain("Use spaces.");
  const [, before, after] = model.requests;
  expect([after.system, after.messages.slice(0, before.messages.length)]).toEqual([before.system, before.messages]);
});

test.each([
  ["UTF-16", Buffer.from("\ufeffCafé", "utf16le"), /\n\nCafé$/],
  ["Latin-1", Buffer.from("Café.", "latin1"), /could not be read: it is not UTF-8/],
  ["a long text", "é rule\n".repeat(20_000), /goes on. Read the rest with view, from line 8192/],
])("AGENTS.md as %s is read, or the model is told why not", async (_, content, expected) => {
  expect(contexts(await drive(memory({ "AGENTS.md": content }).environment).asked())[0]).toMatch(expected);
});

const LONG = Array.from({ length: 5000 }, (_, index) => `row ${index + 1}`).join("\n");
const dump = tool({ name: "dump", description: "Dumps.", input: z.object({}), execute: () => LONG });
const definition = { tools: [dump] };
const savedIn = (text) => /result is in (\S+):/.exec(text)[1];

describe.each(adapters)("an oversized result, on %s files,", (_, make) => {
  test("is saved outside the project, for this thread alone, and is still there in its next run", async () => {
    const { environment } = make();
    const first = drive(environment, { definition });
    const text = await first.call("dump");
    expect(text).toMatch(/^row 1\n[^]*characters omitted[^]*row 5000$/);
    expect(await first.call("ls")).toBe("[The directory is empty.]");
    const input = { file_path: savedIn(text), offset: 2500, limit: 1 };
    const { call } = drive(environment, { definition, state: (await first.end()).state });
    expect(await call("view", input)).toMatch(/^2500\trow 2500\n/);
    expect(await call("grep", { pattern: "row 777$", path: input.file_path })).toMatch(/:777:row 777$/);
    expect(await drive(environment).call("view", input)).toContain("outside the workspace");
  });
});

test("a program gets the whole value, and what is saved has passed the other hooks", async () => {
  const measure = tool({
    name: "measure",
    description: "Measures.",
    input: z.object({}),
    execute: async (_, call) => (await call.dispatch("dump", {})).value.length,
  });
  const redact = async (call, next) => {
    const outcome = await next();
    return call.tool === dump ? { ...outcome, value: outcome.value.replace("row 2500", "xxx xxxx") } : outcome;
  };
  const capabilities = [capability({ id: "redact", start: () => ({ tool: redact }) }), environmentTools()];
  const { call } = drive(memory().environment, { definition: { tools: [dump, measure], capabilities } });
  expect(await call("measure")).toBe(String(LONG.length));
  expect(await call("view", { file_path: savedIn(await call("dump")), offset: 2500 })).toMatch(/^2500\txxx xxxx/);
});

test("scratch files are private, outlast the host's process, and go after a week unused", async () => {
  const { root, scratchRoot, environment } = local({}, { writable: false });
  const first = drive(environment, { definition });
  const path = savedIn(await first.call("dump"));
  expect([path, dirname(path)].map((one) => statSync(one).mode & 0o777)).toEqual([0o600, 0o700]);
  const later = drive(localEnvironment({ root, scratchRoot }), { state: (await first.end()).state });
  expect(await later.call("view", { file_path: path })).toMatch(/^1\trow 1\n/);
  utimesSync(dirname(path), 0, 0);
  const other = savedIn(await drive(environment, { definition }).call("dump"));
  expect([existsSync(path), existsSync(other)]).toEqual([false, true]);
});

test("where scratch is not private, the result is cut and nothing is saved", async () => {
  const { scratchRoot, environment } = local();
  await drive(environment, { definition }).call("dump");
  const home = join(scratchRoot, readdirSync(scratchRoot)[0]);
  chmodSync(home, 0o777);
  expect(await drive(environment, { definition }).call("dump")).toContain("ask for less at a time");
  expect(readdirSync(home)).toHaveLength(1);
});
