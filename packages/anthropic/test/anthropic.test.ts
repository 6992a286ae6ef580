import { AnthropicBedrock } from "@anthropic-ai/bedrock-sdk";
import { Anthropic } from "@anthropic-ai/sdk";
import { AnthropicVertex } from "@anthropic-ai/vertex-sdk";
import { anthropic } from "@harness/anthropic";
import { buildAgent, nativeTool } from "@harness/core";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { calling, hooks, results, simple, viaJson } from "../../core/test/helpers.ts";
import { modelOn, overHttp, serve } from "../../provider-kit/test/helpers.ts";

const on = (script, definition = {}, options = {}) =>
  overHttp("messages", script, { selfHealing: false, ...definition }, options);
const blocks = (list, stop_reason = "end_turn", usages = [{}, {}]) => [
  { type: "message_start", message: { usage: usages[0] } },
  ...list.map((content_block, index) => ({ type: "content_block_start", index, content_block })),
  { type: "message_delta", delta: { stop_reason }, usage: usages[1] },
  { type: "message_stop" },
];
const text = { type: "text", text: "ok" };
const typesOf = ({ messages }) =>
  messages.filter(({ role }) => role === "assistant").map(({ content }) => content.map(({ type }) => type));
const search = { query: "q", url: "https://example.com/", title: "Example" };

test("the prompt is cached by default, and a token limit is always sent", async () => {
  const { agent, body, provider } = await on(["ok"], { systemPrompt: ["a", "b"] });
  await agent.run("go");
  const cache_control = { type: "ephemeral" };
  expect(provider.requests[0].headers["anthropic-version"]).toBe("2026-10-21");
  expect(body()).toEqual({
    model: "claude-sonnet-4-6",
    stream: true,
    max_tokens: 32_000,
    cache_control,
    system: [
      { type: "text", text: "a" },
      { type: "text", text: "b", cache_control },
    ],
    messages: [{ role: "user", content: [{ type: "text", text: "go" }] }],
  });
  const uncached = await on(["ok"], { systemPrompt: "a" }, { cache: false });
  await uncached.agent.run("go");
  expect(uncached.provider.requests[0].text).not.toContain("cache_control");
});

test("structured output is native and forces no tool, beside effort and a thinking budget", async () => {
  const modelSettings = {
    reasoningEffort: "low",
    providerOptions: { anthropic: { thinking: { type: "enabled", budget_tokens: 40_000 } } },
  };
  const { agent, body } = await on([{ output: { n: 2 } }], {
    output: z.object({ n: z.number().min(2).optional() }),
    modelSettings,
  });
  expect((await agent.run("go")).output).toEqual({ n: 2 });
  const schema = {
    type: "object",
    properties: { n: { type: "number", description: "(minimum: 2)" } },
    additionalProperties: false,
  };
  expect(body().output_config).toEqual({ effort: "low", format: { type: "json_schema", schema } });
  expect(body()).not.toHaveProperty("tool_choice");
});

test.each([
  [21, 0, 20],
  [5, 5, 4],
])("of %s strict tools with %s optional fields each, %s stay strict", async (count, optional, strict) => {
  const input = z.object(
    Object.fromEntries(Array.from({ length: optional }, (_, i) => [`f${i}`, z.string().optional()])),
  );
  const { agent, body } = await on(["ok"], {
    tools: Array.from({ length: count }, (_, i) => simple(`t${i}`, undefined, { input, strict: true })),
  });
  expect((await agent.run("go")).output).toBe("ok");
  expect(body().tools.filter((tool) => tool.strict)).toHaveLength(strict);
});

test("signed thinking is replayed exactly and in order: blank, redacted or ill-formed", async () => {
  const signed = [
    { type: "thinking", thinking: "", signature: "s1" },
    { type: "redacted_thinking", data: "opaque" },
    { type: "thinking", thinking: "  cut \ud83d ", signature: "s2" },
  ];
  const { agent, body } = await on([
    {
      raw: blocks([
        ...signed,
        { type: "thinking", thinking: "unsigned", signature: "" },
        { type: "text", text: "" },
        text,
      ]),
    },
  ]);
  await agent.run("more", { state: viaJson((await agent.run("go")).state) });
  expect(body().messages[1].content).toEqual([...signed, text]);
});

test.each([
  ["the system prompt", { systemPrompt: "Be brief!" }],
  ["the tools", { tools: [simple("t"), simple("new")] }],
  [
    "an earlier message",
    {
      capabilities: [
        hooks(
          (run) =>
            void (run.history = run.history.with(0, { ...run.history[0], parts: [{ type: "text", text: "GO" }] })),
        ),
      ],
    },
  ],
])("thinking is dropped once %s has changed, and later thinking is kept", async (_, change) => {
  const step = { reasoning: "hm", ...calling("t") };
  const { agent, provider, body } = await on([step, { reasoning: "so", text: "one" }, step, "two"], {
    systemPrompt: "Be brief.",
    tools: [simple("t")],
  });
  const { state } = await agent.run("go");
  await buildAgent({ ...agent.definition, ...change }).run("more", { state: viaJson(state) });
  expect(provider.rejections).toEqual([]);
  expect(typesOf(body(1))).toEqual([["thinking", "tool_use"]]);
  expect(typesOf(body())).toEqual([["tool_use"], ["text"], ["thinking", "tool_use"]]);
});

test("a paused turn is resent as it is, and its search is answered in the next response", async () => {
  const tools = [
    nativeTool({ name: "web_search", native: { anthropic: { type: "web_search_20250305", name: "web_search" } } }),
  ];
  const paused = { reasoning: "hm", text: "Looking. ", search, ending: "paused" };
  const { agent, body, provider } = await on([paused, paused, { text: "Found.", search }, "ok"], { tools });
  const { output, state } = await agent.run("go");
  await agent.run("more", { state: viaJson(state) });
  expect([output, provider.rejections]).toEqual(["Looking. Looking. Found.", []]);
  expect(body(1).messages.at(-1).content.at(-1)).toMatchObject({ type: "server_tool_use", input: { query: "q" } });
  expect(typesOf(body()).map((types) => types.length)).toEqual([3, 4, 4]);
  expect(body().messages[3].content.at(-1).citations).toMatchObject([{ encrypted_index: expect.any(String) }]);
});

test("the dangling search of an abandoned turn is dropped, and its text stays", async () => {
  const { agent, body, provider } = await on([{ text: "Looking.", search, ending: "paused" }, "ok", "ok"]);
  const { state } = await agent.run("go", { usageLimits: { requests: 1 } });
  expect((await agent.run("Never mind.", { state })).output).toBe("ok");
  expect(typesOf(body())).toEqual([["text"]]);
  // Another server cannot take the turn up either.
  await buildAgent({ model: modelOn("messages", { url: provider.url.replace("127.0.0.1", "localhost") }) }).run({
    state,
  });
  expect([provider.rejections, body().messages.at(-1).role]).toEqual([[], "user"]);
});

test.each([
  [
    { input_tokens: 5, cache_read_input_tokens: 1000 },
    { input_tokens: 5, cache_read_input_tokens: 1000, output_tokens: 3 },
  ],
  [
    { input_tokens: 0, output_tokens: 1 },
    { input_tokens: 5, cache_read_input_tokens: 1000, output_tokens: 3 },
  ],
  [
    { input_tokens: 5, cache_read_input_tokens: 1000 },
    { input_tokens: null, cache_read_input_tokens: null, output_tokens: 3 },
  ],
])("each usage field takes its last value that is not null (%#)", async (...usages) => {
  const { usage } = await (await on([{ raw: blocks([text], "end_turn", usages) }])).agent.run("go");
  expect(usage).toMatchObject({ inputTokens: 1005, cachedInputTokens: 1000, outputTokens: 3 });
});

test("hour-long cache writes and searches are priced", async () => {
  const usage = {
    cache_creation_input_tokens: 100_000,
    cache_creation: { ephemeral_1h_input_tokens: 100_000 },
    server_tool_use: { web_search_requests: 2 },
  };
  const result = await (await on([{ raw: blocks([text], "end_turn", [usage, {}]) }])).agent.run("go");
  expect(result.usage.cost).toBeCloseTo(0.6 + 0.02);
});

test("a response that failed schema enforcement is discarded, and its calls never run", async () => {
  const execute = vi.fn();
  const failed = {
    raw: blocks(
      [
        { type: "text", text: "bad" },
        { type: "tool_use", id: "a", name: "t", input: {} },
      ],
      "schema_enforcement_failed",
    ),
  };
  const result = await (await on([failed, "ok"], { tools: [simple("t", execute)] })).agent.run("go");
  expect([
    result.output,
    execute.mock.calls,
    result.messages.filter(({ role }) => role === "assistant").length,
  ]).toEqual(["ok", [], 1]);
});

test("a response cut by the window is an overflow", async () => {
  const result = await (await on([{ raw: blocks([text], "model_context_window_exceeded") }])).agent.run("go");
  expect(result).toMatchObject({ failure: { code: "context_overflow" }, messages: [{}, { interrupted: true }] });
});

test.each([
  [
    "Bedrock",
    (options) => new AnthropicBedrock({ ...options, awsRegion: "us-east-1", skipAuth: true }),
    "/model/claude-x/invoke-with-response-stream",
  ],
  [
    "Vertex",
    (options) =>
      new AnthropicVertex({
        ...options,
        region: "r",
        projectId: "p",
        authClient: { getRequestHeaders: async () => new Headers() },
      }),
    "/projects/p/locations/r/publishers/anthropic/models/claude-x:streamRawPredict",
  ],
])("%s's client rewrites the request for its cloud", async (_, make, path) => {
  const provider = await serve(["ok"]);
  const sent = [];
  // Stands in for the cloud, which puts the model back into the body and passes the request on.
  const cloud = (url, init) => {
    const { anthropic_version: version, ...body } = JSON.parse(init.body);
    sent.push([new URL(url).pathname, typeof version, body.model]);
    return fetch(`${provider.url}/v1/messages`, {
      method: "POST",
      body: JSON.stringify({ ...body, model: "claude-x", stream: true }),
    });
  };
  const model = anthropic("claude-x", { client: make({ baseURL: provider.url, fetch: cloud }) });
  expect((await buildAgent({ model }).run("go")).output).toBe("ok");
  expect(sent).toEqual([[path, "string", undefined]]);
});

const use = (id, input = {}) => ({ type: "tool_use", id, name: "t", input });
const start = (index, content_block) => ({ type: "content_block_start", index, content_block });
const incomplete = { type: "content_block_stop", index: 0, incomplete: true };
const [opening, ...closing] = blocks([], "tool_use");
const outcomeOf = async (raw) => {
  const result = await (
    await on([{ raw }, "ok"], { tools: [simple("t", (args) => args)] }, { maxRetries: 0 })
  ).agent.run("go");
  return result.messages.some(({ role }) => role === "tool") ? results(result) : result.failure?.code;
};

test.each([
  [
    "a block that stops incomplete",
    [opening, start(0, use("a")), incomplete, ...closing],
    [["error", expect.stringContaining("Not run")]],
  ],
  [
    "an incomplete block whose place another model takes",
    [opening, start(0, use("a")), incomplete, start(0, text), start(1, use("b", { n: 2 })), ...closing],
    [["ok", '{"n":2}']],
  ],
  [
    "a model that refuses and one that takes over",
    [opening, start(0, use("a")), start(1, { type: "fallback" }), start(2, use("b", { n: 2 })), ...closing],
    [["ok", '{"n":2}']],
  ],
  [
    "two blocks at one index",
    [opening, start(0, use("a", { n: 1 })), start(0, use("b", { n: 2 })), ...closing],
    [
      ["ok", '{"n":1}'],
      ["ok", '{"n":2}'],
    ],
  ],
  [
    "a message that comes whole in its first event",
    [{ type: "message_start", message: { content: [use("a", { n: 1 })], stop_reason: "tool_use" } }, closing[1]],
    [["ok", '{"n":1}']],
  ],
  [
    "null in the fields that a delta does not use",
    [
      opening,
      start(0, use("a")),
      { type: "content_block_delta", index: 0, delta: { text: null, partial_json: '{"n":1}' } },
      ...closing,
    ],
    [["ok", '{"n":1}']],
  ],
  ["a stream that stops with no message_delta", [opening, start(0, use("a")), closing[1]], "model_unavailable"],
  [
    "a stream that starts over",
    [opening, start(1, use("a")), opening, start(0, use("b")), ...closing],
    "model_unavailable",
  ],
])("of %s, only whole calls run", async (_, raw, expected) => {
  expect(await outcomeOf(raw)).toEqual(expected);
});

test("a signature that comes twice is replayed once, and incomplete thinking not at all", async () => {
  const thinking = { type: "thinking", thinking: "hm", signature: "s" };
  const again = { type: "content_block_delta", index: 0, delta: { type: "signature_delta", signature: "s" } };
  const raw = [
    opening,
    start(0, thinking),
    again,
    start(1, thinking),
    { ...incomplete, index: 1 },
    start(2, text),
    ...closing,
  ];
  const { agent, body } = await on([{ raw }, "ok"]);
  await agent.run("more", { state: (await agent.run("go")).state });
  expect(body().messages[1].content).toEqual([thinking, text]);
});

test("a token that is refused is replaced, once", async () => {
  const refused = { fault: { type: "http", status: 401 } };
  const provider = await serve([refused, "ok", refused, refused]);
  let issued = 0;
  const credentials = async () => ({ token: `token-${++issued}`, expiresAt: null });
  const agent = buildAgent({
    model: anthropic("m", { client: new Anthropic({ baseURL: provider.url, credentials }) }),
  });
  expect([(await agent.run("go")).output, (await agent.run("go")).failure.code]).toEqual(["ok", "model_error"]);
  expect(provider.requests.map(({ headers }) => headers.authorization.at(-1))).toEqual(["1", "2", "2", "3"]);
});

test("a missing key fails the run, not the build, and says what to set", async () => {
  vi.stubEnv("ANTHROPIC_CONFIG_DIR", import.meta.dirname);
  const fetch = vi.fn();
  const { failure } = await buildAgent({ model: anthropic("m", { fetch }) }).run("go");
  expect([failure.message, fetch.mock.calls]).toEqual([expect.stringContaining("Set ANTHROPIC_API_KEY"), []]);
});

test("ANTHROPIC_AUTH_TOKEN goes only to the environment's server, and is never quoted", async () => {
  const provider = await serve([{ fault: { type: "http", status: 401, error: { message: "Unknown: gw_12345678" } } }]);
  const other = await serve(["ok"]);
  vi.stubEnv("ANTHROPIC_BASE_URL", provider.url);
  vi.stubEnv("ANTHROPIC_AUTH_TOKEN", "gw_12345678");
  expect((await buildAgent({ model: anthropic("m") }).run("go")).failure.message).toMatch(/Unknown: \[redacted\]$/);
  await buildAgent({ model: anthropic("m", { baseURL: other.url }) }).run("go");
  expect([provider, other].map(({ requests }) => requests[0].headers.authorization)).toEqual([
    "Bearer gw_12345678",
    "Bearer none",
  ]);
});

test.each([
  ["none", false, { type: "none" }],
  ["auto", false, { type: "auto", disable_parallel_tool_use: true }],
  ["required", undefined, { type: "any" }],
  [{ name: "t" }, false, { type: "tool", name: "t", disable_parallel_tool_use: true }],
])("toolChoice %j with parallelToolCalls %s is sent", async (toolChoice, parallelToolCalls, expected) => {
  const capabilities = [hooks({ model: (request, next) => next({ ...request, toolChoice }) })];
  const { agent, body } = await on(["ok"], {
    tools: [simple("t")],
    capabilities,
    modelSettings: { parallelToolCalls },
  });
  await agent.run("go");
  expect(body().tool_choice).toEqual(expected);
});

test("a server's own timeout is a transient failure", async () => {
  expect(await outcomeOf(blocks([use("a")], "server_timeout"))).toBe("model_unavailable");
});
