// All that the SQLite and PostgreSQL stores have in common.
import { HarnessError } from "@harness/core";
import type { Change, StoredHead, ThreadStore } from "./store.ts";

const KEYS_AT_ONCE = 500;

/** A parameter of a statement. */
export type Value = string | number | null;

/** One database. Statements mark their parameters with `?`. */
export interface Driver {
  query(sql: string, values: readonly Value[]): Promise<Record<string, unknown>[]>;
  commit(change: Change): Promise<boolean>;
  close(): Promise<void>;
}

/** Each takes the schema up by one version, and is never edited once released. `key` is a text type ordered by bytes. */
const MIGRATIONS: readonly ((key: string) => string)[] = [
  (key) => `
    CREATE TABLE harness_threads (
      id ${key} PRIMARY KEY, revision BIGINT NOT NULL, owner ${key} NOT NULL, parent_id ${key},
      asking INTEGER NOT NULL, due_at BIGINT, updated_at BIGINT NOT NULL, data TEXT NOT NULL);
    CREATE INDEX harness_threads_owner ON harness_threads (owner, updated_at, id);
    CREATE INDEX harness_threads_parent ON harness_threads (parent_id) WHERE parent_id IS NOT NULL;
    CREATE INDEX harness_threads_asking ON harness_threads (updated_at, id) WHERE asking = 1;
    CREATE INDEX harness_threads_due ON harness_threads (due_at) WHERE due_at IS NOT NULL;
    CREATE TABLE harness_rows (
      thread_id ${key} NOT NULL REFERENCES harness_threads (id) ON DELETE CASCADE,
      list ${key} NOT NULL, key ${key} NOT NULL, value TEXT NOT NULL, PRIMARY KEY (thread_id, list, key));`,
];

/** Makes the table that holds the schema's version, and reads that. */
export const VERSION_SQL = {
  create: "CREATE TABLE IF NOT EXISTS harness_schema (version INTEGER NOT NULL)",
  read: "SELECT MAX(version) AS version FROM harness_schema",
};

/** The statements that bring a schema up to date, or `""` if it is. */
export function upgradeSql(found: unknown, key: string): string {
  const version = Number(found ?? 0);
  if (version > MIGRATIONS.length) {
    const problem = `The store has schema version ${version}, and this @harness/threads reads up to ${MIGRATIONS.length}.`;
    throw new HarnessError("store_version_unsupported", `${problem} Upgrade it.`);
  }
  const steps = MIGRATIONS.map((migration, i) => `${migration(key)} INSERT INTO harness_schema VALUES (${i + 1});`);
  return steps.slice(version).join("\n");
}

/** The statement that writes a head, if the thread is where the change expects it, and its parameters. */
export function headSql({ head, after }: Change): [string, Value[]] {
  const { id, revision, owner, parentId, asking, dueAt, updatedAt, data } = head;
  const values = [revision, owner, parentId, Number(asking), dueAt, updatedAt, data, id];
  const columns = "revision, owner, parent_id, asking, due_at, updated_at, data";
  const marks = "?, ?, ?, ?, ?, ?, ?";
  if (after === undefined)
    return [`INSERT INTO harness_threads (${columns}, id) VALUES (${marks}, ?) ON CONFLICT DO NOTHING`, values];
  return [`UPDATE harness_threads SET (${columns}) = (${marks}) WHERE id = ? AND revision = ?`, [...values, after]];
}

/** How writing a row ends. */
export const REPLACING = "ON CONFLICT (thread_id, list, key) DO UPDATE SET value = excluded.value";

const toHead = (row: Record<string, unknown>): StoredHead => ({
  id: String(row.id),
  revision: Number(row.revision),
  owner: String(row.owner),
  parentId: typeof row.parent_id === "string" ? row.parent_id : null,
  asking: row.asking === 1,
  dueAt: row.due_at === null ? null : Number(row.due_at),
  updatedAt: Number(row.updated_at),
  data: String(row.data),
});

type Condition = readonly [sql: string, ...values: (Value | undefined)[]] | false;

/** A store on a database that is opened, and migrated, at first use. A failure to open is tried again at the next. */
export function sqlStore(open: () => Promise<Driver>): ThreadStore {
  let opening: Promise<Driver> | undefined;
  let closed = false;
  function driver(): Promise<Driver> {
    if (closed) return Promise.reject(new HarnessError("threads_closed", "The thread store has been closed."));
    opening ??= open().catch((error: unknown) => {
      opening = undefined;
      throw error;
    });
    return opening;
  }

  /** A condition whose value is absent does not apply. */
  async function select(from: string, conditions: readonly Condition[], order = "", limit?: number) {
    const given = conditions.flatMap((one) => (one && !one.includes(undefined) ? [one] : []));
    const where = given.map(([sql]) => sql).join(" AND ") || "1 = 1";
    const values = given.flatMap(([, ...own]) => own.map((value) => value ?? null));
    const sql = `SELECT ${from} WHERE ${where} ${order}${limit === undefined ? "" : " LIMIT ?"}`;
    return (await driver()).query(sql, limit === undefined ? values : [...values, limit]);
  }

  async function selectAmong(from: string, conditions: readonly Condition[], column: string, all: readonly string[]) {
    const found: Record<string, unknown>[] = [];
    const sorted = [...new Set(all)].sort();
    for (let at = 0; at < sorted.length; at += KEYS_AT_ONCE) {
      const some = sorted.slice(at, at + KEYS_AT_ONCE);
      const among: Condition = [`${column} IN (${some.map(() => "?").join()})`, ...some];
      found.push(...(await select(from, [...conditions, among], `ORDER BY ${column}`)));
    }
    return found;
  }

  return {
    get: async (id) => (await select("* FROM harness_threads", [["id = ?", id]])).map(toHead)[0],
    commit: async (change) => (await driver()).commit(change),
    async rows(threadId, list, { keys, after, before, limit, descending } = {}) {
      const from = "key, value FROM harness_rows";
      const own: Condition[] = [["thread_id = ? AND list = ?", threadId, list]];
      const range: Condition[] = [...own, ["key > ?", after], ["key < ?", before]];
      const found = await (keys
        ? selectAmong(from, own, "key", keys)
        : select(from, range, `ORDER BY key${descending ? " DESC" : ""}`, limit));
      return found.map(({ key, value }) => ({ list, key: String(key), value: String(value) }));
    },
    async find({ owner, parentId, asking, dueBy, after, limit }) {
      const conditions: Condition[] = [
        ["owner = ?", owner],
        parentId === null ? ["parent_id IS NULL"] : ["parent_id = ?", parentId],
        asking === true && ["asking = 1"],
        ["due_at <= ?", dueBy],
        ["(updated_at, id) < (?, ?)", after?.updatedAt, after?.id],
      ];
      return (await select("* FROM harness_threads", conditions, "ORDER BY updated_at DESC, id DESC", limit)).map(
        toHead,
      );
    },
    async revisions(ids) {
      const found = await selectAmong("id, revision FROM harness_threads", [], "id", ids);
      return new Map(found.map(({ id, revision }) => [String(id), Number(revision)]));
    },
    async delete(id) {
      await (await driver()).query("DELETE FROM harness_threads WHERE id = ?", [id]);
    },
    async close() {
      if (closed) return;
      closed = true;
      await (await opening?.catch(() => {}))?.close();
    },
  };
}
