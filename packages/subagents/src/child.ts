import {
  type Call,
  deepFreeze,
  DEFAULT_REQUEST_LIMIT,
  guardedText,
  isArray,
  type JsonObject,
  keepEnds,
  outcomeText,
  type UsageLimits,
} from "@harness/core";
import * as z from "zod";
import type { Subagent } from "./options.ts";

const MAX_OUTPUT = 18_000;

/** The limits that a run can have. */
const LIMITS = ["requests", "toolCalls", "inputTokens", "outputTokens", "totalTokens", "cost"] as const;

/** The strictest, field by field, of a child's definition and its entry. */
export function limitsOf({ agent, usageLimits: entry = {} }: Subagent): UsageLimits {
  const { requests = DEFAULT_REQUEST_LIMIT, ...rest } = agent.definition.usageLimits ?? {};
  const own: UsageLimits = { requests, ...rest };
  const least = (name: keyof UsageLimits) => Math.min(own[name] ?? Infinity, entry[name] ?? Infinity);
  return Object.fromEntries(LIMITS.map((name) => [name, least(name) === Infinity ? null : least(name)]));
}

/** The parent's identity, with one more step in its `lineage`. */
export function identityOf(subagent: string, { id: callId, run }: Call): JsonObject {
  const { identity = {} } = run.bindings;
  const step = { subagent, parentThreadId: run.threadId, parentRunId: run.runId, callId };
  const lineage = [...(isArray(identity.lineage) ? identity.lineage : []), step];
  return deepFreeze(structuredClone({ ...identity, lineage }));
}

/** An output as it is or, past a length, as the two ends of its text. */
export function bounded(output: unknown, maxLength = MAX_OUTPUT): { output: unknown; truncated?: true } {
  const text = outcomeText({ status: "ok", value: output });
  // The model reads it as JSON, so escapes count.
  const lengthOf = (shown: string) => JSON.stringify(shown).length - 2;
  if ((typeof output === "string" ? lengthOf(text) : text.length) <= maxLength) return { output };
  const note = (omitted: number) => `[${omitted} characters omitted. Use resume_subagent to ask for them.]`;
  for (let each = Math.min(maxLength, text.length) / 2 - 50; ; each *= 0.9) {
    const ends = keepEnds(text, Math.max(0, Math.floor(each)), note);
    if (lengthOf(ends) <= maxLength) return { output: ends, truncated: true };
  }
}

/** The `maxResultLength` with which core leaves a bounded output whole. */
export const roomFor = (maxOutputLength = MAX_OUTPUT): number => maxOutputLength + 2000;

/** What a child is told. */
export const promptArgument = z.string().refine((prompt) => /\S/.test(prompt), "must not be blank");

/** Which child is meant. */
export const idArgument = guardedText(500);

/** The parts of the `delegate` tool that are the same inline and with an operator. */
export function delegateTool(children: ReadonlyMap<string, Subagent>, does: string) {
  const list = [...children].map(([name, { description }]) => `- ${name}: ${description}`).join("\n");
  return {
    name: "delegate",
    id: "subagents.delegate",
    description: `${does} It cannot see this conversation: put all it needs in the prompt. Subagents:\n${list}`,
    input: z.object({ subagent: z.enum([...children.keys()]), prompt: promptArgument }),
    retrySafe: true,
  };
}

/** The same for `resume_subagent`. */
export const resumeTool = {
  name: "resume_subagent",
  id: "subagents.resume",
  description: "Continues with a subagent that has stopped.",
  input: z.object({ execution_id: idArgument, prompt: promptArgument }),
  retrySafe: true,
};
