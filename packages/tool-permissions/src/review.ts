import { type Call, HarnessError, type Run, sleep } from "@harness/core";
import { describeCall } from "./describe-call.ts";
import type { Decision } from "./events.ts";
import type { ReviewOptions } from "./options.ts";
import { lookup } from "./patterns.ts";
import type { ActionRecord } from "./record.ts";
import { modelReviewer, RISKS, ratingSchema } from "./reviewer.ts";

/** How long a reviewer that was stopped may take to report what it spent, in milliseconds. */
const SETTLE = 100;

/** Has a call rated, and applies the policy for its tool to the rating. */
export type Review = (call: Call, run: Run, record: ActionRecord) => Promise<Decision>;

/** The review that some options describe. */
export function reviewing({ model, reviewer, overrides = {}, ...base }: ReviewOptions): Review {
  const rate = reviewer ?? modelReviewer(model ?? "");
  const overrideFor = lookup(overrides);

  return async (call, run, record) => {
    const policy = { ...base, ...overrideFor(call.tool.id)?.[1] };
    const {
      riskThreshold = "extra_high",
      onFlagged = "deny",
      onError = "ask",
      timeoutSeconds = 30,
      instructions,
    } = policy;
    const stop = new AbortController();
    const waiting = new AbortController();
    const signal = AbortSignal.any([call.signal, stop.signal]);
    const ask = async () => {
      const request = { ...describeCall(call), earlier: record.before(call) };
      return ratingSchema.parse(await rate(request, { signal, instructions, bindings: run.bindings, run }));
    };
    const deadline = async () => {
      await sleep(timeoutSeconds * 1000, AbortSignal.any([call.signal, waiting.signal]));
      stop.abort();
      await sleep(SETTLE, waiting.signal);
    };

    const timedOut: Decision = {
      decision: "deny",
      by: "review-timeout",
      reason: `Its review took over ${timeoutSeconds} s.`,
    };
    try {
      const rating = await Promise.race([ask(), deadline()]);
      if (!rating || stop.signal.aborted) return timedOut;
      record.note(call, { risk: rating.risk });
      const flagged = RISKS.indexOf(rating.risk) >= RISKS.indexOf(riskThreshold);
      return { decision: flagged ? onFlagged : "allow", by: "reviewer", ...rating };
    } catch (error) {
      call.signal.throwIfAborted();
      if (stop.signal.aborted) return timedOut;
      const code = HarnessError.is(error) ? error.code : undefined;
      // The agent itself can spend the run's limits, and that must not be a way around review.
      const spent = code === "usage_limit_exceeded" || code === "cost_unknown";
      return {
        decision: spent && onError === "allow" ? "deny" : onError,
        by: "review-error",
        reason: `Its review failed${code ? ` (${code})` : ""}.`,
      };
    } finally {
      waiting.abort();
    }
  };
}
