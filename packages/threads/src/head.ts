// A thread's head, and the rules that follow from it alone.
import type { Answer, JsonObject, UsageLimits, UsageTotals } from "@harness/core";
import type { StoredHead } from "./store.ts";
import type { Budget, Pending, Queued, Thread, ThreadFailure, ThreadStatus } from "./thread.ts";

/** What a background child runs with. */
export interface ChildSetup {
  readonly threadId: string;
  readonly subagent: string;
  /** The stored thread that it belongs to, and the one at the top, whose budget it spends. */
  readonly parentId: string;
  readonly rootId: string;
  readonly identity: JsonObject;
  readonly usageLimits: UsageLimits;
  readonly inherited: readonly string[];
}

/** An open question. One that has an answer stays until a run has stored that. */
export interface Question {
  readonly pending: Pending;
  answer?: Answer;
  /** When the host is next to be told of it. Absent once it has been. */
  notifyAt?: number;
}

/** All that is small and changes together. */
export interface Head {
  readonly id: string;
  readonly owner: string;
  readonly createdAt: number;
  revision: number;
  updatedAt: number;
  sequence: number;
  metadata: JsonObject;
  budget?: Budget;
  usage: UsageTotals;
  child?: ChildSetup;
  /** How the last run ended. */
  last: { status: Exclude<ThreadStatus, "running">; output?: unknown; failure?: ThreadFailure };
  queue: Queued[];
  questions: Question[];
  /** Who may write the state. `token` rises with each claim. */
  lease?: { readonly token: number; until: number };
  /** The state is in mid-run: `go` continues it, and `stopped` waits for `resume`. */
  unfinished?: "go" | "stopped";
  /** The holder of the lease is to cancel its run. With `resume`, the thread has been resumed since. */
  cancel?: true | "resume";
  /** A run could not begin, and would fail the same way. It is tried again when someone next asks for something. */
  stalled?: true;
  /** How many runs in a row have lost their lease and added nothing. */
  crashes?: number;
  /** It is being deleted, and takes no more changes from its owner. */
  pruned?: true;
}

/** The questions that nobody has answered. */
export const unanswered = ({ questions }: Head): Question[] => questions.filter(({ answer }) => !answer);

/** The message with which the next run begins, if it begins with one. */
export function nextInput({ queue, questions, unfinished }: Head): Queued | undefined {
  if (unfinished === "go" || questions.some(({ answer }) => answer)) return undefined;
  const ready = queue.filter(({ held }) => !held);
  // Messages keep their order, so one that supersedes lets those before it go too.
  return questions.length === 0 || ready.some(({ supersede }) => supersede) ? ready[0] : undefined;
}

/** Whether a run should begin. */
export const hasWork = (head: Head): boolean =>
  !head.stalled && (head.unfinished === "go" || head.questions.some(({ answer }) => answer) || !!nextInput(head));

export const statusOf = (head: Head): ThreadStatus => (head.lease || hasWork(head) ? "running" : head.last.status);

/** When something is next to be done, by anyone but the holder of the lease. */
export function dueAt(head: Head): number | undefined {
  if (head.lease) return head.lease.until;
  if (hasWork(head)) return 0;
  const times = unanswered(head).flatMap(({ pending, notifyAt }) => [
    pending.expiresAt ?? Infinity,
    notifyAt ?? Infinity,
  ]);
  const first = Math.min(...times);
  return first === Infinity ? undefined : first;
}

/** Keeps the queued messages, but runs none until the thread is resumed. */
export function hold(head: Head, which: (entry: Queued) => boolean = () => true): void {
  head.queue = head.queue.map((entry) => (which(entry) ? { ...entry, held: true } : entry));
}

export const toStored = (head: Head): StoredHead => ({
  id: head.id,
  revision: head.revision,
  owner: head.owner,
  parentId: head.child?.parentId ?? null,
  asking: unanswered(head).length > 0,
  dueAt: dueAt(head) ?? null,
  updatedAt: head.updatedAt,
  data: JSON.stringify(head),
});

/** The store's schema version covers this format. */
export const fromStored = ({ data }: StoredHead): Head => JSON.parse(data);

/** A detached view for the host. */
export function toThread(head: Head): Thread {
  const { id, owner, metadata, usage, budget, child, sequence, createdAt, updatedAt, queue } = head;
  const status = statusOf(head);
  return structuredClone({
    id,
    owner,
    metadata,
    ...(status !== "running" && head.last),
    status,
    pending: unanswered(head).map(({ pending }) => pending),
    queued: queue,
    usage,
    ...(budget && { budget }),
    ...(child && { parent: { threadId: child.threadId, subagent: child.subagent } }),
    sequence,
    createdAt,
    updatedAt,
  });
}
