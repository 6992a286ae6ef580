import { type Json, ModelError, type ModelResponse, type ModelUsage, type Part, usageAmount } from "@harness/core";
import { classifyError, type Decoder, type DecoderContext, toCallPart } from "@harness/provider-kit";
import { addFragment, type CallFragment, type GrowingCall } from "./chat-calls.ts";
import { type Annotation, citationsOf } from "./citations.ts";

// These cover what compatible servers really send, which is both less and more than the SDK's types.
type Detail = { type?: string; index?: number; text?: string; summary?: string; [field: string]: Json | undefined };

interface Piece {
  type?: string;
  text?: string;
  thinking?: Piece[];
}

interface Delta {
  content?: string | Piece[] | null;
  refusal?: string | null;
  reasoning_content?: string | null;
  reasoning?: string | null;
  reasoning_details?: Detail[] | null;
  tool_calls?: CallFragment[] | null;
  annotations?: { url_citation?: Annotation }[] | null;
}

interface Usage {
  prompt_tokens?: number | null;
  completion_tokens?: number | null;
  total_tokens?: number | null;
  prompt_tokens_details?: { cached_tokens?: number | null; cache_write_tokens?: number | null } | null;
  completion_tokens_details?: { reasoning_tokens?: number | null } | null;
  prompt_cache_hit_tokens?: number | null;
  cost?: unknown;
}

interface Chunk {
  object?: string;
  choices?: { index?: number; delta?: Delta | null; finish_reason?: string | null; error?: unknown }[] | null;
  usage?: Usage | null;
  x_groq?: { usage?: Usage };
  citations?: unknown[] | null;
  error?: unknown;
}

/** Usage is a running total, so each field takes its latest value. */
function updated(before: ModelUsage, usage: Usage): ModelUsage {
  const { prompt_tokens_details: input, completion_tokens_details: output } = usage;
  const inputTokens = usageAmount(usage.prompt_tokens) ?? before.inputTokens;
  const completion = usageAmount(usage.completion_tokens) ?? before.outputTokens;
  const total = usageAmount(usage.total_tokens);
  return {
    inputTokens,
    cachedInputTokens: usageAmount(input?.cached_tokens ?? usage.prompt_cache_hit_tokens) ?? before.cachedInputTokens,
    cacheWriteTokens: usageAmount(input?.cache_write_tokens) ?? before.cacheWriteTokens,
    // xAI and Gemini count reasoning in the total, but not in the completion.
    outputTokens: total && inputTokens ? Math.max(completion ?? 0, total - inputTokens) : completion,
    reasoningTokens: usageAmount(output?.reasoning_tokens) ?? before.reasoningTokens,
    cost: usageAmount(usage.cost) ?? before.cost,
  };
}

/** Servers have reasons of their own, some in capitals. One that is unknown is taken as a proper end. */
function endingOf(reason: string): ModelResponse["ending"] {
  if (reason === "stop" || reason === "tool_calls") return "complete";
  if (/error|abort|cancel|timeout|insufficient_system_resource/i.test(reason)) {
    throw new ModelError("transient", `The provider ended the response with "${reason}".`);
  }
  if (/malformed_function_call/i.test(reason)) {
    throw new ModelError("permanent", "The tool call was malformed.", { reason: "invalid_generation" });
  }
  if (reason === "model_context_window_exceeded") {
    throw new ModelError("overflow", "The response was cut off because the context window is full.");
  }
  if (/length|max_tokens/i.test(reason)) return "length";
  const refused = /content_filter|safety|refusal|sensitive|recitation|prohibited|blocklist|spii|guardrail/i;
  return refused.test(reason) ? "refusal" : "complete";
}

/** Joins the fragments of OpenRouter's reasoning blocks, which must go back whole. */
function addDetail(details: Detail[], fragment: Detail): void {
  const last = details.at(-1);
  if (
    !last ||
    last.type !== fragment.type ||
    last.index !== fragment.index ||
    fragment.type === "reasoning.encrypted"
  ) {
    details.push(fragment);
    return;
  }
  for (const [field, value] of Object.entries(fragment)) {
    if ((field === "text" || field === "summary") && typeof value === "string")
      last[field] = (last[field] ?? "") + value;
    else if (value) last[field] = value;
  }
}

/** Reads one response of Chat Completions, from OpenAI or a compatible server. */
export function chatDecoder({ origin: provider, nameOf, emit }: DecoderContext): Decoder {
  const calls: GrowingCall[] = [];
  const details: Detail[] = [];
  const annotations: Annotation[] = [];
  let sources: unknown[] = [];
  let text = "";
  let refusal = "";
  let reasoning = "";
  let field: string | undefined;
  let usage: ModelUsage = {};
  let ending: ModelResponse["ending"] | undefined;

  const say = (more: string | null | undefined) => {
    if (!more) return;
    text += more;
    emit({ type: "text_delta", text: more });
  };
  const think = (more: string | null | undefined, from: string) => {
    if (!more) return;
    reasoning += more;
    field ??= from;
    emit({ type: "reasoning_delta", text: more });
  };

  function read(delta: Delta): void {
    // A server may send the same reasoning in several fields, of which one is shown.
    if (delta.reasoning_content) think(delta.reasoning_content, "reasoning_content");
    else if (delta.reasoning) think(delta.reasoning, "reasoning");
    else if (delta.reasoning_details)
      think(delta.reasoning_details.map((one) => one.text ?? one.summary).join(""), "reasoning");
    if (delta.reasoning_details) for (const fragment of delta.reasoning_details) addDetail(details, fragment);

    if (Array.isArray(delta.content)) {
      for (const piece of delta.content) {
        if (piece.thinking) think(piece.thinking.map((one) => one.text).join(""), "content");
        else say(piece.text);
      }
    } else say(delta.content);
    if (delta.refusal) {
      refusal += delta.refusal;
      say(delta.refusal);
    }
    if (delta.annotations) annotations.push(...delta.annotations.flatMap((one) => one.url_citation ?? []));
    if (!delta.tool_calls) return;
    for (const fragment of delta.tool_calls) {
      const { call, text } = addFragment(calls, fragment);
      emit({ type: "arguments_delta", callId: call.key, tool: nameOf(call.name), text });
    }
  }

  function parts(): Part[] {
    const all: Part[] = [];
    if (reasoning || details.length > 0) {
      all.push({
        type: "reasoning",
        text: reasoning,
        origin: { provider, data: details.length > 0 ? { details } : { field } },
      });
    }
    const linked = sources.flatMap((url) => (typeof url === "string" ? { url } : []));
    if (text) all.push({ type: "text", text, ...citationsOf(annotations.length > 0 ? annotations : linked) });
    for (const call of calls) {
      if (!call.name && !call.arguments) continue;
      const origin = { provider, data: { id: call.id, extra_content: call.extra ?? undefined } };
      all.push(toCallPart({ id: call.key, name: nameOf(call.name), origin }, call.arguments));
    }
    return all;
  }

  return {
    event(data, name) {
      if (name === "ping") return "keepalive";
      if (data === "[DONE]") {
        // A gateway may send this when its source broke off. With no other sign of an end, blank need not mean `{}`.
        const isCut = calls.at(-1)?.arguments === "" && usage.outputTokens === undefined;
        if (!isCut) ending ??= "complete";
        return "last";
      }
      const chunk: Chunk = JSON.parse(data);
      const reported = chunk.usage ?? chunk.x_groq?.usage;
      if (reported) emit({ type: "usage", usage: (usage = updated(usage, reported)) });
      const choice = chunk.choices?.[0];
      const error = chunk.error ?? choice?.error;
      if (error || name === "error") throw classifyError({ body: error ?? chunk });
      if (chunk.citations) sources = chunk.citations;
      if (!choice) {
        // vLLM has sent its errors without an envelope.
        if (chunk.object === "error") throw classifyError({ body: chunk });
        return reported ? undefined : "keepalive";
      }
      if (choice.index) return undefined;
      if (choice.delta) read(choice.delta);
      if (choice.finish_reason) {
        // A later "stop" must not hide that the response was cut.
        const stated = endingOf(choice.finish_reason);
        if (!ending || ending === "complete") ending = stated;
      } else if (ending === "complete" && (choice.delta?.content || choice.delta?.tool_calls?.length)) {
        // The response goes on after all, so a cut from here on is a cut.
        ending = undefined;
      }
      return undefined;
    },
    finish: () =>
      ending && { parts: parts(), usage, ending: refusal ? "refusal" : ending, detail: refusal || undefined },
  };
}
