import { capabilityEvent } from "@harness/core";
import * as z from "zod";

/** The capability's id, and the purpose under which its requests are metered. */
export const ID = "compaction";

const operation = z.object({ operationId: z.string() });
const size = { tokens: z.int(), messages: z.int() };
const reason = z.enum(["threshold", "overflow", "handoff"]);

/** Why a compaction happens. */
export type Reason = z.infer<typeof reason>;

/** A compaction begins, with the size of the request that it shortens. */
export const compactionStarted = capabilityEvent({
  id: ID,
  name: "started",
  schema: operation.extend({ reason, ...size }),
});

/** The text that replaces the history. No other event holds it. */
export const compactionSummary = capabilityEvent({
  id: ID,
  name: "summary",
  schema: operation.extend({ summary: z.string() }),
});

/** The history has been replaced. `tokens` is an estimate of the next request. */
export const compactionCompleted = capabilityEvent({ id: ID, name: "completed", schema: operation.extend(size) });

/** The history is as it was. */
export const compactionFailed = capabilityEvent({
  id: ID,
  name: "failed",
  schema: operation.extend({ code: z.string() }),
});
