import { type Capability, HarnessError } from "@harness/core";
import type { Budget, ThreadUsage } from "./thread.ts";

/** The id of the capability that keeps a budget. */
export const BUDGET = "threads.budget";

export const NO_USAGE: ThreadUsage = Object.freeze({
  requests: 0,
  inputTokens: 0,
  cachedInputTokens: 0,
  cacheWriteTokens: 0,
  outputTokens: 0,
  reasoningTokens: 0,
  cost: 0,
});

export const plus = (a: ThreadUsage, b: ThreadUsage): ThreadUsage => ({
  requests: a.requests + b.requests,
  inputTokens: a.inputTokens + b.inputTokens,
  cachedInputTokens: a.cachedInputTokens + b.cachedInputTokens,
  cacheWriteTokens: a.cacheWriteTokens + b.cacheWriteTokens,
  outputTokens: a.outputTokens + b.outputTokens,
  reasoningTokens: a.reasoningTokens + b.reasoningTokens,
  cost: a.cost === null || b.cost === null ? null : a.cost + b.cost,
});

function check(budget: Budget, usage: ThreadUsage): void {
  const spent = { ...usage, totalTokens: usage.inputTokens + usage.outputTokens };
  for (const name of ["requests", "inputTokens", "outputTokens", "totalTokens", "cost"] as const) {
    const [limit, used] = [budget[name], spent[name]];
    if (limit == null) continue;
    if (used === null)
      throw new HarnessError("cost_unknown", "A request's cost is unknown, so the thread's budget cannot be kept.");
    if (used >= limit)
      throw new HarnessError(
        "budget_exceeded",
        `The thread has spent its budget of ${limit} for ${name}. Raise it, and resume.`,
      );
  }
}

/** Refuses the requests of a run, and of its inline children, once what `read` gives is spent. */
export function budgetKeeper(
  read: () => Promise<{ budget?: Budget; usage: ThreadUsage } | undefined>,
  inherit = true,
): Capability {
  let inFlight = 0;
  return {
    id: BUDGET,
    order: "last",
    inherit,
    start: () => ({
      async model(_, next) {
        const { budget = {}, usage = NO_USAGE } = (await read()) ?? {};
        check(budget, { ...usage, requests: usage.requests + inFlight });
        inFlight++;
        return next().finally(() => inFlight--);
      },
    }),
  };
}
