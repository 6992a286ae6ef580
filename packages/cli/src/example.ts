import { buildAgent, type Message, textOf, tool } from "@harness/core";
import { scriptedModel } from "@harness/testing";
import * as z from "zod";

/** The question that the example answers. */
export const EXAMPLE_PROMPT = "How many days are left until the new year, and how many hours is that?";

const DAY = 86_400_000;

const today = tool({
  name: "today",
  description: "Today's date in UTC.",
  input: z.object({}),
  execute: () => new Date().toISOString().slice(0, 10),
});

const daysBetween = tool({
  name: "days_between",
  description: "The number of days from one date to another.",
  input: z.object({ from: z.iso.date(), to: z.iso.date() }),
  execute: ({ from, to }) => (Date.parse(to) - Date.parse(from)) / DAY,
});

const multiply = tool({
  name: "multiply",
  description: "The product of two numbers.",
  input: z.object({ a: z.number(), b: z.number() }),
  execute: ({ a, b }) => a * b,
});

/** Stands in for a model. Each step is fixed, and its values are the tools' real results. */
function nextStep(messages: readonly Message[]) {
  const [from, days, hours] = messages.filter((message) => message.role === "tool").map(({ parts }) => textOf(parts));
  if (!from) return { calls: [{ name: "today" }] };
  const to = `${Number(from.slice(0, 4)) + 1}-01-01`;
  if (!days) return { calls: [{ name: "days_between", input: { from, to } }] };
  if (!hours) return { calls: [{ name: "multiply", input: { a: Number(days), b: 24 } }] };
  return { text: JSON.stringify({ from, to, days: Number(days), hours: Number(hours) }, null, 2) };
}

/** An agent that needs no key. */
export const exampleAgent = buildAgent({
  model: scriptedModel(({ messages }) => ({ ...nextStep(messages), usage: { cost: 0 } })),
  tools: [today, daysBetween, multiply],
  output: z.object({ from: z.iso.date(), to: z.iso.date(), days: z.int(), hours: z.int() }),
});
