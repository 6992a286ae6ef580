import type { ModelRequest } from "@harness/core";
import { corrected, fixedTokens, type Measure, messageTokens } from "./estimate.ts";

const TRIGGER = 0.9;
const MAX_SUMMARY = 8000;
const SUMMARY_PROMPT = 200;

/** How full one request is. All are tokens. */
export interface Gauge {
  /** `Infinity` where it is unknown. */
  readonly window: number;
  /** The most input that needs no compaction: the trigger, less the room for the answer. */
  readonly limit: number;
  readonly trigger: number;
  /** The output limit that would be sent, and the part of it for which room is kept. */
  readonly allowance: number;
  readonly reserve: number;
  readonly estimate: number;
  /** The estimate, corrected by the last reported usage. */
  readonly used: number;
}

/** Measures a request against a window. */
export function gauge(
  request: ModelRequest,
  measure: Measure | undefined,
  window = Infinity,
  triggerTokens = Infinity,
): Gauge {
  const { model, settings } = request;
  const { outputLimit } = model.characteristics ?? {};
  const allowance = outputLimit?.(settings) ?? settings.maxOutputTokens ?? 0;
  const chosen = settings.maxOutputTokens !== undefined || allowance !== outputLimit?.({});
  const trigger = Math.min(triggerTokens, triggerTokens < window ? Infinity : Math.floor(window * TRIGGER));
  // An output limit as large as a small window would leave nothing for the conversation.
  const reserve = Math.min(allowance, Math.floor(Math.min(window, trigger / TRIGGER) / (chosen ? 2 : 4)));
  const estimate = fixedTokens(request) + messageTokens(request.messages);
  return {
    window,
    trigger,
    limit: trigger - reserve,
    allowance,
    reserve,
    estimate,
    used: corrected(estimate, measure),
  };
}

/** The request, with its output limit lowered if the window could not hold it. */
export const clamped = (request: ModelRequest, { used, allowance, reserve, window }: Gauge): ModelRequest =>
  allowance > reserve && used + allowance > window * TRIGGER
    ? { ...request, settings: { ...request.settings, maxOutputTokens: reserve } }
    : request;

/** How long a summary may be, its request with room for that, and the most input that this may hold. */
export function summaryBounds(request: ModelRequest, fill: Gauge, floor: number, overflowed: boolean) {
  const { window, limit, used, estimate, allowance } = fill;
  const left = window - used - SUMMARY_PROMPT;
  const longest = Math.min(MAX_SUMMARY, allowance ? Math.max(1000, allowance / 2) : Infinity);
  const wanted = Math.min(longest, (Math.min(limit, used) - floor) / 5);
  // A somewhat shorter summary is worth it if the whole history then fits one request.
  const length = Math.floor(Math.max(200, wanted / 4, Math.min(wanted, left / 2)));
  // The agent's own limit stands unless it is too low or does not fit.
  const suits = allowance === 0 || (allowance >= 2 * length && allowance <= left);
  const own = request.settings.maxOutputTokens;
  const maxOutputTokens = suits ? own : Math.max(2 * length, Math.min(allowance, Math.floor(left / 2)));
  const input = window - (maxOutputTokens ?? (allowance || length));
  const capacity = Math.max(input - (used - estimate), input / Math.min(2, Math.max(1, used / estimate)));
  return {
    length,
    request: { ...request, settings: { ...request.settings, maxOutputTokens, stopSequences: undefined } },
    capacity: overflowed ? Math.min(capacity, estimate * 0.8) : capacity,
  };
}
