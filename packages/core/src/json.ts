import { HarnessError } from "./errors.ts";

/** A value that survives `JSON.stringify` and `JSON.parse` unchanged. */
export type Json = null | boolean | number | string | readonly Json[] | JsonObject;

/** A JSON object. */
export type JsonObject = { readonly [key: string]: Json | undefined };

const MAX_DEPTH = 200;

/** Whether a value is an object and not an array. */
export const isObject = (value: unknown): value is JsonObject =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** `Array.isArray`, for read-only arrays too. */
export const isArray = (value: unknown): value is readonly unknown[] => Array.isArray(value);

/** Values that are known to be frozen JSON, all the way down. Copies share them. */
export const immutable = new WeakSet<object>();

/** A deep copy. It throws on whatever JSON would alter or lose, and on nesting too deep to serialise. */
export function copyJson(value: unknown, depth = 0): Json {
  if (value === null || typeof value === "string" || typeof value === "boolean") return value;
  if (typeof value === "number" && Number.isFinite(value)) return value;
  if (depth >= MAX_DEPTH) throw new HarnessError("invalid_json", `it is nested more than ${MAX_DEPTH} levels deep`);
  if (isArray(value)) return Array.from(value, (item) => copyJson(item, depth + 1));
  if (isObject(value) && immutable.has(value)) return value;
  const kind = Object.prototype.toString.call(value);
  if (kind !== "[object Object]" || !isObject(value)) {
    throw new HarnessError("invalid_json", `it holds a value that is not JSON (${kind.slice(8, -1)})`);
  }
  const copy: Record<string, Json> = {};
  for (const key of Object.keys(value)) {
    const item = value[key];
    if (item === undefined) continue;
    // Assigning to this key would set the prototype, unless the copy has it as a field already.
    if (key === "__proto__") Object.defineProperty(copy, key, { enumerable: true, writable: true, configurable: true });
    copy[key] = copyJson(item, depth + 1);
  }
  return copy;
}

/** Freezes plain data in place, all the way down. */
export function deepFreeze<T>(value: T): T {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  if (isArray(value)) for (const item of value) deepFreeze(item);
  else for (const key in value) deepFreeze(value[key]);
  return Object.freeze(value);
}

function readable(this: Record<string, unknown>, key: string, value: unknown): unknown {
  if (typeof value === "bigint") return value.toString();
  if (typeof value !== "object") return value;
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof Set) return [...value];
  const original = this[key];
  return ArrayBuffer.isView(original) ? `[${original.byteLength} bytes]` : value;
}

/** JSON text for any value that a tool or a schema may produce, big integers, maps and sets included. */
export const stringify = (value: unknown): string => JSON.stringify(value, readable) ?? "null";

/** The JSON that `stringify` makes of a value. */
export const toJson = (value: unknown): Json => JSON.parse(stringify(value));

/** Whether two JSON values are equal, whatever the order of their keys. */
export function sameJson(a: unknown, b: unknown): boolean {
  if (isArray(a) && isArray(b)) return a.length === b.length && a.every((item, i) => sameJson(item, b[i]));
  if (!isObject(a) || !isObject(b)) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => sameJson(a[key], b[key]));
}
