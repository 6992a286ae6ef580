import { type Json, ModelError, type ModelResponse, type ModelUsage, type Part } from "@harness/core";
import { classifyError, type Decoder, type DecoderContext, toCallPart } from "@harness/provider-kit";
import { type Annotation, citationsOf } from "./citations.ts";

// Compatible servers leave out fields that the SDK's types require, so these say only what is read.
type Content = { type?: string; text?: string; refusal?: string; annotations?: Annotation[] | null };

type Item = {
  type: string;
  id?: string;
  status?: string;
  content?: Content[] | null;
  summary?: Content[] | null;
  phase?: string | null;
  call_id?: string;
  name?: string;
  arguments?: string;
  namespace?: string;
  caller?: Json;
  result?: string | null;
  output_format?: string | null;
};

interface Final {
  status?: string;
  output?: Item[] | null;
  error?: unknown;
  incomplete_details?: { reason?: string } | null;
  usage?: {
    input_tokens?: number;
    output_tokens?: number;
    input_tokens_details?: { cached_tokens?: number; cache_write_tokens?: number } | null;
    output_tokens_details?: { reasoning_tokens?: number } | null;
    cost?: number | null;
  } | null;
}

interface StreamEvent {
  type?: string;
  output_index?: number;
  summary_index?: number;
  delta?: string;
  item?: Item;
  response?: Final;
  error?: unknown;
}

/** An output item. `streamed` is its text, reasoning or arguments as they arrived. */
interface Entry {
  item: Item;
  done: boolean;
  streamed: string;
  summary: number;
}

const holdsImage = ({ item, done }: Entry) =>
  done && item.type === "image_generation_call" && !!item.result && !/^(failed|incomplete)$/.test(item.status ?? "");

function toParts(entry: Entry, index: number, { origin: provider, nameOf }: DecoderContext): Part[] {
  const { item, streamed } = entry;
  const origin = (data: Json) => ({ origin: { provider, data } });
  if (item.type === "message") {
    const { phase, content } = item;
    const marks = phase === "commentary" ? { commentary: true as const } : phase ? origin({ phase }) : {};
    const pieces: Content[] = content?.length ? content : [{ text: streamed }];
    return pieces.map((piece) => ({
      type: "text",
      text: piece.text ?? piece.refusal ?? "",
      ...citationsOf(piece.annotations),
      ...marks,
    }));
  }
  if (item.type === "reasoning") {
    const { status: _, ...kept } = item;
    const text = (item.summary?.length ? item.summary : (item.content ?? [])).map((piece) => piece.text).join("\n\n");
    return [{ type: "reasoning", text: text || streamed, ...origin(kept) }];
  }
  if (item.type === "function_call") {
    const { call_id, namespace, caller } = item;
    const call = { id: String(index), name: nameOf(item.name ?? ""), ...origin({ call_id, namespace, caller }) };
    return [toCallPart(call, item.arguments || streamed)];
  }
  if (item.type !== "image_generation_call") return [{ type: "native", ...origin(item) }];
  const { result: data, ...metadata } = item;
  const format = item.output_format === "svg" ? "svg+xml" : (item.output_format ?? "png");
  const image: Part[] = data && holdsImage(entry) ? [{ type: "file", mediaType: `image/${format}`, data }] : [];
  return [{ type: "native", ...origin(metadata) }, ...image];
}

function usageOf({ usage }: Final, items: readonly Item[]): ModelUsage {
  if (!usage) return {};
  const searches = items.filter((item) => item.type === "web_search_call").length;
  return {
    inputTokens: usage.input_tokens,
    cachedInputTokens: usage.input_tokens_details?.cached_tokens,
    cacheWriteTokens: usage.input_tokens_details?.cache_write_tokens,
    outputTokens: usage.output_tokens,
    reasoningTokens: usage.output_tokens_details?.reasoning_tokens,
    cost: usage.cost ?? undefined,
    ...(searches > 0 && { units: { web_searches: searches } }),
  };
}

/** All three of the protocol's endings pass through here. */
function endingOf(type: string, final: Final, refused: boolean): ModelResponse["ending"] {
  if (type === "response.failed" || final.status === "failed") {
    throw classifyError({ body: final.error ?? { type: "server_error", message: "The response failed." } });
  }
  if (type !== "response.incomplete" && final.status !== "incomplete") return refused ? "refusal" : "complete";
  const reason = final.incomplete_details?.reason ?? "max_output_tokens";
  if (reason === "content_filter") return "refusal";
  if (reason.startsWith("max_")) return "length";
  throw new ModelError("permanent", `The provider left the response incomplete: ${reason}.`);
}

/** Reads one response of the Responses API. Items go by their index, since servers change ids and finish out of order. */
export function responsesDecoder(context: DecoderContext): Decoder {
  const { emit, nameOf } = context;
  const entries = new Map<number, Entry>();
  let response: ModelResponse | undefined;

  const entryAt = (index: number, type: string): Entry => {
    let entry = entries.get(index);
    if (!entry) entries.set(index, (entry = { item: { type }, done: false, streamed: "", summary: 0 }));
    return entry;
  };
  const showArguments = (index: number, { item }: Entry, text: string) =>
    emit({ type: "arguments_delta", callId: String(index), tool: nameOf(item.name ?? ""), text });

  const inOrder = () => [...entries].sort(([a], [b]) => a - b);

  /** A finished image is kept, and the next request goes on from it. No call of a cut response may run. */
  function salvage(): ModelResponse | undefined {
    const kept = inOrder().filter(([, { done, item }]) =>
      done ? item.type !== "function_call" : item.type === "message",
    );
    if (!kept.some(([, entry]) => holdsImage(entry))) return undefined;
    return { parts: kept.flatMap(([index, entry]) => toParts(entry, index, context)), usage: {}, ending: "paused" };
  }

  function end(type: string, final: Final): "last" {
    for (const [index, item] of (final.output ?? []).entries()) {
      const entry = entryAt(index, item.type);
      if (!entry.done && entry.item.type === item.type) Object.assign(entry, { item, done: true });
    }
    const ordered = inOrder();
    const items = ordered.map(([, { item }]) => item);
    const usage = usageOf(final, items);
    if (final.usage) emit({ type: "usage", usage });
    const refusal = items
      .flatMap((item) => (item.type === "message" ? (item.content ?? []) : []))
      .find((piece) => piece.type === "refusal");
    const ending = endingOf(type, final, refusal !== undefined);
    // An unfinished reasoning or hosted item cannot be sent again.
    const whole = ordered.filter(
      ([, { done, item }]) => done || item.type === "message" || item.type === "function_call",
    );
    const detail = refusal?.refusal ?? final.incomplete_details?.reason;
    response = { parts: whole.flatMap(([index, entry]) => toParts(entry, index, context)), usage, ending, detail };
    return "last";
  }

  return {
    event(data, name) {
      if (data === "[DONE]") return "last";
      const event: StreamEvent = JSON.parse(data);
      const { type = name, output_index: index = 0, delta = "" } = event;
      switch (type) {
        case "response.output_text.delta":
        case "response.refusal.delta": {
          const entry = entryAt(index, "message");
          entry.streamed += delta;
          emit({ type: "text_delta", text: delta, commentary: entry.item.phase === "commentary" || undefined });
          break;
        }
        case "response.function_call_arguments.delta": {
          const entry = entryAt(index, "function_call");
          entry.streamed += delta;
          showArguments(index, entry, delta);
          break;
        }
        case "response.reasoning_summary_text.delta":
        case "response.reasoning_text.delta": {
          const entry = entryAt(index, "reasoning");
          const text = (event.summary_index ?? 0) > entry.summary ? `\n\n${delta}` : delta;
          entry.summary = event.summary_index ?? 0;
          entry.streamed += text;
          emit({ type: "reasoning_delta", text });
          break;
        }
        case "response.output_item.added":
        case "response.output_item.done": {
          if (!event.item) break;
          const entry = Object.assign(entryAt(index, event.item.type), {
            item: event.item,
            done: type.endsWith("done"),
          });
          // Some servers send a call's arguments only when it is done.
          if (entry.done && !entry.streamed && entry.item.type === "function_call")
            showArguments(index, entry, entry.item.arguments ?? "");
          break;
        }
        case "response.completed":
        case "response.incomplete":
        case "response.failed":
          return end(type, event.response ?? {});
        case "keepalive":
        case "ping":
          return "keepalive";
        default:
          if (type === "error" || event.error) throw classifyError({ body: event });
      }
      return undefined;
    },
    finish: () => response,
    salvage,
  };
}
