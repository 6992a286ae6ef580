import { buildAgent, fallback, ModelError, nativeTool, ToolError, toolResult } from "@harness/core";
import { media } from "@harness/media";
import { otel, otelType } from "@harness/otel";
import { checkCapability, scriptedModel } from "@harness/testing";
import { toolPermissions } from "@harness/tool-permissions";
import { metrics, SpanKind, SpanStatusCode, trace } from "@opentelemetry/api";
import { expect, onTestFinished, test } from "vitest";
import * as z from "zod";
import { calling, collect, hooks, PNG, scripted, simple, untilAborted } from "../../core/test/helpers.ts";
import { overHttp } from "../../provider-kit/test/helpers.ts";
import { sdk } from "./helpers.ts";

const USAGE = "gen_ai.client.inference.usage";
const total = (points) => points.reduce((sum, { value }) => sum + value, 0);

test("a run, its requests and its calls have the conventions' spans and metrics", async () => {
  const { tracing, spans, metrics, pathOf } = sdk();
  const usage = { inputTokens: 100, cachedInputTokens: 60, outputTokens: 20, reasoningTokens: 8 };
  const { agent, provider } = await overHttp("chat", [{ ...calling("look"), usage }, "Done."], {
    name: "support",
    modelSettings: { maxOutputTokens: 50 },
    tools: [simple("look", undefined, { id: "shop.look" })],
    capabilities: [tracing],
  });
  const observation = { name: "ticket", labels: ["vip"], metadata: { tenant: "acme", seats: 3, plan: { tier: 1 } } };
  const { threadId, runId, messages } = await agent.run("Hi.", { bindings: { observation } });

  expect(spans().map(pathOf)).toEqual(["support > chat qwen3", "support > look", "support > chat qwen3", "support"]);
  const [request, call, , run] = spans();
  expect([request?.kind, call?.kind, run?.kind]).toEqual([SpanKind.CLIENT, SpanKind.INTERNAL, SpanKind.INTERNAL]);
  expect(request?.attributes).toMatchObject({
    "gen_ai.operation.name": "chat",
    "gen_ai.provider.name": "openai",
    "gen_ai.request.model": "qwen3",
    "gen_ai.request.max_tokens": 50,
    "gen_ai.conversation.id": threadId,
    "gen_ai.response.finish_reasons": ["tool_call"],
    "gen_ai.response.time_to_first_chunk": expect.any(Number),
    "gen_ai.usage.input_tokens": 100,
    "gen_ai.usage.cache_read.input_tokens": 60,
    "gen_ai.usage.reasoning.output_tokens": 8,
    "server.address": "127.0.0.1",
    "server.port": Number(new URL(provider.url).port),
  });
  expect(call?.attributes).toMatchObject({
    "gen_ai.tool.name": "look",
    "gen_ai.tool.call.id": Object(messages[2]).callId,
    "harness.tool.id": "shop.look",
  });
  expect(run?.attributes).toMatchObject({
    "gen_ai.agent.name": "support",
    "harness.run.id": runId,
    "harness.status": "completed",
    "harness.usage.input_tokens": 110,
    "harness.observation.name": "ticket",
    "harness.observation.labels": ["vip"],
    "harness.observation.metadata.seats": 3,
    "harness.observation.metadata.plan": '{"tier":1}',
  });

  const all = await metrics();
  expect(
    ["input_tokens", "output_tokens", "cache_read.input_tokens"].map((name) => total(all[`${USAGE}.${name}`])),
  ).toEqual([110, 25, 60]);
  const histograms = [
    "client.inference.duration",
    "client.inference.time_to_first_chunk",
    "client.inference.operation.input_tokens",
    "execute_tool.duration",
    "invoke_agent.duration",
  ];
  expect(histograms.map((name) => all[`gen_ai.${name}`][0].value.count)).toEqual([2, 2, 2, 1, 1]);
  expect(all["gen_ai.invoke_agent.inference_calls"][0].value.sum).toBe(2);
  expect(JSON.stringify(all)).not.toMatch(/thread_|run_|call_\w{8}|acme/);
});

test("retries, repairs and fallbacks each have a span, with the tokens of the failed ones", async () => {
  const { tracing, spans, endings, metrics } = sdk();
  const busy = { error: new ModelError("transient", "busy"), usage: { inputTokens: 3 } };
  const rejected = { error: new ModelError("rejected_history", "bad image", { reason: "invalid_media" }) };
  const model = fallback([scriptedModel([busy, rejected, "ok"], { id: "a" }), scriptedModel([busy], { id: "b" })]);
  const agent = buildAgent({ model, recovery: { initialDelay: 0 }, capabilities: [tracing] });
  const { usage } = await agent.run([{ type: "file", mediaType: "image/png", data: PNG }]);
  expect(endings("chat")).toEqual([
    "chat a: error: model_replaced",
    "chat b: error: model_unavailable",
    "chat a: error: history_rejected",
    "chat a: ok",
  ]);
  expect(spans("chat").map(({ attributes }) => attributes["harness.request.attempt"])).toEqual([1, 2, 3, 4]);
  const onSpans = total(spans().map(({ attributes }) => ({ value: attributes["gen_ai.usage.input_tokens"] ?? 0 })));
  expect([onSpans, total((await metrics())[`${USAGE}.input_tokens`]), usage.inputTokens]).toEqual([16, 16, 16]);
});

test("requests of other purposes are visible and counted once: a hook's own, a helper's and a reviewer's", async () => {
  const { tracing, spans, metrics } = sdk();
  const own = (order) =>
    hooks(
      {
        model: async (request, next) => (
          request.step === 1 && request.purpose === "turn" && (await next({ ...request, purpose: order })),
          next(request)
        ),
      },
      order,
      { order },
    );
  const review = { model: scriptedModel([{ output: { reason: "fine", risk: "low" } }], { id: "judge" }) };
  const { agent } = scripted(
    ["a", "b", calling("t"), "ok"],
    {
      tools: [simple("t")],
      capabilities: [
        own("first"),
        tracing,
        own("last"),
        media({ understanding: scriptedModel(["A dot."]) }),
        toolPermissions({ default: "review", review }),
      ],
    },
    { characteristics: { media: [] } },
  );
  const { usage, status } = await agent.run([{ type: "file", mediaType: "image/png", data: PNG }]);
  const purposes = spans("chat").map(({ attributes }) => String(attributes["harness.request.purpose"]));
  expect([status, purposes.sort()]).toEqual(["completed", ["first", "last", "media", "reviewer", "turn", "turn"]]);
  expect(total((await metrics())[`${USAGE}.input_tokens`])).toBe(usage.inputTokens);
});

test("a call's span tells how it ended, and only a failure is an error", async () => {
  const { tracing, endings, spans } = sdk();
  const tools = [
    simple("fails", () => Promise.reject(new Error("boom"))),
    simple("doubtful", () => Promise.reject(new ToolError("maybe", { status: "unknown" }))),
    simple("forbidden", undefined, { permission: "deny" }),
    simple("asks", undefined, { permission: "ask" }),
    simple("ruled"),
  ];
  const capabilities = [toolPermissions({ rules: { ruled: "ask" } }), tracing];
  const { agent } = scripted([calling(...tools.map(({ name }) => name), "missing"), "ok"], { tools, capabilities });
  const { state, deferred } = await agent.run("Go.");
  expect(endings("execute_tool").sort()).toEqual([
    "execute_tool asks: pending",
    "execute_tool doubtful: unknown: unknown_effect",
    "execute_tool fails: error: tool_error",
    "execute_tool forbidden: denied",
    "execute_tool ruled: pending",
  ]);
  await agent.run({
    state,
    answers: Object.fromEntries(deferred.map(({ id, tool }) => [id, { approved: tool === "asks" }])),
  });
  expect(endings("execute_tool").slice(5).sort()).toEqual(["execute_tool asks: ok", "execute_tool ruled: denied"]);
  expect(endings("invoke_agent")).toEqual(["invoke_agent: suspended", "invoke_agent: completed"]);
  expect(spans().filter(({ status }) => status.code === SpanStatusCode.ERROR)).toHaveLength(2);
});

const boom = () => Promise.reject(new Error("boom"));

test.each([
  ["a start", hooks(boom), "capability_failed"],
  ["an input hook", hooks({ input: boom }), "capability_failed"],
  ["a tool hook", hooks({ tool: boom }), "capability_failed"],
  ["a replaced output", hooks({ run: async (next) => ({ ...(await next()), output: 5 }) }), "invalid_output"],
])("a run that fails in %s ends its span with the code", async (_, faulty, code) => {
  const { tracing, endings, metrics } = sdk();
  await scripted([calling("t"), { output: {} }], {
    output: z.object({}),
    tools: [simple("t")],
    capabilities: [tracing, faulty],
  }).agent.run("Go.");
  expect(endings("invoke_agent")).toEqual([`invoke_agent: failed: ${code}`]);
  expect((await metrics())["gen_ai.invoke_agent.duration"][0].attributes["error.type"]).toBe(code);
});

test("a run that is cancelled or left at any event ends every span, and none as an error", async () => {
  for (let at = 0; at < 14; at++) {
    const { tracing, spans } = sdk();
    const { agent } = scripted([calling("t"), "One two."], { tools: [simple("t")], capabilities: [tracing] });
    for await (const { sequence } of agent.stream("Go.")) if (sequence === at) break;
    expect(spans("invoke_agent")).toHaveLength(1);
    expect(spans().filter(({ status }) => status.code === SpanStatusCode.ERROR)).toEqual([]);
  }
});

test.each([
  ["a model that ignores its signal", () => new Promise(() => {}), {}, "chat scripted"],
  ["a tool", () => calling("t"), {}, "execute_tool t"],
  ["a hook that never returns", () => calling("t"), { tool: () => new Promise(() => {}) }, "execute_tool t"],
])("cancelling %s ends its span", async (_, script, stuck, name) => {
  const { tracing, endings } = sdk();
  const { agent } = scripted(script, {
    tools: [simple("t", (_, call) => untilAborted(call))],
    capabilities: [tracing, hooks(stuck)],
  });
  await agent.run("Go.", { signal: AbortSignal.timeout(100) });
  expect(endings().slice(-2)).toEqual([`${name}: cancelled`, "invoke_agent: cancelled"]);
});

async function secretive(options) {
  const made = sdk(options);
  const picture = { type: "file", mediaType: "image/png", data: PNG } as const;
  const tools = [
    simple("t", () => toolResult("secret-result", { media: [picture] })),
    simple("fails", () => Promise.reject(new ToolError("secret-tool-error"))),
    simple("odd", () => 1n),
    nativeTool({ name: "remote", native: { scripted: { headers: { authorization: "never-header" } } } }),
  ];
  const parts = [{ type: "native", origin: { provider: "scripted", data: "never-origin" } }];
  const script = [
    {
      ...calling(["t", { q: "secret-argument" }], "fails", "odd"),
      text: "secret-reply",
      reasoning: "secret-thought",
      parts,
    },
    { error: new ModelError("permanent", "secret-provider-error") },
  ];
  const { agent } = scripted(script, { systemPrompt: "secret-system", tools, capabilities: [made.tracing] });
  const bindings = { identity: { user: "never-identity" }, metadata: { key: "never-metadata" } };
  const link = { type: "file", mediaType: "image/png", url: "https://files.test/a?never-signature" } as const;
  await agent.run(["secret-prompt", picture, link], { bindings });
  const text = await made.dump();
  expect(text).not.toMatch(/never-|iVBOR/);
  return { ...made, found: [...new Set(text.match(/(?<=secret-)[\w-]+/g))].sort() };
}

test("by default no content and no error message is recorded", async () => {
  expect((await secretive({})).found).toEqual([]);
});

test("with content they are, but never files, native definitions or bindings", async () => {
  const { found, spans } = await secretive({ content: true });
  expect(found).toEqual(["argument", "prompt", "provider-error", "reply", "result", "system", "thought", "tool-error"]);
  const messages = JSON.parse(String(spans("chat")[1]?.attributes["gen_ai.input.messages"]));
  expect(messages[2].parts[0]).toEqual({
    type: "tool_call_response",
    id: expect.any(String),
    response: "secret-result",
  });
});

test("with no SDK it leaves requests alone, and it uses one that is registered later", async () => {
  const { agent, model } = scripted(() => "ok", {
    capabilities: [otelType.create({}, { model: () => expect.unreachable() })],
  });
  const stream = agent.stream("Hi.");
  await collect(stream);
  expect([stream.run?.get("otel"), model.requests[0]?.model]).toEqual([undefined, model]);

  const made = sdk();
  onTestFinished(() => (trace.disable(), metrics.disable()));
  metrics.setGlobalMeterProvider(made.meterProvider);
  await agent.run("Hi.");
  trace.setGlobalTracerProvider(made.tracerProvider);
  await agent.run("Hi.");
  expect([made.paths(), total((await made.metrics())[`${USAGE}.input_tokens`])]).toEqual([["invoke_agent"], 20]);
  expect(() => otel({ tracerProvider: {} as never })).toThrow(/tracerProvider/);
});

test("it keeps the contract of a capability", async () => {
  const { tracerProvider, meterProvider } = sdk();
  const check = { definition: { tools: [simple("t")] }, calls: [{ name: "t" }] };
  expect(await checkCapability(() => otel({ tracerProvider, meterProvider }), check)).toContain(
    "leaves the prompt prefix stable",
  );
});
