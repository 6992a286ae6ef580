import type { ModelRequest } from "@harness/core";
import { corrected, fixedTokens, type Measure, messageTokens } from "./estimate.ts";

const TRIGGER = 0.9;
const MIN_ANSWER = 1000;
const MAX_SUMMARY = 8000;
const SUMMARY_PROMPT = 200;

/** How full one request is. All are tokens. */
export interface Gauge {
  /** `Infinity` where it is unknown. */
  readonly window: number;
  readonly trigger: number;
  /** The output limit that would be sent, the part of it for which room is kept, and what reasoning takes of any. */
  readonly allowance: number;
  readonly reserve: number;
  readonly reasoning: number;
  /** The most input that needs no compaction: the trigger, less the reserve. */
  readonly limit: number;
  readonly estimate: number;
  /** The estimate, corrected by the last reported usage. */
  readonly used: number;
}

/** Measures a request against a window. */
export function gauge(request: ModelRequest, measure?: Measure, window = Infinity, triggerTokens = Infinity): Gauge {
  const { model, settings } = request;
  const { outputLimit, reasoningBudget } = model.characteristics ?? {};
  const allowance = outputLimit?.(settings) ?? settings.maxOutputTokens ?? 0;
  const chosen = settings.maxOutputTokens !== undefined || allowance !== outputLimit?.({});
  const trigger = triggerTokens < window ? triggerTokens : Math.floor(window * TRIGGER);
  const estimate = fixedTokens(request) + messageTokens(request.messages);
  const reasoning = reasoningBudget?.(settings) ?? 0;
  const whole = { window, trigger, allowance, reasoning, estimate, used: corrected(estimate, measure) };
  // An output limit as large as a small window would leave nothing for the conversation.
  return reserving(whole, Math.min(window, trigger / TRIGGER) / (chosen ? 2 : 4));
}

function reserving(fill: Omit<Gauge, "reserve" | "limit">, most: number): Gauge {
  const least = fill.reasoning > 0 ? fill.reasoning + MIN_ANSWER : 1;
  const reserve = Math.min(fill.allowance, Math.max(least, Math.floor(most)));
  return { ...fill, reserve, limit: fill.trigger - reserve };
}

/** Where what cannot be summarised is large, the answer gives up some of its room, so that the run can go on. */
export const above = (fill: Gauge, floor: number): Gauge =>
  reserving(fill, Math.min(fill.reserve, Math.max(MIN_ANSWER, ((fill.trigger - floor) * 2) / 3)));

const withOutput = (request: ModelRequest, maxOutputTokens: number | undefined): ModelRequest => ({
  ...request,
  settings: { ...request.settings, maxOutputTokens },
});

/** The request, with its output limit lowered if the window could not hold it. */
export const clamped = (request: ModelRequest, { used, allowance, reserve, window }: Gauge): ModelRequest =>
  allowance > reserve && used + allowance > window * 0.95 ? withOutput(request, reserve) : request;

/** How long a summary may be, its request with room for that, and the most input that this may hold. */
export function summaryBounds(request: ModelRequest, fill: Gauge, floor: number, overflowed: boolean) {
  const { limit, used, estimate, allowance, reasoning } = fill;
  // The last step is only estimated.
  const window = Math.floor(fill.window * 0.98);
  const left = window - used - SUMMARY_PROMPT;
  const longest = Math.min(MAX_SUMMARY, allowance ? Math.max(MIN_ANSWER, (allowance - reasoning) / 2) : Infinity);
  const wanted = Math.min(longest, (Math.min(limit, used) - floor) / 5);
  // A somewhat shorter summary is worth it if the whole history then fits one request.
  const length = Math.floor(Math.max(200, wanted / 4, Math.min(wanted, (left - reasoning) / 2)));
  const needed = reasoning + 2 * length;
  // The agent's own limit stands unless it is too low or does not fit.
  const suits = allowance === 0 || (allowance >= needed && allowance <= left);
  const output = suits ? request.settings.maxOutputTokens : Math.max(needed, Math.min(allowance, Math.floor(left / 2)));
  const input = window - (output ?? (allowance || length));
  const capacity = Math.max(input - (used - estimate), input / Math.min(2, Math.max(1, used / estimate)));
  return {
    length,
    request: withOutput({ ...request, settings: { ...request.settings, stopSequences: undefined } }, output),
    capacity: overflowed ? Math.min(capacity, estimate * 0.8) : capacity,
  };
}
