import { availableParallelism } from "node:os";
import { HarnessError } from "@harness/core";
import { workerPool } from "@harness/markdown";
import type { Job, Reply } from "./worker.ts";

/** What `htmlToMarkdown` takes. */
export interface HtmlToMarkdownOptions {
  /** Where the page is from, which makes its links absolute. */
  readonly url?: string;
  /** Keeps menus, footers and all else. Default: false. */
  readonly wholePage?: boolean;
  /** Stops the conversion. */
  readonly signal?: AbortSignal;
}

const pool = workerPool<Job, Reply>({
  script: new URL(import.meta.url.endsWith(".ts") ? "worker.ts" : "worker.js", import.meta.url),
  size: Math.max(2, Math.min(4, availableParallelism())),
  exhausted: (megabytes) => ({
    code: "html_too_complex",
    message: `The page needs more than ${megabytes} MB to convert.`,
  }),
});

/** The title and main content of a page, as Markdown. It runs in a worker thread, so no page stalls the process. */
export async function htmlToMarkdown(html: string, options: HtmlToMarkdownOptions = {}): Promise<string> {
  const { url, wholePage, signal } = options;
  if (typeof html !== "string")
    throw new HarnessError("invalid_input", "htmlToMarkdown takes a string. Decode it first.");
  const reply = await pool({ html, url: url && String(url), wholePage }, { signal });
  if ("markdown" in reply) return reply.markdown;
  throw new HarnessError(reply.code, reply.message);
}
