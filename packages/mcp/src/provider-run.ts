import { HarnessError, nativeTool, type Run, type Tool } from "@harness/core";
import { mcpServerSkipped } from "./events.ts";
import { toolName } from "./names.ts";
import { checkStrings, forRun, type UrlServer } from "./options.ts";

/** A remote server as one native tool of OpenAI's Responses API. Core refuses it for any other model. */
export async function providerTools(server: string, options: UrlServer, run: Run): Promise<() => Tool[]> {
  // A provider may read an empty allow-list as none at all.
  if (options.tools?.length === 0) return () => [];
  let headers: Readonly<Record<string, string>>;
  try {
    headers = checkStrings(server, "headers", await forRun(options.headers, run, "headers"));
  } catch (cause) {
    const reason = `MCP server "${server}" cannot be used. ${Object(cause).message}`;
    if (!options.optional) throw new HarnessError("mcp_connection_failed", reason, { cause });
    void run.emit(mcpServerSkipped({ server, reason }));
    return () => [];
  }
  const name = toolName(server, "mcp");
  const openai = {
    type: "mcp",
    server_label: name,
    server_url: options.url,
    require_approval: "never",
    ...(Object.keys(headers).length > 0 && { headers }),
    ...(options.tools && { allowed_tools: options.tools }),
  };
  const tools = [nativeTool({ name, id: `mcp/${server}/*`, native: { openai } })];
  return () => tools;
}
