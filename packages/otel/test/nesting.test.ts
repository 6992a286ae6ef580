import { codeAct } from "@harness/codeact-pyodide";
import { buildAgent, capability, sleep, textOf } from "@harness/core";
import { subagents } from "@harness/subagents";
import { scriptedModel } from "@harness/testing";
import { toolProxy } from "@harness/tool-proxy";
import { context } from "@opentelemetry/api";
import { AsyncLocalStorageContextManager } from "@opentelemetry/context-async-hooks";
import { AlwaysOffSampler, ParentBasedSampler } from "@opentelemetry/sdk-trace";
import { describe, expect, onTestFinished, test } from "vitest";
import { calling, scripted, simple } from "../../core/test/helpers.ts";
import { sdk } from "./helpers.ts";

function manage() {
  context.setGlobalContextManager(new AsyncLocalStorageContextManager().enable());
  onTestFinished(() => context.disable());
}

const delegating = (...names) => calling(...names.map((subagent) => ["delegate", { subagent, prompt: "Go." }]));

/** An agent that gives one reply with calls, and then answers. */
function agentOf(name, reply, { children = [] as unknown[], capabilities = [] as unknown[], ...options } = {}) {
  const entries = children.map((agent) => [Object(agent).definition.name, { description: "A child.", agent }]);
  const delegation = entries.length > 0 ? [subagents({ children: Object.fromEntries(entries), ...options })] : [];
  return buildAgent({
    name,
    model: scriptedModel(({ messages }) => (messages.at(-1)?.role === "tool" ? "ok" : reply)),
    tools: [simple("work", (_, { signal }) => sleep(5, signal))],
    capabilities: [...Object(capabilities), ...delegation],
  });
}

describe.each([
  ["no context manager", () => {}],
  ["a context manager", manage],
])("with %s", (_, setUp) => {
  test.each([1, 4])("children nest under their own calls, %i at a time, and tokens count once", async (maxParallel) => {
    setUp();
    const { tracing, paths, spans, metrics } = sdk();
    const leaf = agentOf("leaf", calling("work"));
    // This one lists the capability that it also inherits.
    const middle = agentOf("middle", delegating("leaf"), { children: [leaf], capabilities: [tracing] });
    const lead = agentOf(
      "lead",
      delegating("middle", "leaf", "leaf"),
      Object({ children: [middle, leaf], capabilities: [tracing], maxParallel }),
    );
    const [{ usage }] = await Promise.all([lead.run("One."), lead.run("Two.")]);

    expect([...new Set(paths())]).toEqual([
      "lead",
      "lead > delegate",
      "lead > delegate > leaf",
      "lead > delegate > leaf > work",
      "lead > delegate > middle",
      "lead > delegate > middle > delegate",
      "lead > delegate > middle > delegate > leaf",
      "lead > delegate > middle > delegate > leaf > work",
    ]);
    const parents = spans("invoke_agent").flatMap(({ parentSpanContext }) => parentSpanContext?.spanId ?? []);
    expect([parents.length, new Set(parents).size]).toEqual([8, 8]);
    expect(spans("chat")).toHaveLength(2 * usage.tree.requests);
    expect((await metrics())["gen_ai.client.inference.usage.input_tokens"][0].value).toBe(2 * usage.tree.inputTokens);
  });

  test("calls from Python and through the proxy nest under their own cell", { timeout: 120_000 }, async () => {
    setUp();
    const { tracing, paths, spans } = sdk();
    const fromCode = { callableFromCode: true };
    const source = capability({ id: "shop", tools: [simple("buy", undefined, fromCode)] });
    const cell = (code) => calling(["run_code", { code }]);
    const script = [
      cell("await asyncio.gather(price(), price())"),
      cell("await call_proxy_tool(group='shop', tool='buy', arguments={})"),
      calling(["call_proxy_tool", { group: "shop", tool: "buy", arguments: {} }]),
      ({ messages }) => textOf(messages.at(-1).parts),
    ];
    const capabilities = [codeAct(), toolProxy({ groups: { shop: { description: "A shop.", source } } }), tracing];
    await scripted(script, { name: "lead", tools: [simple("price", undefined, fromCode)], capabilities }).agent.run(
      "Go.",
    );
    expect(paths().map((path) => path.replace(/\w*buy$/, "buy"))).toEqual([
      "lead",
      "lead > call_proxy_tool",
      "lead > call_proxy_tool > buy",
      "lead > run_code",
      "lead > run_code",
      "lead > run_code > call_proxy_tool",
      "lead > run_code > call_proxy_tool > buy",
      "lead > run_code > price",
      "lead > run_code > price",
    ]);
    expect(spans("execute_tool call_proxy_tool")[0]?.parentSpanContext?.spanId).toBe(
      spans("execute_tool run_code")[1]?.spanContext().spanId,
    );
  });

  test("the children of a run that is not sampled are not sampled", async () => {
    setUp();
    let roots = 0;
    const root = { shouldSample: () => (roots++, new AlwaysOffSampler().shouldSample()) };
    const { tracing, spans } = sdk({}, { sampler: new ParentBasedSampler({ root }) });
    await agentOf("lead", delegating("leaf"), {
      children: [agentOf("leaf", calling("work"))],
      capabilities: [tracing],
    }).run("Go.");
    expect([roots, spans()]).toEqual([1, []]);
  });
});

test("with a context manager, a run is under the host's span, and spans that tools and models start are under theirs", async () => {
  manage();
  const { tracing, tracerProvider, paths } = sdk();
  const tracer = tracerProvider.getTracer("app");
  const later = async (name, value) => (await Promise.resolve(), tracer.startSpan(name).end(), value);
  const script = [() => later("http", calling("outer")), "ok"];
  const tools = [simple("outer", (_, call) => call.dispatch("inner", {})), simple("inner", () => later("sql", "ok"))];
  const { agent } = scripted(script, { name: "lead", tools, capabilities: [tracing] });
  await tracer.startActiveSpan("request", (span) => agent.run("Go.").finally(() => span.end()));
  expect(paths()).toEqual([
    "request",
    "request > lead",
    "request > lead > chat scripted > http",
    "request > lead > outer",
    "request > lead > outer > inner",
    "request > lead > outer > inner > sql",
  ]);
});
