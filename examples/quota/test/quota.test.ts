import { buildAgent, stateFromMessages, tool } from "@harness/core";
import { buildFromSpec, parseSpec } from "@harness/spec";
import { checkCapability, scriptedModel } from "@harness/testing";
import { expect, test } from "vitest";
import * as z from "zod";
import { creditsSpent, quota, quotaType } from "../src/index.ts";

const ping = tool({ name: "ping", description: "Ping.", input: z.object({}), execute: () => "pong" });
const pings = (count) => scriptedModel([{ calls: Array(count).fill({ name: "ping" }) }, "Done."]);
const statuses = ({ messages }) => messages.flatMap(({ status }) => status ?? []);

test("it keeps the contract of every capability", async () => {
  const options = {
    calls: [{ name: "ping" }],
    definition: { tools: [ping] },
    bindings: () => ({ plan: { credits: 5 } }),
  };
  expect(await checkCapability(quota, options)).toHaveLength(4);
});

test("a spec selects it, and parallel calls stop at the plan's credits", async () => {
  const spec = parseSpec("capabilities: [{ name: quota, options: { prices: { ping: 2 } } }]");
  const agent = buildFromSpec(spec, { model: pings(3), tools: [ping], capabilityTypes: [quotaType] });
  const stream = agent.stream("Ping.", { bindings: { plan: { credits: 5 } } });
  const left = [];
  for await (const event of stream) if (creditsSpent.is(event)) left.push(event.data.left);
  expect([statuses(stream.result), left]).toEqual([
    ["ok", "ok", "denied"],
    [3, 1],
  ]);
});

test("a call that waits for approval is paid for once", async () => {
  const agent = buildAgent({ model: pings(1), tools: [{ ...ping, permission: "ask" }], capabilities: [quota()] });
  const bindings = { plan: { credits: 1 } };
  const { state, deferred } = await agent.run("Ping.", { bindings });
  expect(statuses(await agent.run({ state, bindings, answers: { [deferred[0].id]: { approved: true } } }))).toEqual([
    "ok",
  ]);
});

test("the state of version 1 is migrated", async () => {
  const state = { ...stateFromMessages([]), slots: { quota: { version: 1, data: 4 } } };
  const agent = buildAgent({ model: pings(1), tools: [ping], capabilities: [quota()] });
  const result = await agent.run("Ping.", { state, bindings: { plan: { credits: 5 } } });
  expect(result.state.slots.quota).toEqual({ version: 2, data: { spent: 5 } });
});
