import * as z from "zod";
import { fragments } from "../script.ts";
import {
  type Accepted,
  must,
  replayedArguments,
  type Said,
  type Speaker,
  shaped,
  sign,
  toolName,
  type WireEvent,
  wireId,
} from "./protocol.ts";
import { checkImageUrl, checkOpenAISchema, Pairing } from "./rules.ts";

const text = z.string();
const textPart = z.object({ type: z.literal("text"), text });
const onlyText = z.union([text, z.array(textPart)]);
const userPart = z.discriminatedUnion("type", [
  textPart,
  z.object({ type: z.literal("image_url"), image_url: z.object({ url: z.string() }) }),
  z.object({ type: z.literal("video_url"), video_url: z.object({ url: z.string() }) }),
  z.object({ type: z.literal("input_audio"), input_audio: z.object({ data: z.string(), format: z.string() }) }),
  z.object({
    type: z.literal("file"),
    file: z.object({ filename: z.string(), file_data: z.string().startsWith("data:") }),
  }),
]);
const call = z.object({
  id: z.string().min(1).max(40),
  type: z.literal("function"),
  function: z.object({ name: toolName, arguments: text }),
  extra_content: z.object({ google: z.object({ thought_signature: z.string() }) }).optional(),
});
const assistant = z.looseObject({
  role: z.literal("assistant"),
  content: z.union([text, z.array(z.union([textPart, z.object({ type: z.literal("thinking") })]))]).nullish(),
  tool_calls: z.array(call).min(1).optional(),
});
const message = z.discriminatedUnion("role", [
  z.object({ role: z.enum(["system", "developer"]), content: onlyText }),
  z.object({ role: z.literal("user"), content: z.union([text.min(1), z.array(userPart).min(1)]) }),
  z.object({ role: z.literal("tool"), tool_call_id: z.string(), content: onlyText }),
  assistant,
]);
const strict = z.boolean().optional();
const request = z.looseObject({
  model: z.string(),
  stream: z.literal(true),
  stream_options: z.object({ include_usage: z.boolean() }).optional(),
  messages: z.array(message).min(1),
  tools: z
    .array(z.object({ function: z.object({ name: toolName, parameters: z.unknown(), strict }) }))
    .min(1)
    .optional(),
  response_format: z.object({ json_schema: z.object({ schema: z.unknown(), strict }).optional() }).optional(),
  reasoning_effort: z.string().optional(),
});

/** The server to imitate goes by the model's id. */
function serverOf(model: string) {
  if (/^(gpt-(?!oss)|o\d)/.test(model)) return "openai";
  return /^(deepseek-r1|deepseek|gemini|mistral)/.exec(model)?.[0] ?? "compatible";
}

function textOf(content: z.infer<typeof message>["content"]): string {
  if (typeof content === "string" || !content) return content ?? "";
  for (const part of content) if (part.type === "image_url") checkImageUrl(part.image_url.url);
  return content.map((part) => (part.type === "text" ? part.text : `[${part.type}]`)).join("\n");
}

function checkAssistant(entry: z.infer<typeof assistant>, server: string): void {
  const calls = entry.tool_calls ?? [];
  must(entry.content?.length || calls.length > 0, "An assistant message needs content or tool_calls.");
  const hasReasoning = "reasoning_content" in entry;
  must(
    server !== "deepseek" || calls.length === 0 || hasReasoning,
    "The reasoning_content must be passed back to the API.",
  );
  must(!hasReasoning || !["deepseek-r1", "openai"].includes(server), "reasoning_content is not accepted in a message.");
  for (const [index, { id, extra_content: extra, function: called }] of calls.entries()) {
    must(server !== "mistral" || /^[a-zA-Z0-9]{9}$/.test(id), "A tool_call_id must be nine letters and digits.");
    must(server === "gemini" || !extra, "extra_content is not accepted in a tool call.");
    const signed = [sign(called.name), "skip_thought_signature_validator"].includes(
      extra?.google.thought_signature ?? "",
    );
    must(server !== "gemini" || index > 0 || signed, "Function call is missing a thought_signature.");
  }
}

function readMessages({ messages }: z.infer<typeof request>, server: string): Said[] {
  const pairing = new Pairing();
  const conversation = messages.flatMap((entry, index): Said | [] => {
    if (entry.role === "tool") pairing.result(entry.tool_call_id);
    else pairing.settled();
    if (entry.role === "user" || entry.role === "tool")
      return { role: entry.role, text: textOf(entry.content), calls: [] };
    if (entry.role !== "assistant") {
      must(index === 0 || server === "openai", "A system message must be the first, and the only one.");
      return [];
    }
    checkAssistant(entry, server);
    const calls = (entry.tool_calls ?? []).map(({ id, function: called }) => {
      pairing.call(id);
      return { id, name: called.name, input: replayedArguments(called.arguments) };
    });
    return { role: "assistant", text: textOf(entry.content), calls };
  });
  pairing.settled();
  return conversation;
}

const renderer =
  (server: string, withUsage: boolean): Accepted["render"] =>
  ({ reasoning, deltas, calls, ending, usage, search }) => {
    const chunk = (delta: object, finish_reason: string | null = null) => ({
      id: "chatcmpl-loopback",
      object: "chat.completion.chunk",
      choices: [{ index: 0, delta, finish_reason }],
    });
    const events: WireEvent[] = [{ data: chunk({ role: "assistant", content: "" }) }];
    const show = (delta: object) => events.push({ data: chunk(delta), delta: true });
    if (reasoning && server !== "openai") show({ reasoning_content: reasoning });
    for (const piece of deltas) show(ending === "refusal" ? { refusal: piece } : { content: piece });
    if (search)
      events.push({
        data: chunk({
          annotations: [{ type: "url_citation", url_citation: { url: search.url, title: search.title } }],
        }),
      });
    for (const [index, { name, id, arguments: json }] of calls.entries()) {
      if (server === "gemini") {
        const extra_content = index === 0 ? { google: { thought_signature: sign(name) } } : undefined;
        show({ tool_calls: [{ id: id ?? "", type: "function", function: { name, arguments: json }, extra_content }] });
        continue;
      }
      const fresh = server === "mistral" ? wireId("").slice(0, 9) : wireId("call_");
      events.push({
        data: chunk({ tool_calls: [{ index, id: id ?? fresh, type: "function", function: { name, arguments: "" } }] }),
      });
      for (const piece of fragments(json)) show({ tool_calls: [{ index, function: { arguments: piece } }] });
    }
    const stop =
      ending === "refusal" && deltas.length === 0 ? "content_filter" : calls.length > 0 ? "tool_calls" : "stop";
    events.push({ data: chunk({}, ending === "length" ? "length" : stop) });
    const counted = {
      prompt_tokens: usage.inputTokens ?? 0,
      completion_tokens: usage.outputTokens ?? 0,
      prompt_tokens_details: {
        cached_tokens: usage.cachedInputTokens ?? 0,
        cache_write_tokens: usage.cacheWriteTokens ?? 0,
      },
      completion_tokens_details: { reasoning_tokens: usage.reasoningTokens ?? 0 },
    };
    if (withUsage) events.push({ data: { ...chunk({}), choices: [], usage: counted } });
    return [...events, { data: "[DONE]" }];
  };

/** Chat Completions, as OpenAI, DeepSeek, Gemini, Mistral or a plain compatible server speaks it. */
export const chat: Speaker = {
  accept(body) {
    const parsed = shaped(request, body);
    const {
      model,
      tools = [],
      response_format: format,
      messages: [first],
    } = parsed;
    const server = serverOf(model);
    const foreign = ["store", "prompt_cache_key", "prompt_cache_options", "max_completion_tokens"].find(
      (field) => field in parsed,
    );
    must(server === "openai" || !foreign, `Unknown field: ${foreign}.`);
    const reasons = (parsed.reasoning_effort ?? (model.startsWith("gpt-5.6") ? "medium" : "none")) !== "none";
    must(
      !(/^gpt-5\.[46]/.test(model) && reasons && tools.length > 0),
      "Function tools with reasoning need /v1/responses.",
    );
    must(tools.length > 0 || !("tool_choice" in parsed || "parallel_tool_calls" in parsed), "tool_choice needs tools.");
    for (const tool of tools) checkOpenAISchema(tool.function.parameters, tool.function.strict);
    if (format?.json_schema) checkOpenAISchema(format.json_schema.schema, format.json_schema.strict);
    return {
      system: first?.role === "system" ? textOf(first.content) : "",
      conversation: readMessages(parsed, server),
      tools: tools.map((tool) => tool.function.name),
      render: renderer(server, parsed.stream_options?.include_usage ?? false),
    };
  },
  errorBody: (error) => ({ error }),
  overloaded: { type: "server_error", code: "server_error", message: "The server is overloaded." },
  ping: ": keep-alive\n\n",
};
