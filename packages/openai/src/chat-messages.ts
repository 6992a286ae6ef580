import { type FilePart, mediaKind, mediaNote, type TextPart } from "@harness/core";
import {
  contentOf,
  type Dialect,
  dataUrl,
  originData,
  plainText,
  resultsWithFiles,
  type Step,
  wireJson,
  wireName,
} from "@harness/provider-kit";
import { fileName } from "./files.ts";

/** What sets one server apart. `origin` marks the parts that came from it. */
export interface Quirks {
  readonly origin: string;
  readonly reasoningContent: "required" | "rejected" | undefined;
  /** It demands a thought signature on the first call of each response. */
  readonly signsCalls: boolean;
}

/** Google's documented value for a call that Gemini did not make itself. */
const UNSIGNED = { google: { thought_signature: "skip_thought_signature_validator" } };

function userPart(part: TextPart | FilePart): { type: string; text?: string; [field: string]: unknown } {
  if (part.type === "text") return { type: "text", text: part.text };
  const kind = mediaKind(part.mediaType);
  if (kind === "image") return { type: "image_url", image_url: { url: dataUrl(part) } };
  if (kind === "video") return { type: "video_url", video_url: { url: dataUrl(part) } };
  if (kind === "audio") {
    const format = part.mediaType
      .replace(/^audio\/(x-|vnd\.)?/, "")
      .replace("mpeg", "mp3")
      .replace("wave", "wav");
    return { type: "input_audio", input_audio: { data: part.data, format } };
  }
  const text = plainText(part);
  if (text !== undefined) return { type: "text", text: `The file ${JSON.stringify(fileName(part))} holds:\n${text}` };
  return { type: "file", file: { filename: fileName(part), file_data: dataUrl(part) } };
}

function userMessages(content: readonly (TextPart | FilePart)[]): object[] {
  const parts = content.map(userPart);
  // Plain text is the one form that every server takes.
  const plain = parts.every((part) => part.type === "text");
  return parts.length > 0
    ? [{ role: "user", content: plain ? parts.map((part) => part.text).join("\n\n") : parts }]
    : [];
}

function assistantMessages({ message, calls, seen }: Step, { origin, reasoningContent, signsCalls }: Quirks): object[] {
  const said = message.parts.map((part) =>
    part.type === "text" ? part.text : part.type === "file" ? mediaNote(part, "you made it earlier").text : "",
  );
  const text = said.join("");
  if (!text.trim() && calls.length === 0) return [];
  const wire: Record<string, unknown> = { role: "assistant", content: text.trim() ? text : null };

  // Reasoning goes back in the field that it came in.
  for (const part of message.parts) {
    const own = originData(part, origin);
    if (part.type !== "reasoning" || !own) continue;
    if (own.details) wire.reasoning_details = own.details;
    else if (own.field === "content") {
      wire.content = [
        { type: "thinking", thinking: [{ type: "text", text: part.text }] },
        ...(text.trim() ? [{ type: "text", text }] : []),
      ];
    } else if (typeof own.field === "string") {
      wire[own.field] = part.text;
      seen.add(own.field);
    }
  }
  if (reasoningContent === "rejected") delete wire.reasoning_content;
  else if (calls.length > 0 && (reasoningContent === "required" || seen.has("reasoning_content")))
    wire.reasoning_content ??= "";

  const toolCalls = calls.map(({ part, id }, index) => ({
    id,
    type: "function",
    function: { name: wireName(part.name), arguments: wireJson(part.input) },
    extra_content: originData(part, origin)?.extra_content ?? (signsCalls && index === 0 ? UNSIGNED : undefined),
  }));
  return [toolCalls.length > 0 ? { ...wire, tool_calls: toolCalls } : wire];
}

/** How Chat Completions takes a history. */
export const chatDialect = (quirks: Quirks): Dialect => ({
  ownCallId(part) {
    const id = originData(part, quirks.origin)?.id;
    return typeof id === "string" && id.length <= 40 ? id : undefined;
  },
  user: (message, { model }) => userMessages(contentOf(message, model)),
  step(step, { model }) {
    // A tool message holds only text, so its files follow in one user message after all of the results.
    const { results, attached } = resultsWithFiles(step, model, true);
    const outputs = results.map(({ id, text }) => ({ role: "tool", tool_call_id: id, content: text }));
    return [...assistantMessages(step, quirks), ...outputs, ...userMessages(attached)];
  },
});
