import { inspect } from "node:util";
import { createAnthropic } from "@ai-sdk/anthropic";
import { createOpenAI } from "@ai-sdk/openai";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { fromAiSdk } from "@harness/ai-sdk";
import { buildAgent, nativeTool } from "@harness/core";
import { checkModel } from "@harness/testing";
import { createAnthropic as createV2 } from "ai-sdk-anthropic-v2";
import { createAnthropic as createV3 } from "ai-sdk-anthropic-v3";
import { expect, test } from "vitest";
import { calling, collect, ofType, simple, viaJson } from "../../core/test/helpers.ts";
import { modelOn, PROTOCOLS, serve } from "../../provider-kit/test/helpers.ts";

const apiKey = "test-key";
const claude = (baseURL, options = {}, create = createAnthropic) =>
  fromAiSdk(create({ baseURL, apiKey })("claude-sonnet-4-6"), options);

test.each([
  ["@ai-sdk/anthropic", claude],
  ["@ai-sdk/anthropic, specification 3", (baseURL) => claude(baseURL, {}, createV3)],
  ["@ai-sdk/anthropic, specification 2", (baseURL) => claude(baseURL, {}, createV2)],
  ["@ai-sdk/openai", (baseURL) => fromAiSdk(createOpenAI({ baseURL, apiKey })("gpt-5.4"))],
  [
    "@ai-sdk/openai-compatible",
    (baseURL) => fromAiSdk(createOpenAICompatible({ name: "local", baseURL, includeUsage: true })("qwen3")),
  ],
])("%s keeps the model contract", async (_, make) => {
  expect(await checkModel(make)).toContain("streams text and reports usage");
});

const VERSIONS = [
  [4, createAnthropic],
  [3, createV3],
  [2, createV2],
];

test.each(VERSIONS)(
  "reasoning and arguments stream, signed reasoning is replayed, and usage is priced, in version %i",
  async (_, create) => {
    const usage = { inputTokens: 1000, cachedInputTokens: 600, cacheWriteTokens: 100, outputTokens: 10 };
    const provider = await serve([
      { reasoning: "hm", ...calling(["t", { a: 1 }]), usage },
      { text: "ok", usage },
    ]);
    const events = await collect(
      buildAgent({ model: claude(provider.url, {}, create), tools: [simple("t")], selfHealing: false }).stream("go"),
    );
    expect(ofType(events, "reasoning_delta")).toMatchObject([{ text: "hm" }]);
    expect(ofType(events, "arguments_delta")).toMatchObject([
      { text: '{"a":1}', callId: ofType(events, "tool_call")[0].callId },
    ]);
    expect(provider.requests[1].body.messages[1].content[0]).toMatchObject({ type: "thinking", thinking: "hm" });
    const [record] = events.at(-1).result.usage.records;
    expect(record).toMatchObject(usage);
    expect(record.cost).toBeCloseTo((300 * 3 + 600 * 0.3 + 100 * 3.75 + 10 * 15) / 1e6, 9);
  },
);

test("settings, provider options, URLs and the provider's own tools pass through, and a paused turn goes on", async () => {
  const search = { query: "q", url: "https://example.com/", title: "Example" };
  const provider = await serve([{ text: "Looking. ", search, ending: "paused" }, { text: "Found.", search }, "ok"]);
  const agent = buildAgent({
    model: claude(provider.url),
    selfHealing: false,
    modelSettings: {
      maxOutputTokens: 77,
      providerOptions: { "anthropic.messages": { anthropic: { cacheControl: { type: "ephemeral" } } } },
    },
    tools: [
      nativeTool({ name: "web_search", native: { "anthropic.messages": { id: "anthropic.web_search_20250305" } } }),
    ],
  });
  const { state, output } = await agent.run([
    { type: "file", mediaType: "image/png", url: "https://example.com/a.png" },
  ]);
  await agent.run("more", { state: viaJson(state) });
  expect([output, provider.rejections]).toEqual(["Looking. Found.", []]);
  expect(state.messages.at(-1).parts.at(-1).citations).toMatchObject([{ url: search.url }]);
  expect(provider.requests[0].body).toMatchObject({
    max_tokens: 77,
    cache_control: { type: "ephemeral" },
    tools: [{ type: "web_search_20250305" }],
    messages: [{ content: [{ source: { url: "https://example.com/a.png" } }] }],
  });
  expect(provider.requests[2].text).toContain("web_search_tool_result");
});

const searchTool = (id) => nativeTool({ name: "web_search", native: { "anthropic.messages": { id } } });

test.each(VERSIONS)(
  "a search is sent, paid for and replayed, and an unknown tool is refused, in version %i",
  async (_, create) => {
    const search = { query: "q", url: "https://example.com/", title: "Example" };
    const provider = await serve(() => ({ text: "Found.", search, usage: { inputTokens: 0, outputTokens: 0 } }));
    const agentWith = (id) =>
      buildAgent({ model: claude(provider.url, {}, create), selfHealing: false, tools: [searchTool(id)] });
    const agent = agentWith("anthropic.web_search_20250305");
    const { state, usage } = await agent.run("go");
    await agent.run("more", { state: viaJson(state) });
    expect([provider.requests[0].body.tools, provider.rejections]).toMatchObject([[{ name: "web_search" }], []]);
    expect(provider.requests[1].text).toContain("web_search_tool_result");
    expect(usage.cost).toBeCloseTo(0.01, 9);
    expect((await agentWith("anthropic.typo").run("go")).failure).toMatchObject({
      code: "unsupported_tool",
      message: expect.stringContaining("anthropic.typo"),
    });
  },
);

/** A provider package that streams some parts. */
const streaming = (specificationVersion, ...parts) =>
  buildAgent({
    model: fromAiSdk({
      specificationVersion,
      provider: "p",
      modelId: "m",
      doStream: async () => ({ stream: ReadableStream.from(parts) }),
    }),
  }).run("go");

test.each([
  [40, 30],
  [20, 10],
])("reasoning counts once as output, under a total of %i", async (totalTokens, outputTokens) => {
  const usage = { inputTokens: 10, outputTokens: 10, reasoningTokens: totalTokens === 40 ? 20 : 5, totalTokens };
  const text = { type: "text-delta", id: "0", delta: "ok" };
  const result = await streaming("v2", text, { type: "finish", finishReason: "stop", usage });
  expect(result.usage).toMatchObject({ inputTokens: 10, outputTokens });
});

test("a provider's tool that waits for an approval is not taken for a finished answer", async () => {
  const { failure } = await streaming("v4", { type: "tool-approval-request", approvalId: "a", toolCallId: "c" });
  expect(failure.code).toBe("unsupported_tool");
});

test("a key that cannot be sent is in no event or error", async () => {
  const provider = await serve([]);
  const model = fromAiSdk(
    createAnthropic({ baseURL: provider.url, apiKey: "first-half\nsecond-half" })("claude-sonnet-4-6"),
  );
  const events = await collect(buildAgent({ model }).stream("go"));
  expect(events.at(-1).result.failure.message).toContain("cannot be sent");
  expect(inspect(events, { depth: null })).not.toContain("second-half");
});

test.each(PROTOCOLS)("a thread moves from it to %s and back", async (protocol) => {
  const provider = await serve(({ conversation }) =>
    conversation.at(-1).role === "tool" ? "ok" : { reasoning: "hm", ...calling("t") },
  );
  let state;
  for (const model of [claude(provider.url), modelOn(protocol, provider), claude(provider.url)]) {
    state = viaJson((await buildAgent({ model, tools: [simple("t")], selfHealing: false }).run("go", { state })).state);
  }
  expect([provider.rejections, state.messages.length]).toEqual([[], 12]);
});

test.each(["hang", "pings"])("a stream that goes silent (%s) times out", async (type) => {
  const provider = await serve([{ text: ["a", "b"], fault: { type, after: 1 } }]);
  const result = await buildAgent({ model: claude(provider.url, { idleTimeout: 700 }) }).run("go");
  expect(result.failure.message).toContain("idleTimeout");
});

test("anything but a language model is refused", () => {
  expect(() => fromAiSdk("google/gemini")).toThrow("language model object");
});
