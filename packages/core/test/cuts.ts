// Plays one thread in legs, each of which is cut in some way, until it completes.
import { getEventListeners } from "node:events";
import { setImmediate as tick } from "node:timers/promises";
import * as fc from "fast-check";
import { expect, vi } from "vitest";
import { modelOn, PROTOCOLS, serve } from "../../provider-kit/test/helpers.ts";
import { viaJson } from "./helpers.ts";

/** The seed and the number of cases, which the environment can change for a long run. */
export const casesOr = (usual) => ({
  numRuns: Number(process.env.HARNESS_CASES ?? usual),
  seed: Number(process.env.HARNESS_SEED ?? 1),
});

/** The runs of a thread: where each runs, what the host gives it, and at which of its first events it is cut. */
export const legsWithin = (events) =>
  fc.array(
    fc.record({
      protocol: fc.constantFrom(...PROTOCOLS),
      cut: fc.constantFrom("cancel", "drop", "snapshot", "crash", "none"),
      cutAt: fc.nat(events),
      steerAt: fc.option(fc.nat(Math.floor((events * 2) / 3))),
      says: fc.constantFrom(false, false, false, true),
      verdicts: fc.array(fc.constantFrom(true, true, false, undefined), { minLength: 4, maxLength: 4 }),
    }),
    { minLength: 1, maxLength: 5 },
  );
const FINAL_LEG = { cut: "none", steerAt: null, says: false, verdicts: [true, true, true, true] };

/** The world outside the state: what has really happened, and what the user has been told was accepted. */
export function newWorld() {
  const world = {
    ran: [],
    approved: new Set(),
    accepted: [],
    /** A tool's `execute`, whose effect comes a while before its result. */
    act: async ({ key }, call) => {
      world.ran.push(key);
      await call.progress("started");
      for (let ticks = key.length % 3; ticks >= 0; ticks--) await tick();
      call.signal.throwIfAborted();
      return key;
    },
  };
  return world;
}

function answersFor(deferred, verdicts, { world, resultFor = ({ input }) => ({ result: input.key }) }) {
  const entries = deferred.flatMap((question, i) => {
    const approved = verdicts[i % verdicts.length];
    if (approved === undefined) return [];
    if (approved) world.approved.add(question.input.key);
    return [[question.id, question.kind === "approval" ? { approved } : resultFor(question)]];
  });
  return Object.fromEntries(entries);
}

/** Plays one leg. Returns what the host is left with, and the result unless the process "died". */
async function play(provider, host, saved, { protocol, cut, cutAt, steerAt, says, verdicts }, name) {
  const agent = host.build(modelOn(protocol, provider, { maxRetries: 0 }));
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
    answers: answersFor(saved.deferred ?? [], verdicts, host),
    signal,
    bindings: { ...host.bindings, ...(cut === "crash" && { checkpoint }) },
  };
  const stream = input ? agent.stream(input, options) : agent.stream(options);

  let left;
  for await (const event of stream) {
    const { sequence, type } = event;
    host.onEvent?.(event);
    if (type === "result") break;
    if (sequence === steerAt) {
      try {
        const id = stream.steer(`Steer ${name}`, { id: `Steer ${name}` });
        // Steering is in no state until it has passed the input hooks.
        if (host.hasInputHooks) await tick();
        accepted.push(id);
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
  host.world.accepted.push(...(left?.accepted ?? accepted));
  if (left) return left.saved;
  const { failure, cleanupErrors } = stream.result;
  if (cut !== "drop" || failure?.code !== "model_unavailable") expect(failure).toBeUndefined();
  expect(cleanupErrors).toEqual([]);
  return stream.result;
}

const count = (kind) => process.getActiveResourcesInfo().filter((name) => name === kind).length;

/** A provider, and the means to play threads on it. */
export async function stage() {
  let script;
  const provider = await serve((request) => script(request));
  const timers = count("Timeout");

  return {
    /**
     * Plays the legs, and more until the thread completes, and gives its state. The host has a `world`, a `reply` to
     * each request and `build(model)`, and may have `bindings`, `resultFor(question)`, `onEvent`, `hasInputHooks`, and
     * `dropsWithin`, the number of a leg's first requests of which one may be dropped.
     */
    thread: async (legs, host) => {
      let saved = {};
      for (let i = 0; i < legs.length || saved.status !== "completed"; i++) {
        expect(i).toBeLessThan(legs.length + 30);
        const leg = legs[i] ?? { ...FINAL_LEG, protocol: PROTOCOLS[i % 3] };
        let requests = 0;
        const drops = () => leg.cut === "drop" && requests++ === leg.cutAt % (host.dropsWithin ?? 2);
        script = (request) => ({
          ...host.reply(request),
          fault: drops() ? { type: "drop", after: (leg.cutAt >> 2) % 8 } : undefined,
        });
        saved = await play(provider, host, saved, leg, i);
      }

      expect(provider.rejections).toEqual([]);
      const { ran, approved } = host.world;
      const once = ran.filter((key) => !key.endsWith("safe"));
      expect(once).toEqual([...new Set(once)]);
      expect(once.filter((key) => key.endsWith("gated") && !approved.has(key))).toEqual([]);
      await vi.waitFor(() => expect(provider.active).toBe(0), { interval: 1, timeout: 10_000 });
      provider.requests.length = 0;
      return saved.state;
    },
    /** Closes the provider. No socket or timer may be left. */
    close: async () => {
      await provider.close();
      const left = () => [count("TCPSocketWrap"), count("Timeout") <= timers + 2];
      await vi.waitFor(() => expect(left()).toEqual([0, true]), { timeout: 10_000 });
    },
  };
}
