import { HarnessError } from "./errors.ts";
import {
  DEFAULT_REQUEST_LIMIT,
  NO_USAGE,
  reachedLimit,
  sumUsage,
  type Usage,
  type UsageEntry,
  type UsageLimits,
  type UsageRecord,
  type UsageTotals,
  usageAmount,
} from "./usage.ts";

/** Counts what a run uses, and holds it to its limits. */
export class Meter {
  readonly limits: UsageLimits;
  readonly #records: UsageRecord[] = [];
  #own = NO_USAGE;
  /** The same, with estimates in place of what was not reported. */
  #charged = NO_USAGE;
  #children = NO_USAGE;
  #inFlight = 0;

  constructor(limits: UsageLimits = {}) {
    this.limits = { ...limits, requests: limits.requests === undefined ? DEFAULT_REQUEST_LIMIT : limits.requests };
  }

  get total(): UsageTotals {
    return { ...this.#own };
  }

  snapshot(): Usage {
    const tree = sumUsage(this.#own, this.#children);
    return { ...this.#own, records: this.#records.slice(), tree };
  }

  record(entry: UsageEntry): UsageRecord {
    const record = Object.freeze({
      source: entry.source,
      provider: entry.provider,
      model: entry.model,
      inputTokens: usageAmount(entry.inputTokens) ?? 0,
      cachedInputTokens: usageAmount(entry.cachedInputTokens) ?? 0,
      cacheWriteTokens: usageAmount(entry.cacheWriteTokens) ?? 0,
      outputTokens: usageAmount(entry.outputTokens) ?? 0,
      reasoningTokens: usageAmount(entry.reasoningTokens) ?? 0,
      cost: usageAmount(entry.cost) ?? null,
      ...(entry.estimate && { estimate: Object.freeze({ ...entry.estimate }) }),
    });
    this.#records.push(record);
    this.#own = sumUsage(this.#own, record);
    this.#charged = sumUsage(this.#charged, record.estimate ? { ...record, ...record.estimate } : record);
    return record;
  }

  addChild(tree: UsageTotals): void {
    this.#children = sumUsage(this.#children, tree);
  }

  /** Counts a tool call, or returns the error if the limit leaves no room for it. */
  takeToolCall(): HarnessError | undefined {
    if (this.#own.toolCalls >= (this.limits.toolCalls ?? Infinity)) return this.#exceeded("toolCalls");
    this.#own = { ...this.#own, toolCalls: this.#own.toolCalls + 1 };
    return undefined;
  }

  /** Throws unless there is room for one more request. Call what it returns when the request has ended. */
  reserveRequest(): () => void {
    if (this.#own.requests + this.#inFlight >= (this.limits.requests ?? Infinity)) throw this.#exceeded("requests");
    this.#check((used, limit) => used >= limit && used > 0);
    this.#inFlight++;
    return () => this.#inFlight--;
  }

  /** Throws if tokens or cost have passed a limit. */
  checkSpent(): void {
    this.#check((used, limit) => used > limit);
  }

  #check(over: (used: number, limit: number) => boolean): void {
    const name = reachedLimit(this.limits, this.#charged, over);
    if (name) throw this.#exceeded(name);
  }

  #exceeded(name: keyof UsageLimits): HarnessError {
    const message = `The run reached its limit of ${this.limits[name]} for ${name}.`;
    return new HarnessError("usage_limit_exceeded", `${message} Resume its state, or raise usageLimits.${name}.`);
  }
}
