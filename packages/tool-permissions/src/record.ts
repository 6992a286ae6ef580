import type { Call, Run } from "@harness/core";
import * as z from "zod";
import { describeCall } from "./describe-call.ts";
import { ID } from "./events.ts";
import { type EarlierAction, RISKS } from "./reviewer.ts";

const KEPT = 10;
const SUMMARY_LENGTH = 200;

const entry = z.object({
  callId: z.string(),
  tool: z.string(),
  summary: z.string(),
  risk: z.enum(RISKS).optional(),
  outcome: z.string().optional(),
});
const codec = { id: ID, version: 1, schema: z.array(entry) };

/** The thread's last few reviews and actions. They are kept in state, so a suspension does not make a reviewer forget. */
export interface ActionRecord {
  before(call: Call): EarlierAction[];
  note(call: Call, facts: Pick<EarlierAction, "risk" | "outcome">): void;
}

/** Opens the record of a run's thread. */
export function openRecord(run: Run): ActionRecord {
  const slot = run.state(codec);
  const others = (call: Call) => (slot.get() ?? []).filter(({ callId }) => callId !== call.id);
  return {
    before: (call) => others(call).map(({ callId: _callId, ...action }) => action),
    note(call, facts) {
      const known = slot.get()?.find(({ callId }) => callId === call.id);
      const { shell, arguments: args } = describeCall(call);
      const summary = (shell?.command ?? JSON.stringify(args)).slice(0, SUMMARY_LENGTH).toWellFormed();
      slot.set([...others(call), { ...known, callId: call.id, tool: call.tool.id, summary, ...facts }].slice(-KEPT));
    },
  };
}
