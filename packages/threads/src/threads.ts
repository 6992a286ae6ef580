import type { Answer, State, UserContent, UserMessage } from "@harness/core";
import type { CreateOptions, ThreadSettings } from "./create.ts";
import type { ThreadEvent } from "./events.ts";
import type { EventsOptions } from "./follow.ts";
import type { Receipt, SendOptions } from "./inputs.ts";
import type { Paging } from "./listing.ts";
import type { Actor, Decision, Page, Pending, Thread, ThreadRef, TranscriptEntry } from "./thread.ts";

/** Durable threads. What a method has acknowledged is stored, and runs go on in the background. */
export interface Threads<Output = unknown, Who extends Actor = Actor> extends AsyncDisposable {
  create(options: CreateOptions): Promise<Thread<Output>>;
  get(thread: ThreadRef): Promise<Thread<Output> | undefined>;
  /** An owner's threads, the latest first. With `parentId`, the background children of one. */
  list(query: Paging & { readonly owner: string; readonly parentId?: string }): Promise<Page<Thread<Output>>>;
  /** Replaces the settings that are given. */
  update(thread: ThreadRef, settings: ThreadSettings): Promise<Thread<Output>>;
  /** A copy as of the last checkpoint, with its transcript. Pending calls are closed in the copy. */
  fork(thread: ThreadRef, options?: Omit<Partial<CreateOptions>, "state">): Promise<Thread<Output>>;
  /** Stops its run, and removes it and its background children. */
  delete(thread: ThreadRef): Promise<void>;
  /** Deletes everyone's threads that have rested for `idleFor` milliseconds with no open question, and counts them. */
  prune(options: { readonly idleFor: number }): Promise<number>;

  send(thread: ThreadRef, input: UserContent, options?: SendOptions): Promise<Receipt>;
  /** Short for `send` with `whenBusy: "steer"`. */
  steer(thread: ThreadRef, input: UserContent, options?: Omit<SendOptions, "whenBusy">): Promise<Receipt>;
  /** Answers any of a thread's questions, by their ids, as far as `canAnswer` lets the actor. All are taken, or none. */
  answer(threadId: string, answers: Readonly<Record<string, Answer>>, actor: Who): Promise<Pick<Receipt, "sequence">>;
  /** Stops the run, withdraws the pending questions and holds the queued messages. */
  cancel(thread: ThreadRef): Promise<void>;
  /** Continues a thread that failed or was cancelled, and lets its held messages run. */
  resume(thread: ThreadRef): Promise<void>;
  /** Drops a message that is held, or waits for an answer. It resolves to false for any other. */
  withdraw(thread: ThreadRef, messageId: string): Promise<boolean>;

  /** The thread once it is not running, or as it is when `signal` aborts. `notified` waits for `onPending` too. */
  wait(
    thread: ThreadRef,
    options?: { readonly signal?: AbortSignal; readonly notified?: boolean },
  ): Promise<Thread<Output>>;
  /** Its events in order, stored and then live. */
  events(thread: ThreadRef, options?: EventsOptions): AsyncIterable<ThreadEvent>;
  /** The end of all that was said, compacted or not, oldest first. `next` leads to earlier messages. */
  transcript(thread: ThreadRef, page?: Paging): Promise<Page<TranscriptEntry>>;
  /** The messages that have yet to reach the agent, in order and as they were sent. */
  queued(thread: ThreadRef): Promise<{ readonly messageId: string; readonly parts: UserMessage["parts"] }[]>;
  /** Who answered what, paged as the transcript is. */
  decisions(thread: ThreadRef, page?: Paging): Promise<Page<Decision>>;
  /** The state as of the last checkpoint. */
  state(thread: ThreadRef): Promise<State>;
  /** Open questions: all, an owner's, a thread's, or those that an actor may answer. `limit` counts threads. */
  pending(
    query?: Paging & { readonly owner?: string; readonly threadId?: string; readonly actor?: Who },
  ): Promise<Page<{ readonly thread: Thread<Output>; readonly question: Pending }>>;

  /** Takes up the threads whose process has gone, and the expiries and notices that are due. It resolves to them at once. */
  resumeDue(): Promise<ThreadRef[]>;
  /** For a scheduler: runs a thread here, and resolves to when to call again. `signal` leaves the run to another process. */
  advance(threadId: string, options?: { readonly signal?: AbortSignal }): Promise<number | undefined>;
  /** Leaves the runs under way to the next process, and closes the store. */
  close(): Promise<void>;
}
