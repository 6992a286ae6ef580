// What an actor was asked and what it answered, which a reload gives back to it whatever else is hidden.
import type { Answer, Json } from "@harness/core";
import type { Decision, Thread } from "@harness/threads";
import type { Visit } from "./visit.ts";

/** By the ids of their calls. `answer` is absent where someone else has answered since. */
export type OwnCalls = ReadonlyMap<string, { readonly input: Json; readonly answer?: Answer }>;

/** It reads decisions, latest first, until it has `enough`. */
export async function ownCalls(
  { threads, actor }: Visit,
  thread: Thread,
  enough: (read: readonly Decision[]) => boolean,
): Promise<OwnCalls> {
  const read: Decision[] = [];
  for (let cursor: string | undefined; !enough(read); ) {
    const { items, next } = await threads.decisions(thread, { cursor, limit: 200 });
    read.push(...items.toReversed());
    if (!(cursor = next)) break;
  }
  const calls = new Map<string, { input: Json; answer?: Answer }>();
  for (const { question, answer } of read.toReversed()) {
    const { callId, input } = question;
    if (answer.by === actor.id) calls.set(callId, { input, answer });
    else delete calls.get(callId)?.answer;
  }
  return calls;
}
