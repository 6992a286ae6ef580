import { buildAgent } from "@harness/core";
import { temporalThreads } from "@harness/temporal";
import { scriptedModel } from "@harness/testing";
import { sqliteStore } from "@harness/threads";
import { expect, test } from "vitest";

const temporal = { taskQueue: "q", worker: false };
const valid = { agent: buildAgent({ model: scriptedModel([]) }), store: sqliteStore(":memory:"), temporal };

test.each([
  [{ store: undefined }, /store.*postgresStore/],
  [{ temporal: undefined }, /temporal/],
  [{ temporal: { worker: false } }, /taskQueue/],
  [{ temporal: { ...temporal, maxRuns: 0 } }, /maxRuns/],
  [{ temporal: { ...temporal, adress: "x" } }, /adress/],
  [{ scheduler: { wake() {} } }, /Temporal is the scheduler/],
  [{ leaseTime: "long" }, /leaseTime/],
  [{ agent: undefined }, /agent/],
])("wrong options are refused by name: %o", async (wrong, message) => {
  await expect(temporalThreads({ ...valid, ...wrong })).rejects.toMatchObject({
    code: "invalid_options",
    message: expect.stringMatching(message),
  });
});
