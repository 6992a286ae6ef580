/** A thread's head: the one record that every change to the thread replaces. A store reads nothing in `data`. */
export interface StoredHead {
  readonly id: string;
  /** It rises with each change, and is below 2^53. */
  readonly revision: number;
  readonly owner: string;
  readonly parentId: string | null;
  /** Whether it has questions that await an answer. */
  readonly asking: boolean;
  /** When something is next to be done, in milliseconds since 1970. */
  readonly dueAt: number | null;
  readonly updatedAt: number;
  readonly data: string;
}

/** One entry of one of a thread's lists. Keys are ordered by their bytes. */
export interface Row {
  readonly list: string;
  readonly key: string;
  readonly value: string;
}

/** What is stored together, or not at all. It names no row twice. */
export interface Change {
  readonly head: StoredHead;
  /** The revision that it replaces, or `undefined` for a new thread. */
  readonly after: number | undefined;
  readonly put: readonly Row[];
  readonly remove: readonly Omit<Row, "value">[];
}

/** Which rows of a list: those with given keys, or a range without its bounds. */
export interface RowQuery {
  readonly keys?: readonly string[];
  readonly after?: string;
  readonly before?: string;
  readonly limit?: number;
  readonly descending?: boolean;
}

/** Which heads. Each field that is given must match. */
export interface HeadQuery {
  readonly owner?: string;
  readonly parentId?: string | null;
  readonly asking?: true;
  readonly dueBy?: number;
  /** The last head of the page before. */
  readonly after?: Pick<StoredHead, "updatedAt" | "id">;
  readonly limit: number;
}

/**
 * Where threads live. Claims, fencing and idempotency are all built on `commit`, so a store holds no lock between
 * calls, and a stalled process blocks nobody. `storeChecks` is its contract.
 */
export interface ThreadStore {
  get(id: string): Promise<StoredHead | undefined>;
  /** Stores a change durably if the thread is still at `after`, and resolves to whether it was. */
  commit(change: Change): Promise<boolean>;
  /** In the order of their keys. A range is read at one instant. */
  rows(threadId: string, list: string, query?: RowQuery): Promise<Row[]>;
  /** By `updatedAt` and then `id`, both descending. */
  find(query: HeadQuery): Promise<StoredHead[]>;
  /** The revision of each of these threads that exists. */
  revisions(ids: readonly string[]): Promise<Map<string, number>>;
  /** Removes a thread and its rows. */
  delete(id: string): Promise<void>;
  close(): Promise<void>;
}

/** A number as a key that sorts as the number does. */
export const numberKey = (number: number): string => String(number).padStart(12, "0");
