// Reduces a request to what may be stored and shown.
import { type FilePart, jsonSchemaOf, type Message, type ModelRequest, type Part, type Tool } from "@harness/core";
import type { Preamble, RecordedMessage, RecordedPart, RecordedTool } from "./records.ts";

function describeFile({ name, mediaType, data, url }: FilePart): string {
  // The rest of a URL can be a credential.
  const source =
    data === undefined ? `from ${URL.parse(url ?? "")?.host}` : `${Buffer.byteLength(data, "base64")} bytes`;
  return [name, mediaType, source].filter(Boolean).join(", ");
}

function describePart(part: Part): RecordedPart {
  switch (part.type) {
    case "file":
      return { type: part.type, text: describeFile(part) };
    case "native":
      return { type: part.type, text: `An item of ${part.origin?.provider ?? "the provider"}` };
    case "context":
      return { type: part.type, key: part.key, text: part.text };
    case "tool_call":
      return { type: part.type, id: part.id, name: part.name, input: part.input };
    default:
      return { type: part.type, text: part.text };
  }
}

export const describeMessage = (message: Message): RecordedMessage => ({
  role: message.role,
  ...(message.role === "tool" && { callId: message.callId, status: message.status }),
  parts: message.parts.map(describePart),
});

/** A native tool's definition can hold headers. */
export const describeTools = (tools: readonly Tool[]): RecordedTool[] =>
  tools.map((tool) =>
    tool.native
      ? { name: tool.name }
      : { name: tool.name, description: tool.description, input: jsonSchemaOf(tool.input) },
  );

/** So can a provider's raw options. */
export function describeOptions({ settings, toolChoice, outputSchema }: ModelRequest): Preamble["options"] {
  const { providerOptions, ...portable } = settings;
  const names = Object.entries(providerOptions ?? {}).flatMap(([provider, fields]) =>
    Object.keys(fields).map((field) => `${provider}.${field}`),
  );
  return { ...portable, toolChoice, outputSchema, providerOptions: providerOptions && names };
}
