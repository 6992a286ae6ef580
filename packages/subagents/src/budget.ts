import { type Capability, HarnessError, type Run, type UsageLimits } from "@harness/core";
import { LIMITS } from "./child.ts";

type Spent = Record<(typeof LIMITS)[number], number>;

/** A cost that is unknown counts as NaN, which no sum can hide. */
function spentBy({ usage: { requests, inputTokens, outputTokens, cost } }: Run, reserved = 0): Spent {
  return {
    requests: Math.max(requests, reserved),
    toolCalls: 0,
    inputTokens,
    outputTokens,
    totalTokens: inputTokens + outputTokens,
    cost: cost ?? Number.NaN,
  };
}

/** One budget for every run that inherits this capability, however deep and however many at once. */
export function treeBudget(limits: UsageLimits): Capability {
  /** Each run under way, and how many requests it will have made when those in flight have ended. */
  const live = new Map<Run, number>();
  /** What ended runs used, and all tool calls, which are counted before they start. */
  const settled: Spent = { requests: 0, toolCalls: 0, inputTokens: 0, outputTokens: 0, totalTokens: 0, cost: 0 };
  const exceeded = (name: keyof Spent) =>
    new HarnessError(
      "usage_limit_exceeded",
      `The subagents have reached their shared limit of ${limits[name]} for ${name}.`,
    );

  function checkRoom(): void {
    const all = [settled, ...Array.from(live, ([run, reserved]) => spentBy(run, reserved))];
    for (const name of LIMITS) {
      const limit = limits[name];
      if (limit == null || name === "toolCalls") continue;
      const used = all.reduce((sum, spent) => sum + spent[name], 0);
      if (Number.isNaN(used))
        throw new HarnessError("cost_unknown", "A subagent's cost is unknown, so treeLimits.cost cannot be kept.");
      if (used >= limit) throw exceeded(name);
    }
  }

  return {
    id: "subagents.tree-limits",
    order: "last",
    inherit: true,
    start(run) {
      live.set(run, 0);
      run.defer(() => {
        const spent = spentBy(run);
        for (const name of LIMITS) settled[name] += spent[name];
        live.delete(run);
      });
      let refused = false;
      let inFlight = 0;
      return {
        async model(request, next) {
          if (refused) throw exceeded("toolCalls");
          checkRoom();
          inFlight++;
          live.set(run, spentBy(run, live.get(run)).requests + 1);
          try {
            return await next(request);
          } finally {
            if (--inFlight === 0 && live.has(run)) live.set(run, 0);
          }
        },
        async tool(call, next) {
          if (call.tool.relay) return next(call);
          // Throwing here would abort the calls beside it, so the run fails at its next request.
          if (settled.toolCalls >= (limits.toolCalls ?? Infinity)) {
            refused = true;
            return { status: "denied", message: `Not run. ${exceeded("toolCalls").message}` };
          }
          settled.toolCalls++;
          const outcome = await next(call);
          if (outcome.status === "denied" || outcome.status === "pending") settled.toolCalls--;
          return outcome;
        },
      };
    },
  };
}
