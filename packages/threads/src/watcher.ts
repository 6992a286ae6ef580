import type { StoredHead, ThreadStore } from "./store.ts";

/** Hears of each newer head of a thread, and with `undefined`, of its deletion. */
export type Listener = (head: StoredHead | undefined) => void;

interface Watched {
  readonly listeners: Set<Listener>;
  latest?: StoredHead;
  /** The revision that has been reported as overdue. */
  reported?: number;
}

/** Tells this process of changes to threads: its own at once, and those of others by one query for all. */
export class Watcher {
  readonly #store: ThreadStore;
  readonly #interval: number;
  readonly #onOverdue: (id: string) => void;
  readonly #watched = new Map<string, Watched>();
  #timer: NodeJS.Timeout | undefined;
  #polling = false;

  constructor(store: ThreadStore, interval: number, onOverdue: (id: string) => void) {
    this.#store = store;
    this.#interval = interval;
    this.#onOverdue = onOverdue;
  }

  /** Returns the function that stops it. */
  watch(id: string, listener: Listener): () => void {
    const watched = this.#watched.get(id) ?? { listeners: new Set() };
    this.#watched.set(id, watched);
    watched.listeners.add(listener);
    this.#timer ??= setInterval(() => void this.#poll(), this.#interval);
    return () => {
      if (!watched.listeners.delete(listener) || watched.listeners.size > 0) return;
      this.#watched.delete(id);
      if (this.#watched.size > 0) return;
      clearInterval(this.#timer);
      this.#timer = undefined;
    };
  }

  latest(id: string): StoredHead | undefined {
    return this.#watched.get(id)?.latest;
  }

  saw(id: string, head: StoredHead | undefined): void {
    const watched = this.#watched.get(id);
    if (!watched || (head && watched.latest && head.revision <= watched.latest.revision)) return;
    watched.latest = head;
    for (const listener of watched.listeners) listener(head);
  }

  /** Reads a thread now, and tells its listeners if it has changed. */
  async refresh(id: string): Promise<void> {
    this.saw(id, await this.#store.get(id));
  }

  async #poll(): Promise<void> {
    if (this.#polling) return;
    this.#polling = true;
    try {
      const all = [...this.#watched];
      const revisions = await this.#store.revisions(all.map(([id]) => id));
      const changed = all.filter(([id, { latest }]) => (revisions.get(id) ?? Infinity) > (latest?.revision ?? 0));
      await Promise.all(changed.map(([id]) => this.refresh(id)));
      for (const [id, watched] of all) {
        const { latest } = watched;
        if (!latest || (latest.dueAt ?? Infinity) > Date.now() || watched.reported === latest.revision) continue;
        watched.reported = latest.revision;
        this.#onOverdue(id);
      }
    } catch {
      // The next poll tries again. A run learns of an outage from its own writes.
    } finally {
      this.#polling = false;
    }
  }
}
