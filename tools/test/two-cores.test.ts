// What docs/compatibility.md promises when a package has loaded another copy of core than the agent's.
import { buildAgent, HarnessError, textOf, tool } from "@harness/core";
import { checkCapability, scriptedModel } from "@harness/testing";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import * as near from "../../examples/quota/src/index.ts";

vi.resetModules();
const copy = await import("@harness/core");
const far = await import("../../examples/quota/src/index.ts");
const { subagents } = await import("@harness/subagents");
const { toolPermissions } = await import("@harness/tool-permissions");

const ping = tool({ name: "ping", description: "Ping.", input: z.object({}), execute: () => "pong" });
const pings = () => scriptedModel([{ calls: [{ name: "ping" }] }, ({ messages }) => textOf(messages.at(-1).parts)]);
const bindings = { plan: { credits: 5 } };

test("the copies are two, and recognise each other's errors", () => {
  const error = new copy.HarnessError("sold_out", "Sold out.");
  expect([error instanceof HarnessError, HarnessError.is(error)]).toEqual([false, true]);
});

test("a capability of the other copy keeps the contract", async () => {
  const options = { calls: [{ name: "ping" }], definition: { tools: [ping] }, bindings: () => bindings };
  expect(await checkCapability(far.quota, options)).toHaveLength(4);
});

test("its bindings are checked, its events are recognised, and either copy resumes its state", async () => {
  const agent = buildAgent({ model: pings(), tools: [ping], capabilities: [far.quota()] });
  expect(await agent.run("Go.")).toMatchObject({ status: "failed", usage: { requests: 0 } });
  const stream = agent.stream("Go.", { bindings });
  const left = [];
  for await (const event of stream) if (near.creditsSpent.is(event)) left.push(event.data.left);
  expect(left).toEqual([4]);
  const next = copy.buildAgent({ model: pings(), tools: [ping], capabilities: [near.quota()] });
  const { state } = await next.run("Again.", { state: stream.result.state, bindings });
  expect(state.slots.quota.data).toEqual({ spent: 2 });
});

test("its error lends a failed run its code", async () => {
  const start = () => ({ model: () => Promise.reject(new copy.HarnessError("sold_out", "Sold out.")) });
  const { failure } = await buildAgent({ model: pings(), capabilities: [copy.capability({ id: "a", start })] }).run(
    "Go.",
  );
  expect(failure).toMatchObject({ code: "sold_out", message: "Sold out." });
});

test("a child of the other copy inherits a policy with its bindings, and suspends the parent", async () => {
  const child = { description: "Pings.", agent: copy.buildAgent({ model: pings(), tools: [ping] }) };
  const rules = { ping: (_, { role }) => (role === "guest" ? "ask" : "deny") };
  const agent = buildAgent({
    model: scriptedModel([
      { calls: [{ name: "delegate", input: { subagent: "child", prompt: "Ping." } }] },
      ({ messages }) => JSON.parse(textOf(messages.at(-1).parts)).output,
    ]),
    capabilities: [
      toolPermissions({ needs: z.object({ role: z.string() }), rules }),
      subagents({ children: { child: { ...child, forwardQuestions: true } } }),
    ],
  });
  const { state, deferred } = await agent.run("Go.", { bindings: { role: "guest" } });
  expect(deferred).toMatchObject([{ tool: "ping" }]);
  const answers = { [deferred[0].id]: { approved: true } };
  expect((await agent.run({ state, answers, bindings: { role: "guest" } })).output).toBe("pong");
});

test("a model of another version of the contract is refused at build", () => {
  expect(() => buildAgent({ model: { ...pings(), apiVersion: 2 } })).toThrow(/model/);
});
