export { type ConfigOptions, parseMcpServers, readMcpServers } from "./config.ts";
export { mcpListFailed, mcpReconnected, mcpServerSkipped, mcpToolSkipped } from "./events.ts";
export { mcp } from "./mcp.ts";
export type {
  ClientServer,
  CommandServer,
  McpOptions,
  McpServer,
  PerRun,
  ServerOptions,
  UrlServer,
} from "./options.ts";
export { mcpType } from "./spec-type.ts";
