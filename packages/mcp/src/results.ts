import { isDeepStrictEqual } from "node:util";
import { type FileInput, isArray, isObject, type Json, mediaNote, toFilePart } from "@harness/core";
import * as z from "zod";

/** A result in the form that a tool returns. */
export interface Content {
  readonly value: Json;
  readonly media: readonly FileInput[];
}

const optional = z.string().nullish();
const blockSchema = z.union([
  z.object({ type: z.literal("text"), text: z.string() }),
  z.object({ type: z.enum(["image", "audio"]), data: z.string(), mimeType: z.string() }),
  z.object({ type: z.literal("resource_link"), uri: z.string(), name: optional, description: optional }),
  z.object({
    type: z.literal("resource"),
    resource: z.object({ uri: z.string(), mimeType: optional, text: optional, blob: optional }),
  }),
]);

function file(given: FileInput): string | FileInput {
  try {
    return toFilePart(given);
  } catch {
    return mediaNote(given, "the server sent it empty or broken").text;
  }
}

function convert(given: unknown): string | FileInput {
  const { data: block } = blockSchema.safeParse(given);
  if (!block) return `[Content that cannot be read was left out. Its type: ${JSON.stringify(Object(given).type)}.]`;
  switch (block.type) {
    case "text":
      return block.text;
    case "resource_link":
      return [`Resource ${block.uri}`, block.name, block.description].filter(Boolean).join(" | ");
    case "resource": {
      const { uri, mimeType, text, blob } = block.resource;
      if (!blob) return `Resource ${uri}:\n${text ?? ""}`;
      return file({ type: "file", mediaType: mimeType ?? "application/octet-stream", data: blob, name: uri });
    }
    default:
      return file({ type: "file", mediaType: block.mimeType, data: block.data });
  }
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Keeps media as media, and both the text and the structured form of a result unless one repeats the other. */
export function toContent({ content, structuredContent: structured }: Record<string, unknown>): Content {
  const blocks = isArray(content) ? content : [];
  const parts = blocks.map(convert);
  const media = parts.filter((part) => typeof part !== "string");
  const text = parts.filter((part) => typeof part === "string").join("\n");
  if (!isObject(structured)) return { value: text, media };

  // The protocol wants an object, so servers put any other result under one key.
  const values = Object.values(structured);
  const wraps = (value: unknown) => values.length === 1 && isDeepStrictEqual(values[0], value);
  if (blocks.length > 0 && (wraps(text) || wraps(blocks))) return { value: text, media };
  const json = parsed(text);
  const repeats = !text || wraps(json) || isDeepStrictEqual(json, structured);
  return { value: repeats ? structured : { text, structured }, media };
}
