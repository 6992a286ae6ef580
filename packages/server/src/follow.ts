// The steps of one response to a chat client.
import type { Thread } from "@harness/threads";
import { ownCalls } from "./own-calls.ts";
import { type Ending, type Step, Translator } from "./steps.ts";
import type { ClientEvent, ClientQuestion } from "./view.ts";
import type { Visit } from "./visit.ts";

/** Which of a thread's events a response shows. */
export interface Course {
  /** Where reading begins. Without it there is nothing to show but how the thread stands. */
  readonly after?: number;
  /** The suspension at which the client left off, and which questions it has answered. */
  readonly seen?: number;
  readonly answered?: (question: ClientQuestion) => boolean;
  /** The request's message. Nothing is shown until it reaches the agent, unless `allTurns` is set. */
  readonly messageId?: string;
  /** It goes on until the thread stops, and does not end with its first turn. */
  readonly allTurns?: boolean;
  /** The names of the tools that the client runs. */
  readonly clientTools?: readonly string[];
}

const deliveredId = (event: ClientEvent) =>
  event.type === "run_started" ? event.messageId : event.type === "steering_delivered" ? event.id : undefined;

/** Steps, a few at a time. Unless `signal` aborts, the last is an `end`, whatever goes wrong. */
export async function* follow(visit: Visit, ref: Thread, course: Course, signal: AbortSignal): AsyncGenerator<Step[]> {
  const { threads, view } = visit;
  const { seen = 0, answered = () => false, messageId, allTurns } = course;
  let translator = new Translator(new Map());
  let showing = allTurns || messageId === undefined;

  async function* read(): AsyncGenerator<Step[], Ending | undefined> {
    if (course.after === undefined) return { status: "idle", pending: [] };
    let after = course.after;
    // Each decision is an event, so there are no more to read than events to replay.
    const own = await ownCalls(visit, ref, ({ length }) => length >= ref.sequence - after);
    translator = new Translator(own, course.clientTools);
    let turn = messageId;
    let last: Ending = { status: "completed", pending: [] };
    // The thread may run again between its last event and the look at how it stands.
    for (;;) {
      for await (const stored of threads.events(ref, { after, signal })) {
        after = stored.sequence;
        const event = view.event(stored);
        if (!event) continue;
        const delivered = deliveredId(event);
        const isNew = event.type === "run_started" && delivered !== undefined && delivered !== (turn ??= delivered);
        if (isNew && showing && !allTurns) return last;
        showing ||= delivered === messageId;
        if (!showing) continue;
        translator.event(event);
        if (event.type === "result") {
          const { deferred, ...result } = event.result;
          if (after <= seen) translator.caughtUp(deferred, answered);
          last = { ...result, pending: [] };
          if (result.status === "completed" && !allTurns) return last;
        }
        const steps = translator.take();
        if (after > seen && steps.length > 0) yield steps;
      }
      if (signal.aborted) return undefined;
      const thread = await threads.get(ref);
      if (!thread || thread.sequence > after) continue;
      const { status, output, failure, pending, queued } = await visit.show(thread);
      const waits = queued.some(({ id }) => id === messageId);
      return { status, failure, pending, queued: waits, output: showing ? output : undefined };
    }
  }

  let ending: Ending | undefined;
  try {
    ending = yield* read();
  } catch (error) {
    ending = { status: "failed", failure: visit.explain(error), pending: [] };
  }
  if (!ending) return;
  translator.end(ending);
  yield translator.take();
}
