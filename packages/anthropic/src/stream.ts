import {
  type Citation,
  type Json,
  ModelError,
  type ModelResponse,
  type ModelUsage,
  type Part,
  usageAmount,
} from "@harness/core";
import { classifyError, type Decoder, type DecoderContext, malformed, toCallPart } from "@harness/provider-kit";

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
  message?: Delta & { usage?: Usage; content?: Block[] | null };
  incomplete?: boolean;
  content_block?: Block;
  delta?: Delta;
  usage?: Usage;
  error?: unknown;
}

/** A content block. `json` is its input as it arrived. */
interface Entry {
  readonly key: string;
  readonly block: Block;
  json: string;
  /** The response stopped, or another model took over, before the block was whole. */
  incomplete: boolean;
}

function toUsage(usage: Usage): ModelUsage {
  let [fresh, cachedInputTokens, cacheWriteTokens, outputTokens] = [0, 0, 0, 0];
  // The top-level numbers leave out a pass of server-side compaction.
  for (const pass of [usage, ...(usage.iterations?.filter(({ type }) => type === "compaction") ?? [])]) {
    fresh += usageAmount(pass.input_tokens) ?? 0;
    cachedInputTokens += usageAmount(pass.cache_read_input_tokens) ?? 0;
    cacheWriteTokens += usageAmount(pass.cache_creation_input_tokens) ?? 0;
    outputTokens += usageAmount(pass.output_tokens) ?? 0;
  }
  const units: Record<string, number> = {};
  const longWrites = usageAmount(usage.cache_creation?.ephemeral_1h_input_tokens);
  const searches = usageAmount(usage.server_tool_use?.web_search_requests);
  if (longWrites) units.cache_write_1h_tokens = longWrites;
  if (searches) units.web_searches = searches;
  const inputTokens = fresh + cachedInputTokens + cacheWriteTokens;
  const reasoningTokens = usageAmount(usage.output_tokens_details?.thinking_tokens);
  return { inputTokens, cachedInputTokens, cacheWriteTokens, outputTokens, reasoningTokens, units };
}

function toCitation({ url, title, document_title, cited_text: quote }: Source): Citation {
  const fields = Object.entries({ url, title: title ?? document_title, quote });
  return Object.fromEntries(fields.filter(([, value]) => typeof value === "string" && value));
}

function toPart(
  { key, block, json, incomplete }: Entry,
  { origin: provider, nameOf }: DecoderContext,
  prefix: () => string,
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
    return { type: "reasoning", text: block.thinking ?? "", ...(signed && origin({ block, prefix: prefix() })) };
  }
  const call = toCallPart(
    { id: key, name: nameOf(block.name ?? "") },
    json || JSON.stringify(block.input ?? {}),
    incomplete,
  );
  if (block.type !== "tool_use") return { type: "native", ...origin(json ? { ...block, input: call.input } : block) };
  return { ...call, ...origin({ id: block.id, caller: block.caller?.type === "direct" ? undefined : block.caller }) };
}

/** Of a block that is incomplete, text has been shown, and a call must be refused. No other can be sent again. */
const isKept = ({ incomplete, block: { type } }: Entry) => !incomplete || type === "text" || type === "tool_use";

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
export function messagesDecoder(context: DecoderContext, prefix: () => string): Decoder {
  const { emit, nameOf } = context;
  const entries = new Set<Entry>();
  let started = 0;
  /** The latest block at each index. */
  const open = new Map<number, Entry>();
  const reported: Record<string, unknown> = {};
  let usage: ModelUsage = {};
  let stop: Delta | undefined;
  let response: ModelResponse | undefined;

  function count(update: Usage | undefined): void {
    if (!update) return;
    // Every report is cumulative, and a field in it may be null.
    for (const [field, value] of Object.entries(update)) if (value !== null) reported[field] = value;
    emit({ type: "usage", usage: (usage = toUsage(reported)) });
  }

  function start(index: number, block: Block): void {
    // Whatever takes the place of an incomplete block has its index. Some servers give every block the same one.
    const before = open.get(index);
    if (before?.incomplete) entries.delete(before);
    if (block.type === "tool_use" && block.id && before?.block.id === block.id) throw malformed();
    // The server hands over to another model after a refusal, and the calls of a refusal never run.
    if (block.type === "fallback") for (const one of entries) if (one.block.type === "tool_use") entries.delete(one);
    const entry = { key: String(started++), block, json: "", incomplete: false };
    entries.add(entry);
    open.set(index, entry);
    if (block.type === "text" && block.text) emit({ type: "text_delta", text: block.text });
  }

  function grow(entry: Entry, delta: Delta): void {
    const { block } = entry;
    if (delta.text != null) {
      block.text = (block.text ?? "") + delta.text;
      emit({ type: "text_delta", text: delta.text });
    } else if (delta.partial_json != null) {
      entry.json += delta.partial_json;
      if (block.type === "tool_use")
        emit({ type: "arguments_delta", callId: entry.key, tool: nameOf(block.name ?? ""), text: delta.partial_json });
    } else if (delta.thinking != null) {
      block.thinking = (block.thinking ?? "") + delta.thinking;
      emit({ type: "reasoning_delta", text: delta.thinking });
    } else if (delta.signature) block.signature = delta.signature;
    else if (delta.citation) (block.citations ??= []).push(delta.citation);
    else if (delta.type === "compaction_delta") Object.assign(block, delta, { type: block.type });
  }

  function begin({ message }: StreamEvent): void {
    // A gateway that starts over would leave blocks of its first try among those of its second.
    if (entries.size > 0) throw malformed();
    count(message?.usage);
    // A call that the server's own code makes may come whole, with no event of its own.
    message?.content?.forEach((block, index) => start(index, block));
    if (message?.stop_reason) stop = message;
  }

  function end(): "last" {
    if (!stop) throw new ModelError("transient", "The stream ended without saying why.");
    response = {
      ending: endingOf(stop.stop_reason),
      parts: [...entries].filter(isKept).map((entry) => toPart(entry, context, prefix)),
      usage,
      detail: stop.stop_details?.explanation ?? stop.stop_details?.category ?? undefined,
    };
    return "last";
  }

  return {
    event(data, name) {
      const event: StreamEvent = JSON.parse(data);
      const { type = name, index = 0, delta, content_block: block } = event;
      if (type === "content_block_delta") {
        const entry = open.get(index);
        if (!entry) throw new ModelError("transient", "The stream continues a block that it never started.");
        if (delta) grow(entry, delta);
      } else if (type === "content_block_start" && block) start(index, block);
      else if (type === "content_block_stop") {
        if (event.incomplete) Object.assign(open.get(index) ?? {}, { incomplete: true });
      } else if (type === "message_start") begin(event);
      else if (type === "message_delta") {
        count(event.usage);
        if (delta?.stop_reason || !stop) stop = delta;
      } else if (type === "message_stop") return end();
      else if (type === "ping") return "keepalive";
      else if (type === "error" || event.error) throw classifyError({ body: event });
      return undefined;
    },
    finish: () => response,
  };
}
