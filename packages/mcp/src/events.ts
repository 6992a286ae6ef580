import { capabilityEvent } from "@harness/core";
import * as z from "zod";

const about = z.object({ server: z.string(), reason: z.string() });

/** An optional server could not connect, and the run goes on without it. */
export const mcpServerSkipped = capabilityEvent({ id: "mcp", name: "server_skipped", schema: about });

/** A tool cannot be offered, or `tools` or `excludeTools` names one that the server does not have. */
export const mcpToolSkipped = capabilityEvent({
  id: "mcp",
  name: "tool_skipped",
  schema: about.extend({ tool: z.string() }),
});

/** A changed tool list could not be read, so the last one stays. */
export const mcpListFailed = capabilityEvent({ id: "mcp", name: "list_failed", schema: about });

/** A session had ended and a new one was opened. Whatever the server kept for the old one is gone. */
export const mcpReconnected = capabilityEvent({
  id: "mcp",
  name: "reconnected",
  schema: z.object({ server: z.string() }),
});
