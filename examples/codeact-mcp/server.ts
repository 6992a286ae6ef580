// A small MCP server over stdio. It knows nothing of Harness.
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const stock = new Map(Object.entries({ kettle: 4, teapot: 31, toaster: 12, whisk: 9 }));

const reply = (data: Record<string, unknown>) => ({
  content: [{ type: "text" as const, text: JSON.stringify(data) }],
  structuredContent: data,
});

const server = new McpServer({ name: "warehouse", version: "1.0.0" });
server.registerTool("list_products", { description: "The names of all products, as `{ products }`." }, () =>
  reply({ products: [...stock.keys()] }),
);
server.registerTool(
  "get_stock",
  { description: "A product's stock, as `{ units, minimum }`.", inputSchema: { product: z.enum([...stock.keys()]) } },
  ({ product }) => reply({ units: stock.get(product), minimum: 10 }),
);
await server.connect(new StdioServerTransport());
