import { unescape } from "node:querystring";
import { HarnessError } from "@harness/core";
import { type Driver, headSql, REPLACING, sqlStore, upgradeSql, VERSION_SQL } from "./sql.ts";
import type { Change, ThreadStore } from "./store.ts";

// Any number will do, as long as every process that migrates takes the same.
const MIGRATION_LOCK = 7_216_301_442;

interface Queryable {
  query(sql: string, values?: unknown[]): Promise<{ rows: Record<string, unknown>[] }>;
}

/** What the store uses of a `Pool` from `pg`. */
export interface PostgresPool extends Queryable {
  connect(): Promise<Queryable & { release(destroy?: boolean): void }>;
}

function numbered(sql: string): string {
  let count = 0;
  return sql.replaceAll("?", () => `$${++count}`);
}

async function migrate(pool: PostgresPool): Promise<void> {
  const client = await pool.connect();
  const pending = async () => upgradeSql((await client.query(VERSION_SQL.read)).rows[0]?.version, 'TEXT COLLATE "C"');
  let failed = true;
  try {
    // A role that may not create tables can still use a schema that is up to date.
    const [found] = (await client.query("SELECT to_regclass('harness_schema') AS name")).rows;
    if (!found?.name || (await pending())) {
      await client.query(`BEGIN; SELECT pg_advisory_xact_lock(${MIGRATION_LOCK}); ${VERSION_SQL.create}`);
      await client.query(`${await pending()} COMMIT`);
    }
    failed = false;
  } finally {
    client.release(failed);
  }
}

/** One statement, so that it takes one round trip and no lock outlasts it. */
async function commit(pool: PostgresPool, change: Change): Promise<boolean> {
  const [head, values] = headSql(change);
  const { put, remove } = change;
  const sql = `
    WITH head AS (${head} RETURNING id),
    put AS (
      INSERT INTO harness_rows SELECT id, given.* FROM head, unnest(?::text[], ?::text[], ?::text[]) AS given
      ${REPLACING}),
    removed AS (
      DELETE FROM harness_rows USING head, unnest(?::text[], ?::text[]) AS given (given_list, given_key)
      WHERE thread_id = id AND list = given_list AND key = given_key)
    SELECT id FROM head`;
  const columns = [
    ...(["list", "key", "value"] as const).map((name) => put.map((row) => row[name])),
    ...(["list", "key"] as const).map((name) => remove.map((row) => row[name])),
  ];
  return (await pool.query(numbered(sql), [...values, ...columns])).rows.length > 0;
}

async function ownPool(connectionString: string) {
  const { default: pg } = await import("pg").catch((cause: unknown) => {
    throw new HarnessError("store_unavailable", 'postgresStore needs the package "pg". Install it.', { cause });
  });
  const pool = new pg.Pool({
    connectionString,
    connectionTimeoutMillis: 30_000,
    query_timeout: 60_000,
    allowExitOnIdle: true,
  });
  // An idle connection that breaks is replaced at the next query, and must not end the process.
  return pool.on("error", () => {});
}

/** A server or a pooler may quote the password that it refuses. */
function withoutPassword(text: string, connectionString: string): string {
  const url = URL.parse(connectionString);
  const given = [url?.password, url?.searchParams.get("password"), process.env.PGPASSWORD];
  const forms = given.flatMap((password) => (password ? [password, unescape(password)] : []));
  return forms.reduce((rest, password) => rest.replaceAll(password, "[redacted]"), text);
}

/** Threads in PostgreSQL, by a connection string or your own pool, which it leaves open. It migrates at first use. */
export function postgresStore(target: string | PostgresPool): ThreadStore {
  if (!target) throw new HarnessError("invalid_options", "postgresStore needs a connection string or a pool.");
  return sqlStore(async (): Promise<Driver> => {
    const own = typeof target === "string" ? await ownPool(target) : undefined;
    const pool: PostgresPool = own ?? Object(target);
    try {
      await migrate(pool);
    } catch (cause) {
      await own?.end();
      if (HarnessError.is(cause)) throw cause;
      const said = String(Object(cause).message || Object(cause).code);
      const why = typeof target === "string" ? withoutPassword(said, target) : said;
      throw new HarnessError("store_unavailable", `PostgreSQL cannot be used: ${why}`, why === said ? { cause } : {});
    }
    return {
      query: async (sql, values) => (await pool.query(numbered(sql), [...values])).rows,
      commit: (change) => commit(pool, change),
      close: async () => own?.end(),
    };
  });
}
