import { checkModel } from "@harness/testing";
import { expect, test } from "vitest";
import { modelOn, PROTOCOLS } from "../../provider-kit/test/helpers.ts";

test.each(PROTOCOLS)("the %s adapter keeps the contract", async (protocol) => {
  expect(await checkModel((url) => modelOn(protocol, { url }))).toHaveLength(15);
});

test("an adapter that takes a cut stream for success is caught", async () => {
  const careless = (url) => {
    const model = modelOn("chat", { url });
    const pretend = () => ({ parts: [{ type: "text", text: "ab" }], usage: {}, ending: "complete" });
    return { ...model, request: (request) => model.request(request).catch(pretend) };
  };
  await expect(checkModel(careless)).rejects.toThrow("fails on a stream that closes early");
});
