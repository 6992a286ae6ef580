// Reading a thread as it changes.
import type { ThreadEvent } from "./events.ts";
import { fromStored, type Head, statusOf, unanswered } from "./head.ts";
import type { Host } from "./host.ts";
import { notFound } from "./records.ts";
import { numberKey } from "./store.ts";
import type { ThreadRef } from "./thread.ts";

const ROWS_AT_ONCE = 200;

/** A thread's head, now and whenever it has changed. It ends when `signal` aborts. */
async function* heads(host: Host, ref: ThreadRef, signal: AbortSignal | undefined): AsyncGenerator<Head> {
  const { watcher, closed } = host;
  let changed = Promise.withResolvers<void>();
  const wake = () => changed.resolve();
  const unwatch = watcher.watch(ref.id, wake);
  for (const one of [signal, closed]) one?.addEventListener("abort", wake);
  try {
    let head = await host.records.owned(ref);
    while (!signal?.aborted) {
      yield head;
      await changed.promise;
      changed = Promise.withResolvers();
      closed.throwIfAborted();
      if (signal?.aborted) return;
      const latest = watcher.latest(ref.id);
      if (latest && latest.owner !== ref.owner) throw notFound(ref.id);
      if (!latest) head = await host.records.owned(ref);
      else if (latest.revision > head.revision) head = fromStored(latest);
    }
  } finally {
    unwatch();
    for (const one of [signal, closed]) one?.removeEventListener("abort", wake);
  }
}

/** The head once the thread is not running, or as it is when `signal` aborts. */
export async function settled(host: Host, ref: ThreadRef, signal?: AbortSignal, notified = false): Promise<Head> {
  for await (const head of heads(host, ref, signal)) {
    const telling = notified && unanswered(head).some(({ notifyAt }) => notifyAt !== undefined);
    if (statusOf(head) !== "running" && !telling) return head;
  }
  return host.records.owned(ref);
}

/** What `events` takes. */
export interface EventsOptions {
  /** The last sequence number that the reader has. Default: 0. */
  readonly after?: number;
  /** Goes on through later runs. Default: false, and it ends once the thread is not running. */
  readonly follow?: boolean;
  /** Ends it. The run goes on. */
  readonly signal?: AbortSignal;
}

export async function* events(host: Host, ref: ThreadRef, options: EventsOptions): AsyncGenerator<ThreadEvent> {
  const { follow, signal } = options;
  let { after = 0 } = options;
  let first: Head | undefined;
  for await (const head of heads(host, ref, signal)) {
    first ??= head;
    while (after < head.sequence && !signal?.aborted) {
      const range = { after: numberKey(after), before: numberKey(head.sequence + 1), limit: ROWS_AT_ONCE };
      const rows = await host.records.reading(first, () => host.records.store.rows(ref.id, "events", range));
      if (rows.length === 0) throw notFound(ref.id);
      for (const event of rows.flatMap(({ value }): ThreadEvent[] => JSON.parse(value))) {
        if (event.sequence <= after) continue;
        after = event.sequence;
        yield event;
      }
    }
    if (!follow && statusOf(head) !== "running") return;
  }
}
