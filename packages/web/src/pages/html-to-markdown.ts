import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { HarnessError } from "@harness/core";
import type { Job, Reply } from "./worker.ts";

/** What `htmlToMarkdown` takes. */
export interface HtmlToMarkdownOptions {
  /** Where the page is from, which makes its links absolute. */
  readonly url?: string;
  /** Keeps menus, footers and all else. Default: false. */
  readonly wholePage?: boolean;
  /** Stops the conversion. */
  readonly signal?: AbortSignal;
}

const MAX_WORKERS = Math.max(2, Math.min(4, availableParallelism()));
const MAX_HEAP_MB = 2048;
/** How long a worker with nothing to do is kept, in milliseconds. It never keeps the process alive. */
const IDLE = 30_000;

const idle = new Map<Worker, NodeJS.Timeout>();
const waiting = new Set<() => void>();
let busy = 0;

function spawn(): Worker {
  const fromSource = import.meta.url.endsWith(".ts");
  const worker = new Worker(new URL(fromSource ? "worker.ts" : "worker.js", import.meta.url), {
    execArgv: fromSource ? ["--conditions=@harness/source"] : [],
    resourceLimits: { maxOldGenerationSizeMb: MAX_HEAP_MB, maxYoungGenerationSizeMb: 96 },
  });
  return worker.on("error", () => retire(worker));
}

function retire(worker: Worker): void {
  clearTimeout(idle.get(worker));
  idle.delete(worker);
  void worker.terminate();
}

/** Waits for one of the places. One that is given up passes straight to the next in line. */
function takePlace(signal: AbortSignal | undefined): Promise<void> | undefined {
  signal?.throwIfAborted();
  if (busy < MAX_WORKERS) {
    busy++;
    return undefined;
  }
  return new Promise((resolve, reject) => {
    const leave = () => waiting.delete(enter) && reject(signal?.reason);
    const enter = () => {
      waiting.delete(enter);
      signal?.removeEventListener("abort", leave);
      resolve();
    };
    waiting.add(enter);
    signal?.addEventListener("abort", leave, { once: true });
  });
}

async function inWorker(job: Job, signal: AbortSignal | undefined): Promise<Reply> {
  const [worker = spawn()] = idle.keys();
  clearTimeout(idle.get(worker));
  idle.delete(worker);
  try {
    worker.ref();
    worker.postMessage(job);
    const [reply] = await once(worker, "message", { signal });
    worker.unref();
    idle.set(worker, setTimeout(retire, IDLE, worker).unref());
    return reply;
  } catch (cause) {
    retire(worker);
    signal?.throwIfAborted();
    if (Object(cause).code !== "ERR_WORKER_OUT_OF_MEMORY") throw cause;
    return { code: "html_too_complex", message: `The page needs more than ${MAX_HEAP_MB} MB to convert.` };
  }
}

/** The title and main content of a page, as Markdown. It runs in a worker thread, so no page stalls the process. */
export async function htmlToMarkdown(html: string, options: HtmlToMarkdownOptions = {}): Promise<string> {
  const { url, wholePage, signal } = options;
  if (typeof html !== "string")
    throw new HarnessError("invalid_input", "htmlToMarkdown takes a string. Decode it first.");
  await takePlace(signal);
  try {
    const reply = await inWorker({ html, url: url && String(url), wholePage }, signal);
    if ("markdown" in reply) return reply.markdown;
    throw new HarnessError(reply.code, reply.message);
  } finally {
    const [next] = waiting;
    if (next) next();
    else busy--;
  }
}
