import { jsonSchemaOf, type ModelRequest } from "@harness/core";

const ID = /\b(?:call|thread|run|input)_[0-9a-f]{32}\b/g;

/**
 * What a request says, as lines of JSON: its system prompt, its tools, then each message. Times and core's random ids
 * are left out, so that the same conversation gives the same lines.
 */
export function linesOf({ system, tools, messages, outputSchema }: ModelRequest): string[] {
  // A native tool's definition can hold credentials.
  const offered = tools.map((tool) =>
    tool.native ? tool.name : [tool.name, tool.description, jsonSchemaOf(tool.input)],
  );
  const said = messages.map((message) => ({
    role: message.role,
    ...(message.role === "tool" && { status: message.status }),
    parts: message.parts.map((part) => ({ ...part, origin: undefined, id: undefined })),
  }));
  return [{ system }, { tools: offered, outputSchema }, ...said].map((line) => JSON.stringify(line).replace(ID, "id"));
}

/** Where two lists of lines first differ, in words, or `undefined` if they do not. */
export function difference(expected: readonly string[], actual: readonly string[]): string | undefined {
  const at = Array.from({ length: Math.max(expected.length, actual.length) }).findIndex(
    (_, i) => expected[i] !== actual[i],
  );
  if (at < 0) return undefined;
  const [one = "", other = ""] = [expected[at], actual[at]];
  let same = 0;
  while (one[same] === other[same]) same++;
  const near = (line: string) => (line ? `…${line.slice(Math.max(0, same - 60), same + 100)}` : "nothing");
  return `${["the system prompt", "the tools"][at] ?? `message ${at - 1}`} was ${near(one)} and is ${near(other)}`;
}
