import { HarnessError, NO_USAGE, sumUsage, type UsageTotals } from "@harness/core";
import { chargeFor } from "./budget.ts";
import { append, type StoredRunEvent } from "./events.ts";
import { fromStored, type Head } from "./head.ts";
import type { Host } from "./host.ts";
import type { Edit } from "./records.ts";

const FLUSH_AFTER = 20;
const MAX_WAITING = 1000;

/** The right to write a thread's state, for one run. Every write checks the token, and renews the lease. */
export class Lease {
  /** The latest head that is known. */
  head: Head;
  /** Set once nothing more may be written: the lease has passed to another, or a write may or may not have landed. */
  lost: { readonly error: unknown } | undefined;
  /** Called when `head` or `lost` changes. */
  onChange = (): void => {};
  readonly #host: Host;
  readonly #token: number | undefined;
  readonly #unwatch: () => void;
  readonly #renewing: NodeJS.Timeout;
  #flushing: NodeJS.Timeout | undefined;
  #events: StoredRunEvent[] = [];
  #usage = NO_USAGE;
  #writing: Promise<unknown> = Promise.resolve();

  constructor(host: Host, head: Head) {
    this.#host = host;
    this.head = head;
    this.#token = head.lease?.token;
    this.#unwatch = host.watcher.watch(head.id, (stored) => {
      if (stored && stored.revision < this.head.revision) return;
      if (stored) this.head = fromStored(stored);
      if (!stored || this.head.lease?.token !== this.#token) this.#lose(this.#taken());
      else this.onChange();
    });
    this.#renewing = setInterval(() => void this.flush(), host.leaseTime / 3);
  }

  /** Stores an event with the next write, which comes soon. It returns a promise only if the store has fallen behind. */
  record(event: StoredRunEvent): Promise<void> | undefined {
    append(this.#events, Object.assign({ at: Date.now() }, event));
    const own = event.type === "child" ? event.event : event;
    if (own.type === "tool_result") this.#usage = { ...this.#usage, toolCalls: this.#usage.toolCalls + 1 };
    if (own.type === "usage")
      this.#usage = sumUsage(this.#usage, chargeFor(own.record, sumUsage(this.head.usage, this.#usage)));
    if (this.#events.length >= MAX_WAITING) return this.flush();
    this.#flushing ??= setTimeout(() => void this.flush(), FLUSH_AFTER);
    return undefined;
  }

  /** What the thread has used, stored or not. */
  async usage(): Promise<UsageTotals> {
    for (let awaited; awaited !== this.#writing; await awaited) awaited = this.#writing;
    return sumUsage(this.head.usage, this.#usage);
  }

  /** Stores what waits. A failure shows in `lost`. */
  flush(): Promise<void> {
    return this.write(() => {}).catch(() => {});
  }

  /** Applies a change, with the events so far, if this is still the thread's owner. */
  write(edit: Edit<void>): Promise<void> {
    const written = this.#writing.then(() => this.#write(edit));
    this.#writing = written.catch(() => {});
    return written;
  }

  async #write(edit: Edit<void>): Promise<void> {
    if (this.lost) throw this.lost.error;
    const { records, leaseTime } = this.#host;
    const [events, usage] = [this.#events, this.#usage];
    clearTimeout(this.#flushing);
    [this.#events, this.#usage, this.#flushing] = [[], NO_USAGE, undefined];
    this.#renewing.refresh();
    const fenced: Edit<void> = (head, writes) => {
      if (!head.lease || head.lease.token !== this.#token) throw this.#taken();
      // Moving it only now and then spares the store's index.
      if (head.lease.until - Date.now() < leaseTime * 0.9) head.lease.until = Date.now() + leaseTime;
      head.usage = sumUsage(head.usage, usage);
      writes.events.push(...events);
      return edit(head, writes);
    };
    try {
      // The root is charged first, so that whoever sees a child end also sees what it cost.
      const rootId = usage !== NO_USAGE && this.head.child?.rootId;
      if (rootId && (await records.find(rootId)))
        await records.edit(rootId, (root) => void (root.usage = sumUsage(root.usage, usage)));
      await records.edit(this.head.id, fenced, true);
    } catch (error) {
      this.#lose(error);
      throw error;
    }
  }

  /** Stops renewing and listening. */
  end(): void {
    this.lost ??= { error: this.#taken() };
    clearInterval(this.#renewing);
    clearTimeout(this.#flushing);
    this.#unwatch();
  }

  #taken(): HarnessError {
    return new HarnessError("lease_lost", "The thread has been taken over or deleted, so this run may write no more.");
  }

  #lose(error: unknown): void {
    this.lost ??= { error };
    this.onChange();
  }
}
