import { loopbackProvider } from "@harness/testing";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startPostgres } from "../../tools/services/postgres.ts";
import { startTemporal } from "../../tools/services/temporal.ts";
import { script } from "../shared/shop.ts";
import { play, start } from "./helpers.ts";

let postgres, temporal, settings;
beforeAll(async () => {
  postgres = await startPostgres();
  temporal = await startTemporal();
  settings = { DATABASE_URL: postgres.database(), TEMPORAL_ADDRESS: temporal.address };
});
afterAll(() => Promise.all([postgres?.stop(), temporal?.stop()]));

test("a scripted worker asks, and one with a key pays once it is approved", { timeout: 120_000 }, async () => {
  const first = start("temporal/worker.ts", settings);
  await first.printed(/ready/);
  const client = start("temporal/main.ts", settings);
  await client.printed(/Allow refund {"order":17,"cents":4900}/);
  first.child.kill("SIGTERM");
  expect((await first.ended()).stderr).toContain("[scripted]");

  client.child.stdin.write("y\n");
  await using provider = await loopbackProvider(play(script));
  start("temporal/worker.ts", { ...settings, OPENAI_API_KEY: "key", OPENAI_BASE_URL: provider.url });
  expect((await client.ended()).stdout).toContain("Refunded $49.00 for the kettle.");
  expect([provider.requests.length, provider.rejections]).toEqual([1, []]);
});
