import { expect, test } from "vitest";
import { checkManifest, checkSource } from "../import-rules.mjs";

test.each([
  ["core", 'import "@harness/testing";'],
  ["core", 'import { readFile } from "node:fs";'],
  ["web", 'export { mcp } from "@harness/mcp";'],
  ["web", 'const load = () => import("@harness/documents");'],
  ["web", 'type T = import("@harness/openai").OpenAIOptions;'],
  ["openai", 'import type { X } from "@harness/core/src/loop.ts";'],
  ["openai", 'import "../../core/src/loop.ts";'],
  ["provider-kit", 'import "@harness/markdown";'],
  ["testing", 'import "@harness/provider-kit";'],
  ["threads", 'import "@harness/server";'],
])("%s may not have %s", (name, source) => {
  expect(checkSource(name, "a.ts", source)).toHaveLength(1);
});

test.each([
  ["web", 'import "@harness/core"; import "@harness/safe-fetch"; import "./b.ts";'],
  ["cli", 'import "@harness/server"; import "@harness/web"; import "@harness/spec";'],
])("%s may have %s", (name, source) => {
  expect(checkSource(name, "a.ts", source)).toEqual([]);
});

test("core must be a peer dependency", () => {
  expect(checkManifest("web", { dependencies: { "@harness/core": "1" } })).toHaveLength(1);
  expect(checkManifest("web", { peerDependencies: { "@harness/core": "1" } })).toEqual([]);
});
