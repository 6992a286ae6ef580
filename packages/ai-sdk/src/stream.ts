import type { LanguageModelV4Source, LanguageModelV4StreamPart, SharedV4ProviderMetadata } from "@ai-sdk/provider";
import {
  type Citation,
  HarnessError,
  type Json,
  ModelError,
  type ModelResponse,
  type Part,
  toFilePart,
} from "@harness/core";
import { type Attempt, type DecoderContext, toCallPart } from "@harness/provider-kit";
import { toModelError } from "./errors.ts";
import { type Finish, usageOf } from "./usage.ts";

type Context = Omit<DecoderContext, "emit"> & { readonly prefix: () => string };

/** Text or reasoning while it grows. */
interface Growing {
  readonly kind: "text" | "reasoning";
  text: string;
  metadata?: SharedV4ProviderMetadata;
  citations: Citation[];
}

const plain = (value: object): Json => JSON.parse(JSON.stringify(value));

const commentaryOf = ({ metadata = {} }: Growing) =>
  Object.values(metadata).some((one) => one.phase === "commentary") && ({ commentary: true } as const);

function endingOf({ finishReason: reason }: Finish): ModelResponse["ending"] {
  const { unified, raw } = typeof reason === "string" ? { unified: reason, raw: undefined } : reason;
  if (raw === "pause_turn") return "paused";
  if (raw === "model_context_window_exceeded") throw new ModelError("overflow", "The context window is full.");
  if (/^(schema_enforcement_failed|MALFORMED_FUNCTION_CALL)$/.test(raw ?? "")) {
    throw new ModelError("permanent", "It did not follow the required schema.", { reason: "invalid_generation" });
  }
  if (unified === "length") return "length";
  if (unified === "content-filter") return "refusal";
  // Providers also say "other" when their stream was cut, and then have no reason of their own to give.
  if (unified === "stop" || unified === "tool-calls" || (unified === "other" && raw)) return "complete";
  throw new ModelError("transient", "The stream ended before the response was complete.");
}

const toCitation = (source: LanguageModelV4Source): Citation => ({
  ...(source.sourceType === "url" && { url: source.url }),
  ...(source.title && { title: source.title }),
});

/** Throws for what would otherwise pass in silence: a tool that was not sent, or one that waits for an answer. */
function refuseUnsupported(part: LanguageModelV4StreamPart): void {
  if (part.type === "tool-approval-request") {
    const problem = "One of the provider's own tools asked for an approval, which cannot be given.";
    throw new HarnessError("unsupported_tool", `${problem} Set that tool to need none.`);
  }
  for (const warning of part.type === "stream-start" ? (part.warnings ?? []) : []) {
    // Version 2 has a type of warning for it.
    const { tool, feature = "" } = Object(warning);
    const id = tool?.id ?? /^provider-defined tool (.+)/.exec(feature)?.[1];
    if (id) throw new HarnessError("unsupported_tool", `The provider package has no tool "${id}".`);
  }
}

/** The parts that arrive whole. */
function wholePart(part: LanguageModelV4StreamPart, { origin: provider, nameOf }: Context): Part | undefined {
  const native = (fields: object): Part => {
    const { providerMetadata: providerOptions, ...rest } = Object(part);
    return { type: "native", origin: { provider, data: plain({ ...rest, providerOptions, ...fields }) } };
  };
  if (part.type === "tool-call") {
    const origin = { provider, data: plain({ id: part.toolCallId, metadata: part.providerMetadata }) };
    const call = toCallPart({ id: part.toolCallId, name: nameOf(part.toolName), origin }, part.input);
    return part.providerExecuted ? native({ input: call.input }) : call;
  }
  if (part.type === "tool-result" && !part.preliminary) {
    return native({ result: undefined, output: { type: part.isError ? "error-json" : "json", value: part.result } });
  }
  if (part.type === "custom") return native({});
  if (part.type !== "file") return undefined;
  const { data = part.data, url } = Object(part.data);
  return toFilePart({ type: "file", mediaType: part.mediaType, ...(url ? { url } : { data }) });
}

/** Builds a response from a provider package's stream. */
export async function readParts(
  stream: ReadableStream<LanguageModelV4StreamPart>,
  { emit, pace, signal }: Attempt,
  context: Context,
): Promise<ModelResponse> {
  const { origin: provider, nameOf, prefix } = context;
  const entries: (Part | Growing)[] = [];
  const open = new Map<string, Growing>();
  const toolOf = new Map<string, string>();
  const sources: Citation[] = [];
  let finish: Finish | undefined;
  let searches = 0;

  function grow(
    kind: Growing["kind"],
    part: { type: string; id: string; providerMetadata?: SharedV4ProviderMetadata },
  ): Growing {
    const key = `${kind} ${part.id}`;
    let entry = open.get(key);
    if (!entry) {
      entry = { kind, text: "", citations: [] };
      open.set(key, entry);
      entries.push(entry);
    }
    entry.metadata = part.providerMetadata ?? entry.metadata;
    if (part.type.endsWith("-end")) open.delete(key);
    return entry;
  }

  function read(part: LanguageModelV4StreamPart): void {
    refuseUnsupported(part);
    if (part.type === "tool-call" && part.providerExecuted && /web_?search/i.test(part.toolName)) searches++;
    if (part.type === "text-delta" || part.type === "reasoning-delta") {
      const kind = part.type === "text-delta" ? "text" : "reasoning";
      const entry = grow(kind, part);
      entry.text += part.delta;
      if (part.delta) emit({ type: `${kind}_delta`, text: part.delta, ...commentaryOf(entry) });
    } else if (part.type === "reasoning-start" || part.type === "reasoning-end") grow("reasoning", part);
    else if (part.type === "text-start") grow("text", part);
    else if (part.type === "text-end")
      grow("text", part).citations = (part.citations ?? []).map(({ source }) => toCitation(source));
    else if (part.type === "tool-input-start" && !part.providerExecuted) toolOf.set(part.id, nameOf(part.toolName));
    else if (part.type === "tool-input-delta") {
      const tool = toolOf.get(part.id);
      if (tool !== undefined) emit({ type: "arguments_delta", callId: part.id, tool, text: part.delta });
    } else if (part.type === "source") sources.push(toCitation(part));
    else if (part.type === "error") throw toModelError(part.error, "transient");
    else if (part.type === "finish") {
      finish = part;
      emit({ type: "usage", usage: usageOf(part, searches) });
    } else entries.push(...[wholePart(part, context) ?? []].flat());
  }

  const reader = stream.getReader();
  const cancel = () => void reader.cancel().catch(() => {});
  signal.addEventListener("abort", cancel);
  try {
    while (!signal.aborted) {
      const { value } = await reader.read().catch((error: unknown) => Promise.reject(toModelError(error, "transient")));
      if (!value) break;
      read(value);
      await pace(value.type !== "ping" && value.type !== "raw");
    }
  } finally {
    signal.removeEventListener("abort", cancel);
    cancel();
  }
  if (!finish) throw new ModelError("transient", "The stream ended before the response was complete.");

  const texts = entries.filter((entry): entry is Growing => "kind" in entry && entry.kind === "text");
  // Sources that are tied to no passage go with the last text.
  if (texts.every((entry) => entry.citations.length === 0)) texts.at(-1)?.citations.push(...sources);
  const parts = entries.map((entry): Part => {
    if (!("kind" in entry)) return entry;
    const { kind, text, metadata, citations } = entry;
    if (kind === "reasoning")
      return { type: kind, text, origin: { provider, data: plain({ metadata, prefix: prefix() }) } };
    return {
      type: kind,
      text,
      ...commentaryOf(entry),
      ...(citations.length > 0 && { citations }),
      ...(metadata && { origin: { provider, data: plain({ metadata }) } }),
    };
  });
  return { parts, usage: usageOf(finish, searches), ending: endingOf(finish) };
}
