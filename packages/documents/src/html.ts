import { decodeHtml, type MarkdownOptions, toMarkdown } from "@harness/markdown";
import { Refusal } from "./refusal.ts";
import { wronglyEncoded } from "./text.ts";

/** A whole page as Markdown. */
export async function readHtml(bytes: Uint8Array, encoding?: string, options?: MarkdownOptions): Promise<string> {
  const html = await decodeHtml(bytes, { encoding }).catch(() => undefined);
  // UTF-16 without a byte order mark can pass for UTF-8.
  if (html === undefined || html.slice(0, 100).includes("\0")) throw wronglyEncoded(encoding);
  return toMarkdown(html, options).catch((error: unknown) => {
    const isComplex = error instanceof Error && "code" in error && error.code === "html_too_complex";
    throw isComplex ? new Refusal("document_too_large", error.message.replace(/^The/, "its")) : error;
  });
}
