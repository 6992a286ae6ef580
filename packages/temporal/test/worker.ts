// A worker process, for the tests that kill one. Its place is a connection string with its options after "#".
import { appendFileSync, existsSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { buildAgent, textOf, tool } from "@harness/core";
import { subagents } from "@harness/subagents";
import { temporalThreads } from "@harness/temporal";
import { scriptedModel } from "@harness/testing";
import { postgresStore, threadOperator } from "@harness/threads";
import * as z from "zod";
import { serve } from "../../threads/test/server.ts";

/** A message lists the calls to make, step by step. `note` writes a line, and may then wait for a file to appear. */
function noting(effects) {
  async function execute({ name, until }) {
    appendFileSync(effects, `${name} ${process.pid}\n`);
    while (until && !existsSync(until)) await delay(50);
    return name;
  }
  const input = z.object({ name: z.string(), until: z.string().optional() });
  const note = tool({ name: "note", description: "", input, execute });
  const tools = [note, { ...note, name: "refund", id: "refund", permission: "ask" }];
  const model = scriptedModel(({ messages }) => {
    const calls = JSON.parse(textOf(messages[0].parts))[messages.filter(({ role }) => role === "assistant").length];
    return calls ? { calls } : "Done.";
  });
  const children = { child: { description: "Notes.", agent: buildAgent({ model, tools }) } };
  const operator = threadOperator({ children });
  return { operator, agent: buildAgent({ model, tools, capabilities: [subagents({ children, operator })] }) };
}

await serve((options, place, effects) => {
  const [url, given] = place.split("#");
  const { notes, ...temporal } = JSON.parse(given);
  return temporalThreads({ ...options, ...(notes && noting(effects)), store: postgresStore(url), temporal });
});
