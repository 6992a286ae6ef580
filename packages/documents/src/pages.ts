import { ToolError } from "@harness/core";
import { splitText } from "@harness/markdown";
import { pageMarker } from "./markup.ts";

/** A conversion, cut at its page markers. `pages` is empty where it has none. */
export interface Paged {
  readonly markdown: string;
  readonly pages: readonly string[];
}

/** What the model asks for. */
export interface PageRange {
  readonly page_start?: number;
  readonly page_end?: number;
  readonly part?: number;
}

/** What is set aside in a result for a page's marker and the closing note. */
const NOTES = 220;

/** Finds the pages. Their markers count up from 1, and the first page takes anything before its marker. */
export function toPaged(markdown: string): Paged {
  const starts: number[] = [];
  for (const { 1: page, index } of markdown.matchAll(/^<!-- page (\d+) -->$/gm)) {
    if (Number(page) === starts.length + 1) starts.push(starts.length > 0 ? index : 0);
  }
  return { markdown, pages: starts.map((start, at) => markdown.slice(start, starts[at + 1]).trimEnd()) };
}

const cut = (text: string, room: number) => splitText(text, room, { repeatHeader: true });

/** As much of a range as fits in `maxLength` characters, and how to go on. */
export function showPages(paged: Paged, range: PageRange, maxLength: number): string {
  const room = maxLength - NOTES;
  const hasPages = paged.pages.length > 0;
  const pages = hasPages ? paged.pages : cut(paged.markdown, room);
  const { page_start: start = 1, page_end: wanted = Infinity, part = 1 } = range;
  const end = Math.min(wanted, pages.length);
  const first = pages[start - 1];
  if (first === undefined) throw new ToolError(`The document ends at page ${pages.length}, before page ${start}.`);
  const parts = cut(first, room);
  const shown = parts[part - 1];
  if (shown === undefined) throw new ToolError(`Page ${start} ends at part ${parts.length}, before part ${part}.`);
  if (!hasPages && pages.length === 1) return shown;

  const texts = [hasPages && part === 1 ? shown.trimEnd() : `${pageMarker(start)}\n\n${shown.trimEnd()}`];
  let last = start;
  if (hasPages && parts.length === 1) {
    let length = shown.length;
    for (const page of pages.slice(start, end)) {
      length += page.length + 2;
      if (length > room) break;
      texts.push(page);
      last++;
    }
  }
  const where =
    `${last > start ? `Pages ${start}-${last}` : `Page ${start}`} of ${pages.length}` +
    (parts.length > 1 ? `, part ${part} of ${parts.length}` : "") +
    (hasPages ? "" : ", cut to fit: the file has no page numbers");
  const next = part < parts.length ? `${start} and part ${part + 1}` : last < pages.length ? `${last + 1}` : "";
  const advice = next ? `To go on, read with page_start ${next}.` : "This is the end.";
  return [...texts, `[${where}. ${advice}]`].join("\n\n");
}
