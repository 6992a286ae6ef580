import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";

const FILES = {
  "median.mjs": `export function median(numbers) {
  const sorted = numbers.toSorted();
  return sorted[Math.floor(sorted.length / 2)];
}
`,
  "median.test.mjs": `import assert from "node:assert";
import test from "node:test";
import { median } from "./median.mjs";

test("the median", () => assert.equal(median([9, 100, 20]), 20));
`,
};

/** Gives `work` a folder with one bug and one test in it, and then removes the folder. */
export async function withSampleProject(work: (root: string) => Promise<void>): Promise<void> {
  const root = await mkdtemp(join(tmpdir(), "harness-coding-"));
  for (const [name, text] of Object.entries(FILES)) await writeFile(join(root, name), text);
  await work(root).finally(() => rm(root, { recursive: true }));
}
