export { type DecodeOptions, decodeHtml } from "./decode.ts";
export { codeBlock } from "./escape.ts";
export { markdownTable } from "./markdown-table.ts";
export { splitText } from "./split.ts";
export { type MarkdownOptions, parseHtml, toMarkdown } from "./to-markdown.ts";
export { elementsOf, type HtmlElement, type HtmlNode, isLayoutTable, plainText } from "./tree.ts";
export { type Pool, type PoolOptions, workerPool } from "./worker-pool.ts";
