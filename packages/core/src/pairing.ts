import { callsOf, type Message, now, type ToolCallPart, type ToolMessage } from "./messages.ts";
import { seal } from "./state.ts";

/** What the model reads about a call that may or may not have happened. */
export const UNKNOWN_EFFECT =
  "This call was interrupted and its outcome is unknown: it may or may not have taken effect. Check before repeating it.";

/** A result that core writes itself. */
export const plainResult = (callId: string, status: ToolMessage["status"], text: string, at = now()): ToolMessage =>
  seal({ role: "tool", at, callId, status, parts: [{ type: "text", text }] });

// The same call always gets the same stand-in, so that adapters need not encode it again.
const standIns = new WeakMap<ToolCallPart, ToolMessage>();

function standIn(call: ToolCallPart, at: string): ToolMessage {
  const result = standIns.get(call) ?? plainResult(call.id, "unknown", UNKNOWN_EFFECT, at);
  standIns.set(call, result);
  return result;
}

/**
 * Puts exactly one result after each call, in call order. A result that came late moves up, one without a call is
 * dropped, and a call without one gets a result of unknown effect.
 */
export function pairCalls(messages: readonly Message[]): Message[] {
  const paired: (Message | { call: ToolCallPart; at: string })[] = [];
  const waiting = new Map<string, number[]>();
  for (const message of messages) {
    if (message.role === "tool") {
      const place = waiting.get(message.callId)?.shift();
      if (place !== undefined) paired[place] = message;
      continue;
    }
    const place = paired.push(message);
    if (message.role !== "assistant") continue;
    for (const call of callsOf(message)) {
      // Providers reuse ids from one response to the next, so a result belongs to the latest response with its id.
      const places = waiting.get(call.id)?.filter((other) => other >= place) ?? [];
      waiting.set(call.id, [...places, paired.push({ call, at: message.at }) - 1]);
    }
  }
  return paired.map((entry) => ("role" in entry ? entry : standIn(entry.call, entry.at)));
}
