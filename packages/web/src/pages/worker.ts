import { parentPort } from "node:worker_threads";
import { parseHtml, toMarkdown } from "@harness/markdown";
import { mainContent, titled } from "./main-content.ts";

/** A page to convert. */
export interface Job {
  readonly html: string;
  readonly url?: string;
  readonly wholePage?: boolean;
}

/** Its Markdown, or why there is none. */
export type Reply = { readonly markdown: string } | { readonly code: string; readonly message: string };

async function convert({ html, url, wholePage }: Job): Promise<string> {
  const root = await parseHtml(html);
  return toMarkdown(titled(root, wholePage ? root : mainContent(root, html.length)), { url });
}

const reply = (message: Reply) => parentPort?.postMessage(message);

parentPort?.on("message", (job: Job) => {
  convert(job).then(
    (markdown) => reply({ markdown }),
    ({ code = "conversion_failed", message }) => reply({ code, message }),
  );
});
