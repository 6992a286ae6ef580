import { workerPool } from "@harness/markdown";
import type { Job } from "./formats.ts";
import { Refusal, tooLarge } from "./refusal.ts";
import type { Reply } from "./worker.ts";

/** A worker keeps the memory that a large job took, so it is not used again. */
const LARGE_JOB = 16 * 2 ** 20;

const pool = workerPool<Job, Reply>({
  script: new URL(import.meta.url.endsWith(".ts") ? "./worker.ts" : "./worker.js", import.meta.url),
  size: 4,
  pack(job) {
    // The copy is what moves, so the caller keeps its bytes.
    const bytes = new Uint8Array(job.bytes);
    return [{ ...job, bytes }, [bytes.buffer]];
  },
  isSpent: ({ bytes }, reply) => bytes.length + ("markdown" in reply ? reply.markdown.length : 0) >= LARGE_JOB,
  exhausted(megabytes) {
    throw tooLarge(`converting it needs over ${megabytes} MiB of memory`);
  },
});

/** Converts on a worker thread, of which the process has a few. The time limit starts when one is free. */
export async function runInWorker(job: Job, timeout: number, signal?: AbortSignal): Promise<string> {
  const reply = await pool(job, { signal, timeout }).catch((error: unknown) => {
    signal?.throwIfAborted();
    if (Object(error).name !== "TimeoutError") throw error;
    throw new Refusal("document_timeout", `converting it took over the limit of ${timeout / 1000} seconds.`);
  });
  if ("markdown" in reply) return reply.markdown;
  throw new Refusal(reply.code, reply.reason);
}
