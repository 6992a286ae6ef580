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
const content = z.union([
  text,
  z.array(
    z.discriminatedUnion("type", [
      z.object({ type: z.enum(["input_text", "output_text"]), text }),
      z.object({ type: z.literal("input_image"), image_url: z.string() }),
      z.object({ type: z.literal("input_audio"), audio_url: z.string().startsWith("data:") }),
      z
        .object({
          type: z.literal("input_file"),
          filename: z.string().optional(),
          file_data: z
            .string()
            .regex(/^data:(?!audio)/)
            .optional(),
        })
        .refine((file) => !file.file_data || file.filename, "file_data needs a filename"),
    ]),
  ),
]);
const id = z.string().optional();
const callId = z.string().min(1).max(64);
const item = z.preprocess(
  (value) => ({ type: "message", ...Object(value) }),
  z.discriminatedUnion("type", [
    z.object({ type: z.literal("message"), id, role: z.enum(["user", "assistant", "system", "developer"]), content }),
    z.object({
      type: z.literal("reasoning"),
      id,
      summary: z.array(z.unknown()),
      encrypted_content: z.string().nullish(),
    }),
    z.object({ type: z.literal("function_call"), id, call_id: callId, name: toolName, arguments: text }),
    z.object({ type: z.literal("function_call_output"), id, call_id: callId, output: content }),
    z.object({ type: z.enum(["web_search_call", "item_reference", "image_generation_call", "compaction"]), id }),
  ]),
);
const any = z.unknown().optional();
const request = z.strictObject({
  model: z.string(),
  stream: z.literal(true),
  input: z.array(item).min(1),
  instructions: text.optional(),
  store: z.boolean().optional(),
  tools: z
    .array(z.object({ type: z.string(), name: toolName.optional(), parameters: any, strict: z.boolean().optional() }))
    .optional(),
  text: z
    .object({ format: z.object({ name: toolName, schema: any, strict: z.boolean().optional() }).optional() })
    .optional(),
  reasoning: z
    .object({ effort: z.enum(["none", "minimal", "low", "medium", "high", "xhigh", "max"]).optional() })
    .optional(),
  temperature: any,
  top_p: any,
  include: any,
  max_output_tokens: any,
  max_tool_calls: any,
  metadata: any,
  parallel_tool_calls: any,
  prompt_cache_key: z.string().max(64).optional(),
  prompt_cache_options: any,
  safety_identifier: any,
  service_tier: any,
  tool_choice: any,
});

function textOf(given: z.infer<typeof content>): string {
  if (typeof given === "string") return given;
  for (const part of given) if (part.type === "input_image") checkImageUrl(part.image_url);
  return given.map((part) => ("text" in part ? part.text : `[${part.type}]`)).join("\n");
}

function readItems({ input, store }: z.infer<typeof request>): Said[] {
  const pairing = new Pairing();
  const conversation: Said[] = [];
  for (const [index, entry] of input.entries()) {
    const lost = `Item with id '${entry.id}' not found. Items are not persisted when \`store\` is set to false.`;
    must(entry.type !== "item_reference" || store !== false, lost);
    // An id that came after reasoning says so, as the real ones do to their server.
    if (entry.id?.includes("_after_")) {
      const earlier = input.slice(0, index).some((other) => other.id === entry.id?.split("_after_")[1]);
      must(earlier, `Item '${entry.id}' was provided without its required 'reasoning' item.`);
    }
    if (entry.type === "reasoning") {
      must(entry.encrypted_content ?? (!entry.id || store !== false), lost);
      must(
        !entry.encrypted_content || entry.encrypted_content === sign(entry.id),
        "The encrypted content could not be verified.",
      );
      const next = input[index + 1];
      const followed =
        next && next.type !== "function_call_output" && !(next.type === "message" && next.role !== "assistant");
      must(followed, `Item '${entry.id}' of type 'reasoning' was provided without its required following item.`);
    } else if (entry.type === "function_call") {
      pairing.call(entry.call_id);
      const call = { id: entry.call_id, name: entry.name, input: replayedArguments(entry.arguments) };
      const last = conversation.at(-1)?.role === "assistant" ? conversation.pop() : undefined;
      conversation.push({ role: "assistant", text: last?.text ?? "", calls: [...(last?.calls ?? []), call] });
    } else if (entry.type === "function_call_output") {
      pairing.result(entry.call_id);
      conversation.push({ role: "tool", text: textOf(entry.output), calls: [] });
    } else if (entry.type === "message") {
      pairing.settled();
      const { role } = entry;
      if (role === "user" || role === "assistant") conversation.push({ role, text: textOf(entry.content), calls: [] });
    }
  }
  pairing.settled();
  return conversation;
}

const render: Accepted["render"] = ({ reasoning, deltas, text, calls, ending, usage, search }) => {
  const events: WireEvent[] = [
    {
      data: {
        type: "response.created",
        response: { id: wireId("resp_"), created_at: 1, model: "loopback", status: "in_progress" },
      },
    },
  ];
  const output: object[] = [];
  const reasoningId = wireId("rs_");
  const idFor = (prefix: string) => wireId(prefix) + (reasoning ? `_after_${reasoningId}` : "");
  const add = (
    done: { id: string; [field: string]: unknown },
    blank: object,
    kind = "",
    pieces: readonly string[] = [],
  ) => {
    const output_index = output.push(done) - 1;
    events.push({ data: { type: "response.output_item.added", output_index, item: { ...done, ...blank } } });
    for (const delta of pieces) {
      events.push({
        data: {
          type: `response.${kind}.delta`,
          output_index,
          item_id: done.id,
          summary_index: 0,
          content_index: 0,
          delta,
        },
        delta: true,
      });
    }
    events.push({ data: { type: "response.output_item.done", output_index, item: done } });
  };

  if (reasoning) {
    const summary = [{ type: "summary_text", text: reasoning }];
    add(
      { type: "reasoning", id: reasoningId, summary, encrypted_content: sign(reasoningId) },
      { summary: [], encrypted_content: null },
      "reasoning_summary_text",
      [reasoning],
    );
  }
  if (search)
    add(
      {
        type: "web_search_call",
        id: idFor("ws_"),
        status: "completed",
        action: { type: "search", query: search.query },
      },
      {},
    );
  if (text || ending === "refusal") {
    const annotations = search
      ? [{ type: "url_citation", url: search.url, title: search.title, start_index: 0, end_index: text.length }]
      : [];
    const piece =
      ending === "refusal" ? { type: "refusal", refusal: text } : { type: "output_text", text, annotations };
    add(
      { type: "message", id: idFor("msg_"), role: "assistant", status: "completed", content: [piece] },
      { content: [] },
      piece.type,
      deltas,
    );
  }
  for (const { name, id = wireId("call_"), arguments: json } of calls) {
    add(
      { type: "function_call", id: idFor("fc_"), call_id: id, name, arguments: json, status: "completed" },
      { arguments: "" },
      "function_call_arguments",
      fragments(json),
    );
  }
  const status = ending === "length" ? "incomplete" : "completed";
  const response = {
    status,
    output,
    incomplete_details: ending === "length" ? { reason: "max_output_tokens" } : null,
    usage: {
      input_tokens: usage.inputTokens ?? 0,
      output_tokens: usage.outputTokens ?? 0,
      input_tokens_details: {
        cached_tokens: usage.cachedInputTokens ?? 0,
        cache_write_tokens: usage.cacheWriteTokens ?? 0,
      },
      output_tokens_details: { reasoning_tokens: usage.reasoningTokens ?? 0 },
    },
  };
  return [...events, { data: { type: `response.${status}`, response } }];
};

/** OpenAI's Responses API. */
export const responses: Speaker = {
  accept(body) {
    const parsed = shaped(request, body);
    const { tools = [], reasoning, temperature, top_p } = parsed;
    const reasons = reasoning?.effort !== undefined && reasoning.effort !== "none";
    must(!reasons || (temperature ?? top_p) === undefined, "temperature and top_p are not supported with reasoning.");
    // Left out, `strict` is on.
    for (const tool of tools) if (tool.type === "function") checkOpenAISchema(tool.parameters, tool.strict ?? true);
    const format = parsed.text?.format;
    if (format) checkOpenAISchema(format.schema, format.strict);
    const isSystem = (role: string) => role === "system" || role === "developer";
    const system = parsed.input.flatMap((entry) =>
      entry.type === "message" && isSystem(entry.role) ? textOf(entry.content) : [],
    );
    return {
      system: [parsed.instructions ?? [], system].flat().join("\n\n"),
      conversation: readItems(parsed),
      tools: tools.map((tool) => tool.name ?? tool.type),
      render,
    };
  },
  errorBody: (error) => ({ type: "error", sequence_number: 0, error }),
  overloaded: { type: "server_error", code: "server_error", message: "The server is overloaded." },
  ping: 'event: keepalive\ndata: {"type":"keepalive"}\n\n',
};
