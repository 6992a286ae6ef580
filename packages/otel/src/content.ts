import { jsonSchemaOf, type Message, type ModelResponse, mediaKind, type Part, type Tool, textOf } from "@harness/core";

/** A part in the conventions' form. A file's bytes and URL, and a provider's own data, are never recorded. */
function partOf(part: Part): object | [] {
  switch (part.type) {
    case "text":
    case "context":
      return { type: "text", content: part.text };
    case "reasoning":
      return { type: "reasoning", content: part.text };
    case "tool_call":
      return { type: "tool_call", id: part.id, name: part.name, arguments: part.input };
    case "file":
      return { type: "omitted_file", modality: mediaKind(part.mediaType), mime_type: part.mediaType, name: part.name };
    default:
      return [];
  }
}

const written = new WeakMap<Message, string>();

function messageJson(message: Message): string {
  let json = written.get(message);
  if (json !== undefined) return json;
  const parts =
    message.role === "tool"
      ? [
          { type: "tool_call_response", id: message.callId, response: textOf(message.parts) },
          ...message.parts.filter(({ type }) => type === "file").flatMap(partOf),
        ]
      : message.parts.flatMap(partOf);
  written.set(message, (json = JSON.stringify({ role: message.role, parts })));
  return json;
}

/** Why a response ended, in the conventions' words. */
export function finishReason({ ending, parts }: ModelResponse): string {
  if (ending === "complete") return parts.some(({ type }) => type === "tool_call") ? "tool_call" : "stop";
  return ending === "refusal" ? "content_filter" : ending;
}

/** The value of `gen_ai.input.messages`. */
export const inputJson = (messages: readonly Message[]): string => `[${messages.map(messageJson).join()}]`;

/** The value of `gen_ai.output.messages`. */
export const outputJson = (response: ModelResponse): string =>
  JSON.stringify([{ role: "assistant", parts: response.parts.flatMap(partOf), finish_reason: finishReason(response) }]);

/** The value of `gen_ai.system_instructions`. */
export const systemJson = (blocks: readonly string[]): string =>
  JSON.stringify(blocks.map((content) => ({ type: "text", content })));

/** The value of `gen_ai.tool.definitions`. A native tool gives only its name: its definition can hold credentials. */
export const toolsJson = (tools: readonly Tool[]): string =>
  JSON.stringify(
    tools.map((tool) =>
      tool.native
        ? { type: "native", name: tool.name }
        : { type: "function", name: tool.name, description: tool.description, parameters: jsonSchemaOf(tool.input) },
    ),
  );
