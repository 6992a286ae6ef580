import { once } from "node:events";
import type { Transferable, Worker } from "node:worker_threads";

/** What `workerPool` takes. */
export interface PoolOptions<Job, Reply> {
  /** It answers each message with one. */
  readonly script: URL;
  /** How many jobs run at once. */
  readonly size: number;
  /** Gives the reply to a job that ran out of memory. */
  readonly exhausted: (megabytes: number) => Reply;
  /** Gives the message for a job when its turn comes, and what of it moves to the worker. Default: a copy of the job. */
  readonly pack?: (job: Job) => [Job, Transferable[]];
  /** Whether a worker has grown too large to keep. Default: never. */
  readonly isSpent?: (job: Job, reply: Reply) => boolean;
}

/** Runs a job. It rejects with the reason of `signal`, or with a `TimeoutError` `timeout` ms after its turn comes. */
export type Pool<Job, Reply> = (job: Job, bounds: { signal?: AbortSignal; timeout?: number }) => Promise<Reply>;

const MAX_HEAP_MB = 2048;
const IDLE_TIME = 30_000;

/** Threads for conversions. They start on demand, end with a cancelled job, and keep no process alive when idle. */
export function workerPool<Job, Reply>(options: PoolOptions<Job, Reply>): Pool<Job, Reply> {
  const { script, size, exhausted, pack, isSpent } = options;
  const idle = new Map<Worker, NodeJS.Timeout>();
  const waiting = new Set<() => void>();
  let busy = 0;

  function claim(worker: Worker): Worker {
    clearTimeout(idle.get(worker));
    idle.delete(worker);
    return worker;
  }
  const retire = (worker: Worker) => claim(worker).terminate();

  async function start(): Promise<Worker> {
    const threads = await import("node:worker_threads");
    const worker = new threads.Worker(script, {
      // The host's own flags, such as `--input-type` or a preloaded tracer, are not meant for this script.
      execArgv: script.pathname.endsWith(".ts") ? ["--conditions=@harness/source", "--no-warnings"] : [],
      resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB, maxYoungGenerationSizeMb: 96 },
    });
    // A job listens for itself. Between jobs, an error must not reach the host as an uncaught one.
    return worker.on("error", () => void retire(worker));
  }

  /** A place that is given up passes straight to the next in line. */
  const takePlace = (signal: AbortSignal | undefined) =>
    new Promise<void>((resolve, reject) => {
      const leave = () => waiting.delete(enter) && reject(signal?.reason);
      const enter = () => {
        waiting.delete(enter);
        signal?.removeEventListener("abort", leave);
        resolve();
      };
      signal?.throwIfAborted();
      if (busy < size) {
        busy++;
        return resolve();
      }
      waiting.add(enter);
      signal?.addEventListener("abort", leave, { once: true });
    });

  async function ask(job: Job, signal: AbortSignal): Promise<Reply> {
    const [spare] = idle.keys();
    const worker = spare ? claim(spare) : await start();
    try {
      const [message, transfer] = pack?.(job) ?? [job, []];
      worker.ref();
      worker.postMessage(message, transfer);
      const [reply] = (await once(worker, "message", { signal })) as [Reply];
      worker.unref();
      if (isSpent?.(job, reply)) void retire(worker);
      else idle.set(worker, setTimeout(() => void retire(worker), IDLE_TIME).unref());
      return reply;
    } catch (error) {
      await retire(worker);
      signal.throwIfAborted();
      if (Object(error).code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      return exhausted(MAX_HEAP_MB);
    }
  }

  return async (job, { signal, timeout }) => {
    await takePlace(signal);
    const deadline = new AbortController();
    const late = () => deadline.abort(new DOMException("The job took too long.", "TimeoutError"));
    const timer = timeout === undefined ? undefined : setTimeout(late, timeout);
    try {
      return await ask(job, AbortSignal.any(signal ? [signal, deadline.signal] : [deadline.signal]));
    } finally {
      clearTimeout(timer);
      const [next] = waiting;
      if (next) next();
      else busy--;
    }
  };
}
