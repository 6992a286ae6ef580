import { buildAgent, fallback, ModelError, onBehalfOf } from "@harness/core";
import { scriptedModel } from "@harness/testing";
import { expect, test, vi } from "vitest";
import { calling, collect, hooks, results, scripted, simple, viaJson } from "./helpers.ts";

const tools = [simple("t")];
const endless = () => ({ ...calling("t"), usage: { inputTokens: 10, outputTokens: 5 } });
const pricing = { scripted: { input: 1000, output: 0 } };

test("a run makes at most 1,000 requests, unless null lifts that", async () => {
  const { agent } = scripted((request) => (request.step > 1100 ? "done" : endless()), { tools });
  expect(await agent.run("go")).toMatchObject({ failure: { code: "usage_limit_exceeded" }, usage: { requests: 1000 } });
  expect((await agent.run("go", { usageLimits: { requests: null } })).output).toBe("done");
});

test("a run's limits replace the definition's whole, and the default still applies", async () => {
  const { agent } = scripted(endless, { tools, usageLimits: { requests: 2, totalTokens: 20 } });
  expect((await agent.run("go", { usageLimits: { toolCalls: 5000 } })).usage.requests).toBe(1000);
  await expect(agent.run("go", { usageLimits: { requests: -1 } })).rejects.toThrow("usageLimits.requests");
});

test.each([
  [{ requests: 2 }, 2, 2],
  [{ requests: 0 }, 0, 0],
  [{ toolCalls: 1 }, 2, 1],
  [{ inputTokens: 15 }, 2, 1],
  [{ outputTokens: 10 }, 2, 2],
  [{ totalTokens: 40 }, 3, 2],
  [{ cost: 0.015 }, 2, 1],
])(
  "%j fails by name after %s requests and %s calls, and the state resumes with nothing lost",
  async (usageLimits, requests, toolCalls) => {
    const execute = vi.fn();
    const { agent } = scripted(({ messages }) => (messages.length > 8 ? "done" : endless()), {
      tools: [simple("t", execute)],
      pricing,
    });
    const result = await agent.run("go", { usageLimits });
    expect(result).toMatchObject({
      failure: { code: "usage_limit_exceeded", message: expect.stringContaining(Object.keys(usageLimits)[0]) },
      usage: { requests, toolCalls },
    });
    const resumed = await agent.run({ state: viaJson(result.state) });
    expect([resumed.output, execute.mock.calls.length, results(resumed).map(([status]) => status)]).toEqual([
      "done",
      4,
      Array(4).fill("ok"),
    ]);
  },
);

test("the calls that fit under the limit finish undisturbed", async () => {
  const slow = simple("t", (_, { signal }) => new Promise((resolve) => setTimeout(() => resolve(signal.aborted), 10)));
  const result = await scripted([calling("t", "t", "t")], { tools: [slow], usageLimits: { toolCalls: 2 } }).agent.run(
    "go",
  );
  expect([results(result), result.state.calls.length]).toEqual([
    [
      ["ok", "false"],
      ["ok", "false"],
    ],
    1,
  ]);
});

test("cost comes from the catalog, with cache reads and writes, unless pricing says otherwise", async () => {
  const usage = { inputTokens: 100_000, cachedInputTokens: 60_000, cacheWriteTokens: 10_000, outputTokens: 1000 };
  const costWith = async (pricing) =>
    (
      await scripted([{ text: "ok", usage }], { pricing }, { provider: "anthropic", id: "claude-haiku-4-5" }).agent.run(
        "go",
      )
    ).usage.cost;
  expect(await costWith(undefined)).toBeCloseTo(0.03 + 0.006 + 0.0125 + 0.005, 9);
  expect(
    await costWith({ "anthropic:claude-haiku-4-5": { input: 10, output: 100, cachedInput: 1, cacheWrite: 20 } }),
  ).toBeCloseTo(0.3 + 0.06 + 0.2 + 0.1, 9);
});

test("an unpriced model's cost is unknown, and a cost limit on it fails before the first request", async () => {
  const { agent, model } = scripted(["ok"]);
  expect((await agent.run("go")).usage).toMatchObject({ cost: null, tree: { cost: null }, records: [{ cost: null }] });
  const mixed = buildAgent({ model: fallback([scriptedModel([], { provider: "openai", id: "gpt-5.4" }), model]) });
  for (const limited of [agent, mixed]) {
    expect(await limited.run("go", { usageLimits: { cost: 1 } })).toMatchObject({
      failure: { code: "cost_unknown", message: expect.stringContaining('"scripted"') },
      usage: { requests: 0 },
    });
  }
});

test("a capability's own requests are recorded by source, and count toward the limits", async () => {
  const review = hooks((run) =>
    run.addUsage({ source: "reviewer", provider: "p", model: "small", inputTokens: 3, cost: 0.5 }),
  );
  const result = await scripted(endless, {
    tools,
    pricing,
    capabilities: [review],
    usageLimits: { requests: 2 },
  }).agent.run("go");
  expect(result.usage).toMatchObject({
    cost: 0.51,
    records: [
      { source: "reviewer", model: "small" },
      { source: "turn", model: "scripted" },
    ],
  });
});

test("usage is a detached snapshot", async () => {
  const stream = scripted([calling("t"), "ok"], { tools }).agent.stream("go");
  let early;
  await collect(stream, (event) => event.type === "tool_call" && (early = stream.usage));
  expect([early.requests, early.records.splice(0).length, stream.usage.records.length]).toEqual([1, 1, 2]);
});

test("a response that was cut before it reported usage has an unknown cost", async () => {
  const error = new ModelError("transient", "Cut.");
  const costOf = async (text, prices) =>
    (await scripted([{ text, error }], { pricing: prices }).agent.run("go")).usage.cost;
  expect([await costOf("long", pricing), await costOf("", pricing), await costOf("", undefined)]).toEqual([
    null,
    0,
    null,
  ]);
});

test.each([{ cost: 0.25 }, { outputTokens: 250 }])(
  "responses that are cut count toward %o by an estimate",
  async (usageLimits) => {
    const error = new ModelError("transient", "Cut.");
    const { agent } = scripted(() => ({ text: "long".repeat(100), error }), {
      pricing: { scripted: { input: 0, output: 1000 } },
      recovery: { initialDelay: 0 },
      usageLimits,
    });
    const { failure, usage } = await agent.run("word".repeat(500));
    expect([failure.code, usage.requests, usage.outputTokens, usage.cost]).toEqual([
      "usage_limit_exceeded",
      3,
      0,
      null,
    ]);
    expect(usage.records[0].estimate).toEqual({ inputTokens: 502, outputTokens: 100, cost: 0.1 });
  },
);

test("a provider's name may go on after a dot", async () => {
  expect(
    (await scripted(["ok"], {}, { provider: "deepseek.chat", id: "deepseek-chat" }).agent.run("go")).usage.cost,
  ).toBeGreaterThan(0);
});

test("input and a response each have a limit, far above real use", async () => {
  const text = "x".repeat(2 ** 25);
  await expect(scripted([]).agent.run([text, "x"])).rejects.toThrow("32 Mi characters");
  async function request({ emit }) {
    for (;;) await emit({ type: "reasoning_delta", text });
  }
  const { failure } = await buildAgent({ model: { ...scriptedModel([]), request } }).run("go");
  expect(failure).toMatchObject({ code: "model_error", message: expect.stringContaining("64 Mi characters") });
});

test("an agent that works on behalf of a run is counted there, and held to its limits", async () => {
  const ask = simple("ask", async (_, { run }) => {
    const helper = scripted(endless, { tools, capabilities: [onBehalfOf(run, "helper")] }).agent;
    return (await helper.run("go")).failure.code;
  });
  const result = await scripted([calling("ask")], { tools: [ask], usageLimits: { requests: 3 } }).agent.run("go");
  expect(result.usage.records.map(({ source }) => source)).toEqual(["turn", "helper", "helper"]);
  expect(results(result)).toEqual([["ok", "usage_limit_exceeded"]]);
});
