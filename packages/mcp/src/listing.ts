import { HarnessError, isArray } from "@harness/core";
import * as z from "zod";
import type { Offer, Send } from "./resources.ts";

const MAX_TOOLS = 20_000;
const MAX_PAGES = 2000;

const entrySchema = z.object({
  name: z.string().min(1).max(1000),
  title: z.string().optional().catch(undefined),
  description: z.string().optional().catch(undefined),
  inputSchema: z.unknown().optional(),
  execution: z.object({ taskSupport: z.unknown().optional() }).optional().catch(undefined),
});

const unusable = (problem: string) => new HarnessError("mcp_connection_failed", `Its tool list ${problem}.`);

/** The entries on all pages of a server's tool list, unchecked. */
export async function listTools(send: Send): Promise<unknown[]> {
  const entries: unknown[] = [];
  const cursors = new Set<string>();
  for (let params = {}; cursors.size < MAX_PAGES; ) {
    const { tools, nextCursor: cursor } = await send({ method: "tools/list", params });
    if (!isArray(tools)) throw unusable("is not a list");
    if (entries.length + tools.length > MAX_TOOLS) throw unusable(`has more than ${MAX_TOOLS} tools`);
    entries.push(...tools);
    if (typeof cursor !== "string" || !cursor) return entries;
    if (cursors.has(cursor)) throw unusable("never ends: it repeats a page");
    cursors.add(cursor);
    params = { cursor };
  }
  throw unusable(`has more than ${MAX_PAGES} pages`);
}

/** What one entry offers, or why it is no use. Its annotations are the server's word alone, and are not read. */
export function toOffer(entry: unknown): Offer | string {
  const { data } = entrySchema.safeParse(entry);
  if (!data) return "It has no usable name.";
  if (data.execution?.taskSupport === "required") return "It runs only as an MCP task, and tasks are not supported.";
  const { name } = data;
  return {
    name,
    description: data.description || data.title || name,
    inputSchema: data.inputSchema ?? {},
    perform: (args, send) => send({ method: "tools/call", params: { name, arguments: args } }),
  };
}
