import { buildAgent, steeringInputIds, textOf, tool } from "@harness/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import * as z from "zod";
import { casesOr, legsWithin, newWorld, stage } from "./cuts.ts";
import { simple } from "./helpers.ts";

const cases = casesOr(100);

const step = fc.record({
  reasoning: fc.constantFrom(undefined, "Let me think."),
  text: fc.constantFrom("", "Working on it now."),
  calls: fc.array(fc.constantFrom("effect", "alone", "safe", "gated", "client", "proxy", "missing"), {
    minLength: 1,
    maxLength: 4,
  }),
});

async function relay({ key }, call) {
  await call.dispatch("effect", { key: `${key}/effect` });
  await call.dispatch("gated", { key: `${key}/gated` });
  return key;
}

const toolsOn = ({ act }) => [
  simple("effect", act),
  simple("alone", act, { exclusive: true }),
  simple("safe", act, { retrySafe: true }),
  simple("gated", act, { permission: "ask" }),
  simple("proxy", relay, { retrySafe: true }),
  tool({ name: "client", description: "", input: z.looseObject({}) }),
];

/** A model with no memory: it makes the first step of the plan that the history does not hold. */
function replyTo({ conversation }, plan) {
  const done = conversation.filter(({ calls }) => calls.length > 0).length;
  const next = plan[done];
  if (!next) return { reasoning: "Finished.", text: "All of it is done." };
  return { ...next, calls: next.calls.map((name, i) => ({ name, input: { key: `${done}.${i}.${name}` } })) };
}

test("cut a run anywhere, and its state resumes on any protocol with nothing lost and nothing done twice", {
  timeout: 60_000 + cases.numRuns * 500,
}, async () => {
  const { thread, close } = await stage();

  const property = fc.asyncProperty(fc.array(step, { maxLength: 3 }), legsWithin(30), async (plan, legs) => {
    const world = newWorld();
    const state = await thread(legs, {
      world,
      reply: (request) => replyTo(request, plan),
      build: (model) => buildAgent({ model, tools: toolsOn(world), retries: 9, selfHealing: false }),
    });

    // Each call has one result, and it is true to what happened.
    const { messages } = state;
    const calls = messages.flatMap(({ parts }) => parts.filter(({ type }) => type === "tool_call"));
    const results = messages.filter(({ role }) => role === "tool");
    expect(results.map(({ callId }) => callId)).toEqual(calls.map(({ id }) => id));
    expect(calls.map(({ name }) => name)).toEqual(plan.flatMap((one) => one.calls));
    const untrue = calls.filter(({ name, input }, i) => {
      const ran = world.ran.some((key) => key.startsWith(input.key));
      return results[i].status === "ok" ? !ran && !/client|proxy/.test(name) : ran && results[i].status !== "unknown";
    });
    expect(untrue).toEqual([]);

    const heard = messages.flatMap(({ role, parts }) => (role === "user" && textOf(parts)) || []);
    expect(heard).toEqual(world.accepted);
    expect(steeringInputIds(state)).toEqual(heard.filter((text) => text.startsWith("Steer")));
  });
  await fc.assert(property, cases);
  await close();
});
