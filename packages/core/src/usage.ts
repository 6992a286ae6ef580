import * as z from "zod";
import { HarnessError } from "./errors.ts";
import type { ModelUsage } from "./model.ts";

/** Token counts. Cached and written ones are part of `inputTokens`, reasoning of `outputTokens`. */
export interface Tokens {
  readonly inputTokens: number;
  readonly cachedInputTokens: number;
  readonly cacheWriteTokens: number;
  readonly outputTokens: number;
  readonly reasoningTokens: number;
}

/** One model request. `source` is its purpose, and `cost` is in US dollars, or `null` where unknown. */
export interface UsageRecord extends Tokens {
  readonly source: string;
  readonly provider: string;
  readonly model: string;
  readonly cost: number | null;
  /** For a response that was cut, and is billed all the same: a guess at all that it used. Limits count this. */
  readonly estimate?: Pick<UsageRecord, "inputTokens" | "outputTokens" | "cost">;
}

/** What `run.addUsage` takes. Without a `cost`, the run's cost becomes unknown. */
export type UsageEntry = Pick<UsageRecord, "source" | "provider" | "model" | "estimate"> &
  Omit<ModelUsage, "cost"> & { readonly cost?: number | null };

/** Sums over requests. `cost` is `null` if that of any one is unknown. */
export interface UsageTotals extends Tokens {
  readonly requests: number;
  readonly toolCalls: number;
  readonly cost: number | null;
}

/** What one run used. `tree` adds all of its descendants. */
export interface Usage extends UsageTotals {
  readonly records: readonly UsageRecord[];
  readonly tree: UsageTotals;
}

/** Bounds on one run. `null` removes one. Default: 1,000 requests, and no other. */
export interface UsageLimits {
  readonly requests?: number | null;
  readonly toolCalls?: number | null;
  readonly inputTokens?: number | null;
  readonly outputTokens?: number | null;
  readonly totalTokens?: number | null;
  /** In US dollars. */
  readonly cost?: number | null;
}

/** How many requests a run may make unless its limits say otherwise. */
export const DEFAULT_REQUEST_LIMIT = 1000;

const count = z.int().nonnegative().nullish();

/** The shape of `UsageLimits`. A misspelt limit would be no limit, so unknown keys are refused. */
export const usageLimitsSchema = z.strictObject({
  requests: count,
  toolCalls: count,
  inputTokens: count,
  outputTokens: count,
  totalTokens: count,
  cost: z.number().nonnegative().nullish(),
});

/** A reported number of tokens or dollars, or `undefined` for any other value: one `NaN` in a sum would turn its limit off. */
export const usageAmount = (value: unknown): number | undefined =>
  typeof value === "number" && value >= 0 && value < Infinity ? value : undefined;

/** What nothing uses. */
export const NO_USAGE: UsageTotals = Object.freeze({
  requests: 0,
  toolCalls: 0,
  inputTokens: 0,
  cachedInputTokens: 0,
  cacheWriteTokens: 0,
  outputTokens: 0,
  reasoningTokens: 0,
  cost: 0,
});

/** Adds two totals, or a total and the record of one request. An unknown cost makes the sum's unknown. */
export function sumUsage(a: UsageTotals, b: UsageTotals | UsageRecord): UsageTotals {
  const { requests, toolCalls } = "requests" in b ? b : { requests: 1, toolCalls: 0 };
  return {
    requests: a.requests + requests,
    toolCalls: a.toolCalls + toolCalls,
    inputTokens: a.inputTokens + b.inputTokens,
    cachedInputTokens: a.cachedInputTokens + b.cachedInputTokens,
    cacheWriteTokens: a.cacheWriteTokens + b.cacheWriteTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    reasoningTokens: a.reasoningTokens + b.reasoningTokens,
    cost: a.cost === null || b.cost === null ? null : a.cost + b.cost,
  };
}

/** The first limit, other than on tool calls, that `used` has reached. It throws if a limit on cost meets an unknown cost. */
export function reachedLimit(
  limits: UsageLimits,
  used: UsageTotals,
  reaches = (used: number, limit: number) => used >= limit,
): keyof UsageLimits | undefined {
  return (["requests", "inputTokens", "outputTokens", "totalTokens", "cost"] as const).find((name) => {
    const limit = limits[name];
    if (limit == null) return false;
    const spent = name === "totalTokens" ? used.inputTokens + used.outputTokens : used[name];
    if (spent !== null) return reaches(spent, limit);
    throw new HarnessError("cost_unknown", "A request's cost is unknown, so the limit on cost cannot be kept.");
  });
}
