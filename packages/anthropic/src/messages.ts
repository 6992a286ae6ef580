import { type FilePart, isObject, mediaKind, mediaNote, type Part, type TextPart } from "@harness/core";
import {
  contentOf,
  type Dialect,
  originData,
  plainText,
  resultsWithFiles,
  type Step,
  trimEnd,
  wireName,
} from "@harness/provider-kit";

/** Why a file cannot be sent, if it cannot. */
export function fileProblem(file: FilePart): string | undefined {
  if (mediaKind(file.mediaType) === "image") {
    return /^image\/(jpeg|png|gif|webp)$/.test(file.mediaType) ? undefined : "an image must be JPEG, PNG, GIF or WebP";
  }
  return file.mediaType === "application/pdf" || plainText(file)
    ? undefined
    : "a document must be a PDF, or UTF-8 text given as bytes";
}

function userBlock(part: TextPart | FilePart): object {
  if (part.type === "text") return { type: "text", text: part.text };
  const { url, data, mediaType, name } = part;
  const source = url ? { type: "url", url } : { type: "base64", media_type: mediaType, data };
  if (mediaKind(mediaType) === "image") return { type: "image", source };
  const text = plainText(part);
  return {
    type: "document",
    source: text === undefined ? source : { type: "text", media_type: "text/plain", data: text },
    title: name,
  };
}

function assistantBlocks({ message, calls, prefix }: Step, origin: string): object[] {
  let call = 0;
  const blocks = message.parts.flatMap((part: Part): object | [] => {
    const own = originData(part, origin);
    switch (part.type) {
      case "text":
        return part.text.trim() ? { type: "text", text: part.text, citations: own?.citations } : [];
      case "reasoning":
        // A signature is bound to all that came before it. After any change there, the block would be rejected.
        return own?.prefix === prefix() && isObject(own.block) ? own.block : [];
      case "tool_call": {
        const input = isObject(part.input) ? part.input : { value: part.input };
        return { type: "tool_use", id: calls[call++]?.id, name: wireName(part.name), input, caller: own?.caller };
      }
      case "file":
        return mediaNote(part, "you made it earlier");
      default:
        return own ?? [];
    }
  });
  // Thinking that leads to nothing is rejected.
  return trimEnd(blocks, (block) => String(Object(block).type).endsWith("thinking"));
}

/** How the Messages API takes a history. `origin` marks the parts that came from this server. */
export const messagesDialect = (origin: string): Dialect => ({
  ownCallId(part) {
    const id = originData(part, origin)?.id;
    return typeof id === "string" && /^[\w-]+$/.test(id) ? id : undefined;
  },
  user(message, { model }) {
    const content = contentOf(message, model).map(userBlock);
    return content.length > 0 ? [{ role: "user", content }] : [];
  },
  step(step, { model }) {
    const results = resultsWithFiles(step, model, false).results.map(({ id, result, text, files }) => ({
      type: "tool_result",
      tool_use_id: id,
      content: files.length > 0 ? [{ type: "text", text }, ...files.map(userBlock)] : text,
      ...(result?.status !== "ok" && { is_error: true }),
    }));
    const turns = [
      { role: "assistant", content: assistantBlocks(step, origin) },
      { role: "user", content: results },
    ];
    return turns.filter(({ content }) => content.length > 0);
  },
});
