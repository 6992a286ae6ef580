import { posix } from "node:path";
import { type Call, HarnessError, ToolError, type Workspace } from "@harness/core";
import { convertDocument, type DocumentConverter } from "./convert.ts";
import { checkSize, type DocumentLimits } from "./limits.ts";
import { type Paged, toPaged } from "./pages.ts";

/** A call of one of the tools. */
export type DocumentCall = Call<{ documentConverter?: DocumentConverter }>;

/** The conversions of one run, by content, the least recently read first. */
interface Shelf {
  readonly entries: Map<string, { paged: Promise<Paged>; length: number }>;
  /** Aborts when the run stops or ends. Calls share a conversion, so no one call's signal may stop it. */
  readonly signal: AbortSignal;
}

const MAX_KEPT_CHARACTERS = 32 * 2 ** 20;

function unlessAborted<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const abort = () => reject(signal.reason);
    if (signal.aborted) abort();
    signal.addEventListener("abort", abort, { once: true });
    void work.then(resolve, reject).then(() => signal.removeEventListener("abort", abort));
  });
}

/** Holds a host's converter to the time limit, whether or not it heeds its signal. */
const bounded =
  (converter: DocumentConverter, timeout: number): DocumentConverter =>
  async (bytes, options) => {
    const deadline = new AbortController();
    const late = `"${options.name}" cannot be read: converting it took over the limit of ${timeout / 1000} seconds.`;
    const timer = setTimeout(() => deadline.abort(new ToolError(late)), timeout);
    const signal = AbortSignal.any([options.signal, deadline.signal]);
    try {
      const converted = await unlessAborted(Promise.resolve(converter(bytes, { ...options, signal })), signal);
      if (typeof converted?.markdown !== "string") throw new ToolError("The document converter gave no Markdown.");
      return converted;
    } finally {
      clearTimeout(timer);
    }
  };

/** Drops the oldest conversions, but never the newest, until the rest fit. */
function trim({ entries }: Shelf): void {
  let total = [...entries.values()].reduce((sum, { length }) => sum + length, 0);
  for (const [key, { length }] of [...entries].slice(0, -1)) {
    if (total <= MAX_KEPT_CHARACTERS) return;
    entries.delete(key);
    total -= length;
  }
}

/** Makes the function that gives the conversion of a file in a run's environment, converting it once a run. */
export function conversions(limits: Required<DocumentLimits>) {
  // Each capability has its own view of a run, but they all share one workspace object.
  const shelves = new WeakMap<Workspace, Shelf>();

  function shelfOf({ run }: Call): Shelf {
    let shelf = shelves.get(run.environment);
    if (!shelf) {
      const ended = new AbortController();
      shelf = { entries: new Map(), signal: AbortSignal.any([run.signal, ended.signal]) };
      shelves.set(run.environment, shelf);
      run.defer(() => {
        shelves.delete(run.environment);
        ended.abort();
      });
    }
    return shelf;
  }

  async function load(call: DocumentCall, path: string, encoding: string | undefined): Promise<Paged> {
    const { files } = call.run.environment;
    const name = posix.basename(path);
    const info = await files.stat(path);
    if (info?.kind !== "file") throw new ToolError(`"${path}" ${info ? "is not a file" : "does not exist"}.`);
    checkSize(name, info.size, limits.maxSourceBytes);
    const bytes = await files.read(path);
    // A size and a time can stay the same when a file changes. The digest is computed off this thread.
    const digest = Buffer.from(await crypto.subtle.digest("SHA-256", new Uint8Array(bytes))).toString("hex");
    const key = JSON.stringify([digest, name, encoding]);
    call.signal.throwIfAborted();

    const shelf = shelfOf(call);
    const { documentConverter } = call.bindings;
    const converter = documentConverter ? bounded(documentConverter, limits.timeout) : convertDocument;
    const convert = async () => {
      try {
        const { markdown } = await converter(bytes, { ...limits, name, encoding, signal: shelf.signal });
        entry.length = markdown.length;
        trim(shelf);
        return toPaged(markdown.toWellFormed());
      } catch (error) {
        shelf.entries.delete(key);
        throw error;
      }
    };
    const entry = shelf.entries.get(key) ?? { paged: convert(), length: 0 };
    shelf.entries.delete(key);
    shelf.entries.set(key, entry);
    return unlessAborted(entry.paged, call.signal);
  }

  return (call: DocumentCall, path: string, encoding?: string): Promise<Paged> =>
    load(call, path, encoding).catch((cause: unknown) => {
      const isRefusal = HarnessError.is(cause) && !ToolError.is(cause) && !call.signal.aborted;
      throw isRefusal ? new ToolError(cause.message, { cause }) : cause;
    });
}
