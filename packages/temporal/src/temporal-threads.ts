import { setTimeout as delay } from "node:timers/promises";
import { checkOptions } from "@harness/core";
import { type Actor, openThreads, type Threads } from "@harness/threads";
import { optionsSchema, type TemporalThreadsOptions } from "./options.ts";
import { toSetup } from "./setup.ts";
import { sweep } from "./sweep.ts";

/** How long a worker that has drained gets to tell Temporal so. */
const FAREWELL = 5000;

/** Hosts an agent's threads on Temporal. It resolves once this process is a worker, unless it is to be none. */
export function temporalThreads<Output, Needs, Who extends Actor = Actor>(
  options: TemporalThreadsOptions<Output, Needs, Who>,
): Promise<Threads<Output, Who>>;
export async function temporalThreads(given: TemporalThreadsOptions): Promise<Threads> {
  checkOptions(optionsSchema, given, "temporalThreads");
  const { temporal, ...options } = given;
  const setup = toSetup(given);
  const signals = (await import("./signals.ts")).openSignals(setup);
  const threads = openThreads({ ...options, leaseTime: setup.leaseTime, scheduler: signals });
  if (temporal.worker === false) return threads;

  const stopping = new AbortController();
  const worker = await import("./worker.ts")
    .then(({ work }) => work(setup, threads, stopping.signal))
    .catch(async (error: unknown) => {
      await threads.close();
      throw error;
    });
  void sweep(setup, signals, stopping.signal);

  let closing: Promise<void> | undefined;
  async function drain(): Promise<void> {
    stopping.abort();
    await threads.close();
    await Promise.race([worker.ended, delay(FAREWELL, undefined, { ref: false })]);
  }
  const close = () => (closing ??= drain());
  return Object.freeze({ ...threads, close, [Symbol.asyncDispose]: close });
}
