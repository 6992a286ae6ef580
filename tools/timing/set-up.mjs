import assert from "node:assert/strict";
import { fork } from "node:child_process";
import { once } from "node:events";
import * as z from "zod";

export const built = (name) => import(`../../packages/${name}/dist/index.js`);
const { buildAgent, stateFromMessages, tool } = await built("core");

export const VERBS = [
  "create",
  "list",
  "update",
  "delete",
  "search",
  "export",
  "archive",
  "merge",
  "assign",
  "approve",
];
export const NOUNS = [
  "Issue",
  "Invoice",
  "Customer",
  "Branch",
  "Report",
  "Ticket",
  "Order",
  "Message",
  "Folder",
  "Webhook",
];
const RESULT = "r".repeat(2048);

export const toolsOf = (n) =>
  Array.from({ length: n }, (_, i) =>
    tool({
      name: `tool_${i}`,
      description: `${VERBS[i % 10]} the ${NOUNS[Math.floor(i / 10) % 10]} records of service ${Math.floor(i / 100)}, with optional filters.`,
      input: z.object({ text: z.string(), limit: z.number().optional() }),
      execute: () => RESULT,
    }),
  );

export const historyOf = (n) =>
  stateFromMessages(
    Array.from({ length: n }, (_, i) => ({ role: i % 2 ? "assistant" : "user", content: `é${i} ${RESULT}` })),
  );

/** An in-process model that makes `n` calls, one a step. */
export const stepping = (n, name, input = () => ({ text: "a" })) => ({
  apiVersion: 1,
  provider: "timing",
  id: "stub",
  request: async ({ step }) => ({
    parts: [step > n ? { type: "text", text: "Done." } : { type: "tool_call", id: "c", name, input: input(step) }],
    usage: {},
    ending: "complete",
  }),
});

export const usageLimits = { requests: null };

/** Runs an agent, and checks that it completed with so many calls. */
export async function complete(agent, calls, options) {
  const result = await agent.run("Go.", options);
  result.outputOrThrow();
  assert.equal(result.usage.toolCalls, calls);
  assert.ok(result.newMessages.every(({ status = "ok" }) => status === "ok"));
  return result;
}

/** An agent with 20 tools on the local server, after one small run has loaded the SDK. */
export async function overHttp(id) {
  const [port] = await once(fork(new URL("server.mjs", import.meta.url), { execArgv: [] }), "message");
  const { openaiChat } = await built("openai");
  const on = (model) =>
    buildAgent({ model: openaiChat(model, { baseURL: `http://127.0.0.1:${port}` }), tools: toolsOf(20), usageLimits });
  await complete(on("steps:2"), 2);
  return on(id);
}
