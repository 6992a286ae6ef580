import type { JsonObject } from "./json.ts";
import type { JsonSchema } from "./json-schema.ts";
import type { FilePart, Message, Part } from "./messages.ts";
import type { Tool } from "./tool.ts";

/** A kind of file that a model may understand. */
export type MediaKind = "image" | "document" | "audio" | "video";

/** What is known about a model. A field that is absent is unknown. */
export interface ModelCharacteristics {
  /** In tokens. */
  readonly contextWindow?: number;
  /** The limit on output tokens that is sent with these settings. Default: their `maxOutputTokens`. */
  readonly outputLimit?: (settings: ModelSettings) => number | undefined;
  /** The tokens that these settings set aside for reasoning, which the limit on output must exceed. Default: none. */
  readonly reasoningBudget?: (settings: ModelSettings) => number;
  /** A change of `toolChoice` costs the cached conversation. Default: false. */
  readonly toolChoiceBreaksCache?: boolean;
  /** The media that it understands. */
  readonly media?: readonly MediaKind[];
  /** For each kind, the URLs that the provider reads by itself: `"any"`, or named sites such as `"youtube"`. */
  readonly urlInput?: Readonly<Partial<Record<MediaKind, readonly string[]>>>;
  /** The provider-native tools that it has, by name. */
  readonly nativeTools?: readonly string[];
  /** Whether the provider can hold the answer to a schema. Default: false, and an output tool is used. */
  readonly structuredOutput?: boolean | ((schema: JsonSchema, tools: readonly Tool[]) => boolean);
  /** Why a file cannot be sent, such as its format or its being a URL, or `undefined` if it can. */
  readonly fileProblem?: (file: FilePart) => string | undefined;
  /** The largest image, as base64, that a tool result may add to the history. Default: 5 MiB. */
  readonly maxImageBytes?: number;
}

/** Settings for a request. Nothing is sent for one that is not set. */
export interface ModelSettings {
  readonly maxOutputTokens?: number;
  readonly temperature?: number;
  readonly topP?: number;
  readonly stopSequences?: readonly string[];
  /** Such as `"low"` or `"high"`. The levels differ by model. */
  readonly reasoningEffort?: string;
  readonly parallelToolCalls?: boolean;
  /** Raw request fields by `Model.provider`, merged into the body. `null` removes a field. */
  readonly providerOptions?: Readonly<Record<string, JsonObject>>;
}

/** Whether the model may, must or must not call a tool, or which one it must call. */
export type ToolChoice = "auto" | "required" | "none" | { readonly name: string };

/** The tokens of one response. Cached and written ones are part of `inputTokens`, reasoning of `outputTokens`. */
export interface ModelUsage {
  readonly inputTokens?: number;
  readonly cachedInputTokens?: number;
  readonly cacheWriteTokens?: number;
  readonly outputTokens?: number;
  readonly reasoningTokens?: number;
  /** In US dollars, where the provider states it. */
  readonly cost?: number;
  /** Other things that are billed, under the price catalog's names, such as `web_searches`. */
  readonly units?: Readonly<Record<string, number>>;
}

/**
 * What a model streams. A `usage` is a snapshot that replaces the last one, and outlives a cut response. A model that
 * hands the request to another says so with `model`, so that the history and the price name the right one.
 */
export type ModelDelta =
  | { readonly type: "text_delta"; readonly text: string; readonly commentary?: true }
  | { readonly type: "reasoning_delta"; readonly text: string }
  | { readonly type: "arguments_delta"; readonly callId: string; readonly tool: string; readonly text: string }
  | { readonly type: "usage"; readonly usage: ModelUsage }
  | { readonly type: "model"; readonly model: Model };

/** One request to a model. A hook changes it by passing a copy to `next`. */
export interface ModelRequest {
  /** `"turn"` for the agent's own steps. Any other purpose is metered under its name and shows no text. */
  readonly purpose: string;
  /** The step of this run, from 1. */
  readonly step: number;
  readonly model: Model;
  /** The system prompt's blocks, then static instructions. Tool guidance joins them after the last hook. */
  readonly system: readonly string[];
  readonly messages: readonly Message[];
  readonly tools: readonly Tool[];
  readonly toolChoice: ToolChoice;
  /** Its root is always an object. */
  readonly outputSchema?: JsonSchema;
  readonly settings: ModelSettings;
  /** The same for every request of a thread, for routing to a warm cache. */
  readonly affinityKey: string;
  readonly signal: AbortSignal;
  /** Returns a promise only when the reader has fallen behind: wait for it before reading on. */
  readonly emit: (delta: ModelDelta) => void | Promise<void>;
}

/** A whole response. Core gives each tool call an id of its own, so an adapter keeps the provider's in `origin`. */
export interface ModelResponse {
  readonly parts: readonly Part[];
  readonly usage: ModelUsage;
  readonly ending: "complete" | "length" | "refusal" | "paused";
  /** The provider's explanation of a refusal. */
  readonly detail?: string;
}

/** A language model. It holds nothing that belongs to one run, so any number of runs share it. */
export interface Model {
  readonly apiVersion: 1;
  readonly provider: string;
  readonly id: string;
  readonly characteristics?: ModelCharacteristics;
  /** The API's address, without credentials. It tells the price catalog who is paid. */
  readonly endpoint?: string;
  /** The models that may answer in its place. */
  readonly members?: readonly Model[];
  /** Streams through `request.emit`, and throws a `ModelError`. */
  request(request: ModelRequest): Promise<ModelResponse>;
}

/** The same model, with some characteristics stated or overruled. */
export function withCharacteristics(model: Model, stated: ModelCharacteristics | undefined): Model {
  if (!stated) return model;
  const { apiVersion, provider, id, endpoint, members } = model;
  const characteristics = { ...model.characteristics, ...stated };
  return { apiVersion, provider, id, endpoint, members, characteristics, request: (request) => model.request(request) };
}

/** Whether a value implements the version of the contract that this core speaks. */
export const isModel = (value: unknown): value is Model =>
  Object(value).apiVersion === 1 && typeof Object(value).request === "function";
