import * as z from "zod";

/** A tool's id, or the start of one followed by `*`. */
export const patternSchema = z.string().regex(/^[^*]+\*?$|^\*$/, "a * may stand only at the end of a pattern");

/** Whether a pattern covers an id. */
export const covers = (pattern: string, id: string): boolean =>
  pattern.endsWith("*") ? id.startsWith(pattern.slice(0, -1)) : id === pattern;

/** Returns a function that gives the entry for an id: its own, or else that of the longest prefix. */
export function lookup<T>(table: Readonly<Record<string, T>>): (id: string) => [pattern: string, value: T] | undefined {
  const entries = Object.entries(table);
  const exact = new Map(entries.map((entry) => [entry[0], entry]));
  const prefixes = entries.filter(([pattern]) => pattern.endsWith("*")).sort(([a], [b]) => b.length - a.length);
  return (id) => exact.get(id) ?? prefixes.find(([pattern]) => covers(pattern, id));
}
