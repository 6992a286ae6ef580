import { boundary, type Call } from "@harness/core";

const MAX_PAGE_LENGTH = 200_000;
const NOTE_LENGTH = 200;

/** The most characters of one page of a result. */
export const pageLength = (call: Call): number => Math.min(call.maxResultLength, MAX_PAGE_LENGTH);

/** What is left of a page beside the note that says how to go on. */
export const pageRoom = (call: Call): number => pageLength(call) - NOTE_LENGTH;

/** A place in a text. Both count from 1. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

/** Numbered lines, and where the next page starts, unless the text has ended. */
export interface Page {
  readonly rows: string[];
  readonly next?: Position;
  /** How many lines were passed or shown. */
  readonly lines: number;
}

/** Reads at most `limit` lines and `room` characters from `start` on. It holds one chunk and one page, however long a line is. */
export async function readPage(
  chunks: AsyncIterable<string>,
  start: Position,
  limit: number,
  room: number,
): Promise<Page> {
  const rows: string[] = [];
  let line = 1;
  let skip = start.column - 1;
  let current = "";
  let open = false;

  /** Adds the current line, or returns where the next page starts if it does not fit. */
  function take(ended: boolean): Position | undefined {
    const label = `${line}\t`;
    const text = ended ? current.replace(/\r$/, "") : current;
    if (rows.length < limit && label.length + text.length <= room) {
      rows.push(label + text);
      room -= label.length + text.length + 1;
      return undefined;
    }
    if (rows.length > 0) return { line, column: 1 };
    const end = boundary(text, room - label.length);
    rows.push(label + text.slice(0, end));
    return { line, column: start.column + end };
  }

  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; ) {
      const newline = chunk.indexOf("\n", at);
      open = newline < 0;
      const end = open ? chunk.length : newline;
      if (line >= start.line) {
        const skipped = Math.min(skip, end - at);
        current += chunk.slice(at + skipped, end);
        skip = open ? skip - skipped : 0;
        const next = !open || current.length > room + 1 ? take(!open) : undefined;
        if (next) return { rows, next, lines: line };
        if (!open) current = "";
      }
      if (!open) line++;
      at = end + 1;
    }
  }
  return { rows, next: open && line >= start.line ? take(false) : undefined, lines: open ? line : line - 1 };
}
