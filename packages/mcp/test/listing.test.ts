import { mcpListFailed, mcpToolSkipped } from "@harness/mcp";
import { anthropic } from "@harness/anthropic";
import { loopbackProvider } from "@harness/testing";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { calling, listed, run, say, serve } from "./helpers.ts";

const changed = (extra) => extra.sendNotification({ method: "notifications/tools/list_changed" });

test("long and clashing names become legal and distinct, keep their ids, and reach the right tool", async () => {
  const server = "s".repeat(30);
  const own = ["t".repeat(40), `${"t".repeat(100)}1`, `${"t".repeat(100)}2`, "a.b", "a_b", "天気"];
  const { url } = await serve({ tools: own.map((name) => listed(name)) });
  const callAll = ({ tools }) => calling(...tools.map(({ name }) => name));
  const { requests, results, names } = await run({ [server]: { url } }, [callAll]);
  expect(names[0]).toEqual(Array(6).fill(expect.stringMatching(/^[\w-]{1,64}$/)));
  expect(requests[0].tools.map(({ id }) => id)).toEqual(results.map(([, name]) => `mcp/${server}/${name}`));
  expect(new Set(results.map(([, name]) => name))).toEqual(new Set(own));
});

test("any servers and tools get legal, unique names that do not depend on their order", async () => {
  const name = fc.string({
    unit: fc.constantFrom("a", "_", "__", ".", "1", " ", "é", "x".repeat(30)),
    minLength: 1,
    maxLength: 4,
  });
  const some = (maxLength) => fc.uniqueArray(name, { minLength: 1, maxLength });
  const tools = [];
  const { url } = await serve({ tools });
  async function namesOf(servers, own) {
    tools.splice(0, Infinity, ...own.map((one) => listed(one)));
    return (await run(Object.fromEntries(servers.map((server) => [server, { url }])))).names[0];
  }
  const property = fc.asyncProperty(some(3), some(20), async (servers, own) => {
    const names = await namesOf(servers, own);
    expect(new Set(names.filter((one) => /^[A-Za-z][\w-]{0,63}$/.test(one))).size).toBe(servers.length * own.length);
    expect(await namesOf(servers.toReversed(), own.toReversed())).toEqual(names);
  });
  const clashes = [
    ["a", "a_", "a__a"],
    ["a", "_a", "a__a"],
  ];
  await fc.assert(property, { seed: 1, numRuns: 12, examples: [clashes] });
});

test("one bad tool never hides the others", async () => {
  let deep = {};
  for (let level = 0; level < 200; level++) deep = { properties: { deep } };
  const tools = [
    listed("good"),
    listed("dead_output", { outputSchema: { type: "object", properties: { a: { $ref: "#/$defs/Gone" } } } }),
    { name: "bare", description: null },
    listed("text_input", { inputSchema: { type: "string" } }),
    listed("deep", { inputSchema: deep }),
    listed("task", { execution: { taskSupport: "required" } }),
    listed("good", { description: "Again." }),
    null,
  ];
  const { url } = await serve({ tools });
  const { names, emitted, results } = await run({ s: { url } }, [calling("s__dead_output", "s__bare")]);
  expect(names[0]).toEqual(["s__bare", "s__dead_output", "s__good"]);
  expect(results.map(([status]) => status)).toEqual(["ok", "ok"]);
  expect(Object.fromEntries(emitted(mcpToolSkipped).map(({ tool, reason }) => [tool, reason]))).toEqual({
    text_input: "Its schema is not that of an object.",
    deep: "Its schema nests more than 100 deep.",
    task: expect.stringContaining("tasks are not supported"),
    good: "It is listed twice. The first is kept.",
    undefined: "It has no usable name.",
  });
});

test("what cannot be checked in a schema is left to the server, and the rest is still checked", async () => {
  const inputSchema = {
    $defs: { Node: { type: "object", properties: { next: { $ref: "#/$defs/Node" }, n: { type: "integer" } } } },
    properties: {
      dead: { $ref: "#/$defs/Gone" },
      python: { type: "string", pattern: "(?P<x>a)", required: true },
      pattern: { default: { pattern: "*.ts" } },
      node: { $ref: "#/$defs/Node" },
    },
    patternProperties: { "(?P<y>b)": {} },
    required: null,
  };
  const { url } = await serve({ tools: [listed("t", { inputSchema })] });
  const calls = calling(
    ["s__t", { dead: 1, python: "a", node: { next: { n: 1 } } }],
    ["s__t", { node: { next: { n: "x" } } }],
  );
  const { results, requests } = await run({ s: { url } }, [calls]);
  expect(results).toEqual([
    ["ok", "t"],
    ["error", expect.stringContaining("node.next.n")],
  ]);
  expect(requests[0].tools[0].input.properties.pattern).toEqual(inputSchema.properties.pattern);
});

test("a union at the root is flat on the wire, and calls are checked against the original", async () => {
  const branch = (key) => ({ type: "object", properties: { [key]: { type: "string" } }, required: [key] });
  const { url } = await serve({ tools: [listed("t", { inputSchema: { oneOf: [branch("a"), branch("b")] } })] });
  await using provider = await loopbackProvider([calling(["s__t", { a: "1" }], ["s__t", { a: "1", b: "2" }]), "Done."]);
  const model = anthropic("claude-sonnet-5", { baseURL: provider.url, apiKey: "test" });
  const { results } = await run({ s: { url } }, [], { definition: { model } });
  expect(results.map(([status]) => status)).toEqual(["ok", "error"]);
  expect(provider.rejections).toEqual([]);
  expect(Object.keys(provider.requests[0].body.tools[0].input_schema.properties)).toEqual(["a", "b"]);
});

test("tools and their keys keep their order when a server comes back with another, in a run and between runs", async () => {
  const schema = (keys) => ({ inputSchema: { properties: Object.fromEntries(keys.map((key) => [key, {}])) } });
  const tools = [listed("x", schema(["p", "q"])), listed("y")];
  const [a, b] = [await serve({ tools }), await serve()];
  function restart() {
    tools.splice(0, 2, listed("y"), listed("x", schema(["q", "p"])));
    a.sessions.clear();
    return calling("a__x");
  }
  const servers = { a: { url: a.url }, b: { url: b.url } };
  const first = await run(servers, [restart]);
  const second = await run(servers, [], { state: first.result.state });
  expect([...first.names, ...second.names]).toEqual(Array(3).fill(["a__x", "a__y", "b__echo"]));
  expect([...first.events, ...second.events].filter(({ type }) => type === "prompt_rewritten")).toEqual([]);
});

test("all pages are read", async () => {
  const page = ({ cursor = "0" }) => ({
    tools: [listed(`t${cursor}`)],
    ...(cursor < 2 && { nextCursor: `${+cursor + 1}` }),
  });
  const { url } = await serve({ methods: { "tools/list": page } });
  expect((await run({ s: { url } })).names).toEqual([["s__t0", "s__t1", "s__t2"]]);
});

test.each([
  [() => ({ tools: [], nextCursor: "again" }), "repeats a page"],
  [() => ({ tools: Array(20_001).fill({}) }), "more than 20000 tools"],
  [() => ({}), "is not a list"],
  [() => new Promise(() => {}), "did not answer within 1000 ms"],
])("a list that cannot be read fails the run: %#", async (list, message) => {
  const { url } = await serve({ methods: { "tools/list": list } });
  expect((await run({ s: { url, connectTimeout: 1000 } })).result.failure.message).toContain(message);
});

test("a changed list is read before the next step, within the allow-list, and unchanged tools stay the same objects", async () => {
  const tools = [listed("a"), listed("old")];
  async function call(_, extra) {
    tools.splice(1, 1, listed("new"), listed("unwanted"));
    await changed(extra);
    return say("changed");
  }
  const { url } = await serve({ tools, call });
  const { names, requests } = await run({ s: { url, tools: ["a", "old", "new"] } }, [calling("s__a")]);
  expect(names).toEqual([
    ["s__a", "s__old"],
    ["s__a", "s__new"],
  ]);
  expect(requests[1].tools[0]).toBe(requests[0].tools[0]);
});

test("when a changed list cannot be read, the last one stays", async () => {
  let lists = 0;
  const list = () => (lists++ ? Promise.reject(new Error("busy")) : { tools: [listed("a")] });
  const { url } = await serve({
    methods: { "tools/list": list },
    call: (_, extra) => changed(extra).then(() => say("")),
  });
  const { names, emitted } = await run({ s: { url } }, [calling("s__a")]);
  expect(names).toEqual([["s__a"], ["s__a"]]);
  expect(emitted(mcpListFailed)).toEqual([{ server: "s", reason: expect.stringContaining("busy") }]);
});

test("a tool that is left out cannot be called, and a name that matches nothing is reported", async () => {
  const { url } = await serve({ tools: ["a", "b", "c"].map((name) => listed(name)) });
  const server = { url, tools: ["a", "b", "typo"], excludeTools: ["b"] };
  const { names, results, emitted } = await run({ s: server }, [calling("s__b", "s__c")]);
  expect(names[0]).toEqual(["s__a"]);
  expect(results).toEqual(Array(2).fill(["error", expect.stringContaining("does not exist")]));
  expect(emitted(mcpToolSkipped)).toMatchObject([{ server: "s", tool: "typo" }]);
});

test("a server's instructions are given once, unless turned off", async () => {
  const { url } = await serve({ tools: [listed("a"), listed("b")], instructions: "Call a first." });
  const system = async (options) => (await run({ s: { url, ...options } })).requests[0].system;
  expect(await system({})).toEqual(['The MCP server "s" says of its tools:\nCall a first.']);
  expect(await system({ instructions: false })).toEqual([]);
});
