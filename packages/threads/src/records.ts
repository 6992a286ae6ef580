import { setTimeout as delay } from "node:timers/promises";
import { HarnessError } from "@harness/core";
import type { HostEvent, StoredRunEvent } from "./events.ts";
import { fromStored, type Head, statusOf, toStored } from "./head.ts";
import { numberKey, type Row, type ThreadStore } from "./store.ts";
import type { ThreadRef } from "./thread.ts";
import type { Watcher } from "./watcher.ts";

/** The lists that a thread has. */
export type List = "state" | "said" | "events" | "inputs" | "keys" | "decisions" | "settings";

/** What one change stores besides the head. */
export class Writes {
  readonly rows: Row[] = [];
  readonly gone: Omit<Row, "value">[] = [];
  readonly events: (HostEvent | StoredRunEvent)[] = [];

  put(list: List, key: string, value: unknown): void {
    this.rows.push({ list, key, value: JSON.stringify(value) });
  }
}

/** A change to a thread. It may run again, on a newer head, so it has no other effect. A throw stores nothing. */
export type Edit<T> = (head: Head, writes: Writes) => T | Promise<T>;

export const notFound = (id: string): HarnessError =>
  new HarnessError("thread_not_found", `There is no thread ${JSON.stringify(id)}.`);

/** Whether text can be a thread's id or its owner in any store. */
export const isName = (text: unknown): text is string =>
  typeof text === "string" && /^[^\p{Cc}\p{Cs}]{1,256}$/u.test(text);

/** Reads and changes threads in a store. */
export class Records {
  readonly store: ThreadStore;
  readonly #watcher: Watcher;
  readonly #turns = new Map<string, Promise<unknown>>();

  constructor(store: ThreadStore, watcher: Watcher) {
    this.store = store;
    this.#watcher = watcher;
  }

  async find(id: string): Promise<Head | undefined> {
    const stored = isName(id) ? await this.store.get(id) : undefined;
    return stored && fromStored(stored);
  }

  async owned({ id, owner }: ThreadRef): Promise<Head> {
    const head = await this.find(id);
    if (!head || head.owner !== owner) throw notFound(id);
    return head;
  }

  /** Reads rows of a thread, and makes sure that no other thread has taken its id meanwhile. */
  async reading<T>({ id, owner, createdAt }: Head, read: () => Promise<T>): Promise<T> {
    const result = await read();
    if ((await this.owned({ id, owner })).createdAt !== createdAt) throw notFound(id);
    return result;
  }

  async value<T>(id: string, list: List, key: string): Promise<T | undefined> {
    const [row] = await this.store.rows(id, list, { keys: [key] });
    return row && JSON.parse(row.value);
  }

  /** Stores a new thread, and resolves to whether its id was free. */
  create(head: Head, writes: Writes): Promise<boolean> {
    return this.#commit(undefined, head, writes);
  }

  /**
   * Applies a change atomically. With `trusting` it starts from the head last seen, which saves a read, and is only
   * for a change whose refusal stays right on an old head.
   */
  edit<T>(id: string, edit: Edit<T>, trusting = false): Promise<T> {
    // Changes from this process take turns, so that only other processes can make one start over.
    const result = (this.#turns.get(id) ?? Promise.resolve()).then(() => this.#apply(id, edit, trusting));
    const turn = result.catch(() => {}).finally(() => this.#turns.get(id) === turn && this.#turns.delete(id));
    this.#turns.set(id, turn);
    return result;
  }

  /** The same, for a thread that must have this owner. */
  editOwned<T>({ id, owner }: ThreadRef, edit: Edit<T>): Promise<T> {
    return this.edit(id, (head, writes) => {
      if (head.owner !== owner || head.pruned) throw notFound(id);
      return edit(head, writes);
    });
  }

  async #apply<T>(id: string, edit: Edit<T>, trusting: boolean): Promise<T> {
    for (let conflicts = 0; ; conflicts++) {
      const known = trusting && conflicts === 0 ? this.#watcher.latest(id) : undefined;
      const stored = known ?? (isName(id) ? await this.store.get(id) : undefined);
      if (!stored) throw notFound(id);
      this.#watcher.saw(id, stored);
      const head = fromStored(stored);
      const before = { revision: head.revision, status: statusOf(head) };
      const writes = new Writes();
      const result = await edit(head, writes);
      const empty = writes.rows.length + writes.gone.length + writes.events.length === 0;
      if (empty && !known && JSON.stringify(head) === stored.data) return result;
      if (await this.#commit(before, head, writes)) return result;
      if (conflicts > 0) await delay(Math.random() * Math.min(conflicts, 10) * 2);
    }
  }

  async #commit(
    before: { revision: number; status: string } | undefined,
    head: Head,
    writes: Writes,
  ): Promise<boolean> {
    const status = statusOf(head);
    if (status !== (before?.status ?? "idle")) {
      writes.events.push({ type: "status", status, failure: status === "running" ? undefined : head.last.failure });
      head.updatedAt = Date.now();
    }
    // A run's events have waited for this write, and bring their own time.
    const at = Date.now();
    const events = writes.events.map((event) => ({ at, ...event, threadId: head.id, sequence: ++head.sequence }));
    // Under the last of their numbers, so that the rows after a number hold all the events after it.
    if (events.length > 0) writes.put("events", numberKey(head.sequence), events);
    head.revision++;
    const stored = toStored(head);
    const done = await this.store.commit({
      head: stored,
      after: before?.revision,
      put: writes.rows,
      remove: writes.gone,
    });
    if (done) this.#watcher.saw(head.id, stored);
    return done;
  }
}
