import { getEventListeners } from "node:events";
import { setImmediate as tick } from "node:timers/promises";
import { buildAgent, steeringInputIds, textOf, tool } from "@harness/core";
import * as fc from "fast-check";
import { expect, test, vi } from "vitest";
import * as z from "zod";
import { modelOn, PROTOCOLS, serve } from "../../provider-kit/test/helpers.ts";
import { simple, viaJson } from "./helpers.ts";

const numRuns = Number(process.env.HARNESS_CASES ?? 100);
const seed = Number(process.env.HARNESS_SEED ?? 1);

const step = fc.record({
  reasoning: fc.constantFrom(undefined, "Let me think."),
  text: fc.constantFrom("", "Working on it now."),
  calls: fc.array(fc.constantFrom("effect", "alone", "safe", "gated", "client", "proxy", "missing"), {
    minLength: 1,
    maxLength: 4,
  }),
});

/** One run of a thread: where it runs, what the host gives it, and how it is cut. */
const leg = fc.record({
  protocol: fc.constantFrom(...PROTOCOLS),
  cut: fc.constantFrom("cancel", "drop", "snapshot", "crash", "none"),
  cutAt: fc.nat(30),
  steerAt: fc.option(fc.nat(20)),
  says: fc.constantFrom(false, false, false, true),
  verdicts: fc.array(fc.constantFrom(true, true, false, undefined), { minLength: 4, maxLength: 4 }),
});
const FINAL_LEG = { cut: "none", steerAt: null, says: false, verdicts: [true, true, true, true] };

/** The world outside the state: what has really happened, and what the user has been told was accepted. */
function newWorld() {
  const world = { ran: [], approved: new Set(), accepted: [], tools: [] };
  const act = async ({ key }, call) => {
    world.ran.push(key);
    await call.progress("started");
    for (let ticks = key.length % 3; ticks >= 0; ticks--) await tick();
    call.signal.throwIfAborted();
    return key;
  };
  const relay = async ({ key }, call) => {
    await call.dispatch("effect", { key: `${key}/effect` });
    await call.dispatch("gated", { key: `${key}/gated` });
    return key;
  };
  world.tools = [
    simple("effect", act),
    simple("alone", act, { exclusive: true }),
    simple("safe", act, { retrySafe: true }),
    simple("gated", act, { permission: "ask" }),
    simple("proxy", relay, { retrySafe: true }),
    tool({ name: "client", description: "", input: z.looseObject({}) }),
  ];
  return world;
}

/** A model with no memory: it makes the first step of the plan that the history does not hold. */
function replyTo({ conversation }, plan) {
  const done = conversation.filter(({ calls }) => calls.length > 0).length;
  const next = plan[done];
  if (!next) return { reasoning: "Finished.", text: "All of it is done." };
  return { ...next, calls: next.calls.map((name, i) => ({ name, input: { key: `${done}.${i}.${name}` } })) };
}

function answersFor(deferred, verdicts, world) {
  const entries = deferred.flatMap(({ id, kind, input }, i) => {
    const approved = verdicts[i % verdicts.length];
    if (approved === undefined) return [];
    if (approved) world.approved.add(input.key);
    return [[id, kind === "approval" ? { approved } : { result: input.key }]];
  });
  return Object.fromEntries(entries);
}

/** Plays one leg. Returns what the host is left with, and the result unless the process "died". */
async function play(provider, world, saved, { protocol, cut, cutAt, steerAt, says, verdicts }, name) {
  const agent = buildAgent({
    model: modelOn(protocol, provider, { maxRetries: 0 }),
    tools: world.tools,
    retries: 9,
    selfHealing: false,
  });
  const { signal } = new AbortController();
  const input = says || !saved.state ? `Message ${name}` : undefined;
  const accepted = input ? [input] : [];
  let checkpointed = { saved, accepted: [] };
  let dead = false;
  const checkpoint = (state) => {
    if (dead) throw new Error("The process has died.");
    checkpointed = { saved: { state }, accepted: [...accepted] };
  };
  const options = {
    state: saved.state && viaJson(saved.state),
    answers: answersFor(saved.deferred ?? [], verdicts, world),
    signal,
    bindings: cut === "crash" ? { checkpoint } : {},
  };
  const stream = input ? agent.stream(input, options) : agent.stream(options);

  let left;
  for await (const { sequence, type } of stream) {
    if (type === "result") break;
    if (sequence === steerAt) {
      try {
        accepted.push(stream.steer(`Steer ${name}`, { id: `Steer ${name}` }));
      } catch (error) {
        if (error.code !== "run_not_active") throw error;
      }
    }
    if (sequence !== cutAt) continue;
    if (cut === "cancel") stream.cancel();
    if (cut !== "snapshot" && cut !== "crash") continue;
    left = cut === "snapshot" ? { saved: { state: stream.exportState() }, accepted } : undefined;
    // The abandoned run lives on for a moment, and whatever it does in that time counts.
    for (const _ of [1, 2, 3]) await tick();
    dead = true;
    left ??= checkpointed;
    break;
  }
  expect([getEventListeners(signal, "abort"), getEventListeners(stream.run.signal, "abort")]).toEqual([[], []]);
  world.accepted.push(...(left?.accepted ?? accepted));
  if (left) return left.saved;
  expect(stream.result.failure?.code).toBe(cut === "drop" && stream.result.failure ? "model_unavailable" : undefined);
  return stream.result;
}

const count = (kind) => process.getActiveResourcesInfo().filter((name) => name === kind).length;

test("cut a run anywhere, and its state resumes on any protocol with nothing lost and nothing done twice", {
  timeout: 60_000 + numRuns * 500,
}, async () => {
  let script;
  const provider = await serve((request) => script(request));
  const timers = count("Timeout");

  const property = fc.asyncProperty(
    fc.array(step, { maxLength: 3 }),
    fc.array(leg, { minLength: 1, maxLength: 5 }),
    async (plan, legs) => {
      const world = newWorld();
      let saved = {};
      for (let i = 0; i < legs.length || saved.status !== "completed"; i++) {
        expect(i).toBeLessThan(legs.length + 10);
        const current = legs[i] ?? { ...FINAL_LEG, protocol: PROTOCOLS[i % 3] };
        let requests = 0;
        const drops = () => current.cut === "drop" && requests++ === current.cutAt % 2;
        script = (request) => ({
          ...replyTo(request, plan),
          fault: drops() ? { type: "drop", after: current.cutAt >> 2 } : undefined,
        });
        saved = await play(provider, world, saved, current, i);
      }

      expect(provider.rejections).toEqual([]);
      const once = world.ran.filter((key) => !key.endsWith("safe"));
      expect(once).toEqual([...new Set(once)]);
      expect(once.filter((key) => key.endsWith("gated") && !world.approved.has(key))).toEqual([]);

      // Each call has one result, and it is true to what happened.
      const { messages } = saved.state;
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
      expect(steeringInputIds(saved.state)).toEqual(heard.filter((text) => text.startsWith("Steer")));
      await vi.waitFor(() => expect(provider.active).toBe(0), { interval: 1 });
      provider.requests.length = 0;
    },
  );
  await fc.assert(property, { seed, numRuns });

  await provider.close();
  await vi.waitFor(() => expect([count("TCPSocketWrap"), count("Timeout") <= timers + 2]).toEqual([0, true]));
});
