// PostgreSQL and Temporal for one test file.
import { temporalThreads } from "@harness/temporal";
import { postgresStore } from "@harness/threads";
import { afterAll, beforeAll } from "vitest";
import { startPostgres } from "../../../tools/services/postgres.ts";
import { startTemporal } from "../../../tools/services/temporal.ts";

/** `place()` gives an empty database with a task queue, and `open` gives threads there. */
export function useServices() {
  let server, postgres;
  // In hooks, so that a file whose tests are all skipped starts nothing.
  beforeAll(async () => {
    server = await startTemporal();
    postgres = await startPostgres();
  });
  afterAll(() => Promise.all([postgres?.stop(), server?.stop()]));
  function place() {
    const url = postgres.database();
    const here = { address: server.address, taskQueue: crypto.randomUUID() };
    return {
      url,
      ...here,
      open: ({ temporal = {}, ...options }) =>
        temporalThreads({ store: postgresStore(url), ...options, temporal: { ...here, ...temporal } }),
      forWorker: (more = {}) => `${url}#${JSON.stringify({ ...here, ...more })}`,
    };
  }
  return { address: () => server.address, place };
}
