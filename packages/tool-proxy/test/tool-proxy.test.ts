import { setTimeout as delay } from "node:timers/promises";
import { buildAgent, capability, ToolError, toolResult } from "@harness/core";
import { override } from "@harness/testing";
import { toolPermissions } from "@harness/tool-permissions";
import { toolProxy } from "@harness/tool-proxy";
import * as fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import * as z from "zod";
import {
  calling,
  collect,
  hooks,
  ofType,
  PNG,
  results,
  said,
  scripted,
  simple,
  viaJson,
} from "../../core/test/helpers.ts";
import { modelOn, PROTOCOLS, serve } from "../../provider-kit/test/helpers.ts";

const proxyOf = (sources) =>
  toolProxy({
    groups: Object.fromEntries(
      Object.entries(sources).map(([name, source]) => [name, { description: `About ${name}.`, source }]),
    ),
  });
const via = (tool, input = {}, group = "g") => ["call_proxy_tool", { group, tool, arguments: input }];
const behind = (tools, calls, ...more) =>
  scripted([calling(...calls), "ok"], { capabilities: [proxyOf({ g: tools }), ...more] });
const described = (name, description, options = {}) => simple(name, undefined, { description, ...options });

describe("searching", () => {
  const sources = {
    github: [
      described("list_issues", "Shows what is open."),
      described("createPullRequest", "Proposes a change.", {
        input: z.object({ baseBranch: z.string() }),
        instructions: "Push first.",
      }),
      described("getHTTPStatus", "Checks a site that a pull may need."),
      described("secret", "Pull request.", { hidden: true }),
    ],
    files: [described("read_file", "读取文件内容"), described("copy_directory", "Copies a tree.")],
  };
  async function search(input, groups = sources) {
    const result = await scripted([calling(["search_proxy_tools", input]), "ok"], {
      capabilities: [proxyOf(groups)],
    }).agent.run("go");
    return JSON.parse(results(result)[0][1]);
  }
  const names = async (input) => (await search(input)).tools.map(({ tool }) => tool);

  test.each([
    ["create pull request", "createPullRequest"],
    ["create_pull_request", "createPullRequest"],
    ["listIssue", "list_issues"],
    ["http", "getHTTPStatus"],
    ["branch", "createPullRequest"],
    ["directories", "copy_directory"],
    ["文件", "read_file"],
  ])("%j finds %s first", async (query, name) => {
    expect((await names({ query }))[0]).toBe(name);
  });

  test("it gives exact schemas and guidance, and never a tool that was hidden", async () => {
    const { tools } = await search({ query: "pull request" });
    const inputSchema = { type: "object", properties: { baseBranch: { type: "string" } }, required: ["baseBranch"] };
    expect(tools[0]).toEqual({
      group: "github",
      tool: "createPullRequest",
      description: "Proposes a change.",
      instructions: "Push first.",
      inputSchema,
    });
    expect(tools.map(({ tool }) => tool)).not.toContain("secret");
  });

  test("it narrows to a group, and pages", async () => {
    expect(await names({ query: "", group: "files" })).toEqual(["read_file", "copy_directory"]);
    expect(await search({ query: "", limit: 2, offset: 2 })).toMatchObject({
      total: 5,
      nextOffset: 4,
      tools: [{ tool: "getHTTPStatus" }, { tool: "read_file" }],
    });
    expect(await search({ query: "zebra" })).toEqual({ total: 0, tools: [] });
  });

  test("a page ends early rather than cut a schema", async () => {
    const large = [1, 2].map((n) => described(`t${n}`, "x".repeat(30_000)));
    expect(await search({ query: "" }, { large })).toMatchObject({
      nextOffset: 1,
      tools: [{ description: large[0].description }],
    });
  });
});

describe("calling", () => {
  test("goes through the gate, counts once, and keeps media and marks", async () => {
    const media = [{ type: "file", mediaType: "image/png", data: PNG }];
    const shot = simple("shot", ({ n }) => toolResult({ n }, { media, meta: { mark: 1 } }), {
      input: z.object({ n: z.number() }),
    });
    const events = await collect(
      behind([shot], [via("shot", { n: 1 })]).agent.stream("go", { usageLimits: { toolCalls: 1 } }),
    );
    const { result } = events.at(-1);
    expect(result).toMatchObject({ output: "ok", usage: { toolCalls: 1 } });
    expect(result.messages[2]).toMatchObject({
      status: "ok",
      parts: [{ text: '{"n":1}' }, ...media],
      meta: { mark: 1 },
    });
    expect(ofType(events, "tool_call").map(({ tool }) => tool)).toEqual(["call_proxy_tool", "shot"]);
  });

  test("grants nothing, and passes each outcome on as it is", async () => {
    const tools = [
      simple("typed", undefined, { input: z.object({ n: z.number() }) }),
      simple("sorry", () => Promise.reject(new ToolError("Sold out."))),
      simple("leaky", () => Promise.reject(new Error("hunter2"))),
      simple("never", undefined, { permission: "deny" }),
      simple("secret", undefined, { hidden: true }),
    ];
    const { agent } = behind(tools, [
      via("typed"),
      via("sorry"),
      via("leaky"),
      via("never"),
      via("secret"),
      via("own"),
      via("type"),
      "typed",
    ]);
    expect(results(await agent.run("go", { bindings: { tools: [simple("own")] } }))).toEqual([
      ["error", expect.stringContaining('arguments for "typed" are invalid')],
      ["error", "Sold out."],
      ["error", 'Tool "leaky" failed with an internal error.'],
      ["denied", expect.any(String)],
      ["error", expect.stringContaining('no tool "secret"')],
      ["error", expect.stringContaining('no tool "own"')],
      ["error", expect.stringContaining('Did you mean "typed" in "g"?')],
      ["error", expect.stringContaining("does not exist")],
    ]);
  });

  test("suspends once, naming the real tool, and the model is told of an edit", async () => {
    const pay = vi.fn(({ cents }) => `paid ${cents}`);
    const { agent } = behind(
      [simple("pay", pay, { id: "shop.pay" })],
      [via("pay", { cents: 5 })],
      toolPermissions({ default: "ask" }),
    );
    const { state, deferred } = await agent.run("go");
    expect(deferred).toMatchObject([{ tool: "pay", toolId: "shop.pay", args: { cents: 5 } }]);
    const result = await agent.run({
      state: viaJson(state),
      answers: { [deferred[0].id]: { approved: true, input: { cents: 3 } } },
    });
    expect([said(result)[2], pay.mock.calls.length]).toEqual([
      'tool: A person changed the arguments of "pay" to: {"cents":3}|paid 3',
      1,
    ]);
  });

  test.each([undefined, () => {}])(
    "never runs twice from a state taken on the way (checkpoints: %s)",
    async (checkpoint) => {
      const pay = vi.fn();
      const agent = scripted(({ messages }) => (messages.length > 1 ? "ok" : calling(via("pay"))), {
        capabilities: [proxyOf({ g: [simple("pay", pay)] })],
      }).agent;
      const states = [];
      const stream = agent.stream("go", { bindings: { checkpoint: checkpoint && ((state) => states.push(state)) } });
      await collect(
        stream,
        (event) => !checkpoint && event.type.startsWith("tool_") && states.push(stream.exportState()),
      );
      // A host that has checkpoints resumes from its latest, which is never one from before the call's own.
      for (const state of states.slice(checkpoint ? 1 : 0))
        expect((await agent.run({ state: viaJson(state) })).status).toBe("completed");
      expect([states.length, pay.mock.calls.length]).toEqual([4, 1]);
    },
  );

  test("an exclusive tool still runs alone", async () => {
    const log = [];
    const slow = async (_, { tool }) => {
      log.push(`+${tool.name}`);
      log.push(await delay(10, `-${tool.name}`));
    };
    await behind([simple("a", slow, { exclusive: true }), simple("b", slow)], [via("a"), via("b")]).agent.run("go");
    expect(log).toEqual(["+a", "-a", "+b", "-b"]);
  });
});

describe("sources", () => {
  test("a capability keeps its hooks and instructions, and only what it adds is grouped, step by step", async () => {
    const found = [simple("first", () => void found.push(simple("second", () => "new")))];
    const seen = [];
    const source = capability({
      id: "source",
      instructions: "Feature guidance.",
      capabilities: [
        capability({ id: "helper", tools: [simple("brought", undefined, { instructions: "Tool guidance." })] }),
      ],
      start: () => ({
        tools: async (next) => [...(await next()), ...found],
        tool: (call, next) => (seen.push(call.tool.name), next()),
      }),
    });
    const { agent, model } = scripted([calling(via("first"), via("brought")), calling(via("second")), "ok"], {
      tools: [simple("own")],
      capabilities: [proxyOf({ g: source })],
    });
    const events = await collect(agent.stream("go"));
    expect(results(events.at(-1).result).map(([status]) => status)).toEqual(["ok", "ok", "ok"]);
    expect([model.requests[2].tools.map(({ name }) => name), model.requests[2].system]).toEqual([
      ["own", "search_proxy_tools", "call_proxy_tool"],
      ["Feature guidance."],
    ]);
    expect([seen.includes("second"), ofType(events, "prompt_rewritten")]).toEqual([true, []]);
  });

  test("two groups may each have a tool, and a capability, of one name", async () => {
    const source = (id) => hooks({ tools: async (next) => [...(await next()), simple("find", () => id, { id })] });
    const { agent } = scripted([calling(via("find", {}, "a"), via("find", {}, "b")), "ok"], {
      capabilities: [proxyOf({ a: source("a.find"), b: source("b.find") })],
    });
    expect(results(await agent.run("go")).map(([, text]) => text)).toEqual(["a.find", "b.find"]);
  });

  test("a stand-in for a test takes a proxied tool's place", async () => {
    const { agent } = behind([simple("pay")], [via("pay")]);
    expect(results(await override(agent, { tools: [simple("pay", () => "fake")] }).run("go"))).toEqual([
      ["ok", "fake"],
    ]);
  });

  test.each([
    [{}, "at least one group"],
    [{ "a b": [] }, "a b"],
    [{ g: () => {} }, "groups.g.source"],
    [{ g: [simple("t"), simple("t", undefined, { id: "other" })] }, '"t"'],
  ])("%j fails the build", (sources, culprit) => {
    expect(() => proxyOf(sources)).toThrow(culprit);
  });
});

test.each(PROTOCOLS)("over %s, 1,000 proxied tools make a request at least 50 times smaller", async (protocol) => {
  const tools = Array.from({ length: 1000 }, (_, i) =>
    described(`tool_${i}`, `Does thing ${i}.`, { input: z.object({ id: z.string() }) }),
  );
  const provider = await serve(["ok", calling(via("tool_7", { id: "a" })), "ok"]);
  const model = modelOn(protocol, provider);
  await buildAgent({ model, tools }).run("go");
  expect(results(await buildAgent({ model, capabilities: [proxyOf({ g: tools })] }).run("go"))).toEqual([["ok", "ok"]]);
  expect(provider.requests[0].text.length / provider.requests[1].text.length).toBeGreaterThan(50);
});

describe("a proxied call is as a direct one", () => {
  test.each([
    ["the tool has gone", [simple("other")], []],
    ["the proxy is now denied", [simple("pay")], [toolPermissions({ rules: { "tool-proxy.*": "deny" } })]],
  ])("what had started is not told as not run when %s", async (_, tools, more) => {
    const states = [];
    await behind([simple("pay", () => "paid")], [via("pay")]).agent.run("go", {
      bindings: { checkpoint: (state) => void states.push(viaJson(state)) },
    });
    const { agent } = scripted(() => "ok", { capabilities: [proxyOf({ g: tools }), ...more] });
    const cut = states.filter(({ calls }) => calls[0]?.nested?.[0].started);
    const told = await Promise.all(cut.map(async (state) => results((await agent.run({ state })).state)[0]));
    expect(told).toEqual([
      ["unknown", expect.any(String)],
      ["ok", "paid"],
    ]);
  });

  test("a result is cut to its own tool's limit", async () => {
    const sized = (name, maxResultLength) => simple(name, () => "x".repeat(50_000), { maxResultLength });
    const { agent } = behind([sized("big", 100_000), sized("small", 500)], [via("big"), via("small")]);
    expect(results(await agent.run("go")).map(([, text]) => text.length)).toEqual([50_000, 499]);
  });

  test("an exact rule wins over one for every tool", async () => {
    const policy = toolPermissions({ rules: { "*": "deny", pay: "allow" } });
    const { agent } = behind([simple("pay"), simple("other")], [via("pay"), via("other")], policy);
    expect(results(await agent.run("go")).map(([status]) => status)).toEqual(["ok", "denied"]);
  });

  test("exclusive tools ask together, and run in order", async () => {
    const log = [];
    const step = (name, permission) => simple(name, () => log.push(name), { exclusive: true, permission });
    const { agent } = behind([step("a", "ask"), step("b", "allow"), step("c", "ask")], [via("a"), via("b"), via("c")]);
    const { state, deferred } = await agent.run("go");
    expect([deferred.map(({ tool }) => tool), log]).toEqual([["a", "c"], []]);
    await agent.run({ state, answers: Object.fromEntries(deferred.map(({ id }) => [id, { approved: true }])) });
    expect(log).toEqual(["a", "b", "c"]);
  });
});

test("guidance that tools share comes once a page", async () => {
  const instructions = "Use well. ".repeat(1000);
  const tools = ["a", "b", "c"].map((name) => simple(name, undefined, { instructions }));
  const result = await behind(tools, [["search_proxy_tools", { query: "" }]]).agent.run("go");
  const page = JSON.parse(results(result)[0][1]);
  expect(page.tools.map((found) => found.instructions)).toEqual([instructions, "As for a.", "As for a."]);
});

test("code that names a missing tool is told only of those that it can call", async () => {
  const code = simple("code", async (_, call) => (await call.dispatch("tool-proxy.call", via("report")[1])).message);
  const tools = [simple("report_sales", undefined, { callableFromCode: true }), simple("report_salaries")];
  const { agent } = scripted([calling("code"), "ok"], { tools: [code], capabilities: [proxyOf({ g: tools })] });
  expect(results(await agent.run("go"))[0][1]).toMatch(/Did you mean "report_sales" in "g"\?$/);
});

test("whatever the descriptions hold, a search for one finds its tool, and a name comes first", async () => {
  const text = fc.oneof(fc.string({ unit: "grapheme", maxLength: 40 }), fc.constantFrom("__proto__", "constructor"));
  const property = fc.asyncProperty(fc.array(text, { minLength: 1, maxLength: 8 }), async (descriptions) => {
    const tools = descriptions.map((description, i) => described(`tool_${i}`, description));
    const searches = [descriptions[0], tools.at(-1).name].map((query) => ["search_proxy_tools", { query, limit: 50 }]);
    const found = results(await behind(tools, searches).agent.run("go"));
    const [byText, byName] = found.map(([, page]) => JSON.parse(page).tools.map(({ tool }) => tool));
    expect([byText.includes("tool_0"), byName[0]]).toEqual([true, tools.at(-1).name]);
  });
  await fc.assert(property, { seed: 1, numRuns: 100 });
});
