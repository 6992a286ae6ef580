import type { LanguageModelV4Prompt } from "@ai-sdk/provider";
import { type FilePart, isObject, type JsonObject, type ModelRequest, mediaNote, type TextPart } from "@harness/core";
import {
  contentOf,
  type Dialect,
  originData,
  resultsWithFiles,
  type Step,
  trimEnd,
  wireName,
} from "@harness/provider-kit";

function userMessages(content: readonly (TextPart | FilePart)[]): object[] {
  const parts = content.map((part) => {
    if (part.type === "text") return { type: "text", text: part.text };
    const data = part.url ? { type: "url", url: part.url } : { type: "data", data: part.data };
    return { type: "file", mediaType: part.mediaType, filename: part.name, data };
  });
  return parts.length > 0 ? [{ role: "user", content: parts }] : [];
}

const isSigned = (metadata: unknown) => Object.values(Object(metadata)).some((one) => "signature" in Object(one));

function assistantParts({ message, calls, prefix }: Step, origin: string): JsonObject[] {
  let call = 0;
  const natives = message.parts.map((part) => (part.type === "native" ? originData(part, origin) : undefined));
  const answered = (id: unknown) => natives.filter((native) => native?.toolCallId === id).length > 1;
  const parts = message.parts.flatMap<JsonObject>((part) => {
    const own = originData(part, origin);
    const providerOptions = own?.metadata;
    switch (part.type) {
      case "text":
        return part.text.trim() ? { type: "text", text: part.text, providerOptions } : [];
      case "reasoning":
        // A signature is bound to all that came before it.
        return own && (own.prefix === prefix() || !isSigned(providerOptions))
          ? { type: "reasoning", text: part.text, providerOptions }
          : [];
      case "tool_call": {
        const input = isObject(part.input) ? part.input : { value: part.input };
        return {
          type: "tool-call",
          toolCallId: calls[call++]?.id,
          toolName: wireName(part.name),
          input,
          providerOptions,
        };
      }
      case "file":
        return { type: "text", text: mediaNote(part, "you made it earlier").text };
      default:
        // Half of a provider's own call is rejected once its turn is over, so only whole ones go back.
        return own && (own.toolCallId === undefined || answered(own.toolCallId)) ? own : [];
    }
  });
  return trimEnd(parts, (part) => part.type === "reasoning");
}

/** How the AI SDK takes a history. `origin` marks the parts that came from this model. */
export const promptDialect = (origin: string): Dialect => ({
  ownCallId(part) {
    const id = originData(part, origin)?.id;
    return typeof id === "string" ? id : undefined;
  },
  user: (message, { model }) => userMessages(contentOf(message, model)),
  step(step, { model }) {
    const { results, attached } = resultsWithFiles(step, model, false);
    const outputs = results.map(({ part, id, result, text }) => ({
      type: "tool-result",
      toolCallId: id,
      toolName: wireName(part.name),
      output: { type: result?.status === "ok" ? "text" : "error-text", value: text },
    }));
    const turns = [
      { role: "assistant", content: assistantParts(step, origin) },
      { role: "tool", content: outputs },
    ];
    return [...turns.filter(({ content }) => content.length > 0), ...userMessages(attached)];
  },
});

/** The prompt for a request, from its encoded messages. Before version 4, a file's data has no wrapper. */
export function toPrompt(
  { system, messages }: ModelRequest,
  bytes: Uint8Array,
  version: string,
): LanguageModelV4Prompt {
  const prompt: LanguageModelV4Prompt = JSON.parse(`[${new TextDecoder().decode(bytes.subarray(1))}]`);
  for (const { content, role } of prompt) {
    for (const part of role === "user" ? content : []) {
      if (part.type !== "file") continue;
      if (part.data.type === "url") part.data.url = new URL(part.data.url);
      if (version !== "v4") Object.assign(part, { data: Object(part.data).url ?? Object(part.data).data });
    }
  }
  if (system.length > 0) prompt.unshift({ role: "system", content: system.join("\n\n").toWellFormed() });
  if (messages.at(-1)?.role === "assistant")
    prompt.push({ role: "user", content: [{ type: "text", text: "Continue." }] });
  return prompt;
}
