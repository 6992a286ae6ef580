import { environmentChecks, memoryEnvironment } from "@harness/environment";
import { describe, expect, test } from "vitest";
import { directory, local } from "./helpers.ts";

describe.each([
  ["local", () => local({}, { shell: true, mounts: { docs: { root: directory() } } }).environment],
  ["memory", () => memoryEnvironment({}, { mounts: { docs: { files: {} }, out: { files: {}, writable: true } } })],
])("the %s adapter", (_, create) => {
  test.for(environmentChecks(create))("$name", ({ run }) => expect(run()).resolves.toBeUndefined());
});

test("the checks catch an adapter that always overwrites", async () => {
  const careless = () => ({
    async enter(run) {
      const { mounts, files } = await memoryEnvironment().enter(run);
      return { mounts, files: { ...files, write: (path, data) => files.write(path, data) } };
    },
  });
  const failed = [];
  for (const { name, run } of environmentChecks(careless)) await run().catch(() => failed.push(name));
  expect(failed).toEqual(["without overwrite, exactly one writer wins"]);
});
