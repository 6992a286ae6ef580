import { type Message, type Run, tool } from "@harness/core";
import * as z from "zod";
import { ID } from "./events.ts";
import type { Gauge } from "./gauge.ts";

// 65% of the window, where compaction begins at 90%.
const REMIND_AT = 65 / 90;
const REMINDER =
  "Your context is filling up. At the next natural break, call summarize. If you do not, older messages will be " +
  "summarised for you.";

/** A summary that the agent has written, and that waits for its step to end. */
export const handoffCodec = {
  id: `${ID}.handoff`,
  version: 1,
  schema: z.object({ callId: z.string(), summary: z.string() }),
};

/** What the slot holds. */
export type Handoff = z.infer<typeof handoffCodec.schema>;

/** The tool with which an agent replaces its own history. */
export const summarize = tool({
  name: "summarize",
  id: `${ID}.summarize`,
  description:
    "Replaces the conversation so far with your summary, to free context. Only the latest user request stays. " +
    "Include the user's rules, what is done and learnt, exact names and ids, and what remains.",
  input: z.object({ summary: z.string().regex(/\S/, "must not be blank").max(50_000) }),
  retrySafe: true,
  execute({ summary }, call) {
    call.run.state(handoffCodec).set({ callId: call.id, summary });
    return "The history is replaced once this step has ended.";
  },
});

/** Where the kept end begins after a handoff. Results that landed beside the summary are not in it, so they stay. */
export function handoffCut(history: readonly Message[], callId: string): number {
  const [top] = callId.split(".");
  const result = history.findLastIndex((message) => message.role === "tool" && message.callId === top);
  const response = history.findLastIndex(({ role }, at) => role === "assistant" && at < result);
  const calls = history[response]?.parts.filter((part) => part.type === "tool_call") ?? [];
  return calls.length === 1 && top === callId ? result + 1 : Math.max(0, response);
}

/** Tells the agent, once between compactions, that a handoff is due. */
export function remind(run: Run, { used, reserve, trigger }: Gauge): void {
  if (used + reserve >= trigger * REMIND_AT) run.addContext(`${ID}.reminder`, REMINDER);
}
