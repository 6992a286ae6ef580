import { openThreads, postgresStore, storeChecks } from "@harness/threads";
import pg from "pg";
import { afterAll, beforeAll, expect, test, vi } from "vitest";
import { startPostgres } from "../../../tools/services/postgres.ts";
import { freePort } from "../../../tools/services/programs.ts";
import { crashSuite } from "./crash-suite.ts";
import { hostSuite } from "./host-suite.ts";

let postgres;
beforeAll(async () => {
  postgres = await startPostgres();
});
afterAll(() => postgres.stop());

for (const { name, run } of storeChecks(() => postgresStore(postgres.database())))
  test(`the store ${name}`, () => expect(run()).resolves.toBeUndefined());

hostSuite(() => {
  const url = postgres.database();
  return { open: (options) => openThreads({ ...options, store: postgresStore(url) }) };
});

crashSuite(() => postgres.database());

test("servers that start together migrate once, and a newer schema is refused", async () => {
  const url = postgres.database();
  const stores = Array.from({ length: 8 }, () => postgresStore(url));
  await Promise.all(stores.map((store) => store.get("x").finally(() => store.close())));
  expect(postgres.sql(url, "SELECT version FROM harness_schema")).toBe("1");
  postgres.sql(url, "INSERT INTO harness_schema VALUES (99)");
  await expect(postgresStore(url).get("x")).rejects.toMatchObject({ code: "store_version_unsupported" });
});

test("the host's own pool is left open, and its own connections may be cut", async () => {
  const url = postgres.database();
  const pool = new pg.Pool({ connectionString: url });
  const borrowing = postgresStore(pool);
  await borrowing.get("x");
  await borrowing.close();
  const store = postgresStore(url);
  await store.get("x");
  await pool.query(
    "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = current_database() AND pid <> pg_backend_pid()",
  );
  await vi.waitFor(async () => expect(await store.get("x")).toBeUndefined());
  await Promise.all([pool.end(), store.close()]);
});

test("a server that is down is named as the cause, without the password", async () => {
  const error = await postgresStore(`postgres://me:hunter2@127.0.0.1:${await freePort()}/db`)
    .get("x")
    .catch((thrown) => thrown);
  expect([error.code, error.message]).toEqual([
    "store_unavailable",
    expect.stringMatching(/^(?!.*hunter2).*ECONNREFUSED/),
  ]);
});
