import {
  type Capability,
  HarnessError,
  NO_USAGE,
  type Run,
  reachedLimit,
  sumUsage,
  type UsageLimits,
  type UsageTotals,
} from "@harness/core";

const charged = new WeakMap<Run, UsageTotals>();

/** What a run has used, with its estimate for each response that was cut. */
function chargedTo(run: Run): UsageTotals {
  let total = charged.get(run) ?? NO_USAGE;
  for (const record of run.usage.records.slice(total.requests))
    total = sumUsage(total, { ...record, ...record.estimate });
  charged.set(run, total);
  return total;
}

/** The same, with the requests that are in flight. */
function spentBy(run: Run, reserved = 0): UsageTotals {
  const total = chargedTo(run);
  return { ...total, requests: Math.max(total.requests, reserved) };
}

/** One budget for every run that inherits this capability, however deep and however many at once. */
export function treeBudget(limits: UsageLimits): Capability {
  /** Each run under way, and how many requests it will have made when those in flight have ended. */
  const live = new Map<Run, number>();
  /** What ended runs used. */
  let settled = NO_USAGE;
  /** Those of all runs, which are counted before they start. */
  let toolCalls = 0;
  const exceeded = (name: keyof UsageLimits) =>
    new HarnessError(
      "usage_limit_exceeded",
      `The subagents have reached their shared limit of ${limits[name]} for ${name}.`,
    );

  function checkRoom(): void {
    const underWay = Array.from(live, ([run, reserved]) => spentBy(run, reserved));
    const name = reachedLimit(limits, underWay.reduce(sumUsage, settled));
    if (name) throw exceeded(name);
  }

  return {
    id: "subagents.tree-limits",
    order: "last",
    inherit: true,
    start(run) {
      live.set(run, 0);
      run.defer(() => {
        settled = sumUsage(settled, spentBy(run));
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
          if (toolCalls >= (limits.toolCalls ?? Infinity)) {
            refused = true;
            return { status: "denied", message: `Not run. ${exceeded("toolCalls").message}` };
          }
          toolCalls++;
          const outcome = await next(call);
          if (outcome.status === "denied" || outcome.status === "pending") toolCalls--;
          return outcome;
        },
      };
    },
  };
}
