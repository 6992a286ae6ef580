import * as z from "zod";
import { fragments } from "../script.ts";
import {
  type Accepted,
  must,
  type Said,
  type Speaker,
  shaped,
  sign,
  toolName,
  type WireEvent,
  wireId,
} from "./protocol.ts";
import { checkImage, checkSchema, nodesOf, optionalFields, Pairing } from "./rules.ts";

const text = z.string();
const any = z.unknown().optional();
const callId = z.string().regex(/^[\w-]+$/);
const textBlock = z.object({
  type: z.literal("text"),
  text: text.regex(/\S/, "text content blocks must be non-empty"),
  citations: any,
});
const source = (mediaType: RegExp) =>
  z.union([
    z.object({ type: z.literal("url"), url: z.string() }),
    z.object({ type: z.enum(["base64", "text"]), media_type: z.string().regex(mediaType), data: z.string() }),
  ]);
const image = z.object({ type: z.literal("image"), source: source(/^image\/(jpeg|png|gif|webp)$/) });
const document = z.object({ type: z.literal("document"), source: source(/^(application\/pdf|text\/plain)$/) });
const block = z.discriminatedUnion("type", [
  textBlock,
  image,
  document,
  z.strictObject({ type: z.literal("thinking"), thinking: z.string(), signature: z.string() }),
  z.strictObject({ type: z.literal("redacted_thinking"), data: z.string() }),
  z.object({ type: z.enum(["tool_use", "server_tool_use"]), id: callId, name: toolName, input: z.looseObject({}) }),
  z.object({ type: z.enum(["web_search_tool_result", "tool_search_tool_result"]), tool_use_id: callId, content: any }),
  z
    .object({
      type: z.literal("tool_result"),
      tool_use_id: callId,
      content: z.union([text, z.array(z.discriminatedUnion("type", [textBlock, image, document])).min(1)]).optional(),
      is_error: any,
      status: any,
    })
    .refine(
      (result) => result.status === undefined || result.is_error === undefined,
      "give status or is_error, not both",
    ),
]);
const blocks = z.preprocess(
  (value) => (typeof value === "string" ? [{ type: "text", text: value }] : value),
  z.array(block).min(1),
);
const request = z.strictObject({
  model: z.string(),
  stream: z.literal(true),
  max_tokens: z.int(),
  messages: z.array(z.object({ role: z.enum(["user", "assistant"]), content: blocks })).min(1),
  system: blocks.optional(),
  tools: z
    .array(
      z.object({ name: toolName, type: any, description: any, input_schema: any, strict: any, defer_loading: any }),
    )
    .optional(),
  tool_choice: z.object({ type: z.enum(["auto", "any", "tool", "none"]) }).optional(),
  thinking: z.object({ type: z.string(), budget_tokens: z.int().min(1024).optional() }).optional(),
  output_config: z.object({ effort: any, format: z.object({ schema: any }).optional() }).optional(),
  cache_control: any,
  metadata: any,
  service_tier: any,
  stop_sequences: any,
  temperature: any,
  top_p: any,
  top_k: any,
});

type Request = z.infer<typeof request>;
type Block = z.infer<typeof block>;

const UNSUPPORTED = /^(oneOf|minimum|maximum|exclusiveM.*|multipleOf|(min|max)Length|maxItems|uniqueItems|pattern)$/;

function checkSettings(parsed: Request, body: unknown): void {
  const { model, thinking, tool_choice: choice, tools = [], output_config: output } = parsed;
  const recent = /opus-(4-[7-9]|5)|sonnet-5|fable|mythos/.test(model);
  must(
    !recent || (parsed.temperature ?? parsed.top_p ?? parsed.top_k) === undefined,
    "This model takes no sampling settings.",
  );
  const budget = thinking?.budget_tokens;
  must(
    budget === undefined || (!recent && budget < parsed.max_tokens),
    "budget_tokens is not supported, or is not below max_tokens.",
  );
  const forced = choice?.type === "any" || choice?.type === "tool";
  must(!forced || (budget === undefined && !/fable|mythos/.test(model)), "A forced tool_choice cannot be used here.");
  must(tools.length === 0 || tools.some((tool) => !tool.defer_loading), "Not every tool may be deferred.");
  must(JSON.stringify(body).split('"cache_control":').length <= 5, "At most 4 blocks may have cache_control.");

  for (const tool of tools) if (!tool.type) checkSchema(tool.input_schema, tool.strict ? UNSUPPORTED : undefined);
  if (output?.format) checkSchema(output.format.schema, UNSUPPORTED);
  const strict = tools.filter((tool) => tool.strict).map((tool) => tool.input_schema);
  const nodes = [...strict, output?.format?.schema].flatMap(nodesOf);
  const unions = nodes.filter((node) => node.anyOf ?? Array.isArray(node.type));
  must(
    strict.length <= 20 && nodes.flatMap(optionalFields).length <= 24 && unions.length <= 16,
    "The strict schemas are too complex.",
  );
}

function textOf(content: readonly Block[]): string {
  const pieces = content.flatMap((one) => {
    if (one.type === "image" && "data" in one.source) checkImage(one.source.data, true);
    return one.type === "text" ? one.text : one.type === "image" || one.type === "document" ? `[${one.type}]` : [];
  });
  return pieces.join("\n");
}

/** Thinking is bound to the model, the tools, the system prompt and every message before it. */
const prefixOf = ({ model, tools, system, messages }: Request, count: number) =>
  sign(model, tools, system, messages.slice(0, count));

function readMessages(parsed: Request): { conversation: Said[]; searching: string[] } {
  const pairing = new Pairing();
  const searching = new Set<string>();
  const conversation: Said[] = [];
  for (const [index, { role, content }] of parsed.messages.entries()) {
    if (role === "assistant") pairing.settled();
    must(!content.at(-1)?.type.endsWith("thinking"), "A message cannot end in a `thinking` block.");
    const calls: Said["calls"][number][] = [];
    for (const one of content) {
      if (one.type === "tool_result") {
        pairing.result(one.tool_use_id);
        conversation.push({
          role: "tool",
          text: typeof one.content === "string" ? one.content : textOf(one.content ?? []),
          calls: [],
        });
      } else if (role === "user") {
        pairing.settled();
        must(searching.size === 0, "A server_tool_use block was found without its result.");
      } else if (one.type === "thinking") {
        must(
          one.signature === sign(prefixOf(parsed, index), one.thinking),
          `messages.${index}: Invalid \`signature\` in \`thinking\` block`,
        );
      } else if ("id" in one && one.type === "tool_use") {
        pairing.call(one.id);
        calls.push({ id: one.id, name: one.name, input: one.input });
      } else if ("id" in one) searching.add(one.id);
      else if ("tool_use_id" in one) must(searching.delete(one.tool_use_id), "A result has no server_tool_use block.");
    }
    if (content.some((one) => one.type !== "tool_result")) conversation.push({ role, text: textOf(content), calls });
  }
  pairing.settled();
  must(
    parsed.messages.at(-1)?.role === "user" || searching.size > 0,
    "This model does not support assistant message prefill.",
  );
  return { conversation, searching: [...searching] };
}

const renderer =
  (parsed: Request, searching: readonly string[]): Accepted["render"] =>
  ({ reasoning, deltas, text, calls, ending, usage, search }) => {
    const { inputTokens = 0, cachedInputTokens: read = 0, cacheWriteTokens: written = 0, outputTokens = 0 } = usage;
    const input = {
      input_tokens: inputTokens - read - written,
      cache_read_input_tokens: read,
      cache_creation_input_tokens: written,
    };
    const message = {
      id: wireId("msg_"),
      type: "message",
      role: "assistant",
      model: parsed.model,
      content: [],
      usage: { ...input, output_tokens: 1 },
    };
    const events: WireEvent[] = [{ data: { type: "message_start", message } }];
    let index = 0;
    const add = (content_block: object, shown: readonly object[] = [], closing: readonly object[] = []) => {
      const grow = (counted: boolean) => (delta: object) => ({
        data: { type: "content_block_delta", index, delta },
        delta: counted,
      });
      events.push({ data: { type: "content_block_start", index, content_block } });
      for (const event of [...shown.map(grow(true)), ...closing.map(grow(false))]) events.push(event);
      events.push({ data: { type: "content_block_stop", index: index++ } });
    };
    const json = (source: string) =>
      fragments(source).map((partial_json) => ({ type: "input_json_delta", partial_json }));
    const found = (tool_use_id: string) => {
      const content = search
        ? [{ type: "web_search_result", url: search.url, title: search.title, encrypted_content: sign(search.url) }]
        : [];
      add({ type: "web_search_tool_result", tool_use_id, content });
    };
    const startSearch = (query: string) => {
      const id = wireId("srvtoolu_");
      add({ type: "server_tool_use", id, name: "web_search", input: {} }, [], json(JSON.stringify({ query })));
      return id;
    };

    searching.forEach(found);
    if (reasoning !== undefined) {
      const signature = sign(prefixOf(parsed, parsed.messages.length), reasoning);
      add(
        { type: "thinking", thinking: "", signature: "" },
        [{ type: "thinking_delta", thinking: reasoning }],
        [{ type: "signature_delta", signature }],
      );
    }
    const cited = search && ending !== "paused" ? search : undefined;
    if (cited) found(startSearch(cited.query));
    const citation = cited && {
      type: "web_search_result_location",
      url: cited.url,
      title: cited.title,
      cited_text: cited.query,
      encrypted_index: sign(cited.url),
    };
    if (text)
      add(
        { type: "text", text: "" },
        deltas.map((piece) => ({ type: "text_delta", text: piece })),
        citation && [{ type: "citations_delta", citation }],
      );
    if (ending === "paused") startSearch(search?.query ?? "more");
    for (const { name, id = wireId("toolu_"), arguments: source } of calls)
      add({ type: "tool_use", id, name, input: {} }, json(source));

    const reasons = {
      complete: calls.length > 0 ? "tool_use" : "end_turn",
      length: "max_tokens",
      refusal: "refusal",
      paused: "pause_turn",
    };
    const final = {
      ...input,
      output_tokens: outputTokens,
      output_tokens_details: { thinking_tokens: usage.reasoningTokens ?? 0 },
    };
    return [
      ...events,
      { data: { type: "message_delta", delta: { stop_reason: reasons[ending] }, usage: final } },
      { data: { type: "message_stop" } },
    ];
  };

/** Anthropic's Messages API. */
export const messages: Speaker = {
  accept(body) {
    const parsed = shaped(request, body);
    checkSettings(parsed, body);
    const { conversation, searching } = readMessages(parsed);
    const system = (parsed.system ?? []).map((one) => textOf([one])).join("\n\n");
    return {
      system,
      conversation,
      tools: (parsed.tools ?? []).map((tool) => tool.name),
      render: renderer(parsed, searching),
    };
  },
  errorBody: (error) => ({ type: "error", error }),
  overloaded: { type: "overloaded_error", message: "Overloaded" },
  ping: 'event: ping\ndata: {"type":"ping"}\n\n',
};
