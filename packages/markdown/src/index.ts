export { type DecodeOptions, decodeHtml } from "./decode.ts";
export { markdownTable } from "./markdown-table.ts";
export { type MarkdownOptions, parseHtml, toMarkdown } from "./to-markdown.ts";
export { elementsOf, type HtmlElement, type HtmlNode, isLayoutTable, plainText } from "./tree.ts";
