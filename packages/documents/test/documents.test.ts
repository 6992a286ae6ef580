import { buildAgent, type Capability, HarnessError, textOf } from "@harness/core";
import { documents } from "@harness/documents";
import { environmentTools, memoryEnvironment } from "@harness/environment";
import { scriptedModel } from "@harness/testing";
import { toolPermissions } from "@harness/tool-permissions";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import { bytesOf, pdf } from "./fixtures.ts";

const read = (input = {}) => ({ name: "read_document", input: { file_path: "a", ...input } });
const save = (output_path) => ({ name: "save_document", input: { file_path: "a.csv", output_path } });
const resultsOf = ({ state }) => state.messages.filter(({ role }) => role === "tool").map(({ parts }) => textOf(parts));
const saved = async (environment, path) => new TextDecoder().decode(await environment.files.read(path));

/** Makes each call in a step of its own, and gives what the model read. */
async function results(calls, bindings, capabilities: Capability[] = [documents()]) {
  const model = scriptedModel([...calls.map((call) => ({ calls: [call].flat() })), "Done."]);
  return resultsOf(await buildAgent({ model, capabilities }).run("Go.", { bindings }));
}

/** Reads on for as long as the results say how. */
async function readAll(markdown, maxResultLength) {
  const documentConverter = vi.fn(() => ({ markdown }));
  const model = scriptedModel(({ messages }) => {
    if (messages.at(-1)?.role !== "tool") return { calls: [read()] };
    const [, start, part = 1] =
      /page_start (\d+)(?: and part (\d+))?\.\]$/.exec(textOf(messages.at(-1)?.parts ?? [])) ?? [];
    return start ? { calls: [read({ page_start: Number(start), part: Number(part) })] } : "Done.";
  });
  const agent = buildAgent({ model, capabilities: [documents()], maxResultLength });
  const result = await agent.run("Go.", { bindings: { environment: memoryEnvironment({ a: "" }), documentConverter } });
  expect(documentConverter).toHaveBeenCalledOnce();
  return resultsOf(result);
}

test("reads the pages that are asked for, and says how to go on", async () => {
  const environment = memoryEnvironment({
    a: await pdf(...["One", "Two", "Three"].map((word) => (text) => text(word, 50, 700))),
  });
  expect(
    await results([read({ page_end: 2 }), read({ page_start: 3, page_end: 9 }), read({ page_start: 4 })], {
      environment,
    }),
  ).toEqual([
    "<!-- page 1 -->\n\nOne\n\n<!-- page 2 -->\n\nTwo\n\n[Pages 1-2 of 3. To go on, read with page_start 3.]",
    "<!-- page 3 -->\n\nThree\n\n[Page 3 of 3. This is the end.]",
    "The document ends at page 3, before page 4.",
  ]);
});

test("tells the model what is wrong", async () => {
  const environment = memoryEnvironment({ a: Buffer.from("caf\xe9", "latin1"), "folder/big": "x".repeat(11) });
  const calls = [
    read(),
    read({ encoding: "latin1" }),
    ...["b", "folder", "folder/big"].map((file_path) => read({ file_path })),
  ];
  expect(await results(calls, { environment }, [documents({ maxSourceBytes: 10 })])).toEqual([
    expect.stringContaining("`encoding` argument"),
    "café",
    '"b" does not exist.',
    '"folder" is not a file.',
    '"big" cannot be read: it has 11 bytes, over the limit of 10 bytes. Split it up.',
  ]);
  expect(() => documents({ timeout: -1 })).toThrow("timeout");
});

test("paging gives all of any document once, in results that fit, from one conversion", async () => {
  const stretch = fc.tuple(fc.constantFrom("x", "🦆", "a b ", "line\n", "p\n\n"), fc.integer({ min: 1, max: 400 }));
  const page = fc
    .array(stretch, { minLength: 1, maxLength: 3 })
    .map((list) => list.map(([unit, times]) => unit.repeat(times)).join(""));
  const content = (text) => text.replace(/<!-- page \d+ -->|\[Pages? \d.*\]$|\s/g, "");
  const limit = fc.integer({ min: 500, max: 2000 });
  const property = fc.asyncProperty(
    fc.array(page, { minLength: 1, maxLength: 4 }),
    fc.boolean(),
    limit,
    async (pages, marked, max) => {
      const markdown = pages.map((text, at) => (marked ? `<!-- page ${at + 1} -->\n\n${text}` : text)).join("\n\n");
      const shown = await readAll(markdown, max);
      expect(shown.filter((text) => text.length > max || !text.isWellFormed())).toEqual([]);
      expect(shown.map(content).join("")).toBe(content(markdown));
    },
  );
  await fc.assert(property, { seed: 6, numRuns: 100 });
});

test("each part of a long sheet has its page and the table's header", async () => {
  const shown = await readAll(`<!-- page 1 -->\n\n## S\n\n| a | b |\n| --- | --- |${"\n| 1 | 2 |".repeat(200)}`, 700);
  expect(shown.length).toBeGreaterThan(3);
  for (const text of shown.slice(1)) expect(text).toMatch(/^<!-- page 1 -->\n\n\| a \| b \|\n\| --- \| --- \|\n\| 1 /);
  expect(shown.join("").split("| 1 | 2 |")).toHaveLength(201);
});

test("calls at one time share a conversion, and a changed file gets a new one", async () => {
  const environment = memoryEnvironment({ a: "old" });
  const documentConverter = vi.fn(async (bytes) => {
    await environment.files.write("a", bytesOf("new"));
    return { markdown: new TextDecoder().decode(bytes) };
  });
  expect(await results([[read(), read()], read()], { environment, documentConverter })).toEqual(["old", "old", "new"]);
  expect(documentConverter).toHaveBeenCalledTimes(2);
});

test("a host's converter is held to the time limit, and only its refusals reach the model", async () => {
  const documentConverter = vi
    .fn()
    .mockReturnValueOnce(new Promise(() => undefined))
    .mockImplementationOnce(() => {
      throw new Error("secret");
    })
    .mockRejectedValueOnce(new HarnessError("ocr", "Too blurred."))
    .mockReturnValueOnce({ markdown: "Fine" });
  const bindings = { environment: memoryEnvironment({ a: "" }), documentConverter };
  expect(await results([read(), read(), read(), read()], bindings, [documents({ timeout: 20 })])).toEqual([
    expect.stringContaining("limit of 0.02 seconds"),
    expect.not.stringContaining("secret"),
    "Too blurred.",
    "Fine",
  ]);
  expect(documentConverter.mock.calls[0]?.[1].signal.aborted).toBe(true);
});

test("cancelling the run stops its conversion", async () => {
  const controller = new AbortController();
  const documentConverter = vi.fn((_bytes, _options) => new Promise<never>(() => controller.abort()));
  const agent = buildAgent({ model: scriptedModel([{ calls: [read()] }]), capabilities: [documents()] });
  const bindings = { environment: memoryEnvironment({ a: "" }), documentConverter };
  expect((await agent.run("Go.", { bindings, signal: controller.signal })).status).toBe("cancelled");
  expect(documentConverter.mock.calls[0]?.[1].signal.aborted).toBe(true);
});

test.each([[[]], [[environmentTools()]]])("saves a new file, and replaces none (%#)", async (others) => {
  const environment = memoryEnvironment({ "a.csv": "a,b\n1,2", "empty.md": "" });
  const shown = await results([save("out/a.md"), save("out/a.md"), save("empty.md")], { environment }, [
    documents(),
    ...others,
  ]);
  expect(shown).toEqual([expect.stringMatching(/^Saved/), ...Array(2).fill(expect.stringContaining("already exists"))]);
  expect(await saved(environment, "out/a.md")).toBe("| a | b |\n| --- | --- |\n| 1 | 2 |\n");
  expect(await saved(environment, "empty.md")).toBe("");
});

test("saving obeys the rules on writing, across an approval too", async () => {
  const environment = memoryEnvironment({ "a.csv": "a,b\n1,2" });
  const rules = { "environment.write": (args) => (args.file_path === "no.md" ? "deny" : "ask") } as const;
  const agent = buildAgent({
    model: scriptedModel([{ calls: [save("no.md")] }, { calls: [save("yes.md")] }, "Done."]),
    capabilities: [documents(), environmentTools(), toolPermissions({ rules })],
  });
  const { state, deferred } = await agent.run("Go.", { bindings: { environment } });
  expect(deferred).toMatchObject([{ toolId: "environment.write", args: { file_path: "yes.md" } }]);
  expect(await environment.files.list(".")).toHaveLength(1);
  await agent.run({ state, answers: { [deferred[0]?.id ?? ""]: { approved: true } }, bindings: { environment } });
  expect((await environment.files.list(".")).map(({ name }) => name).sort()).toEqual(["a.csv", "yes.md"]);
});

test.each([
  ["after", (policy) => [documents(), environmentTools(), policy]],
  ["before", (policy) => [policy, environmentTools(), documents()]],
])("a rule on view, listed %s, keeps both tools from a file", async (_, listed) => {
  const environment = memoryEnvironment({ "a.csv": "key,secret", "b.csv": "open,text", "c.csv": "asked,first" });
  const modes = { "a.csv": "deny", "b.csv": "allow", "c.csv": "ask" };
  const capabilities = listed(toolPermissions({ rules: { "environment.view": ({ file_path }) => modes[file_path] } }));
  const calls = [
    read({ file_path: "a.csv" }),
    save("a.md"),
    read({ file_path: "b.csv" }),
    read({ file_path: "c.csv" }),
  ];
  const agent = buildAgent({
    model: scriptedModel([...calls.map((call) => ({ calls: [call] })), "Done."]),
    capabilities,
  });
  const { state, deferred } = await agent.run("Go.", { bindings: { environment } });
  expect(deferred).toMatchObject([{ toolId: "environment.view", args: { file_path: "c.csv" } }]);
  const answers = { [deferred[0]?.id ?? ""]: { approved: true } };
  expect(resultsOf(await agent.run({ state, answers, bindings: { environment } }))).toEqual(
    ["not permitted", "not permitted", "| open |", "| asked |"].map((text) => expect.stringContaining(text)),
  );
  expect(await environment.files.stat("a.md")).toBeUndefined();
});

test("only reading is offered where nothing can be written, and only reading is read-only", async () => {
  const model = scriptedModel(["Done."]);
  const environment = memoryEnvironment({}, { writable: false });
  await buildAgent({ model, capabilities: [documents()] }).run("Go.", { bindings: { environment } });
  expect(model.requests[0]?.tools.map(({ name }) => name)).toEqual(["read_document"]);
  expect(documents().tools?.map((tool) => "readOnly" in tool && tool.readOnly === true)).toEqual([true, false]);
});
