import { HarnessError } from "@harness/core";
import { DEFAULT_LEASE_TIME, reporter, type ThreadStore } from "@harness/threads";
import type { TemporalOptions, TemporalThreadsOptions } from "./options.ts";

/** What the parts of one `temporalThreads` share. */
export interface Setup {
  readonly connection: Pick<TemporalOptions, "address" | "tls" | "apiKey">;
  readonly namespace: string;
  readonly taskQueue: string;
  readonly maxRuns: number;
  readonly store: ThreadStore;
  readonly leaseTime: number;
  /** The silence after which Temporal gives a run to another worker, which then waits for the lease to end. */
  readonly heartbeatTimeout: number;
  /** Tells `onError`. The id is empty for what concerns no one thread. */
  readonly report: (error: unknown, threadId: string) => void;
  readonly unavailable: (consequence: string, cause: unknown) => HarnessError;
}

export function toSetup({ temporal, store, leaseTime = DEFAULT_LEASE_TIME, onError }: TemporalThreadsOptions): Setup {
  const { taskQueue, address = "localhost:7233", namespace = "default", tls, apiKey, maxRuns = 100 } = temporal;
  return {
    connection: { address, tls, apiKey },
    namespace,
    taskQueue,
    maxRuns,
    store,
    leaseTime,
    // Within the lease, so that the lease alone decides how long a takeover lasts. Temporal's timers are good to 1 s.
    heartbeatTimeout: Math.min(Math.max(Math.ceil(leaseTime / 2), 1000), 5000),
    report: reporter(onError),
    unavailable(consequence, cause) {
      const why = Object(cause).cause?.message ?? Object(cause).message;
      const message = `Temporal at ${address} cannot be used, so ${consequence}. ${why}`;
      return new HarnessError("temporal_unavailable", message, { cause });
    },
  };
}
