import { type FilePart, isArray, type JsonObject, mediaKind, mediaNote, type Part, type TextPart } from "@harness/core";
import {
  contentOf,
  type Dialect,
  dataUrl,
  originData,
  resultsWithFiles,
  type Step,
  wireJson,
  wireName,
} from "@harness/provider-kit";
import { fileName } from "./files.ts";

function inputPart(part: TextPart | FilePart): object {
  if (part.type === "text") return { type: "input_text", text: part.text };
  const kind = mediaKind(part.mediaType);
  if (kind === "image") return { type: "input_image", image_url: dataUrl(part), detail: "auto" };
  if (kind === "audio") return { type: "input_audio", audio_url: dataUrl(part) };
  return part.url
    ? { type: "input_file", file_url: part.url }
    : { type: "input_file", filename: fileName(part), file_data: dataUrl(part) };
}

/** Nothing is stored at the provider, so reasoning can be sent again only if it carries its own content. */
function reasoningItem(item: JsonObject | undefined): JsonObject | undefined {
  if (item?.encrypted_content) return item;
  return isArray(item?.content) && item.content.length > 0 ? { ...item, id: undefined } : undefined;
}

/** Some servers reject text that stands between a turn's calls and their results. */
function textFirst(parts: readonly Part[]): readonly Part[] {
  const first = parts.findIndex((part) => part.type === "tool_call");
  if (first < 0) return parts;
  const rest = parts.slice(first);
  const said = (part: Part) => part.type === "text" || part.type === "file";
  return [...parts.slice(0, first), ...rest.filter(said), ...rest.filter((part) => !said(part))];
}

/** A call of a native tool that the client was to run, such as `computer`. Without an output it is always rejected. */
const isUnanswered = (item: JsonObject | undefined, parts: readonly Part[], origin: string) =>
  typeof item?.call_id === "string" &&
  typeof item.type === "string" &&
  item.type.endsWith("_call") &&
  !parts.some(
    (part) =>
      part.type === "native" && originData(part, origin) !== item && originData(part, origin)?.call_id === item.call_id,
  );

function responseItems({ message, calls }: Step, origin: string): unknown[] {
  const items: unknown[] = [];
  // Reasoning is held until an item follows it, since alone it is rejected.
  let held: JsonObject[] = [];
  let reasoningLost = false;
  let call = 0;
  for (const part of textFirst(message.parts)) {
    const own = originData(part, origin);
    let item: object | undefined;
    if (part.type === "reasoning") {
      const reasoning = reasoningItem(own);
      if (reasoning) held.push(reasoning);
      reasoningLost = !reasoning;
      continue;
    }
    if (part.type === "tool_call") {
      const { namespace, caller } = own ?? {};
      item = {
        type: "function_call",
        call_id: calls[call++]?.id,
        name: wireName(part.name),
        arguments: wireJson(part.input),
        namespace,
        caller,
      };
    } else if (part.type === "native") {
      // A hosted item has an id, which is rejected without its reasoning. An image's would need the pixels too.
      if (!reasoningLost && own?.type !== "image_generation_call" && !isUnanswered(own, message.parts, origin))
        item = own;
    } else if (part.type !== "context") {
      const { text } = part.type === "file" ? mediaNote(part, "you made it earlier, and it is not sent again") : part;
      const phase = part.type === "text" && part.commentary ? "commentary" : own?.phase;
      if (text.trim()) item = { type: "message", role: "assistant", content: text, phase };
    }
    if (item) items.push(...held, item);
    if (item || part.type === "native") held = [];
  }
  return items;
}

/** How the Responses API takes a history. `origin` marks the parts that came from this server. */
export const responsesDialect = (origin: string): Dialect => ({
  ownCallId(part) {
    const id = originData(part, origin)?.call_id;
    return typeof id === "string" && id.length <= 64 ? id : undefined;
  },
  user(message, { model }) {
    const content = contentOf(message, model).map(inputPart);
    return content.length > 0 ? [{ role: "user", content }] : [];
  },
  step(step, { model }) {
    const outputs = resultsWithFiles(step, model, true).results.map(({ id, text, files }) => ({
      type: "function_call_output",
      call_id: id,
      output: files.length > 0 ? [{ type: "input_text", text }, ...files.map(inputPart)] : text,
    }));
    return [...responseItems(step, origin), ...outputs];
  },
});
