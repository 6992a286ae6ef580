export { brave } from "./backends/brave.ts";
export { firecrawl } from "./backends/firecrawl.ts";
export { localScraper } from "./backends/local.ts";
export { type SearxngOptions, searxng } from "./backends/searxng.ts";
export type { ServiceOptions } from "./backends/service.ts";
export { tavily } from "./backends/tavily.ts";
export type {
  Operation,
  ScrapeBackend,
  SearchBackend,
  SearchResult,
  WebBinding,
  WebClient,
  WebContext,
  WebPolicy,
  WebResponse,
} from "./bindings.ts";
export type {
  BackendOptions,
  DownloadOptions,
  FetchOptions,
  OperationOptions,
  ScrapeOptions,
  SearchOptions,
  WebOptions,
} from "./options.ts";
export { type HtmlToMarkdownOptions, htmlToMarkdown } from "./pages/html-to-markdown.ts";
export { web, webType } from "./web.ts";
