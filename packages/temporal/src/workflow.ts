// A thread's workflow. It is bundled into Temporal's sandbox, so it imports nothing else that runs.
// Histories outlive a release: a change to the commands that it issues needs `patched`.
import type { Reason } from "@harness/threads";
import {
  condition,
  continueAsNew,
  defineSignal,
  proxyActivities,
  setHandler,
  workflowInfo,
} from "@temporalio/workflow";

const REASONS: readonly Reason[] = ["message", "steer", "answer", "cancel", "resume", "delete", "due"];

/** The events after which it continues as new: between two runs, and in the midst of one. */
const [LONG, TOO_LONG] = [200, 1000];

/** What a worker does for the workflow. */
export interface Activities {
  /** Runs a thread, and gives the milliseconds until it is next due, or null if only a signal can make it so. */
  readonly advance: (threadId: string) => Promise<number | null>;
}

/** Advances a thread after each signal and at each due time, and ends when nothing is due. */
export async function harnessThread(threadId: string, heartbeatTimeout: number): Promise<void> {
  const { advance } = proxyActivities<Activities>({
    heartbeatTimeout,
    startToCloseTimeout: "365 days",
    retry: { initialInterval: 100, maximumInterval: 5000 },
  });
  let woken = false;
  for (const reason of REASONS) setHandler(defineSignal(reason), () => void (woken = true));
  // A run that outlasts its workflow goes on under its lease, and the next workflow looks again when that ends.
  const flooded = condition(() => workflowInfo().historyLength > TOO_LONG).then(() => 0);

  while (workflowInfo().historyLength <= LONG) {
    woken = false;
    const wait = await Promise.race([advance(threadId), flooded]);
    if (woken) continue;
    // Temporal lets no workflow end past a signal that it has not seen, and a later one starts it again.
    if (wait === null) return;
    if (wait > 0) await condition(() => woken, wait);
  }
  // Each workflow begins by advancing, so there is nothing to carry over.
  await continueAsNew<typeof harnessThread>(threadId, heartbeatTimeout);
}
