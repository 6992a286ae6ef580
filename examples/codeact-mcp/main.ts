// An MCP server's tools stay out of the prompt, behind the proxy, and so do their results, inside Python.
//   npm run file -- examples/codeact-mcp/main.ts
import { fileURLToPath } from "node:url";
import { allowFromCode, codeAct } from "@harness/codeact-pyodide";
import { buildAgent } from "@harness/core";
import { mcp } from "@harness/mcp";
import { toolProxy } from "@harness/tool-proxy";
import { chooseModel } from "../shared/model.ts";
import { print, printCall } from "../shared/terminal.ts";
import { script } from "./script.ts";

const server = fileURLToPath(new URL("server.ts", import.meta.url));
const warehouse = mcp({ servers: { warehouse: { command: process.execPath, args: [server] } } });

const agent = buildAgent({
  model: chooseModel(script),
  systemPrompt: "Search for the tools that you need. When a task takes many calls, make them from Python.",
  capabilities: [
    toolProxy({
      groups: {
        stock: {
          description: "The warehouse's products and their stock.",
          // Python reaches only the tools that are named here.
          source: allowFromCode(warehouse, ["warehouse__list_products", "warehouse__get_stock"]),
        },
      },
    }),
    codeAct(),
  ],
});

for await (const event of agent.stream("Which products are below their minimum stock, and by how many?")) {
  printCall(event);
  if (event.type === "result") print(event.result.outputOrThrow());
}
