import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { openThreads, sqliteStore, storeChecks } from "@harness/threads";
import { afterAll, expect, test } from "vitest";
import { crashSuite } from "./crash-suite.ts";
import { hostSuite } from "./host-suite.ts";

const folder = mkdtempSync(join(tmpdir(), "harness-threads-"));
afterAll(() => rmSync(folder, { recursive: true }));
const newPath = () => join(folder, crypto.randomUUID(), "threads.db");

for (const { name, run } of storeChecks(() => sqliteStore(newPath())))
  test(`the store ${name}`, () => expect(run()).resolves.toBeUndefined());

hostSuite(() => {
  const path = newPath();
  return { open: (options) => openThreads({ ...options, store: sqliteStore(path) }) };
});

crashSuite(newPath);

test("the file and its journal are the owner's alone", async () => {
  const path = newPath();
  const store = sqliteStore(path);
  await store.get("x");
  expect([path, `${path}-wal`].map((file) => statSync(file).mode & 0o777)).toEqual([0o600, 0o600]);
  await store.close();
  await expect(store.get("x")).rejects.toMatchObject({ code: "threads_closed" });
});

test("a newer schema and a file of another kind are refused, and left as they are", async () => {
  const path = join(folder, "newer.db");
  const db = new DatabaseSync(path);
  db.exec("CREATE TABLE harness_schema (version INTEGER); INSERT INTO harness_schema VALUES (99)");
  await expect(sqliteStore(path).get("x")).rejects.toMatchObject({ code: "store_version_unsupported" });
  expect(db.prepare("SELECT name FROM sqlite_master").all()).toHaveLength(1);
  db.close();
  writeFileSync(join(folder, "text.db"), "These are somebody's notes, and no database at all.");
  await expect(sqliteStore(join(folder, "text.db")).get("x")).rejects.toThrow(
    /text\.db" cannot be opened: file is not a database/,
  );
});
