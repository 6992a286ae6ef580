// Figures and values as short text.
import type { Tokens } from "@harness/core";

const compact = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });
const dollars = new Intl.NumberFormat("en", {
  style: "currency",
  currency: "USD",
  maximumSignificantDigits: 3,
  maximumFractionDigits: 2,
  roundingPriority: "morePrecision",
});
const relative = new Intl.RelativeTimeFormat("en", { style: "narrow" });

export const count = (value: number): string => compact.format(value);

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

export const money = (cost: number | null): string => (cost === null ? "unknown" : dollars.format(cost));

export const cacheShare = ({ inputTokens, cachedInputTokens }: Tokens): number =>
  cachedInputTokens / (inputTokens || 1);

export function usageLine(usage: Tokens & { readonly cost: number | null }): string {
  const tokens = `${count(usage.inputTokens)} in · ${count(usage.outputTokens)} out`;
  return `${tokens} · ${percent(cacheShare(usage))} cached${usage.cost === null ? "" : ` · ${money(usage.cost)}`}`;
}

export function duration(ms: number): string {
  if (ms < 1000) return `${ms} ms`;
  const seconds = Math.round(ms / 1000);
  return seconds < 60 ? `${(ms / 1000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

export function ago(time: number): string {
  const minutes = Math.floor((Date.now() - time) / 60_000);
  if (minutes < 1) return "just now";
  if (minutes < 60) return relative.format(-minutes, "minute");
  const hours = Math.floor(minutes / 60);
  return hours < 24 ? relative.format(-hours, "hour") : relative.format(-Math.floor(hours / 24), "day");
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const asText = (value: unknown, indent?: number): string =>
  typeof value === "string" ? value : (JSON.stringify(value, null, indent) ?? "");

/** The start of a value, on one line. */
export function gist(value: unknown): string {
  const short = (item: unknown) => asText(item).slice(0, 200);
  const fields = isRecord(value) ? Object.entries(value).slice(0, 8) : undefined;
  const text = fields?.map(([name, item]) => `${name}: ${short(item)}`).join(", ") ?? short(value);
  return text.slice(0, 200).replace(/\s+/g, " ").toWellFormed();
}
