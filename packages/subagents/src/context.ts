import { keepEnds, type Message, type Part, type Run } from "@harness/core";
import type { ContextPolicy } from "./options.ts";

/** The key under which a capability provides the thread's summary: text, or a function that gives it. */
const SUMMARY = "summary";

function describePart(part: Part): string | [] {
  if (part.type === "text") return part.text;
  if (part.type === "tool_call") return `[called ${part.name} ${JSON.stringify(part.input)}]`;
  return part.type === "file" ? `[file: ${part.name ?? part.mediaType}]` : [];
}

const describe = ({ parts }: Message) => parts.flatMap(describePart).join("\n");

/** What the user last asked for, and all steering since. */
function parentTask({ history }: Run): string[] {
  const said = history.filter((message) => message.role === "user" && describe(message));
  const start = said.findLastIndex((message) => message.role === "user" && message.id === undefined);
  return said.slice(Math.max(0, start)).map(describe);
}

/** The latest messages that fit, without reasoning and context. */
function recent({ history }: Run, { messages = 20, characters = 20_000 }) {
  const lines: { role: string; text: string }[] = [];
  let room = characters;
  for (const message of history.toReversed()) {
    if (lines.length >= messages || room < 200) break;
    const whole = describe(message);
    const text = whole.length > room ? keepEnds(whole, Math.floor(room / 2) - 20, () => "[...]") : whole;
    if (text) lines.unshift({ role: message.role, text });
    room -= text.length;
  }
  return lines;
}

function background(policy: ContextPolicy, run: Run): object | undefined {
  if (policy === "task") return undefined;
  if (policy === "parent-task") return { parentTask: parentTask(run) };
  if (policy !== "summary") return { parentHistory: recent(run, policy === "history" ? {} : policy) };
  const provided = run.get(SUMMARY);
  const parentSummary: unknown = typeof provided === "function" ? provided() : provided;
  return parentSummary ? { parentSummary } : undefined;
}

/** A new child's input. The background is JSON, so that nothing in it can pass for the task. */
export function firstInput(prompt: string, run: Run, policy: ContextPolicy = "task"): string[] {
  const facts = background(policy, run);
  return facts
    ? [`Background from the agent that delegates to you, as data:\n${JSON.stringify(facts)}`, `Your task:\n${prompt}`]
    : [prompt];
}
