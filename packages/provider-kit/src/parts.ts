import {
  type FilePart,
  isObject,
  type JsonObject,
  type Message,
  type Model,
  ModelError,
  mediaNote,
  mediaProblem,
  type Part,
  type TextPart,
  type ToolCallPart,
} from "@harness/core";
import type { Step } from "./transcript.ts";

const text = (value: string): TextPart => ({ type: "text", text: value });

/**
 * A message's text and files as a model can take them. Context becomes tagged text, a file that it cannot take
 * becomes a note, and blank text is left out.
 */
export function contentOf({ parts }: Pick<Message, "parts">, model: Model): (TextPart | FilePart)[] {
  return parts.flatMap((part): TextPart | FilePart | [] => {
    if (part.type === "text") return part.text.trim() ? part : [];
    if (part.type === "context") {
      const body = part.text.replace(/<(?=\/?context\b)/gi, "&lt;") || "(This no longer applies.)";
      return text(`<context key=${JSON.stringify(part.key)}>\n${body}\n</context>`);
    }
    if (part.type !== "file") return [];
    const problem = mediaProblem(model, part);
    return problem ? mediaNote(part, problem) : part;
  });
}

/** A file's URL, or its bytes as one. */
export const dataUrl = ({ url, mediaType, data }: FilePart): string => url ?? `data:${mediaType};base64,${data}`;

/** The content of a text file that is given as UTF-8 bytes, or `undefined` for any other file. */
export function plainText({ mediaType, data }: FilePart): string | undefined {
  if (data === undefined || !/^text\/|[/+](json|xml|yaml)$/.test(mediaType)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(Uint8Array.from(atob(data), (char) => char.charCodeAt(0)));
  } catch {
    return undefined;
  }
}

/** What a provider stored on a part, if that was this provider. */
export const originData = ({ origin }: Part, provider: string): JsonObject | undefined =>
  origin?.provider === provider && isObject(origin.data) ? origin.data : undefined;

/**
 * A call from all of its arguments that have arrived. They are parsed this once, and never repaired. Blank ones mean
 * `{}`. A call that the provider says is `unfinished` never runs, even if they parse.
 */
export function toCallPart(
  call: Pick<ToolCallPart, "id" | "name" | "origin">,
  json: string,
  unfinished = false,
): ToolCallPart {
  try {
    if (unfinished) throw new Error("the provider stopped before they were complete");
    return { type: "tool_call", ...call, input: json.trim() ? JSON.parse(json) : {} };
  } catch (error) {
    return { type: "tool_call", ...call, input: {}, malformed: String(Object(error).message).toWellFormed() };
  }
}

const MAX_ITEMS = 10_000;

/** Throws unless a response that has this many calls or items may have one more. */
export function checkItemCount(count: number): void {
  if (count >= MAX_ITEMS) throw new ModelError("permanent", "The response has more than 10,000 calls or items.");
}

/**
 * Each result's files and its text, which is never empty. For a protocol with no error flag, `flagged` says in words that
 * a call failed. For one whose results hold only text, `attached` has all the files as one user's content.
 */
export function resultsWithFiles({ calls }: Step, model: Model, flagged: boolean) {
  const attached: (TextPart | FilePart)[] = [];
  const results = calls.map((call) => {
    const content = call.result ? contentOf(call.result, model) : [];
    const said = content.flatMap((part) => (part.type === "text" ? part.text : [])).join("\n") || "(no output)";
    const files = content.filter((part) => part.type === "file");
    if (files.length > 0) attached.push(text(`Files from the result of call ${call.id}:`), ...files);
    return { ...call, files, text: flagged && call.result?.status === "error" ? `Error: ${said}` : said };
  });
  return { results, attached };
}

/** A list without the items at its end that match, such as reasoning that leads to nothing. */
export const trimEnd = <T>(items: readonly T[], matches: (item: T) => boolean): T[] =>
  items.slice(0, items.findLastIndex((item) => !matches(item)) + 1);
