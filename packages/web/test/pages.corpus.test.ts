import { readFileSync } from "node:fs";
import { join } from "node:path";
import { decodeHtml } from "@harness/markdown";
import { htmlToMarkdown } from "@harness/web";
import { expect, test } from "vitest";

const corpus = process.env.HARNESS_CORPUS ?? "";
const read = (file) => readFileSync(join(corpus, file));
const { files } = corpus ? JSON.parse(String(read("documents-and-pages.json"))) : { files: [] };
const pages = files.filter(({ file }) => file.startsWith("pages/"));

/** The corpus's own rule for what counts as the same text. */
const normal = (text) =>
  text
    .replace(/\\(.)/g, "$1")
    .replace(/&(amp|lt|gt|nbsp);/g, (_, name) => ({ amp: "&", lt: "<", gt: ">", nbsp: " " })[name])
    .replace(/^(\s*)[*+] /gm, "$1- ")
    .replace(/\b_([^_\n]+)_\b/g, "*$1*")
    .replace(/-{3,}/g, "---")
    .replace(/\s+/g, " ");

test.skipIf(!corpus)("the corpus has pages", () => expect(pages.length).toBeGreaterThan(0));

for (const { file, url, charset, must_include, must_not_include } of pages) {
  test(`${file} keeps its content and loses its clutter`, async () => {
    const markdown = normal(
      await htmlToMarkdown(await decodeHtml(read(file), { encoding: charset ?? "utf-8" }), { url }),
    );
    const lost = must_include.filter((text) => !markdown.includes(normal(text)));
    const kept = must_not_include.filter((text) => markdown.includes(normal(text)));
    expect({ lost, kept }).toEqual({ lost: [], kept: [] });
  });
}
