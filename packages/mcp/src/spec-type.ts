import { type CapabilityType, capability, HarnessError } from "@harness/core";
import * as z from "zod";
import { connectAll } from "./mcp.ts";
import { checkServer, type McpServer } from "./options.ts";

const names = z.array(z.string()).optional();
const choice = z.strictObject({ tools: names, excludeTools: names, optional: z.boolean().optional() });
const options = z.strictObject({ id: z.string().min(1).optional(), servers: z.record(z.string(), choice.nullable()) });

function narrowed(name: string, listed: Record<string, unknown>, chosen: z.infer<typeof choice> | null): McpServer {
  if (!Object.hasOwn(listed, name)) {
    throw new HarnessError("missing_binding", `The spec uses MCP server "${name}". Add it to bindings.mcpServers.`);
  }
  const server = listed[name];
  checkServer(name, server);
  const excluded = [...(server.excludeTools ?? []), ...(chosen?.excludeTools ?? [])];
  const result = {
    ...server,
    tools: chosen?.tools?.filter((tool) => server.tools?.includes(tool) ?? true) ?? server.tools,
    excludeTools: excluded.length > 0 ? excluded : undefined,
    optional: chosen?.optional ?? server.optional,
  };
  checkServer(name, result);
  return result;
}

/** Lets a spec select `mcp`. It only names servers of `bindings.mcpServers`, and can only narrow their tools. */
export const mcpType: CapabilityType<z.infer<typeof options>> = {
  name: "mcp",
  options,
  create: ({ id = "mcp", servers }) =>
    capability({
      id,
      needs: z.object({ mcpServers: z.record(z.string(), z.unknown()) }),
      start(run) {
        const { mcpServers } = run.bindings;
        const chosen = Object.entries(servers).map(([name, one]) => [name, narrowed(name, mcpServers, one)] as const);
        return connectAll(Object.fromEntries(chosen), run);
      },
    }),
};
