import { isObject } from "@harness/core";

function wellFormed(this: object, _key: string, value: unknown): unknown {
  // A signature covers its block exactly as it came.
  if ("signature" in this && ("thinking" in this || "format" in this)) return value;
  if (typeof value === "string") return value.toWellFormed();
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [key.toWellFormed(), item]));
}

/** JSON text without lone surrogates, which providers reject. */
export function wireJson(value: unknown): string {
  const text = JSON.stringify(value);
  // JSON.stringify writes a surrogate as an escape only where it stands alone.
  return text.includes("\\ud") ? JSON.stringify(value, wellFormed) : text;
}
