import type { ThreadsOptions } from "./options.ts";
import type { Records } from "./records.ts";
import type { Reason } from "./scheduler.ts";
import type { Watcher } from "./watcher.ts";

/** What the parts of one `openThreads` share. */
export interface Host {
  readonly options: ThreadsOptions;
  readonly leaseTime: number;
  readonly drainTime: number;
  readonly records: Records;
  readonly watcher: Watcher;
  /** Aborts when the threads have been closed. */
  readonly closed: AbortSignal;
  /** Has a thread looked at soon. What is stored stays due, so a failure here is only reported. */
  wake(threadId: string, reason: Reason): Promise<void>;
  /** Lets work go on by itself. Its failure is reported, and closing waits a while for it. */
  background(work: Promise<void>, threadId: string): void;
  report(error: unknown, threadId: string): void;
}
