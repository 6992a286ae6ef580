import type { Json } from "./json.ts";

/** A provider's own data about a part. It is stored untouched and replayed only to that provider. */
export interface Origin {
  readonly provider: string;
  readonly data: Json;
}

/** A source that a text relies on. */
export interface Citation {
  readonly url?: string;
  readonly title?: string;
  /** The cited passage of the source. */
  readonly quote?: string;
  /** The range of the part's text that the source supports. Absent: all of it. */
  readonly start?: number;
  readonly end?: number;
}

interface PartBase {
  readonly origin?: Origin;
}

/** Text. `commentary` is what a model says while it works, which is not its answer. */
export interface TextPart extends PartBase {
  readonly type: "text";
  readonly text: string;
  readonly citations?: readonly Citation[];
  readonly commentary?: true;
}

/** An image, a document, audio or video, as base64 `data` or as a `url`. */
export interface FilePart extends PartBase {
  readonly type: "file";
  readonly mediaType: string;
  readonly data?: string;
  readonly url?: string;
  readonly name?: string;
}

/** Something that the application, not the user, tells the model. */
export interface ContextPart extends PartBase {
  readonly type: "context";
  readonly key: string;
  readonly text: string;
}

/** A model's reasoning, as far as it is shown. */
export interface ReasoningPart extends PartBase {
  readonly type: "reasoning";
  readonly text: string;
}

/** A call of a tool. Where the arguments could not be read, `input` is `{}` and `malformed` says why. */
export interface ToolCallPart extends PartBase {
  readonly type: "tool_call";
  readonly id: string;
  readonly name: string;
  readonly input: Json;
  readonly malformed?: string;
}

/** A provider's own item, such as a search that it ran. All of it is in `origin`. */
export interface NativePart extends PartBase {
  readonly type: "native";
}

/** One piece of a message. */
export type Part = TextPart | FilePart | ContextPart | ReasoningPart | ToolCallPart | NativePart;

interface MessageBase {
  /** When it was added, in ISO 8601. */
  readonly at: string;
  readonly parts: readonly Part[];
  /** Marks for capabilities. The model never sees them. */
  readonly meta?: Readonly<Record<string, Json>>;
}

/** Input, steering (which has an `id`) or context. */
export interface UserMessage extends MessageBase {
  readonly role: "user";
  readonly id?: string;
}

/** One response of a model. `ending` is absent where it was complete. */
export interface AssistantMessage extends MessageBase {
  readonly role: "assistant";
  readonly model: string;
  readonly interrupted?: true;
  readonly ending?: "length" | "refusal" | "paused";
}

/** The result of one call, as the model reads it. */
export interface ToolMessage extends MessageBase {
  readonly role: "tool";
  readonly callId: string;
  readonly status: "ok" | "error" | "denied" | "unknown";
}

/** One immutable entry of a history. */
export type Message = UserMessage | AssistantMessage | ToolMessage;

/** The text of some parts, without commentary. */
export function textOf(parts: readonly Part[]): string {
  let text = "";
  for (const part of parts) if (part.type === "text" && !part.commentary) text += part.text;
  return text;
}

/** The tool calls of a message. */
export const callsOf = (message: Message): ToolCallPart[] => message.parts.filter((part) => part.type === "tool_call");

/** Whether a message holds context alone, and nothing that a user said. */
export const isContext = (message: Message): boolean =>
  message.role === "user" && message.parts.every((part) => part.type === "context");

/** The current time, as messages record it. */
export const now = (): string => new Date().toISOString();
