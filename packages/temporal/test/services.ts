// PostgreSQL and Temporal for one test file.
import { temporalThreads } from "@harness/temporal";
import { postgresStore } from "@harness/threads";
import { afterAll } from "vitest";
import { startPostgres } from "../../../tools/services/postgres.ts";
import { startTemporal } from "../../../tools/services/temporal.ts";

/** `place()` gives an empty database with a task queue, and `open` gives threads there. */
export async function startServices() {
  const server = await startTemporal();
  const postgres = await startPostgres().catch(async (error) => {
    await server.stop();
    throw error;
  });
  afterAll(() => Promise.all([postgres.stop(), server.stop()]));
  const { address } = server;
  function place() {
    const url = postgres.database();
    const here = { address, taskQueue: crypto.randomUUID() };
    return {
      url,
      taskQueue: here.taskQueue,
      open: ({ temporal = {}, ...options }) =>
        temporalThreads({ store: postgresStore(url), ...options, temporal: { ...here, ...temporal } }),
      forWorker: (more = {}) => `${url}#${JSON.stringify({ ...here, ...more })}`,
    };
  }
  return { address, place };
}
