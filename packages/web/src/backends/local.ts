import type { ScrapeBackend } from "../bindings.ts";
import { htmlToMarkdown } from "../pages/html-to-markdown.ts";
import { textOf } from "../responses.ts";

const ACCEPT = "text/html,application/xhtml+xml,text/*;q=0.9,*/*;q=0.8";

/** The backend `local`: it fetches a page and converts it in this process. It runs no scripts. */
export const localScraper = (): ScrapeBackend => ({
  id: "local",
  async scrape({ url: asked, wholePage, encoding }, { fetch, signal }) {
    const response = await fetch(asked, ACCEPT);
    const { url } = response;
    const { text, html, note } = await textOf(response, encoding);
    return { url, markdown: html ? await htmlToMarkdown(text, { url, wholePage, signal }) : text, note };
  },
});
