import type { Threads } from "@harness/threads";
import { ApplicationFailure, Context } from "@temporalio/activity";
import type { Setup } from "./setup.ts";
import type { Slots } from "./slots.ts";
import type { Activities } from "./workflow.ts";

const MAX_WAIT = 2 ** 31 - 1;

/** `stop` leaves the runs to other workers. */
export function activitiesOf(setup: Setup, threads: Threads, slots: Slots, stop: AbortSignal): Activities {
  return {
    async advance(threadId) {
      const context = Context.current();
      const beating = setInterval(() => context.heartbeat(), (context.info.heartbeatTimeoutMs ?? MAX_WAIT) / 3);
      const leave = slots.enter(threadId);
      // The lease says whose a run is. It goes on when Temporal has given up on it, so no call is cut short by that.
      const leaving = new AbortController();
      context.cancelled.catch(() => context.cancellationDetails?.workerShutdown && leaving.abort());
      try {
        const due = await threads.advance(threadId, { signal: AbortSignal.any([stop, leaving.signal]) });
        // A duration, as Temporal's clock may differ from this one.
        return due === undefined ? null : Math.min(Math.max(Math.ceil(due - Date.now()), 0), MAX_WAIT);
      } catch (error) {
        setup.report(error, threadId);
        const failure = ApplicationFailure.retryable("The thread could not be advanced. See the worker's onError.");
        throw Object.assign(failure, { stack: "" });
      } finally {
        clearInterval(beating);
        leave();
      }
    },
  };
}
