import { buildAgent, nativeTool } from "@harness/core";
import { openai } from "@harness/openai";
import { OpenAI } from "openai";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { calling, hooks, PNG, results, simple, viaJson } from "../../core/test/helpers.ts";
import { overHttp, serve } from "../../provider-kit/test/helpers.ts";

const on = (script, definition = {}, options = {}) => overHttp("responses", script, definition, options);
const items = (...list) => ({
  raw: [
    ...list.map((item, output_index) => ({ type: "response.output_item.done", output_index, item })),
    { type: "response.completed", response: {} },
  ],
});
const message = (text, fields = {}) => ({
  type: "message",
  id: "msg_1",
  content: [{ type: "output_text", text }],
  ...fields,
});
const call = (id, fields = {}) => ({
  type: "function_call",
  id: `fc_${id}`,
  call_id: id,
  name: "t",
  arguments: "{}",
  ...fields,
});

test("requests are stateless and cached, for a model of any name", async () => {
  const { agent, body, provider } = await on(["ok"], { tools: [simple("t")] }, { id: "gpt-9-unheard-of" });
  await agent.run("go");
  expect(provider.requests[0].headers.authorization).toBe("Bearer test-key-123456");
  expect(body()).toEqual({
    model: "gpt-9-unheard-of",
    stream: true,
    store: false,
    include: ["reasoning.encrypted_content"],
    prompt_cache_key: expect.any(String),
    tools: [
      {
        type: "function",
        name: "t",
        description: "t",
        strict: false,
        parameters: { type: "object", properties: {}, additionalProperties: {} },
      },
    ],
    input: [{ role: "user", content: [{ type: "input_text", text: "go" }] }],
  });
});

test("settings, raw fields and toolChoice are sent", async () => {
  const providerOptions = { openai: { reasoning: { summary: "auto" }, include: null }, anthropic: { top_k: 1 } };
  const capabilities = [hooks({ model: (request, next) => next({ ...request, toolChoice: { name: "t" } }) })];
  const { agent, body } = await on(["ok"], {
    tools: [simple("t")],
    capabilities,
    modelSettings: { maxOutputTokens: 99, reasoningEffort: "low", providerOptions },
  });
  await agent.run("go");
  expect(body()).toMatchObject({
    max_output_tokens: 99,
    reasoning: { effort: "low", summary: "auto" },
    tool_choice: { type: "function", name: "t" },
  });
  expect(body()).not.toHaveProperty("include");
});

test("an optional field is sent as required and nullable", async () => {
  const { agent, body } = await on([{ output: { a: "x", b: null } }], {
    output: z.object({ a: z.string(), b: z.string().optional() }),
  });
  expect((await agent.run("go")).output).toStrictEqual({ a: "x" });
  const properties = { a: { type: "string" }, b: { anyOf: [{ type: "string" }, { type: "null" }] } };
  expect(body().text.format).toEqual({
    type: "json_schema",
    name: "output",
    strict: true,
    schema: { type: "object", properties, required: ["a", "b"], additionalProperties: false },
  });
});

test("reasoning is replayed with its encrypted content, and left out if it has none", async () => {
  const bare = items(
    { type: "reasoning", id: "rs_1", summary: [] },
    { type: "web_search_call", id: "ws_1" },
    call("c1"),
  );
  const { agent, body } = await on([{ reasoning: "hm", ...calling("t") }, bare, "ok"], {
    tools: [simple("t")],
    selfHealing: false,
  });
  expect((await agent.run("go")).output).toBe("ok");
  expect(
    body()
      .input.slice(1)
      .map((item) => [item.type, "id" in item, "encrypted_content" in item]),
  ).toEqual([
    ["reasoning", true, true],
    ...["function_call", "function_call_output", "function_call", "function_call_output"].map((type) => [
      type,
      false,
      false,
    ]),
  ]);
});

test("a compatible server gets its raw reasoning back, and no message between two calls", async () => {
  const reasoning = { type: "reasoning", id: "r", summary: [], content: [{ type: "reasoning_text", text: "hm" }] };
  const { agent, body } = await on(
    [items(reasoning, call("c1", { namespace: "crm" }), message("And:"), call("c2")), "ok"],
    { tools: [simple("t")] },
    { compatible: true },
  );
  await agent.run("go");
  expect(body().input.slice(1, 5)).toMatchObject([
    { content: reasoning.content },
    { content: "And:" },
    { call_id: "c1", namespace: "crm" },
    { call_id: "c2" },
  ]);
  expect(body()).not.toHaveProperty("prompt_cache_key");
});

test("commentary is not the answer, and each phase and unknown item is replayed", async () => {
  const compaction = { type: "compaction", id: "cmp_1", encrypted_content: "x" };
  const { agent, body } = await on([
    items(message("Let me see.", { phase: "commentary" }), compaction, message("42", { phase: "final_answer" })),
    "ok",
  ]);
  const { output, state } = await agent.run("go");
  await agent.run("more", { state: viaJson(state) });
  expect(output).toBe("42");
  expect(body().input.slice(1, 4)).toMatchObject([{ phase: "commentary" }, compaction, { phase: "final_answer" }]);
});

test("a native tool is sent as defined, and a generated image is a file that is not sent again", async () => {
  const tools = [
    nativeTool({ name: "image_generation", native: { openai: { type: "image_generation", size: "auto" } } }),
  ];
  const { agent, body, provider } = await on(
    [items({ type: "image_generation_call", id: "ig_1", output_format: "png", result: PNG }), "ok"],
    { tools },
  );
  const { state } = await agent.run("Draw.");
  await agent.run("Thanks.", { state });
  expect(body(0).tools).toEqual([{ type: "image_generation", size: "auto" }]);
  expect(state.messages[1].parts).toMatchObject([
    { type: "native" },
    { type: "file", mediaType: "image/png", data: PNG },
  ]);
  expect(provider.requests[1].text).not.toContain(PNG);
});

test("audio is sent as audio, never as a file", async () => {
  const { agent, body } = await on(["ok"]);
  await agent.run([{ type: "file", mediaType: "audio/wav", data: "AAAA" }]);
  expect(body().input[0].content).toEqual([{ type: "input_audio", audio_url: "data:audio/wav;base64,AAAA" }]);
});

test.each([
  [
    { type: "response.incomplete", response: { incomplete_details: { reason: "max_output_tokens" } } },
    "output_truncated",
  ],
  [{ type: "response.incomplete", response: { incomplete_details: { reason: "content_filter" } } }, "model_refused"],
  [
    { type: "response.incomplete", response: { incomplete_details: { reason: "reasoning_deadline_exceeded" } } },
    "model_error",
  ],
  [{ type: "response.failed", response: { error: { code: "server_error", message: "x" } } }, "model_unavailable"],
  [{ type: "response.failed", response: { error: { code: "invalid_prompt", message: "x" } } }, "model_error"],
  [{ type: "error", code: "rate_limit_exceeded", message: "x" }, "model_unavailable"],
  [{ type: "response.completed", response: { status: "cancelled" } }, "model_unavailable"],
  ["[DONE]", "model_unavailable"],
])("the ending %j fails, with the text kept", async (last, code) => {
  const { agent } = await on([{ raw: [{ type: "response.output_text.delta", output_index: 0, delta: "Half" }, last] }]);
  expect(await agent.run("go")).toMatchObject({ failure: { code }, messages: [{}, { parts: [{ text: "Half" }] }] });
});

test("a user's own client is used, with its headers and its retries", async () => {
  const provider = await serve([{ fault: { type: "http", status: 500 } }]);
  const client = new OpenAI({ baseURL: provider.url, apiKey: "own", defaultHeaders: { "x-own": "1" }, maxRetries: 0 });
  await buildAgent({ model: openai("gpt-5.4", { client }) }).run("go");
  expect(provider.requests).toMatchObject([{ headers: { authorization: "Bearer own", "x-own": "1" } }]);
});

test("a missing key fails the run, not the build, and says what to set", async () => {
  const fetch = vi.fn();
  expect((await buildAgent({ model: openai("gpt-5.4", { fetch }) }).run("go")).failure.message).toContain(
    "OPENAI_API_KEY",
  );
  expect(fetch).not.toHaveBeenCalled();
});

test("commentary that was cut is not taken into the answer", async () => {
  const raw = [
    { type: "response.output_item.added", output_index: 0, item: { type: "message", phase: "commentary" } },
    { type: "response.output_text.delta", output_index: 0, delta: "Let me think. " },
  ];
  const result = await (await on([{ raw }, "42"], { recovery: { initialDelay: 0 } })).agent.run("go");
  expect([result.output, result.messages[1].parts]).toEqual([
    "42",
    [{ type: "text", text: "Let me think. ", commentary: true }],
  ]);
});

const added = (output_index, item) => ({ type: "response.output_item.added", output_index, item });
const done = (output_index, item) => ({ type: "response.output_item.done", output_index, item });
const completed = (...output) => ({ type: "response.completed", response: { output } });
const [one, two] = [1, 2].map((n) => call(`c${n}`, { arguments: `{"n":${n}}` }));
const echo = { tools: [simple("t", (args) => args)], selfHealing: false };

test.each([
  ["indexes that start at 1", [done(1, one), done(2, two), completed(one, two)]],
  ["no indexes", [done(undefined, one), done(undefined, two), completed(one, two)]],
  ["one index for all", [added(0, one), done(0, one), added(0, two), done(0, two), completed()]],
  ["a last list that has an item more", [done(0, one), done(1, two), completed(message("So."), one, two)]],
  [
    "a last list with other ids",
    [done(0, one), done(1, two), completed({ ...one, call_id: "x" }, { ...two, call_id: "y" })],
  ],
  ["one call only in the last list", [done(1, two), completed(one, two)]],
  ["arguments as an object", [done(0, { ...one, arguments: { n: 1 } }), done(1, two), completed()]],
  [
    "arguments only in their own event",
    [
      added(0, { ...one, arguments: "" }),
      { type: "response.function_call_arguments.done", output_index: 0, arguments: one.arguments },
      done(0, { ...one, arguments: "" }),
      done(1, two),
      completed(),
    ],
  ],
  [
    "a placeholder before the arguments",
    [
      added(0, call("c1")),
      { type: "response.function_call_arguments.delta", output_index: 0, delta: one.arguments },
      done(1, two),
      completed(),
    ],
  ],
])("with %s, each call runs once", async (_, raw) => {
  expect(results(await (await on([{ raw }, "ok"], echo)).agent.run("go"))).toEqual([
    ["ok", '{"n":1}'],
    ["ok", '{"n":2}'],
  ]);
});

test.each([0, 1, 2])("text that streams at index %s is in the answer once", async (output_index) => {
  const delta = { type: "response.output_text.delta", output_index, delta: "Hi." };
  const raw = [added(1, message("")), delta, done(1, message("Hi.")), completed(message("Hi."))];
  expect((await (await on([{ raw }])).agent.run("go")).output).toBe("Hi.");
});

test.each([done(0, call("c1", { status: "incomplete" })), added(0, call("c1", { arguments: "" }))])(
  "a call that never finished does not run, even in a response that is completed (%#)",
  async (event) => {
    const result = await (await on([{ raw: [event, completed()] }, "ok"], echo)).agent.run("go");
    expect(results(result)).toEqual([["error", expect.stringContaining("Not run")]]);
  },
);

test("a native call that only the client could answer is not sent again, and one that the server answered is", async () => {
  const hosted = ["shell_call", "shell_call_output"].map((type) => ({ type, call_id: "s" }));
  const { agent, body } = await on([items(...hosted, { type: "computer_call", call_id: "c" }, message("So.")), "ok"]);
  await agent.run("more", { state: (await agent.run("go")).state });
  expect(
    body()
      .input.slice(1, -1)
      .map(({ type }) => type),
  ).toEqual(["shell_call", "shell_call_output", "message"]);
});
