import * as fc from "fast-check";

/** Every place in a JSON value, as [its holder, its key]. */
function places(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...places(value[key])]);
}

const odd = fc.constantFrom(null, true, false, 0, 1, -1, 1.5, "", "x", [], [null], [[]], [{}], {}, { type: "x" });

/** One change at some place: drop what is there, double it, swap it with its neighbour, or put something else there. */
export const mutation = fc.record({
  kind: fc.constantFrom("drop", "double", "swap", "borrow", "replace", "replace"),
  at: fc.noBias(fc.nat()),
  from: fc.noBias(fc.nat()),
  other: odd,
});

/** A copy of a JSON value, with some mutations made. */
export function mutated(original, mutations) {
  const value = structuredClone(original);
  for (const { kind, at, from, other } of mutations) {
    const all = places(value);
    if (all.length === 0) break;
    const [holder, key] = all[at % all.length];
    const [lender, lent] = all[from % all.length];
    const list = Array.isArray(holder);
    if (kind === "drop" && list) holder.splice(Number(key), 1);
    else if (kind === "drop") delete holder[key];
    else if (kind === "double" && list) holder.splice(Number(key), 0, structuredClone(holder[key]));
    else if (kind === "swap" && list) holder.splice(Number(key) + 1, 0, ...holder.splice(Number(key), 1));
    else holder[key] = structuredClone(kind === "borrow" ? lender[lent] : other);
  }
  return value;
}
