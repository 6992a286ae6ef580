import { readdirSync } from "node:fs";
import { checkCapability } from "@harness/testing";
import { expect, test } from "vitest";
import { mayImport } from "../import-rules.mjs";
import { bindings, FIRST_PARTY, tools } from "./first-party.ts";

test("every capability's package is listed", () => {
  const models = ["openai", "anthropic", "ai-sdk"];
  const isCapability = (name) => mayImport(name, "markdown") && !mayImport(name, "spec") && !models.includes(name);
  expect(Object.keys(FIRST_PARTY)).toEqual(readdirSync("packages").filter(isCapability));
});

test.each(Object.entries(FIRST_PARTY))(
  "%s keeps the contract of every capability",
  { timeout: 90_000 },
  async (_, { make, ...options }) => {
    expect(await checkCapability(() => make(), { ...options, bindings, definition: { tools } })).toHaveLength(4);
  },
);
