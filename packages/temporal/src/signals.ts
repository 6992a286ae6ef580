// Telling a thread's workflow that the store has changed.
import { createHash } from "node:crypto";
import { setTimeout as delay } from "node:timers/promises";
import type { Reason, Scheduler } from "@harness/threads";
import { Client, Connection, WorkflowNotFoundError } from "@temporalio/client";
import type { Setup } from "./setup.ts";
import type { harnessThread } from "./workflow.ts";

/** How long a caller waits for its signal to be taken, and how long the signal is tried. */
const [PATIENCE, DEADLINE] = [1000, 5000];
const MAX_ID_BYTES = 255;
/** A workflow continues as new well before this many events, unless signals pile up while no worker can take them. */
const OVERGROWN = 1500;

/** A thread's id has no slash, so no two threads share a workflow's. */
function workflowIdOf(taskQueue: string, threadId: string): string {
  const plain = `${taskQueue}/${threadId}`;
  if (Buffer.byteLength(plain) <= MAX_ID_BYTES) return plain;
  return `${taskQueue}//${createHash("sha256").update(threadId).digest("hex")}`;
}

function unlessAbsent(error: unknown): void {
  if (!(error instanceof WorkflowNotFoundError)) throw error;
}

/** A scheduler on Temporal. */
export interface Signals extends Required<Scheduler> {
  /** Wakes a thread that is overdue, and resolves to whether Temporal has taken the signal. A failure is reported. */
  rescue(threadId: string): Promise<boolean>;
}

/** It connects at the first signal. */
export function openSignals(setup: Setup): Signals {
  const { namespace, taskQueue, heartbeatTimeout } = setup;
  const connection = Connection.lazy({ ...setup.connection, channelArgs: { "grpc.max_reconnect_backoff_ms": 2000 } });
  const { workflow } = new Client({ connection, namespace });
  const sending = new Set<Promise<boolean>>();
  let [slow, closed] = [false, false];

  async function signal(threadId: string, reason: Reason): Promise<unknown> {
    const workflowId = workflowIdOf(taskQueue, threadId);
    if (reason === "delete") return workflow.getHandle(workflowId).signal(reason).catch(unlessAbsent);
    return workflow.signalWithStart<typeof harnessThread>("harnessThread", {
      workflowId,
      taskQueue,
      args: [threadId, heartbeatTimeout],
      signal: reason,
      // This long is lost when a worker dies with a workflow's task in hand.
      workflowTaskTimeout: 2000,
    });
  }

  /** A history that takes too long to replay would stop its thread for good. It holds nothing, so it can go. */
  async function prune(threadId: string): Promise<void> {
    const handle = workflow.getHandle(workflowIdOf(taskQueue, threadId));
    const { historyLength, status } = await handle.describe();
    if (status.name === "RUNNING" && historyLength > OVERGROWN) await handle.terminate("Its history is too long.");
  }

  async function attempt(threadId: string, calls: () => Promise<unknown>): Promise<boolean> {
    try {
      await connection.withDeadline(Date.now() + DEADLINE, calls);
    } catch (error) {
      setup.report(setup.unavailable("the change is stored, and waits for a worker", error), threadId);
      return false;
    }
    slow = false;
    return true;
  }

  function send(threadId: string, calls: () => Promise<unknown>): Promise<boolean> {
    if (closed) return Promise.resolve(false);
    const sent = attempt(threadId, calls).finally(() => sending.delete(sent));
    sending.add(sent);
    return sent;
  }

  /** Waits a little, and not at all while Temporal is known not to answer. A sweep makes up for a signal that is lost. */
  async function briefly(work: Promise<unknown>): Promise<void> {
    if (!slow && !(await Promise.race([work, delay(PATIENCE, false, { ref: false })]))) slow = true;
  }

  return {
    wake: (threadId, reason) => briefly(send(threadId, () => signal(threadId, reason))),
    rescue: (threadId) =>
      send(threadId, async () => {
        await prune(threadId).catch(unlessAbsent);
        await signal(threadId, "due");
      }),
    async close() {
      closed = true;
      // The client's retries throw out of a timer if their connection has been closed.
      await briefly(Promise.all(sending).then(async () => (await connection.close(), true)));
    },
  };
}
