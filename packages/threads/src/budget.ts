import {
  type Capability,
  HarnessError,
  NO_USAGE,
  reachedLimit,
  type UsageLimits,
  type UsageRecord,
  type UsageTotals,
} from "@harness/core";
import type { Budget } from "./thread.ts";

/** The id of the capability that keeps a budget. */
export const BUDGET = "threads.budget";

const tokensOf = ({ inputTokens, outputTokens }: Pick<UsageTotals, "inputTokens" | "outputTokens">) =>
  inputTokens + outputTokens;

/**
 * What a request adds to a thread's usage. A response that was cut is billed all the same, so it is charged its
 * estimate. Where only the provider knows the price, that is at the rate `soFar`: an unknown cost would end a budget.
 */
export function chargeFor(record: UsageRecord, soFar: UsageTotals): UsageRecord {
  const { estimate } = record;
  if (!estimate) return record;
  const cost = estimate.cost ?? ((soFar.cost ?? 0) * tokensOf(estimate)) / (tokensOf(soFar) || Infinity);
  return { ...record, ...estimate, cost };
}

function check(budget: UsageLimits, usage: UsageTotals): void {
  const name = reachedLimit(budget, usage);
  if (!name) return;
  const message = `The thread has spent its budget of ${budget[name]} for ${name}. Raise it, and resume.`;
  throw new HarnessError("budget_exceeded", message);
}

/** Refuses the requests of a run, and of its inline children, once what `read` gives is spent. */
export function budgetKeeper(
  read: () => Promise<{ budget?: Budget; usage: UsageTotals } | undefined>,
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
