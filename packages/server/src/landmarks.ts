// Where in a thread's events a stream begins.
import type { Deferred } from "@harness/core";
import type { Thread, ThreadEvent, Threads } from "@harness/threads";

type Landmark = Extract<ThreadEvent, { type: "run_started" | "message_accepted" | "result" }>;

const FIRST_WINDOW = 32;

/** The landmarks of a thread, latest first. It reads back in growing windows, so a long past costs nothing. */
async function* backwards(threads: Threads, thread: Thread): AsyncGenerator<Landmark> {
  for (let last = thread.sequence, size = FIRST_WINDOW; last > 0; size *= 2) {
    const after = Math.max(0, last - size);
    const found: Landmark[] = [];
    for await (const event of threads.events(thread, { after })) {
      if (event.type === "run_started" || event.type === "message_accepted" || event.type === "result")
        found.push(event);
      if (event.sequence >= last) break;
    }
    yield* found.toReversed();
    last = after;
  }
}

/**
 * The sequence number before the last turn or, if its message had to wait, before the turn that it waited for,
 * whose end the client may have missed.
 */
export async function replayPoint(threads: Threads, thread: Thread): Promise<number | undefined> {
  let turn: { messageId: string; after: number } | undefined;
  let [waited, passed] = [false, false];
  for await (const mark of backwards(threads, thread)) {
    if (mark.type === "result") waited = turn !== undefined;
    else if (mark.type === "message_accepted") {
      passed ||= mark.messageId === turn?.messageId;
      if (passed && !waited) break;
    } else if (mark.messageId !== undefined) {
      if (passed) return mark.sequence - 1;
      turn ??= { messageId: mark.messageId, after: mark.sequence - 1 };
    }
  }
  return turn?.after;
}

/**
 * Where a client that has answered some questions of the last turn left off: `seen` is the suspension that first
 * asked the latest of them, and `after` is before the turn.
 */
export async function answerPoint(threads: Threads, thread: Thread, answered: (question: Deferred) => boolean) {
  const firstAsked = new Map<string, number>();
  let after = 0;
  for await (const mark of backwards(threads, thread)) {
    if (mark.type === "result") {
      for (const { id } of mark.result.deferred.filter(answered)) firstAsked.set(id, mark.sequence);
    } else if (mark.type === "run_started" && mark.messageId !== undefined) {
      after = mark.sequence - 1;
      break;
    }
  }
  return firstAsked.size > 0 ? { after, seen: Math.max(...firstAsked.values()) } : undefined;
}
