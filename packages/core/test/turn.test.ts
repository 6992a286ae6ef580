import { buildAgent, nativeTool } from "@harness/core";
import { scriptedModel } from "@harness/testing";
import { describe, expect, test, vi } from "vitest";
import { calling, collect, hooks, ofType, results, said, scripted, simple } from "./helpers.ts";

test("a model string is resolved once for each run", async () => {
  const agent = buildAgent({ model: "fast", modelCharacteristics: { contextWindow: 99 }, tools: [simple("a")] });
  for (const text of ["one", "two"]) {
    const modelResolver = vi.fn(async () => scriptedModel([calling("a"), text]));
    const stream = agent.stream("go", { bindings: { modelResolver } });
    await collect(stream);
    expect(stream.result.output).toBe(text);
    expect(stream.run.model.characteristics).toEqual({ contextWindow: 99, structuredOutput: true });
    expect(modelResolver.mock.calls).toEqual([["fast"]]);
  }
  expect((await agent.run("go")).failure).toMatchObject({
    code: "model_unresolved",
    message: expect.stringContaining('"fast"'),
  });
});

test("a hook changes model, settings, tools and toolChoice for one step, and window and price follow", async () => {
  const usage = { inputTokens: 1_000_000 };
  const other = scriptedModel([{ ...calling("a"), usage }], { id: "other", characteristics: { contextWindow: 7 } });
  const change = (request) => ({
    ...request,
    model: other,
    settings: { temperature: 1 },
    tools: request.tools.slice(0, 1),
    toolChoice: "required",
  });
  const { agent, model } = scripted([{ text: "done", usage }], {
    tools: [simple("a"), simple("b")],
    modelCharacteristics: { contextWindow: 100 },
    pricing: { other: { input: 5, output: 0 }, scripted: { input: 1, output: 0 } },
    capabilities: [hooks({ model: (request, next) => next(request.step === 1 ? change(request) : request) })],
  });
  const events = await collect(agent.stream("go"));
  const { result } = events.at(-1);
  expect(other.requests[0]).toMatchObject({
    settings: { temperature: 1 },
    tools: [{ name: "a" }],
    toolChoice: "required",
  });
  expect(model.requests[0]).toMatchObject({ settings: {}, tools: [{ name: "a" }, { name: "b" }], toolChoice: "auto" });
  expect(ofType(events, "model_request_started").map((event) => event.contextWindow)).toEqual([7, 100]);
  expect(result.usage.records.map((record) => [record.model, record.cost])).toEqual([
    ["other", 5],
    ["scripted", 1],
  ]);
  expect(result.messages.filter(({ role }) => role === "assistant").map((message) => message.model)).toEqual([
    "other",
    "scripted",
  ]);
});

test.each([{ tools: [] }, { toolChoice: "none" }])(
  "a tool that a hook took off offer cannot be called (%j)",
  async (change) => {
    const execute = vi.fn();
    const { agent } = scripted([calling("a"), "done"], {
      tools: [simple("a", execute)],
      capabilities: [hooks({ model: (request, next) => next({ ...request, ...change }) })],
    });
    expect(results(await agent.run("go"))).toEqual([["error", expect.stringContaining("does not exist")]]);
    expect(execute).not.toHaveBeenCalled();
  },
);

test("the affinity key follows the thread", async () => {
  const { agent, model } = scripted(() => "ok");
  const { state } = await agent.run("a");
  await agent.run("b", { state });
  await agent.run("c");
  const [first, resumed, other] = model.requests.map((request) => request.affinityKey);
  expect(resumed).toBe(first);
  expect(other).not.toBe(first);
});

test("pairing is checked after the last hook", async () => {
  const dropping = (role) =>
    hooks({
      model: (request, next) =>
        next({ ...request, messages: request.messages.filter((message) => message.role !== role) }),
    });
  const noResults = scripted([calling("a"), "done"], { tools: [simple("a")], capabilities: [dropping("tool")] });
  expect(results(await noResults.agent.run("go"))).toEqual([["ok", "ok"]]);
  expect(results(noResults.model.requests[1])).toEqual([["unknown", expect.stringContaining("unknown")]]);

  const noCalls = scripted([calling("a"), "done"], { tools: [simple("a")], capabilities: [dropping("assistant")] });
  await noCalls.agent.run("go");
  expect(said(noCalls.model.requests[1])).toEqual(["user: go"]);
});

test("a request for another purpose is metered under its name and never shown", async () => {
  const { agent } = scripted(["a summary", "the answer"], {
    capabilities: [
      hooks({
        async model(request, next) {
          await next({ ...request, purpose: "compaction" });
          return next(request);
        },
      }),
    ],
  });
  const events = await collect(agent.stream("go"));
  expect(
    ofType(events, "text_delta")
      .map((event) => event.text)
      .join(""),
  ).toBe("the answer");
  expect(events.at(-1).result.usage.records.map((record) => record.source)).toEqual(["compaction", "turn"]);
});

test("what a hook returns is what is committed, and reaches the reader if it did not stream", async () => {
  const cached = { parts: [{ type: "text", text: "cached" }], usage: {}, ending: "complete" };
  const { agent } = scripted([], { capabilities: [hooks({ model: () => cached })] });
  const events = await collect(agent.stream("go"));
  expect(ofType(events, "text_delta")).toMatchObject([{ text: "cached" }]);
  expect(events.at(-1).result).toMatchObject({ output: "cached", usage: { requests: 0 } });
});

test("a cut response keeps only what the hooks let through", async () => {
  const masking = (request) => (delta) => request.emit(delta.type === "text_delta" ? { ...delta, text: "*" } : delta);
  const { agent } = scripted([{ text: ["se", "cret"], error: new Error("cut") }], {
    capabilities: [hooks({ model: (request, next) => next({ ...request, emit: masking(request) }) })],
  });
  expect(said(await agent.run("go"))).toEqual(["user: go", "assistant: **"]);
});

test("a paused turn is resent as it is, a bounded number of times", async () => {
  let clock = 0;
  const { agent, model } = scripted([{ text: "Searching. ", ending: "paused" }, "Found."], {
    instructions: () => `t${clock++}`,
  });
  expect((await agent.run("go")).output).toBe("Searching. Found.");
  expect(model.requests[1].messages.at(-1).role).toBe("assistant");

  const endless = await scripted(() => ({ ending: "paused" })).agent.run("go");
  expect(endless).toMatchObject({ failure: { code: "too_many_pauses" }, usage: { requests: 11 } });
});

test("a native tool that the model lacks fails before any request", async () => {
  const { agent, model } = scripted([], {
    tools: [nativeTool({ name: "web_search", native: { openai: { type: "web_search" } } })],
  });
  expect((await agent.run("go")).failure.code).toBe("unsupported_tool");
  expect(model.requests).toEqual([]);
});

describe("restartStep", () => {
  const replacing = (times) =>
    hooks((run) => ({
      model(_, next) {
        if (times-- <= 0) return next();
        run.history = run.history.slice(-1);
        return run.restartStep();
      },
    }));

  test("has the same step made afresh, through every hook, even one that catches the unwinding", async () => {
    const seen = [];
    const outer = hooks(
      {
        model(request, next) {
          seen.push([request.step, request.messages.length]);
          return next().catch(() => next({ ...request }));
        },
      },
      "outer",
    );
    const { state } = await scripted(["One."]).agent.run("First.");
    const { agent, model } = scripted(["Two."], { capabilities: [outer, replacing(1)] });
    expect((await agent.run("Second.", { state })).output).toBe("Two.");
    expect(seen).toEqual([
      [1, 3],
      [1, 1],
    ]);
    expect(model.requests).toHaveLength(1);
  });

  test("cannot go on for ever", async () => {
    const { failure } = await scripted([], { capabilities: [replacing(Infinity)] }).agent.run("Go.");
    expect(failure?.message).toMatch(/restarted the step 11 times/);
  });
});

test("a restart does not reset the count of invalid calls", async () => {
  let restarted = 0;
  const once = hooks((run) => ({
    model: ({ step }, next) => (restarted < step && ++restarted ? run.restartStep() : next()),
  }));
  const { failure } = await scripted(() => calling("absent"), { capabilities: [once] }).agent.run("Go.");
  expect(failure?.code).toBe("tool_retries_exceeded");
});

test("newMessages keeps what has left the history up to a bound, and counts the rest", async () => {
  const trimming = hooks((run) => ({ model: (_, next) => ((run.history = run.history.slice(0, 1)), next()) }));
  const tools = [simple("read", () => "x".repeat(2 ** 20), { maxResultLength: Infinity })];
  const script = (_, step) => (step < 20 ? calling("read") : "Done.");
  const { newMessages, omittedMessages } = await scripted(script, { tools, capabilities: [trimming] }).agent.run("Go.");
  expect([newMessages.length + omittedMessages, results({ messages: newMessages }).length]).toEqual([42, 7]);
  expect(newMessages[0].parts[0].text).toBe("Go.");
});
