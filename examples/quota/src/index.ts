import { type CapabilityType, type Codec, capability, capabilityEvent, checkOptions } from "@harness/core";
import * as z from "zod";

const ID = "quota";

// Options are portable: plain data that a spec can hold.
const optionsSchema = z.strictObject({
  /** What a call costs, by the tool's id. Default: 1 each. */
  prices: z.record(z.string(), z.int().nonnegative()).default({}),
});

// Bindings are what only the host knows, and knows afresh for each run.
const needs = z.object({ plan: z.object({ credits: z.number() }) });

// The state is what the thread must remember. Version 1 stored a bare number.
const codec: Codec<{ spent: number }> = {
  id: ID,
  version: 2,
  schema: z.object({ spent: z.int() }),
  migrate: (data) => ({ spent: data }),
};

/** Emitted for each call that is paid for. */
export const creditsSpent = capabilityEvent({
  id: ID,
  name: "spent",
  schema: z.object({ tool: z.string(), left: z.number() }),
});

/** Denies tool calls once a thread has spent the credits of `bindings.plan`. */
export function quota(options: z.input<typeof optionsSchema> = {}) {
  const prices = new Map(Object.entries(checkOptions(optionsSchema, options, ID).prices));
  return capability({
    id: ID,
    needs,
    instructions: "Tool calls cost credits. Make only those that the task needs.",
    start(run) {
      const slot = run.state(codec);
      const spend = (credits: number) => {
        const spent = (slot.get()?.spent ?? 0) + credits;
        slot.set({ spent });
        return run.bindings.plan.credits - spent;
      };
      return {
        async tool(call, next) {
          // A relay, such as the proxy, only passes on a call, which is charged itself.
          if (call.tool.relay) return next();
          const price = prices.get(call.tool.id) ?? 1;
          // Paying first keeps parallel calls from spending the same credit.
          const left = spend(price);
          const outcome = left < 0 ? ({ status: "denied", message: "The credits are spent." } as const) : await next();
          // A call that waits for an approval passes through this hook again when the run resumes.
          if (outcome.status === "pending" || outcome.status === "denied") spend(-price);
          else await run.emit(creditsSpent({ tool: call.tool.id, left }));
          return outcome;
        },
      };
    },
  });
}

/** Lets a spec select `quota`. */
export const quotaType: CapabilityType<z.input<typeof optionsSchema>> = {
  name: ID,
  options: optionsSchema,
  create: quota,
};
