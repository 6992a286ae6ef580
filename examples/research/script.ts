import type { Script } from "../shared/model.ts";

const sampleUrls = (text: string) => text.match(/http:\/\/127\.0\.0\.1:\d+\/[\w.]+/g) ?? [];

/** Stands in for the lead's model: one child for each address in the question. */
export const leadScript: Script = (prompt, reports) => {
  if (reports.length > 0) return { output: { findings: reports.map((text) => JSON.parse(text).output) } };
  const tasks = sampleUrls(prompt).map((url) => ({ subagent: "reader", prompt: `Find the warranty at ${url}` }));
  if (tasks.length === 0) throw new Error("The script knows only the sample question. Set a key to ask your own.");
  return { calls: tasks.map((input) => ({ name: "delegate", input })) };
};

/** Stands in for a reader's model: it follows the page's link to the manual. */
export const readerScript: Script = (prompt, [scraped, downloaded, manual]) => {
  if (!scraped) return { calls: [{ name: "scrape", input: { url: sampleUrls(prompt)[0] ?? "" } }] };
  const source = sampleUrls(scraped).find((url) => url.endsWith(".pdf")) ?? "";
  if (!downloaded) return { calls: [{ name: "download", input: { url: source } }] };
  if (!manual) return { calls: [{ name: "read_document", input: { file_path: JSON.parse(downloaded).path } }] };
  const [, page, quote = ""] = /<!-- page (\d+) -->\s*(.*warranty.*)/.exec(manual) ?? [];
  return { output: { quote, source, page: Number(page) } };
};
