import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** The wall time of some work, in milliseconds. */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const percentile = (values, share) => values.toSorted((a, b) => a - b)[Math.floor(values.length * share)];

/** The median of so many samples, taken one after another. */
export async function median(count, sample) {
  const values = [];
  while (values.length < count) values.push(await sample());
  return percentile(values, 0.5);
}

const cell = (value) => value.toLocaleString("en", { maximumFractionDigits: value < 20 ? 1 : 0 });

/** Prints a row of a Markdown table. */
export const row = (...cells) => console.log(`| ${cells.map(cell).join(" | ")} |`);

/** A folder that is removed when the process exits. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), "harness-timing-"));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}
