import { buildAgent, stateFromMessages, toolResult } from "@harness/core";
import { openai, openaiChat } from "@harness/openai";
import { AzureOpenAI } from "openai";
import { expect, test } from "vitest";
import * as z from "zod";
import { calling, PNG, results, simple, viaJson } from "../../core/test/helpers.ts";
import { modelOn, overHttp, serve } from "../../provider-kit/test/helpers.ts";

const tools = [simple("t", (args) => args), simple("u", (args) => args)];
const on = (script, definition = {}, options = {}) =>
  overHttp("chat", script, { tools, selfHealing: false, ...definition }, options);
const deltas = (list, finish_reason = "stop") => ({
  raw: [...list.map((delta) => ({ choices: [{ delta }] })), { choices: [{ finish_reason }] }, "[DONE]"],
});
const piece = (fields, name, json) => ({ tool_calls: [{ ...fields, function: { name, arguments: json } }] });

test("a compatible server gets no field that only OpenAI knows", async () => {
  const definition = { tools: [], modelSettings: { maxOutputTokens: 9 } };
  const [compatible, official] = [
    await on(["ok"], definition),
    await on(["ok"], definition, { id: "gpt-4.1", compatible: false }),
  ];
  await Promise.all([compatible.agent.run("go"), official.agent.run("go")]);
  const common = { stream: true, stream_options: { include_usage: true }, messages: [{ role: "user", content: "go" }] };
  expect(compatible.body()).toEqual({ model: "qwen3", ...common, max_tokens: 9 });
  expect(official.body()).toEqual({
    model: "gpt-4.1",
    ...common,
    max_completion_tokens: 9,
    store: false,
    prompt_cache_key: expect.any(String),
  });
});

test("structured output is native unless it would shut out a compatible server's tools", async () => {
  const isNative = async (definition, options = {}) => {
    const { agent, body } = await on(
      [{ output: { n: 1 } }],
      { output: z.object({ n: z.number() }), ...definition },
      options,
    );
    expect((await agent.run("go")).output).toEqual({ n: 1 });
    return "response_format" in body();
  };
  expect(await isNative({ tools: [] })).toBe(true);
  expect(await isNative({}, { id: "gpt-4.1", compatible: false })).toBe(true);
  expect(await isNative({})).toBe(false);
  expect(await isNative({ tools: [] }, { id: "deepseek-chat" })).toBe(false);
});

test.each([
  ["no index and an empty id", [piece({ id: "" }, "t", '{"n":1}'), piece({ id: "" }, "t", '{"n":2}')]],
  [
    "every call at index 0",
    [piece({ index: 0, id: "a" }, "t", '{"n":1}'), piece({ index: 0, id: "b" }, "t", '{"n":2}')],
  ],
  ["index 0 and no id", [piece({ index: 0 }, "t", '{"n":1}'), piece({ index: 0 }, "u", '{"n":2}')]],
  [
    "one id for two calls",
    [piece({ index: 0, id: "t:0" }, "t", '{"n":1}'), piece({ index: 1, id: "t:0" }, "t", '{"n":2}')],
  ],
  [
    "id and name on every fragment",
    [
      ...['{"n"', ":1", "}"].map((json) => piece({ index: 0, id: "a" }, "t", json)),
      piece({ index: 1, id: "b" }, "t", '{"n":2}'),
    ],
  ],
  [
    "interleaved fragments",
    [
      piece({ index: 0, id: "a" }, "t", '{"n":'),
      piece({ index: 1, id: "b" }, "t", '{"n":'),
      piece({ index: 0, id: "" }, "", "1}"),
      piece({ index: 1 }, null, "2}"),
    ],
  ],
  [
    "fragments matched by id",
    [
      piece({ id: "a" }, "t", '{"n":'),
      piece({ id: "b" }, "t", '{"n":'),
      piece({ id: "a" }, "", "1}"),
      piece({}, "", "2}"),
    ],
  ],
  [
    "arguments as an object",
    [piece({ index: 0, id: "a" }, "t", { n: 1 }), piece({ index: 1, id: "b" }, "t", { n: 2 })],
  ],
])("calls are assembled from %s", async (_, list) => {
  const result = await (await on([deltas(list), "ok"])).agent.run("go");
  expect([result.output, ...results(result)]).toEqual(["ok", ["ok", '{"n":1}'], ["ok", '{"n":2}']]);
});

test("reasoning_content goes back to a server that demands it, and as blank where there was none", async () => {
  const { agent, body } = await on(
    [calling("t"), { reasoning: "hm", ...calling("t") }, "ok"],
    {},
    { id: "deepseek-v4" },
  );
  expect((await agent.run("go")).output).toBe("ok");
  expect(
    body()
      .messages.filter(({ role }) => role === "assistant")
      .map((message) => message.reasoning_content),
  ).toEqual(["", "hm"]);
});

test("an unknown server that has sent reasoning_content is taken to demand it, and R1 never gets it", async () => {
  for (const [id, expected] of [
    ["local", ["hm", ""]],
    ["deepseek-r1", [undefined, undefined]],
  ]) {
    const { agent, body } = await on([{ reasoning: "hm", ...calling("t") }, calling("t"), "ok"], {}, { id });
    await agent.run("go");
    expect(
      body()
        .messages.filter(({ role }) => role === "assistant")
        .map((message) => message.reasoning_content),
    ).toEqual(expected);
  }
});

test("a thought signature survives storage, and a thread moves between servers that each have their own rules", async () => {
  const provider = await serve(({ conversation }) =>
    conversation.at(-1).role === "tool" ? "ok" : { reasoning: "hm", ...calling("t", "u") },
  );
  let state;
  for (const id of ["gemini-3-pro", "mistral-large", "deepseek-v4", "gpt-4.1", "gemini-3-pro"]) {
    state = viaJson(
      (await buildAgent({ model: modelOn("chat", provider, { id }), tools, selfHealing: false }).run("go", { state }))
        .state,
    );
  }
  expect(provider.rejections).toEqual([]);
  const signatures = provider.requests
    .at(-1)
    .body.messages.flatMap((message) => message.tool_calls?.[0].extra_content.google.thought_signature ?? []);
  expect(signatures.map((signature) => signature.startsWith("skip_"))).toEqual([false, true, true, true, false]);
});

test("reasoning_details are read leniently, shown once, and replayed whole", async () => {
  const detail = (fields) => ({
    reasoning: fields.text,
    reasoning_details: [{ type: "reasoning.text", index: 0, ...fields }],
  });
  const script = [
    deltas([
      detail({}),
      detail({ text: "a" }),
      detail({ text: "b" }),
      detail({ signature: "sig" }),
      piece({ id: "c" }, "t", ""),
    ]),
    "ok",
  ];
  const { agent, body } = await on(script);
  expect((await agent.run("go")).messages[1].parts[0].text).toBe("ab");
  expect(body().messages[1].reasoning_details).toEqual([
    { type: "reasoning.text", index: 0, text: "ab", signature: "sig" },
  ]);
});

test.each([
  ["error", "model_unavailable"],
  ["insufficient_system_resource", "model_unavailable"],
  ["model_length", "output_truncated"],
  ["content_filter", "model_refused"],
  ["abort", "model_unavailable"],
  ["network_error", "model_unavailable"],
  ["model_context_window_exceeded", "context_overflow"],
  ["RECITATION", "model_refused"],
  ["sensitive", "model_refused"],
  ["", undefined],
  ["eos", undefined],
])('the finish reason "%s" gives %s', async (reason, code) => {
  expect((await (await on([deltas([{ content: "text" }], reason)])).agent.run("go")).failure?.code).toBe(code);
});

test("a call that the server itself found invalid is fed back to the model", async () => {
  const invalid = {
    fault: { type: "error", error: { code: "tool_use_failed", message: "missing properties: 'name'" } },
  };
  const { agent, provider } = await on([invalid, "ok", invalid, invalid]);
  expect((await agent.run("go")).output).toBe("ok");
  expect(provider.requests[1].conversation.at(-1).text).toContain("missing properties: 'name'");
  expect((await agent.run("go")).failure.code).toBe("tool_retries_exceeded");
});

test("files from tools follow all of the results, in a user message", async () => {
  const shot = simple("shot", () =>
    toolResult("taken", { media: [{ type: "file", mediaType: "image/png", data: PNG }] }),
  );
  const { agent, body } = await on([calling("shot", "shot"), "ok"], { tools: [shot] });
  await agent.run("go");
  expect(body().messages.map(({ role }) => role)).toEqual(["user", "assistant", "tool", "tool", "user"]);
});

test("audio, video and text files each take their own form", async () => {
  const { agent, body } = await on(["ok"]);
  const file = (mediaType, data) => ({ type: "file", mediaType, data });
  await agent.run([
    file("audio/mpeg", "AAAA"),
    file("video/mp4", "AAAA"),
    file("text/csv", Buffer.from("\ufeffå;b\r\n")),
  ]);
  expect(body().messages[0].content).toEqual([
    { type: "input_audio", input_audio: { data: "AAAA", format: "mp3" } },
    { type: "video_url", video_url: { url: "data:video/mp4;base64,AAAA" } },
    { type: "text", text: 'The file "file.csv" holds:\nå;b\r\n' },
  ]);
  expect((await agent.run([file("text/csv", Buffer.from("å", "latin1"))])).failure.message).toContain("UTF-8");
});

test("a response without usage has an unknown cost, and a stated cost is taken", async () => {
  const priced = {
    raw: [{ choices: [{ delta: { content: "a" } }], usage: { prompt_tokens: 1, cost: 0.25 } }, "[DONE]"],
  };
  const { agent } = await on([deltas([{ content: "a" }]), priced], {}, { id: "gpt-4.1" });
  const state = stateFromMessages([{ role: "user", content: "go" }]);
  expect([(await agent.run({ state })).usage.cost, (await agent.run({ state })).usage.cost]).toEqual([null, 0.25]);
});

test("Azure's client finds its deployment, in both protocols", async () => {
  const provider = await serve(() => "ok");
  const client = new AzureOpenAI({ endpoint: provider.url, apiKey: "azure-key", apiVersion: "2026-01-01" });
  for (const make of [openaiChat, openai])
    expect((await buildAgent({ model: make("my-gpt", { client }) }).run("go")).output).toBe("ok");
  expect(provider.requests.map(({ url, headers }) => [url, headers["api-key"]])).toEqual([
    ["/openai/deployments/my-gpt/chat/completions?api-version=2026-01-01", "azure-key"],
    ["/openai/responses?api-version=2026-01-01", "azure-key"],
  ]);
});

test.each([
  [['{"n":', "1}", '{"n":1}'], "ok"],
  [["{}", '{"n":1}'], "ok"],
  [['{"n":2}', '{"n":1}'], "error"],
])("fragments %j under one id are never two calls", async (list, status) => {
  const result = await (
    await on([deltas(list.map((json) => piece({ index: 0, id: "a" }, "t", json))), "ok"])
  ).agent.run("go");
  expect(results(result)).toEqual([[status, expect.stringMatching(/^\{"n":1\}$|not valid JSON/)]]);
});

const half = 'data: {"choices":[{"delta":{"content":"Half"}}]}\n\n';

test.each([
  ['data: {"object":"error","message":"Out of memory","code":500}', "model_unavailable"],
  ['error: {"code":400,"message":"the request exceeds the available context size"}', "context_overflow"],
])("the error %s is not hidden by the [DONE] after it", async (line, code) => {
  const { agent } = await on([{ raw: `${half}${line}\n\ndata: [DONE]\n\n` }]);
  expect((await agent.run("go")).failure?.code).toBe(code);
});

test("a response that goes on after a finish reason, and is then cut, is cut", async () => {
  const { agent } = await on([{ raw: `data: {"choices":[{"delta":{},"finish_reason":"stop"}]}\n\n${half}` }]);
  expect((await agent.run("go")).failure?.code).toBe("model_unavailable");
});

test.each([
  [[], []],
  [[{ choices: [], usage: { completion_tokens: 5 } }], [["ok", "{}"]]],
])("with no finish reason, blank arguments run only if usage shows a proper end (%#)", async (more, expected) => {
  const raw = [{ choices: [{ delta: piece({ index: 0, id: "a" }, "t", "") }] }, ...more, "[DONE]"];
  expect(results(await (await on([{ raw }, "ok"])).agent.run("go"))).toEqual(expected);
});

test("a response with calls without end is refused", async () => {
  const calls = Array.from({ length: 10_001 }, (_, n) => ({ id: "a", function: { name: n % 2 ? "t" : "u" } }));
  const { failure } = await (await on([deltas([{ tool_calls: calls }])])).agent.run("go");
  expect(failure).toMatchObject({ code: "model_error", message: expect.stringContaining("10,000") });
});
