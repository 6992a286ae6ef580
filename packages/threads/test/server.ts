// A server for the crash tests. Its effects are lines in a file, and it takes orders from its parent process.
import { appendFileSync } from "node:fs";
import { setTimeout as delay } from "node:timers/promises";
import { buildAgent, textOf, tool } from "@harness/core";
import { subagents } from "@harness/subagents";
import { scriptedModel } from "@harness/testing";
import { openThreads, postgresStore, sqliteStore } from "@harness/threads";
import * as z from "zod";

export const storeAt = (place) => (place.startsWith("postgres") ? postgresStore(place) : sqliteStore(place));

/** For each message it pays twice, has a child pay twice, and asks for a refund. Each has a name of its own. */
export function payingAgent(effects) {
  const pause = () => delay(Math.random() * 6);
  async function execute({ name }) {
    await pause();
    appendFileSync(effects, `${name}\n`);
    await pause();
    return `paid ${name}`;
  }
  const pay = tool({ name: "pay", description: "", input: z.object({ name: z.string() }), execute });
  const following = (plan) =>
    scriptedModel(async ({ messages }) => {
      await pause();
      const at = messages.findLastIndex(({ role, id, parts }) => role === "user" && !id && parts[0].type === "text");
      const calls = plan(textOf(messages[at].parts))[
        messages.slice(at).filter(({ parts }) => parts[0]?.type === "tool_call").length
      ];
      return calls ? { calls } : "All is paid now.";
    });
  const paying = (name, tool = "pay") => ({ name: tool, input: { name } });
  const child = buildAgent({
    model: following((task) => [[paying(`${task}.c1`)], [paying(`${task}.c2`)]]),
    tools: [pay],
  });
  return buildAgent({
    model: following((task) => [
      [paying(`${task}.1`), paying(`${task}.2`)],
      [{ name: "delegate", input: { subagent: "child", prompt: task } }],
      [paying(`${task}.refund`, "refund")],
    ]),
    tools: [pay, { ...pay, name: "refund", id: "refund", permission: "ask" }],
    capabilities: [subagents({ children: { child: { description: "Pays.", agent: child } } })],
  });
}

/** Opens threads where the command line says, and calls their methods for the parent process. */
export async function serve(open) {
  const [place, effects, leaseTime] = process.argv.slice(2);
  const options = { agent: payingAgent(effects), leaseTime: Number(leaseTime), pollInterval: 20 };
  const threads = await open({ ...options, canAnswer: () => true }, place, effects);
  process.on("message", ({ id, method, args }) => {
    threads[method](...args).then(
      (value) => process.send({ id, value }),
      (error) => process.send({ id, error: error.code ?? error.message }),
    );
  });
  process.on("disconnect", () => process.exit());
}

if (process.argv[1] === import.meta.filename)
  await serve((options, place) => openThreads({ ...options, store: storeAt(place) }));
