import { createHash, randomBytes } from "node:crypto";
import type { Json } from "@harness/core";
import * as z from "zod";
import type { FullReply, Reply } from "../script.ts";

/** OpenAI's Responses, Chat Completions, or Anthropic's Messages. */
export type Protocol = "responses" | "chat" | "messages";

/**
 * A failure to inject. `after` counts deltas, and defaults to 0. `error` is an error event in the stream, `close` a
 * clean early end, `drop` a broken connection, `hang` silence, and `pings` nothing but keep-alives.
 */
export type Fault =
  | { type: "http"; status: number; error?: Json; headers?: Record<string, string> }
  | { type: "error"; after?: number; error?: Json }
  | { type: "close" | "drop" | "hang" | "pings"; after?: number };

/** A reply of `loopbackProvider`. */
export interface LoopbackReply extends Reply {
  /** A web search that the provider ran, and that the text cites. With the ending `paused`, it has no result yet. */
  readonly search?: { query: string; url: string; title: string };
  readonly fault?: Fault;
  /** The whole body, in place of all of the above. A list holds the data of each event. */
  readonly raw?: string | Uint8Array | readonly Json[];
  /** Sends the body this many bytes at a time. Default: an event at a time. */
  readonly chunkSize?: number;
}

/** One entry of a request's history, the same in every protocol. */
export interface Said {
  readonly role: "user" | "assistant" | "tool";
  readonly text: string;
  readonly calls: readonly { id: string; name: string; input: unknown }[];
}

/** A request that has passed a protocol's rules. */
export interface Accepted {
  readonly system: string;
  readonly conversation: Said[];
  readonly tools: string[];
  /** The events of a reply to it. */
  render(reply: FullReply & Pick<LoopbackReply, "search">): WireEvent[];
}

/** One server-sent event. A `delta` is what a fault's `after` counts. */
export interface WireEvent {
  readonly data: object | string;
  readonly delta?: boolean;
}

/** One protocol, as the loopback provider speaks it. */
export interface Speaker {
  /** Throws a `Rejection` where the real provider answers 400. */
  accept(body: unknown): Accepted;
  errorBody(error: Json): object;
  readonly overloaded: Json;
  readonly ping: string;
}

/** Why the real provider would answer 400. */
export class Rejection extends Error {}

/** Rejects the request unless a condition holds. */
export function must(condition: unknown, message: string): asserts condition {
  if (!condition) throw new Rejection(message);
}

/** Rejects a request that does not have a protocol's shape. */
export function shaped<T>(schema: z.ZodType<T>, body: unknown): T {
  const parsed = schema.safeParse(body);
  if (parsed.success) return parsed.data;
  throw new Rejection(z.prettifyError(parsed.error));
}

/** Arguments that were sent back as text, which must be JSON. */
export function replayedArguments(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new Rejection("The arguments of a replayed tool call are not valid JSON.");
  }
}

/** A signature that any loopback provider can check again, so a thread can move between servers. */
export const sign = (...covered: unknown[]): string =>
  createHash("sha256")
    .update(JSON.stringify(covered, (key, value) => (key === "cache_control" ? undefined : value)))
    .digest("base64url");

/** A new id with a provider's prefix. */
export const wireId = (prefix: string): string => prefix + randomBytes(8).toString("hex");

/** The shape of a tool's name in every protocol. */
export const toolName = z.string().regex(/^[\w-]{1,64}$/);
