import { keepEnds } from "./cutting.ts";
import type { Plan } from "./definition.ts";
import { copyJson, isObject, type JsonObject, stringify, toJson } from "./json.ts";
import { mediaKind, mediaNote, toFilePart } from "./media.ts";
import { now, type Part, type ToolMessage } from "./messages.ts";
import { type CallRecord, seal } from "./state.ts";
import type { FunctionTool, SettledOutcome } from "./tool.ts";

const DEFAULT_LENGTH = 20_000;

/** The most encoded bytes of an image, for a model that states no `maxImageBytes`. */
export const DEFAULT_IMAGE_BYTES = 5 * 2 ** 20;

const cutNote = (omitted: number) =>
  `[${omitted} characters omitted. To see them, ask for less at a time: a narrower query, a range or a page.]`;

const capped = (text: string, limit: number) =>
  (text.length > limit
    ? keepEnds(text, Math.floor((limit - cutNote(text.length).length - 2) / 2), cutNote)
    : text
  ).toWellFormed();

/** The limit on one tool's results. */
export const maxResultLength = ({ definition }: Plan, tool: FunctionTool): number =>
  tool.maxResultLength ?? definition.maxResultLength ?? DEFAULT_LENGTH;

/** The whole text of an outcome, before it is cut to size for the model. */
export function outcomeText(outcome: SettledOutcome): string {
  if (outcome.status !== "ok") return outcome.message;
  const { value = "" } = outcome;
  return typeof value === "string" ? value : stringify(value);
}

/** What shapes the model's copy of a result. */
export interface ResultContext {
  readonly maxLength: number;
  readonly maxImageBytes?: number;
  /** What comes before the result itself. */
  readonly notes: readonly string[];
}

/** The message that the model reads. It throws if the value cannot be written as JSON or a file is broken. */
export function toResultMessage(callId: string, outcome: SettledOutcome, context: ResultContext): ToolMessage {
  const { maxLength, maxImageBytes = DEFAULT_IMAGE_BYTES, notes } = context;
  const texts = [...notes, outcomeText(outcome)];
  const parts: Part[] = texts.map((text) => ({ type: "text", text: capped(text, maxLength) }));
  for (const file of (outcome.media ?? []).map(toFilePart)) {
    const oversized = mediaKind(file.mediaType) === "image" && (file.data?.length ?? 0) > maxImageBytes;
    parts.push(
      oversized ? mediaNote(file, `it is larger than the ${maxImageBytes} encoded bytes that the model takes`) : file,
    );
  }
  const { status, meta } = outcome;
  return seal({ role: "tool", at: now(), callId, status, parts, ...(meta && { meta }) }, "A tool's result");
}

/** A nested call's outcome as state holds it, or nothing if it cannot be held. The cause of an error stays out. */
export function toStored(outcome: SettledOutcome): JsonObject | undefined {
  try {
    const stored = copyJson(toJson({ ...outcome, cause: undefined, media: outcome.media?.map(toFilePart) }));
    return isObject(stored) ? stored : undefined;
  } catch {
    return undefined;
  }
}

/** The outcome that `toStored` put in a record, if there is one. */
export const storedOutcome = (record: CallRecord): SettledOutcome | undefined =>
  structuredClone(record.outcome) as SettledOutcome | undefined;
