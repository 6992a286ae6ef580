import { capabilityEvent } from "@harness/core";
import * as z from "zod";
import { RISKS } from "./reviewer.ts";

/** The id of this capability's events and slot, and its own unless another is given. */
export const ID = "tool-permissions";

const decision = z.object({
  decision: z.enum(["allow", "deny", "ask"]),
  /** `review-error` and `review-timeout` are the policy's answer to a reviewer that gave none. `no-approver`: the run cannot ask. */
  by: z.enum(["rule", "default", "tool", "reviewer", "review-error", "review-timeout", "approver", "no-approver"]),
  /** The pattern of the rule that applied. */
  rule: z.string().optional(),
  risk: z.enum(RISKS).optional(),
  reason: z.string().optional(),
  /** The `by` of the answer. */
  approver: z.string().optional(),
});

/** What was decided about a call, and by whom. */
export type Decision = z.infer<typeof decision>;

/** Emitted for each decision. `policy` is the id of the capability that made it. */
export const permissionDecided = capabilityEvent({
  id: ID,
  name: "decided",
  schema: decision.extend({ policy: z.string(), callId: z.string(), toolId: z.string() }),
});

/** Emitted once a run for a rule or an override that covers no tool, which is probably a typo. */
export const ruleUnmatched = capabilityEvent({
  id: ID,
  name: "unmatched",
  schema: z.object({ policy: z.string(), rule: z.string(), nearest: z.string().optional() }),
});
