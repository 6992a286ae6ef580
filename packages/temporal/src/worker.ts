// Running threads in this process.
import { extname, join } from "node:path";
import { sleep } from "@harness/core";
import type { Threads } from "@harness/threads";
import {
  bundleWorkflowCode,
  DefaultLogger,
  IllegalStateError,
  NativeConnection,
  Runtime,
  Worker,
  type WorkflowBundle,
} from "@temporalio/worker";
import { activitiesOf } from "./activities.ts";
import type { Setup } from "./setup.ts";
import { Slots } from "./slots.ts";

const RESTART_AFTER = 5000;

let bundling: Promise<WorkflowBundle> | undefined;

function prepare(): Promise<WorkflowBundle> {
  try {
    // Temporal's own default takes over SIGINT and SIGTERM, after which neither would end the process.
    Runtime.install({ shutdownSignals: [], logger: new DefaultLogger("WARN") });
  } catch (error) {
    // The application has installed its own.
    if (!(error instanceof IllegalStateError)) throw error;
  }
  const workflowsPath = join(import.meta.dirname, `workflow${extname(import.meta.filename)}`);
  return bundleWorkflowCode({ workflowsPath, logger: new DefaultLogger("ERROR") });
}

/** Resolves once a worker polls, with the promise of its end. */
async function start(setup: Setup, threads: Threads, stop: AbortSignal): Promise<{ ended: Promise<void> }> {
  const { namespace, taskQueue, heartbeatTimeout } = setup;
  const workflowBundle = await (bundling ??= prepare());
  const connection = await NativeConnection.connect(setup.connection);
  const slots = new Slots(setup);
  const fixed = (numSlots: number) => ({ type: "fixed-size", numSlots }) as const;
  const worker = await Worker.create({
    connection,
    namespace,
    taskQueue,
    workflowBundle,
    activities: activitiesOf(setup, threads, slots, stop),
    tuner: {
      activityTaskSlotSupplier: slots,
      // These share one thread. With many in hand a busy worker lets each time out, and gets nowhere.
      workflowTaskSlotSupplier: fixed(6),
      localActivityTaskSlotSupplier: fixed(1),
      nexusTaskSlotSupplier: fixed(1),
    },
    maxHeartbeatThrottleInterval: Math.ceil(heartbeatTimeout / 3),
    // Histories are short, so any worker replays one, and none waits for a worker that has gone.
    maxCachedWorkflows: 0,
  }).catch(async (error: unknown) => {
    await connection.close();
    throw error;
  });
  const shutDown = () => worker.getState() === "RUNNING" && worker.shutdown();
  const ended = worker.run().finally(async () => {
    stop.removeEventListener("abort", shutDown);
    await connection.close();
  });
  if (stop.aborted) shutDown();
  else stop.addEventListener("abort", shutDown);
  return { ended };
}

/** Starts a worker, and another whenever it fails. `ended` resolves when `stop` has aborted and it has drained. */
export async function work(setup: Setup, threads: Threads, stop: AbortSignal): Promise<{ ended: Promise<void> }> {
  const first = await start(setup, threads, stop).catch((error: unknown) => {
    throw setup.unavailable("the worker cannot start", error);
  });
  async function restart(error: unknown): Promise<void> {
    if (stop.aborted) return;
    setup.report(setup.unavailable("the worker has stopped, and will start again", error), "");
    await sleep(RESTART_AFTER, stop)
      .then(async () => (await start(setup, threads, stop)).ended)
      .catch(restart);
  }
  return { ended: first.ended.catch(restart) };
}
