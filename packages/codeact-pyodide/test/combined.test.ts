import { fileURLToPath } from "node:url";
import { allowFromCode } from "@harness/codeact-pyodide";
import { mcp } from "@harness/mcp";
import { toolPermissions } from "@harness/tool-permissions";
import { toolProxy } from "@harness/tool-proxy";
import { expect, test } from "vitest";
import { play } from "./helpers.ts";

test("code reaches the marked tools of an MCP server behind the proxy, under the rules", {
  timeout: 60_000,
}, async () => {
  const args = [fileURLToPath(new URL("../../mcp/test/fixtures/server.mjs", import.meta.url))];
  const source = allowFromCode(mcp({ servers: { s: { command: process.execPath, args } } }), ["s__progress", "s__pid"]);
  const { results } = await play(
    ["progress", "pid", "argv"].map((name) => `await call_proxy_tool(group='g', tool='s__${name}')`),
    {
      capabilities: [
        toolProxy({ groups: { g: { description: "A server.", source } } }),
        toolPermissions({ rules: { "mcp/s/pid": "deny" } }),
      ],
    },
  );
  expect(results).toEqual([
    { value: "done" },
    { failed: expect.stringContaining("is not permitted") },
    { failed: expect.stringContaining("cannot be called from code") },
  ]);
});
