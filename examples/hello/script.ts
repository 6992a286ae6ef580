import type { Script } from "../shared/model.ts";

/** Stands in for the model. */
export const script: Script = (_, [count]) =>
  count
    ? { output: { count: Number(count) } }
    : { calls: [{ name: "count_letter", input: { word: "strawberry", letter: "r" } }] };
