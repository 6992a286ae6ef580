import { type Json, ModelError, type ModelResponse, type ModelUsage, type Part, usageAmount } from "@harness/core";
import { classifyError, type Decoder, type DecoderContext, toCallPart } from "@harness/provider-kit";
import { citationsOf } from "./citations.ts";
import { type Content, type Entry, type Item, Output } from "./responses-items.ts";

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
  arguments?: string;
  item?: Item;
  response?: Final;
  error?: unknown;
}

/** A call's arguments. Until it is done, what it was announced with may be only their start. */
function argumentsOf({ item: { arguments: given }, done, streamed }: Entry): string {
  const stated = typeof given === "string" ? given : given == null ? "" : JSON.stringify(given);
  return done ? stated || streamed : streamed || stated;
}

const holdsImage = ({ item, done }: Entry) =>
  done && item.type === "image_generation_call" && !!item.result && !/^(failed|incomplete)$/.test(item.status ?? "");

function toParts(entry: Entry, { origin: provider, nameOf }: DecoderContext): Part[] {
  const { key, item, done, streamed } = entry;
  const origin = (data: Json) => ({ origin: { provider, data } });
  if (item.type === "message") {
    const { phase, content } = item;
    const marks = phase === "commentary" ? { commentary: true as const } : phase ? origin({ phase }) : {};
    const pieces: Content[] = done && content?.length ? content : [{ text: streamed }];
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
    const call = { id: key, name: nameOf(item.name ?? ""), ...origin({ call_id, namespace, caller }) };
    const json = argumentsOf(entry);
    return [toCallPart(call, json, item.status === "incomplete" || (!done && !json))];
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
    inputTokens: usageAmount(usage.input_tokens),
    cachedInputTokens: usageAmount(usage.input_tokens_details?.cached_tokens),
    cacheWriteTokens: usageAmount(usage.input_tokens_details?.cache_write_tokens),
    outputTokens: usageAmount(usage.output_tokens),
    reasoningTokens: usageAmount(usage.output_tokens_details?.reasoning_tokens),
    cost: usageAmount(usage.cost),
    ...(searches > 0 && { units: { web_searches: searches } }),
  };
}

/** All three of the protocol's endings pass through here. */
function endingOf(type: string, final: Final, refused: boolean): ModelResponse["ending"] {
  if (type === "response.failed" || final.status === "failed" || final.status === "cancelled") {
    throw classifyError({ body: final.error ?? { type: "server_error", message: "The response failed." } });
  }
  if (type !== "response.incomplete" && final.status !== "incomplete") return refused ? "refusal" : "complete";
  const reason = final.incomplete_details?.reason ?? "max_output_tokens";
  if (reason === "content_filter") return "refusal";
  if (reason.startsWith("max_")) return "length";
  throw new ModelError("permanent", `The provider left the response incomplete: ${reason}.`);
}

/** Reads one response of the Responses API. */
export function responsesDecoder(context: DecoderContext): Decoder {
  const { emit, nameOf } = context;
  const output = new Output();
  let response: ModelResponse | undefined;

  const showArguments = ({ key, item }: Entry, text: string) =>
    emit({ type: "arguments_delta", callId: key, tool: nameOf(item.name ?? ""), text });

  /** A finished image is kept, and the next request goes on from it. No call of a cut response may run. */
  function salvage(): ModelResponse | undefined {
    const kept = output.inOrder.filter(({ done, item }) =>
      done ? item.type !== "function_call" : item.type === "message",
    );
    if (!kept.some(holdsImage)) return undefined;
    return { parts: kept.flatMap((entry) => toParts(entry, context)), usage: {}, ending: "paused" };
  }

  function end(type: string, final: Final): "last" {
    output.complete(final.output ?? []);
    const ordered = output.inOrder;
    const items = ordered.map(({ item }) => item);
    const usage = usageOf(final, items);
    if (final.usage) emit({ type: "usage", usage });
    const refusal = items
      .flatMap((item) => (item.type === "message" ? (item.content ?? []) : []))
      .find((piece) => piece.type === "refusal");
    const ending = endingOf(type, final, refusal !== undefined);
    // An unfinished reasoning or hosted item cannot be sent again.
    const whole = ordered.filter(({ done, item }) => done || item.type === "message" || item.type === "function_call");
    const detail = refusal?.refusal ?? final.incomplete_details?.reason;
    response = { parts: whole.flatMap((entry) => toParts(entry, context)), usage, ending, detail };
    return "last";
  }

  return {
    event(data, name) {
      if (data === "[DONE]") return "last";
      const event: StreamEvent = JSON.parse(data);
      const { type = name, output_index: index, delta = "" } = event;
      switch (type) {
        case "response.output_text.delta":
        case "response.refusal.delta": {
          const entry = output.growing("message", index);
          entry.streamed += delta;
          emit({ type: "text_delta", text: delta, commentary: entry.item.phase === "commentary" || undefined });
          break;
        }
        case "response.function_call_arguments.delta": {
          const entry = output.growing("function_call", index);
          entry.streamed += delta;
          showArguments(entry, delta);
          break;
        }
        case "response.function_call_arguments.done": {
          const entry = output.growing("function_call", index);
          if (!entry.streamed && event.arguments) showArguments(entry, (entry.streamed = event.arguments));
          break;
        }
        case "response.reasoning_summary_text.delta":
        case "response.reasoning_text.delta": {
          const entry = output.growing("reasoning", index);
          const text = (event.summary_index ?? 0) > entry.summary ? `\n\n${delta}` : delta;
          entry.summary = event.summary_index ?? 0;
          entry.streamed += text;
          emit({ type: "reasoning_delta", text });
          break;
        }
        case "response.output_item.added":
        case "response.output_item.done": {
          if (!event.item) break;
          const entry = output.put(event.item, index, type === "response.output_item.done");
          // Some servers send a call's arguments only when it is done.
          if (entry.done && !entry.streamed && entry.item.type === "function_call")
            showArguments(entry, (entry.streamed = argumentsOf(entry)));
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
