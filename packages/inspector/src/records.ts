// What the recorder writes and the page reads. Both load this file, so it imports only types.
import type { Json, JsonObject, Message, ModelSettings, ToolChoice } from "@harness/core";

/** The recorder's id, and so that of its events. */
export const RECORDER = "inspector";

/** The version of every event's data. */
export const VERSION = 1;

/** A part without a file's content or a provider's own data. */
export type RecordedPart =
  | { readonly type: "text" | "reasoning" | "file" | "native"; readonly text: string }
  | { readonly type: "context"; readonly key: string; readonly text: string }
  | { readonly type: "tool_call"; readonly id: string; readonly name: string; readonly input: Json };

/** A message without what the model never sees. */
export interface RecordedMessage {
  readonly role: Message["role"];
  readonly callId?: string;
  readonly status?: string;
  readonly parts: readonly RecordedPart[];
}

/** A tool as the model is shown it. A native one has only its name. */
export interface RecordedTool {
  readonly name: string;
  readonly description?: string;
  readonly input?: JsonObject;
}

/** What comes before the messages. */
export interface Preamble {
  readonly system: readonly string[];
  readonly tools: readonly RecordedTool[];
  readonly options: Omit<ModelSettings, "providerOptions"> & {
    readonly toolChoice: ToolChoice;
    readonly outputSchema?: JsonObject;
    /** The names of the fields, without their values. */
    readonly providerOptions?: readonly string[];
  };
}

/** One request, as its difference from the request `base`. What it lacks of the preamble is as it was there. */
export interface RequestRecord extends Partial<Preamble> {
  readonly id: string;
  readonly base?: string;
  readonly purpose: string;
  /** How many of the base's messages it begins with. */
  readonly kept: number;
  readonly messages: readonly RecordedMessage[];
}

/** The data of the event `request`: a record's JSON, in as many pieces as it takes. */
export interface RequestPiece {
  readonly version: number;
  readonly text: string;
  readonly more?: true;
}

/** The data of the event `delegated`, with which a child names the call that it works for. */
export interface Delegated {
  readonly version: number;
  readonly callId: string;
}
