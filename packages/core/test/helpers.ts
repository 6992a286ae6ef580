import { buildAgent, capability, textOf, tool } from "@harness/core";
import { scriptedModel } from "@harness/testing";
import * as z from "zod";

export const PNG = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

/** An agent on a scripted model, and that model. */
export function scripted(script, definition = {}, options = {}) {
  const model = scriptedModel(script, options);
  return { model, agent: buildAgent({ model, ...definition }) };
}

/** A tool that takes any arguments. */
export const simple = (name, execute = (..._args) => "ok" as unknown, options = {}) =>
  tool({ name, description: name, input: z.looseObject({}), execute, ...options });

/** A reply that calls tools, each given as a name or as [name, input]. */
export const calling = (...calls) => ({
  calls: calls.map((call) => (Array.isArray(call) ? { name: call[0], input: call[1] } : { name: call })),
});

/** A capability of some hooks, or of a function from the run to them. */
export const hooks = (given, id = "hooks", options = {}) =>
  capability({ id, start: typeof given === "function" ? given : () => given, ...options });

export async function collect(stream, onEvent = (_event) => undefined as unknown) {
  const events = [];
  for await (const event of stream) {
    events.push(event);
    await onEvent(event);
  }
  return events;
}

export const ofType = (events, type) => events.filter((event) => event.type === type);

/** The tool results among some messages, as [status, text]. */
export const results = ({ messages }) =>
  messages.filter(({ role }) => role === "tool").map(({ status, parts }) => [status, textOf(parts)]);

/** Each message as "role: text", context included. */
export const said = ({ messages }) =>
  messages.map(({ role, parts }) => `${role}: ${parts.map((part) => part.text ?? part.name ?? part.type).join("|")}`);

export const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** Rejects when the call's signal aborts, as a well-behaved tool does. */
export const untilAborted = ({ signal }) =>
  new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
