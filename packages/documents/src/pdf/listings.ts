import { codeBlock } from "@harness/markdown";
import { least, type Piece, piecesOf, type Row, rowsOf, share } from "./geometry.ts";
import { isNumeric, wholePiece } from "./tables.ts";

const MAX_COLUMN = 200;

const isTyped = (row: Row | undefined) => row?.pieces.every(({ mono }) => mono) === true;
const pitchOf = (rows: readonly Row[], at: number) => (rows[at]?.y ?? 0) - (rows[at - 1]?.y ?? 0);

/** The rows as text whose spaces keep each piece in its column. */
function listing(rows: readonly Row[], all: readonly Piece[]): string {
  const margin = least(all, ({ left }) => left);
  const longest = all.reduce((best, piece) => (piece.text.length > best.text.length ? piece : best));
  const width = Math.max(1, (longest.right - longest.left) / longest.text.length);
  const lines = rows.map(({ pieces, size }, at) => {
    const line = pieces.reduce(
      (text, piece) =>
        (text && `${text} `).padEnd(Math.min(MAX_COLUMN, Math.round((piece.left - margin) / width))) + piece.text,
      "",
    );
    return at > 0 && pitchOf(rows, at) > 1.9 * size ? `\n${line}` : line;
  });
  return codeBlock(lines.join("\n"));
}

/** Whether each row has one figure to a cell. In a log, a table would put figures under the wrong heading. */
const isFullGrid = (rows: readonly Row[]) =>
  rows.every(
    ({ pieces }) => pieces.length === rows[0]?.pieces.length && !pieces.some(({ text }) => /\d \d/.test(text)),
  );

/** Replaces lines in a typewriter's font with a block of code, unless they are a full table of figures. */
export function withListings(rows: readonly Row[]): Row[] {
  const result: Row[] = [];
  for (let at = 0; at < rows.length; ) {
    let end = at + 1;
    while (isTyped(rows[at]) && isTyped(rows[end]) && pitchOf(rows, end) < 3 * (rows[end]?.size ?? 0)) end++;
    const run = rows.slice(at, end);
    const all = piecesOf(run);
    const isCode = run.length > 1 && (share(all, ({ text }) => isNumeric(text)) < 0.3 || !isFullGrid(run));
    for (const row of isCode ? rowsOf([wholePiece(listing(run, all), all)]) : run) result.push(row);
    at = end;
  }
  return result;
}
