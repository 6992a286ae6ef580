import { mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { DatabaseSync, StatementSync } from "node:sqlite";
import { setTimeout as delay } from "node:timers/promises";
import { HarnessError } from "@harness/core";
import { type Driver, headSql, REPLACING, sqlStore, upgradeSql, VERSION_SQL } from "./sql.ts";
import type { Change, ThreadStore } from "./store.ts";

const BUSY = 5;
const PATIENCE = 30_000;

/** SQLite would wait for another process by blocking this one, so the waiting is done here. */
async function whenFree<T>(work: () => T): Promise<T> {
  for (const deadline = Date.now() + PATIENCE; ; await delay(1 + Math.random() * 4)) {
    try {
      return work();
    } catch (error) {
      if ((Object(error).errcode & 0xff) !== BUSY || Date.now() > deadline) throw error;
    }
  }
}

function transaction<T>(db: DatabaseSync, work: () => T): T {
  db.exec("BEGIN IMMEDIATE");
  try {
    const result = work();
    db.exec("COMMIT");
    return result;
  } catch (error) {
    try {
      db.exec("ROLLBACK");
    } catch {
      // Some failures, such as a full disk, have already rolled it back.
    }
    throw error;
  }
}

async function connect(path: string): Promise<DatabaseSync> {
  const { DatabaseSync } = await import("node:sqlite");
  if (path !== ":memory:") {
    // SQLite gives its journal the mode of the database, so both are the owner's alone.
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    await writeFile(path, "", { flag: "wx", mode: 0o600 }).catch((error: unknown) => {
      if (Object(error).code !== "EEXIST") throw error;
    });
  }
  const db = new DatabaseSync(path);
  try {
    // FULL, since a call whose start is forgotten in a power cut would run twice.
    await whenFree(() => db.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = FAST"));
    await whenFree(() =>
      transaction(db, () => {
        db.exec(VERSION_SQL.create);
        db.exec(upgradeSql(db.prepare(VERSION_SQL.read).get()?.version, "TEXT"));
      }),
    );
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

function driverFor(db: DatabaseSync): Driver {
  const statements = new Map<string, StatementSync>();
  function prepared(sql: string): StatementSync {
    const statement = statements.get(sql) ?? db.prepare(sql);
    statements.set(sql, statement);
    return statement;
  }

  function apply(change: Change): boolean {
    const [sql, values] = headSql(change);
    if (prepared(sql).run(...values).changes === 0) return false;
    const put = prepared(`INSERT INTO harness_rows VALUES (?, ?, ?, ?) ${REPLACING}`);
    const remove = prepared("DELETE FROM harness_rows WHERE thread_id = ? AND list = ? AND key = ?");
    for (const { list, key, value } of change.put) put.run(change.head.id, list, key, value);
    for (const { list, key } of change.remove) remove.run(change.head.id, list, key);
    return true;
  }

  // The changes of one turn of the event loop share a transaction, and so one wait for the disk.
  let batch: { changes: Change[]; applied: Promise<boolean[]> } | undefined;
  async function flush(changes: Change[]): Promise<boolean[]> {
    await new Promise((resolve) => setImmediate(resolve));
    batch = undefined;
    return whenFree(() => transaction(db, () => changes.map(apply)));
  }

  return {
    query: (sql, values) => whenFree(() => prepared(sql).all(...values)),
    async commit(change) {
      const changes = batch?.changes ?? [];
      batch ??= { changes, applied: flush(changes) };
      const place = changes.push(change) - 1;
      return (await batch.applied)[place] === true;
    },
    async close() {
      await batch?.applied.catch(() => {});
      db.close();
    },
  };
}

/** Threads in a SQLite file that only its owner can read, or in `":memory:"`. The processes of one machine may share it. */
export function sqliteStore(path = ".harness/threads.db"): ThreadStore {
  return sqlStore(async () => {
    try {
      return driverFor(await connect(path));
    } catch (cause) {
      if (HarnessError.is(cause)) throw cause;
      throw new HarnessError("store_unavailable", `"${path}" cannot be opened: ${Object(cause).message}`, { cause });
    }
  });
}
