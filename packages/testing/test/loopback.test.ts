import { expect, test } from "vitest";
import { serve } from "../../provider-kit/test/helpers.ts";

const user = { role: "user", content: "hi" };
const object = (properties, fields = {}) => ({ type: "object", properties, ...fields });
const text = { type: "string" };

const use = (id, input = {}) => ({ role: "assistant", content: [{ type: "tool_use", id, name: "t", input }] });
const result = (id, fields = {}) => ({ type: "tool_result", tool_use_id: id, content: "r", ...fields });
const reply = (...content) => ({ role: "user", content });
const said = (...content) => ({ role: "assistant", content });
const strictTool = (name, schema = object({}, { additionalProperties: false })) => ({
  name,
  strict: true,
  input_schema: schema,
});

const messages = [
  [{ max_tokens: undefined }, "max_tokens"],
  [{ messages: [user, use("a"), user] }, "No tool output"],
  [{ messages: [reply(result("a"))] }, "No tool call"],
  [{ messages: [user, use("a"), reply({ type: "text", text: "x" }, result("a"))] }, "No tool output"],
  [{ messages: [user, use("a"), reply(result("a")), use("a"), reply(result("a"))] }, "unique"],
  [{ messages: [user, use("read:0"), reply(result("read:0"))] }, "id"],
  [{ messages: [user, use("a", [1]), reply(result("a"))] }, "input"],
  [{ messages: [user, use("a"), reply(result("a", { content: [] }))] }, "content"],
  [{ messages: [user, use("a"), reply(result("a", { is_error: true, status: "failed" }))] }, "not both"],
  [{ messages: [reply({ type: "text", text: " " })] }, "non-empty"],
  [{ messages: [reply()] }, "content"],
  [{ messages: [{ role: "user", content: "\ud83d" }] }, "surrogate"],
  [{ messages: [user, { role: "assistant", content: "Sure" }] }, "prefill"],
  [
    {
      messages: [
        user,
        said({ type: "thinking", thinking: "x", signature: "made up" }, { type: "text", text: "x" }),
        user,
      ],
    },
    "signature",
  ],
  [
    { messages: [user, said({ type: "server_tool_use", id: "s", name: "web_search", input: {} }), user] },
    "server_tool_use",
  ],
  [
    {
      messages: [reply({ type: "image", source: { type: "base64", media_type: "image/png", data: "A".repeat(6e6) } })],
    },
    "5 MB",
  ],
  [{ tools: [{ name: "t", input_schema: { type: "object", oneOf: [] } }] }, "root"],
  [{ tools: [{ name: "t".repeat(65), input_schema: object({}) }] }, "name"],
  [{ tools: [{ name: "t", input_schema: object({}), defer_loading: true }] }, "deferred"],
  [{ tools: Array.from({ length: 21 }, (_, i) => strictTool(`t${i}`)) }, "too complex"],
  [
    { tools: [strictTool("t", object({ n: { type: "number", minimum: 1 } }, { additionalProperties: false }))] },
    "minimum",
  ],
  [{ model: "claude-opus-4-7", temperature: 1 }, "sampling"],
  [{ model: "claude-fable-5", tool_choice: { type: "any" } }, "forced"],
  [{ thinking: { type: "enabled", budget_tokens: 5000 } }, "budget_tokens"],
  [{ system: Array(5).fill({ type: "text", text: "x", cache_control: {} }) }, "At most 4"],
];

const call = (call_id) => ({ type: "function_call", call_id, name: "t", arguments: "{}" });
const output = (call_id) => ({ type: "function_call_output", call_id, output: "r" });
const reasoning = { type: "reasoning", summary: [] };
const responses = [
  [{ input: [] }, "input"],
  [{ input: [user, call("a")] }, "No tool output"],
  [{ input: [user, output("a")] }, "No tool call"],
  [{ input: [call("a".repeat(65)), output("a".repeat(65))] }, "call_id"],
  [{ input: [call("a"), { role: "assistant", content: "x" }, call("b"), output("a"), output("b")] }, "No tool output"],
  [{ input: [reasoning, user] }, "following item"],
  [{ input: [{ ...reasoning, id: "rs_1" }, call("a"), output("a")] }, "not persisted"],
  [{ input: [{ ...reasoning, id: "rs_1", encrypted_content: "x" }, call("a"), output("a")] }, "encrypted content"],
  [{ input: [{ ...call("a"), id: "fc_1_after_rs_1" }, output("a")] }, "'reasoning' item"],
  [{ input: [reply({ type: "input_file", filename: "a.wav", file_data: "data:audio/wav;base64,AA" })] }, "input"],
  [{ reasoning: { effort: "low" }, temperature: 1 }, "temperature"],
  [
    { tools: [{ type: "function", name: "t", parameters: object({ a: text }, { additionalProperties: false }) }] },
    "require every",
  ],
  [{ text: { format: { name: "o", strict: true, schema: object({}) } } }, "close every"],
];

const calls = (id, json = "{}") => ({
  role: "assistant",
  tool_calls: [{ id, type: "function", function: { name: "t", arguments: json } }],
});
const step = (id, json = "{}") => [user, calls(id, json), { role: "tool", tool_call_id: id, content: "r" }];
const chat = [
  [{ messages: [user, calls("a"), user] }, "No tool output"],
  [{ messages: step("a".repeat(41)) }, "id"],
  [{ messages: step("a", '{"a":') }, "valid JSON"],
  [{ messages: [user, calls("a"), { role: "tool", tool_call_id: "a", content: [{ type: "image_url" }] }] }, "content"],
  [{ messages: [{ role: "system", content: "a" }, { role: "system", content: "b" }, user] }, "system"],
  [{ tools: [] }, "tools"],
  [{ prompt_cache_key: "k" }, "prompt_cache_key"],
  [{ model: "mistral-large", messages: step("call_1") }, "nine"],
  [{ model: "deepseek-v4", messages: step("a") }, "reasoning_content"],
  [{ model: "gemini-3-pro", messages: step("a") }, "thought_signature"],
  [{ model: "gpt-5.6-sol", tools: [{ function: { name: "t", parameters: object({}) } }] }, "/v1/responses"],
];

test.each([
  ["/v1/messages", { max_tokens: 2000, messages: [user] }, messages],
  ["/v1/responses", { store: false, input: [user] }, responses],
  ["/v1/chat/completions", { messages: [user] }, chat],
])("%s answers 400 to what the real provider rejects, and spends no reply on it", async (path, base, cases) => {
  const provider = await serve(["ok"]);
  const post = async (fields) => {
    const response = await fetch(provider.url + path, {
      method: "POST",
      body: JSON.stringify({ model: "m", stream: true, ...base, ...fields }),
    });
    return [response.status, await response.text()];
  };
  for (const [fields, why] of cases) expect(await post(fields)).toEqual([400, expect.stringContaining(why)]);
  expect(await post({})).toEqual([200, expect.stringContaining('"ok"')]);
});
