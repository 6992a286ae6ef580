import { once } from "node:events";
import { Worker } from "node:worker_threads";
import type { Job } from "./formats.ts";
import { Refusal, tooLarge } from "./refusal.ts";
import type { Reply } from "./worker.ts";

const MAX_WORKERS = 4;
const MAX_HEAP_MB = 2048;
const IDLE_TIME = 30_000;
/** A worker keeps the memory that a large job took, so it is not used again. */
const LARGE_JOB = 16 * 2 ** 20;

const idle: { worker: Worker; timer: NodeJS.Timeout }[] = [];
const waiting = new Set<() => void>();
let running = 0;

function startWorker(): Worker {
  const fromSource = import.meta.url.endsWith(".ts");
  const worker = new Worker(new URL(fromSource ? "./worker.ts" : "./worker.js", import.meta.url), {
    // The host's own flags, such as `--input-type` or a preloaded tracer, are not meant for this script.
    execArgv: fromSource ? ["--conditions=@harness/source", "--no-warnings"] : [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB },
  });
  // A job listens for itself. Between jobs, an error must not reach the host as an uncaught one.
  return worker.on("error", () => forget(worker));
}

function forget(worker: Worker): void {
  const at = idle.findIndex((entry) => entry.worker === worker);
  if (at >= 0) clearTimeout(idle.splice(at, 1)[0]?.timer);
}

function park(worker: Worker): void {
  const retire = () => {
    forget(worker);
    void worker.terminate();
  };
  worker.unref();
  idle.push({ worker, timer: setTimeout(retire, IDLE_TIME).unref() });
}

function takeTurn(signal: AbortSignal | undefined): Promise<void> {
  return new Promise((resolve, reject) => {
    const leave = () => {
      waiting.delete(enter);
      reject(signal?.reason);
    };
    const enter = () => {
      waiting.delete(enter);
      signal?.removeEventListener("abort", leave);
      running++;
      resolve();
    };
    signal?.throwIfAborted();
    if (running < MAX_WORKERS) return enter();
    waiting.add(enter);
    signal?.addEventListener("abort", leave, { once: true });
  });
}

async function ask(job: Job, timeout: number, signal: AbortSignal | undefined): Promise<Reply> {
  const worker = idle.at(-1)?.worker ?? startWorker();
  forget(worker);
  worker.ref();
  const deadline = AbortSignal.timeout(timeout);
  let reusable = false;
  try {
    // The copy is what moves, so the caller keeps its bytes.
    const bytes = new Uint8Array(job.bytes);
    worker.postMessage({ ...job, bytes }, [bytes.buffer]);
    const stop = AbortSignal.any(signal ? [signal, deadline] : [deadline]);
    const [reply] = (await once(worker, "message", { signal: stop })) as [Reply];
    reusable = job.bytes.length + ("markdown" in reply ? reply.markdown.length : 0) < LARGE_JOB;
    return reply;
  } catch (error) {
    signal?.throwIfAborted();
    if (deadline.aborted) {
      throw new Refusal("document_timeout", `converting it took over the limit of ${timeout / 1000} seconds.`);
    }
    const exhausted = error instanceof Error && "code" in error && error.code === "ERR_WORKER_OUT_OF_MEMORY";
    throw exhausted ? tooLarge(`converting it needs over ${MAX_HEAP_MB} MiB of memory`) : error;
  } finally {
    if (reusable) park(worker);
    else await worker.terminate();
  }
}

/** Converts on a worker thread, of which the process has a few. The time limit starts when one is free. */
export async function runInWorker(job: Job, timeout: number, signal?: AbortSignal): Promise<string> {
  await takeTurn(signal);
  try {
    const reply = await ask(job, timeout, signal);
    if ("markdown" in reply) return reply.markdown;
    throw new Refusal(reply.code, reply.reason);
  } finally {
    running--;
    waiting.values().next().value?.();
  }
}
