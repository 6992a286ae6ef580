// What a host sees of a thread.
import type { Answer, Deferred, Failure, JsonObject, Message, UsageLimits, UsageTotals } from "@harness/core";

/** Names a thread. One that has another owner does not exist, for every method that takes this. */
export interface ThreadRef {
  readonly id: string;
  readonly owner: string;
}

/** `running` includes waiting for a process to take it. `idle` is a thread that has not run yet. */
export type ThreadStatus = "idle" | "running" | "suspended" | "completed" | "failed" | "cancelled";

/** Bounds on all the runs of a thread together, with their children. */
export type Budget = Omit<UsageLimits, "toolCalls">;

/** Why something failed. */
export type ThreadFailure = Pick<Failure, "code" | "message">;

/** A question that awaits an answer. Times are in milliseconds since 1970. */
export interface Pending extends Deferred {
  readonly askedAt: number;
  readonly expiresAt?: number;
}

/** A message that has been accepted and has not reached the agent. */
export interface Queued {
  readonly id: string;
  /** It joins a run that is under way. */
  readonly steer?: true;
  /** It closes pending calls, and does not wait for their answers. */
  readonly supersede?: true;
  /** Its run could not begin, or the thread was cancelled. It waits for `resume` or `withdraw`. */
  readonly held?: true;
}

/** A thread at one moment. */
export interface Thread<Output = unknown> extends ThreadRef {
  readonly metadata: JsonObject;
  readonly status: ThreadStatus;
  /** Of the last run, if it completed, as JSON gives it back. */
  readonly output?: Output;
  /** Of the last run. A suspended thread has one if an answer was invalid. */
  readonly failure?: ThreadFailure;
  readonly pending: readonly Pending[];
  readonly queued: readonly Queued[];
  /** With that of its children. `toolCalls` counts the calls that have ended, in any way. */
  readonly usage: UsageTotals;
  readonly budget?: Budget;
  /** Set for a background child. */
  readonly parent?: { readonly threadId: string; readonly subagent: string };
  /** The sequence number of its last event. */
  readonly sequence: number;
  readonly createdAt: number;
  readonly updatedAt: number;
}

/** Whoever answers a question. */
export interface Actor {
  readonly id: string;
}

/** A tool that a client runs. The thread suspends for its result. */
export interface ClientTool {
  readonly name: string;
  readonly description: string;
  /** A JSON Schema. */
  readonly input: JsonObject;
}

/** Who answered what. `answer.by` is the actor's id, and is absent where the question expired. */
export interface Decision {
  readonly question: Pending;
  readonly answer: Answer;
  readonly at: number;
}

/** One message of a transcript. */
export interface TranscriptEntry {
  readonly position: number;
  readonly message: Message;
  /** For what came through `send`, the id in its receipt. */
  readonly messageId?: string;
}

/** Some of a list. Pass `next` as the `cursor` for more. */
export interface Page<Item> {
  readonly items: readonly Item[];
  readonly next?: string;
}
