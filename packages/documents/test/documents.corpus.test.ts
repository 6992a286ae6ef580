import { readFileSync } from "node:fs";
import { join } from "node:path";
import { convertDocument } from "@harness/documents";
import { expect, test } from "vitest";

const corpus = process.env.HARNESS_CORPUS ?? "";
const { files } = JSON.parse(readFileSync(join(corpus, "documents-and-pages.json"), "utf8"));

/** Evens out the spellings that Markdown allows, as the corpus prescribes. */
const normalise = (text: string) =>
  text
    .replace(/\\([!-/:-@[-`{-~])/g, "$1")
    .replace(/&(amp|lt|gt|nbsp);/g, (_, name) => ({ amp: "&", lt: "<", gt: ">", nbsp: " " })[name])
    .replace(/^(\s*)[*+] /gm, "$1- ")
    .replace(/\b_([^_\n]+)_\b/g, "*$1*")
    .replace(/-{3,}/g, "---")
    .replace(/\s+/g, " ");

test.each<{ file; charset?; must_include; must_not_include }>(
  files.filter(({ file }) => file.startsWith("documents/")),
)("$file holds what its source expects", async ({ file, charset, must_include, must_not_include }) => {
  const { markdown } = await convertDocument(readFileSync(join(corpus, file)), { name: file, encoding: charset });
  const holds = (text: string) => normalise(markdown).includes(normalise(text));
  expect(must_include.filter((text) => !holds(text))).toEqual([]);
  expect(must_not_include.filter(holds)).toEqual([]);
});
