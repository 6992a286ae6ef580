import * as z from "zod";
import type { Capability } from "../capability.ts";
import { keepEnds } from "../cutting.ts";
import { capabilityEvent } from "../events.ts";
import { isContext, type Message } from "../messages.ts";
import { checkOptions } from "../options.ts";
import type { Run } from "../run.ts";

/** The id of the cold-start filter. */
export const COLD_START = "cold-start";

/** What `coldStart` takes. */
export interface ColdStartOptions {
  /** How old the last response must be. Default: 3,600. */
  readonly idleSeconds?: number;
}

const LONG = 2000;
const KEPT = 800;

/** The shape of `ColdStartOptions`. */
export const coldStartSchema = z.strictObject({ idleSeconds: z.number().nonnegative().optional() });

// The history stays whole. The slot names the last result that is shortened, so every later request is the same.
const codec = { id: COLD_START, version: 1, schema: z.object({ through: z.string() }) };

/** Emitted when the cold-start filter begins to shorten more results. */
export const coldStartApplied = capabilityEvent({
  id: COLD_START,
  name: "applied",
  schema: z.object({ results: z.int() }),
});

const trim = (text: string) => (text.length > LONG ? keepEnds(text, KEPT, (n) => `[${n} characters omitted]`) : text);

/** Shortens the long strings inside a JSON result, or else the text as a whole. */
function trimResult(text: string): string {
  if (text.length <= LONG) return text;
  try {
    JSON.parse(text);
    // Only the string literals are touched, since writing the value out again could round its numbers.
    return text.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, (literal) =>
      literal.length > LONG ? JSON.stringify(trim(JSON.parse(literal))) : literal,
    );
  } catch {
    return trim(text);
  }
}

const shortened = new WeakMap<Message, Message>();

function shorten(message: Message): Message {
  if (message.role !== "tool" || message.meta?.keepWhole === true) return message;
  let short = shortened.get(message);
  if (!short) {
    const parts = message.parts.map((part) => {
      const text = part.type === "text" ? trimResult(part.text) : undefined;
      return part.type === "text" && text !== undefined && text !== part.text ? { ...part, text } : part;
    });
    short = parts.every((part, i) => part === message.parts[i]) ? message : { ...message, parts };
    shortened.set(message, short);
  }
  return short;
}

const placeOf = (messages: readonly Message[], callId: string | undefined) =>
  callId === undefined ? -1 : messages.findLastIndex((message) => message.role === "tool" && message.callId === callId);

/** The results that the model has read and that are due to be shortened now. */
function newlyCold(run: Run, idleSeconds: number, through: string | undefined): Message[] {
  const { history } = run;
  const at = history.findLastIndex((message) => message.role === "assistant");
  const last = history[at];
  if (!last || !(Date.now() - Date.parse(last.at) >= idleSeconds * 1000)) return [];
  // A turn that was suspended or cut goes on with all that it has seen.
  const turnEnded =
    last.role === "assistant" && last.ending !== "paused" && !last.parts.some((part) => part.type === "tool_call");
  const newInput = history
    .slice(at)
    .some((message) => message.role === "user" && message.id === undefined && !isContext(message));
  if (!turnEnded && !newInput) return [];
  return history.slice(placeOf(history, through) + 1, at).filter((message) => shorten(message) !== message);
}

/**
 * Once the provider's cache has gone cold, shortens long strings in the tool results that the model has read. It
 * changes requests, never the stored history. A result with `meta: { keepWhole: true }` is exempt.
 */
export function coldStart(options: ColdStartOptions = {}): Capability {
  const { idleSeconds = 3600 } = checkOptions(coldStartSchema, options, "coldStart", "invalid_definition");
  return {
    id: COLD_START,
    start(run) {
      const slot = run.state(codec);
      let through = slot.get()?.through;
      let checked = false;
      return {
        model(request, next) {
          const cold = checked ? [] : newlyCold(run, idleSeconds, through);
          checked = true;
          const last = cold.at(-1);
          if (last?.role === "tool") {
            through = last.callId;
            slot.set({ through });
            void run.emit(coldStartApplied({ results: cold.length }));
          }
          const end = placeOf(request.messages, through);
          if (end < 0) return next(request);
          return next({
            ...request,
            messages: request.messages.map((message, i) => (i <= end ? shorten(message) : message)),
          });
        },
      };
    },
  };
}
