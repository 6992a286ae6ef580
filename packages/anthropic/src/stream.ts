import { type Citation, type Json, ModelError, type ModelResponse, type ModelUsage, type Part } from "@harness/core";
import { classifyError, type Decoder, type DecoderContext, toCallPart } from "@harness/provider-kit";

// Unknown blocks and fields are kept for replay, so these say only what is read.
type Source = { url?: string | null; title?: string | null; document_title?: string | null; cited_text?: string };

type Block = {
  type: string;
  id?: string;
  name?: string;
  input?: Json;
  text?: string;
  thinking?: string;
  signature?: string;
  content?: Json;
  citations?: Source[] | null;
  caller?: { type?: string };
};

interface Tokens {
  input_tokens?: number | null;
  cache_creation_input_tokens?: number | null;
  cache_read_input_tokens?: number | null;
  output_tokens?: number | null;
}

interface Usage extends Tokens {
  cache_creation?: { ephemeral_1h_input_tokens?: number } | null;
  output_tokens_details?: { thinking_tokens?: number } | null;
  server_tool_use?: { web_search_requests?: number } | null;
  iterations?: (Tokens & { type?: string })[] | null;
}

interface Delta {
  type?: string;
  text?: string;
  thinking?: string;
  signature?: string;
  partial_json?: string;
  content?: Json;
  citation?: Source;
  stop_reason?: string | null;
  stop_details?: { explanation?: string | null; category?: string | null } | null;
}

interface StreamEvent {
  type?: string;
  index?: number;
  message?: { usage?: Usage };
  content_block?: Block;
  delta?: Delta;
  usage?: Usage;
  error?: unknown;
}

/** A content block. `json` is its input as it arrived. */
interface Entry {
  readonly block: Block;
  json: string;
}

function toUsage(usage: Usage): ModelUsage {
  let [fresh, cachedInputTokens, cacheWriteTokens, outputTokens] = [0, 0, 0, 0];
  // The top-level numbers leave out a pass of server-side compaction.
  for (const pass of [usage, ...(usage.iterations?.filter(({ type }) => type === "compaction") ?? [])]) {
    fresh += pass.input_tokens ?? 0;
    cachedInputTokens += pass.cache_read_input_tokens ?? 0;
    cacheWriteTokens += pass.cache_creation_input_tokens ?? 0;
    outputTokens += pass.output_tokens ?? 0;
  }
  const units: Record<string, number> = {};
  const [longWrites, searches] = [
    usage.cache_creation?.ephemeral_1h_input_tokens,
    usage.server_tool_use?.web_search_requests,
  ];
  if (longWrites) units.cache_write_1h_tokens = longWrites;
  if (searches) units.web_searches = searches;
  const inputTokens = fresh + cachedInputTokens + cacheWriteTokens;
  const reasoningTokens = usage.output_tokens_details?.thinking_tokens;
  return { inputTokens, cachedInputTokens, cacheWriteTokens, outputTokens, reasoningTokens, units };
}

function toCitation({ url, title, document_title, cited_text: quote }: Source): Citation {
  const name = title ?? document_title;
  return { ...(url && { url }), ...(name && { title: name }), ...(quote && { quote }) };
}

function toPart(
  { block, json }: Entry,
  index: number,
  { origin: provider, nameOf }: DecoderContext,
  prefix: string,
): Part {
  const origin = (data: Json) => ({ origin: { provider, data } });
  if (block.type === "text") {
    const { text = "", citations } = block;
    return {
      type: "text",
      text,
      ...(citations?.length && { citations: citations.map(toCitation), ...origin({ citations }) }),
    };
  }
  if (block.type === "thinking" || block.type === "redacted_thinking") {
    const signed = block.type === "redacted_thinking" || block.signature;
    return { type: "reasoning", text: block.thinking ?? "", ...(signed && origin({ block, prefix })) };
  }
  const call = toCallPart(
    { id: String(index), name: nameOf(block.name ?? "") },
    json || JSON.stringify(block.input ?? {}),
  );
  if (block.type !== "tool_use") return { type: "native", ...origin(json ? { ...block, input: call.input } : block) };
  return { ...call, ...origin({ id: block.id, caller: block.caller?.type === "direct" ? undefined : block.caller }) };
}

function endingOf(reason: string | null | undefined): ModelResponse["ending"] {
  switch (reason) {
    case "max_tokens":
      return "length";
    case "refusal":
      return "refusal";
    case "pause_turn":
    case "compaction":
      return "paused";
    case "model_context_window_exceeded":
      throw new ModelError("overflow", "The response was cut off because the context window is full.");
    case "schema_enforcement_failed":
      throw new ModelError("permanent", "It did not follow the required schema.", { reason: "invalid_generation" });
    case "server_timeout":
      throw new ModelError("transient", "The provider timed out while it wrote the response.");
    default:
      return "complete";
  }
}

/** Reads one response of the Messages API. `prefix` stands for the prompt that its thinking is bound to. */
export function messagesDecoder(context: DecoderContext, prefix: string): Decoder {
  const { emit, nameOf } = context;
  const entries = new Map<number, Entry>();
  const reported: Record<string, unknown> = {};
  let usage: ModelUsage = {};
  let stop: Delta = {};
  let response: ModelResponse | undefined;

  function count(update: Usage | undefined): void {
    if (!update) return;
    // Every report is cumulative, and a field in it may be null.
    for (const [field, value] of Object.entries(update)) if (value !== null) reported[field] = value;
    emit({ type: "usage", usage: (usage = toUsage(reported)) });
  }

  function grow(entry: Entry, index: number, delta: Delta): void {
    const { block } = entry;
    if (delta.text !== undefined) {
      block.text = (block.text ?? "") + delta.text;
      emit({ type: "text_delta", text: delta.text });
    } else if (delta.partial_json !== undefined) {
      entry.json += delta.partial_json;
      if (block.type === "tool_use")
        emit({
          type: "arguments_delta",
          callId: String(index),
          tool: nameOf(block.name ?? ""),
          text: delta.partial_json,
        });
    } else if (delta.thinking !== undefined) {
      block.thinking = (block.thinking ?? "") + delta.thinking;
      emit({ type: "reasoning_delta", text: delta.thinking });
    } else if (delta.signature !== undefined) block.signature = (block.signature ?? "") + delta.signature;
    else if (delta.citation) (block.citations ??= []).push(delta.citation);
    else if (delta.type === "compaction_delta") Object.assign(block, delta, { type: block.type });
  }

  return {
    event(data, name) {
      const event: StreamEvent = JSON.parse(data);
      const { type = name, index = 0, delta, content_block: block } = event;
      if (type === "content_block_delta") {
        const entry = entries.get(index);
        if (!entry) throw new ModelError("transient", "The stream continues a block that it never started.");
        if (delta) grow(entry, index, delta);
      } else if (type === "content_block_start" && block) {
        entries.set(index, { block, json: "" });
        if (block.type === "text" && block.text) emit({ type: "text_delta", text: block.text });
      } else if (type === "message_start") count(event.message?.usage);
      else if (type === "message_delta") {
        count(event.usage);
        if (delta?.stop_reason) stop = delta;
      } else if (type === "message_stop") {
        response = {
          ending: endingOf(stop.stop_reason),
          parts: [...entries].map(([index, entry]) => toPart(entry, index, context, prefix)),
          usage,
          detail: stop.stop_details?.explanation ?? stop.stop_details?.category ?? undefined,
        };
        return "last";
      } else if (type === "ping") return "keepalive";
      else if (type === "error" || event.error) throw classifyError({ body: event });
      return undefined;
    },
    finish: () => response,
  };
}
