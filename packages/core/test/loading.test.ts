import { buildAgent, tool } from "@harness/core";
import { expect, test, vi } from "vitest";
import * as z from "zod";

const loaded = vi.hoisted(() => []);
vi.mock("@pydantic/genai-prices", (original) => (loaded.push("prices"), original()));
vi.mock("@cfworker/json-schema", (original) => (loaded.push("validator"), original()));

const request = async ({ step }) => ({
  parts: [step === 1 ? { type: "tool_call", id: "a", name: "t", input: {} } : { type: "text", text: "ok" }],
  usage: { inputTokens: 1 },
  ending: "complete",
});

test("the price catalog and the JSON Schema validator load only when they are needed", async () => {
  const run = (input, pricing) => {
    const tools = [tool({ name: "t", description: "", input, execute: () => "ok" })];
    return buildAgent({ model: { apiVersion: 1, provider: "p", id: "m", request }, tools, pricing }).run("go");
  };
  expect([(await run(z.object({}), { m: { input: 1, output: 1 } })).output, loaded]).toEqual(["ok", []]);
  expect([(await run({ type: "object" }, undefined)).output, loaded]).toEqual(["ok", ["prices", "validator"]]);
});
