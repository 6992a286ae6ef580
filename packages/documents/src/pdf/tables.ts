import { markdownTable } from "@harness/markdown";
import { escapeText } from "../markup.ts";
import { isRightToLeft } from "./direction.ts";
import { least, most, overlaps, type Piece, piecesOf, type Row, rowsOf, share } from "./geometry.ts";
import { LEADER, LIST_LABEL, lineJoint, TAG } from "./phrases.ts";

type Column = Pick<Piece, "left" | "right">;

/** Whether text is a figure, an amount or a date in digits. */
export const isNumeric = (text: string): boolean => /^[-+−(]?\p{Sc}? ?\d[\d.,/' -]*[%)]? ?\p{Sc}?$/u.test(text);

/** The text of a cell, on one line. */
export function cellText(pieces: readonly Piece[]): string {
  if (pieces.length < 2) return pieces[0]?.text ?? "";
  return rowsOf(pieces)
    .map((row) => row.pieces.map(({ text }) => text).join(" "))
    .reduce((text, line) => (text ? text + lineJoint(text, line) + line : line), "");
}

/** A table as one piece, in the place of those that it is made of. */
export function tablePiece(cells: string[][], pieces: readonly Piece[]): Piece {
  const backward = isRightToLeft(cells.map((row) => row.join("")).join(""));
  return wholePiece(markdownTable(cells.map((row) => (backward ? row.toReversed() : row).map(escapeText))), pieces);
}

/** Finished Markdown, in the place of the pieces that it is made of. */
export function wholePiece(text: string, pieces: readonly Piece[]): Piece {
  return {
    text,
    left: least(pieces, ({ left }) => left),
    right: most(pieces, ({ right }) => right),
    y: least(pieces, ({ y }) => y),
    size: least(pieces, ({ size }) => size),
    bold: false,
    order: least(pieces, ({ order }) => order),
    table: true,
  };
}

/** The columns that the fullest rows mark out. Text that spans several adds none. */
function columnsOf(rows: readonly Row[]): Column[] {
  const columns: Column[] = [];
  for (const { pieces } of rows.toSorted((a, b) => b.pieces.length - a.pieces.length)) {
    for (const piece of pieces) {
      const [column, other] = columns.filter((one) => overlaps(one, piece));
      if (!column) columns.push({ left: piece.left, right: piece.right });
      else if (!other) {
        column.left = Math.min(column.left, piece.left);
        column.right = Math.max(column.right, piece.right);
      }
    }
  }
  return columns.sort((a, b) => a.left - b.left);
}

/** Numbers that are set right, under a header that is set left, look like a column of their own. */
function joinHeaders(grid: Piece[][][]): void {
  const [header = []] = grid;
  if (header.flat().some(({ text }) => isNumeric(text))) return;
  for (let at = header.length - 2; at >= 0; at--) {
    if (at === 0 && !header[0]?.length) continue;
    if (grid.some((row) => row[at]?.length && row[at + 1]?.length)) continue;
    for (const row of grid) row.splice(at, 2, row.slice(at, at + 2).flat());
  }
}

/** Whether each piece is under several words, and so may be the rest of them. */
const wrapsAbove = ({ pieces }: Row, above: Row | undefined) =>
  pieces.every((piece) => above?.pieces.some((other) => overlaps(other, piece) && other.text.includes(" ")));

/** Whether a row is a line of text with a label before it or a tag after it, or an entry in a table of contents. */
function isLabelled({ pieces: [first, second, third] }: Row): boolean {
  if (!first || !second || third) return false;
  const isNumber = LIST_LABEL.test(first.text) || /^(?:\d+\.){2,}$/.test(first.text);
  const isSection = first.bold && second.bold && /^\d+(?:\.\d+)*$/.test(first.text) && /^\p{L}/u.test(second.text);
  const isComment = /^(?:#+|\/\/|%|;+)$/.test(first.text);
  return isNumber || isSection || isComment || TAG.test(second.text) || LEADER.test(second.text);
}

/** Whether rows are justified prose, whose spaces can be wide but do not line up. */
function isProse(rows: readonly Row[]): boolean {
  const isFilled = ({ pieces, size }: Row) =>
    pieces.every(({ left }, at) => left - (pieces[at - 1]?.right ?? left) < 4 * size) &&
    pieces.some(({ text }) => text.split(" ", 6).length > 5);
  if (share(rows, isFilled) < 0.6) return false;
  const starts = rows.flatMap(({ pieces }) => pieces.slice(1).map(({ left }) => left)).sort((a, b) => a - b);
  const shared = starts.filter((left, at) => left - (starts[at - 1] ?? -Infinity) < 1).length;
  return shared < (rows.length - 1) / 2 && !rows.some(({ pieces }) => pieces.some(({ text }) => isNumeric(text)));
}

/** Whether pieces are the parts of equations: some break off at a sign, or are tall brackets that have no character. */
function isFormula(pieces: readonly Piece[]): boolean {
  // In a larger table, a glyph with no character is a tick.
  if (pieces.length <= 8 && share(pieces, ({ text }) => /^[\ufffd ]+$/.test(text)) > 0.2) return true;
  if (!pieces.some(({ text }) => /^=|=$| = /.test(text))) return false;
  // The limits of a sum are in small type, above and below it.
  const hasLimits = pieces.some(
    ({ text, size }) => /^\p{L}=\w$/u.test(text) && size < 0.85 * most(pieces, (one) => one.size),
  );
  return hasLimits || share(pieces, ({ text }) => /^[=·\ufffd]|[=·\ufffd]$/.test(text)) > 0.2;
}

function alignedTable(rows: readonly Row[]): Piece | undefined {
  const full = rows.filter(({ pieces }) => pieces.length > 1);
  if (full.length < 2 || share(full, isLabelled) > 0.7 || isProse(full)) return undefined;
  const all = piecesOf(rows);
  if (isFormula(all)) return undefined;
  const columns = columnsOf(rows);
  const astride = share(all, (piece) => columns.filter((column) => overlaps(column, piece)).length > 1);
  if (columns.length < 2 || astride > 0.2 || all.length < 1.3 * columns.length) return undefined;

  const grid: Piece[][][] = [];
  const pitch = (at: number) => (rows[at]?.y ?? 0) - (rows[at - 1]?.y ?? -Infinity);
  const fullest = most(full, ({ pieces }) => pieces.length);
  const rowPitch = least([...rows.keys()], (at) => (rows[at]?.pieces.length === fullest ? pitch(at) : Infinity));
  rows.forEach((row, at) => {
    // The further lines of a wrapped cell stand closer than rows do or go on in lower case, and hold no numbers.
    const goesOn = row.pieces.every((piece) => /^\p{Ll}/u.test(piece.text) && piece.left > (columns[0]?.right ?? 0));
    const isClose =
      pitch(at) < 1.45 * row.size && (pitch(at) < 0.9 * rowPitch || (goesOn && wrapsAbove(row, rows[at - 1])));
    const wraps = isClose && !row.pieces.some(({ text }) => isNumeric(text));
    if (!wraps) grid.push(columns.map(() => []));
    for (const piece of row.pieces) {
      grid.at(-1)?.[
        Math.max(
          0,
          columns.findIndex((column) => overlaps(column, piece)),
        )
      ]?.push(piece);
    }
  });
  if (grid.length < 2) return undefined;
  joinHeaders(grid);
  return tablePiece(
    grid.map((row) => row.map(cellText)),
    all,
  );
}

/** Where the rows that may be one table with the row at `start` end. */
function endOfRun(rows: readonly Row[], start: number): number {
  let [end, widest] = [start + 1, rows[start]?.pieces ?? []];
  for (let at = start + 1; ; at++) {
    const [row, above] = [rows[at], rows[at - 1]];
    const [piece] = row?.pieces ?? [];
    if (!row || !above || !piece || piece.table || row.y - above.y > 4 * row.size) return end;
    if (row.pieces.length > 1) {
      if (row.size > 1.25 * above.size && above.pieces.length > 1) return end;
      if (row.pieces.length >= widest.length) widest = row.pieces;
      end = at + 1;
      continue;
    }
    // A lone piece is a heading or prose, unless it keeps to its column in the table's own type.
    const under = widest.filter((other) => overlaps(other, piece));
    const isInner = piece.left > (widest[0]?.right ?? 0);
    const isClose = row.y - above.y < 1.45 * row.size;
    if (row.size > 1.1 * above.size || (under.length > 1 && !isInner) || at - end > 5) return end;
    if (piece.bold && !isClose && !isInner) return end;
    if (isInner && isClose && end === at) end = at + 1;
  }
}

/** Replaces the rows whose gaps line up with a table. */
export function withAlignedTables(rows: readonly Row[]): Row[] {
  const result: Row[] = [];
  for (let at = 0; at < rows.length; ) {
    const end = (rows[at]?.pieces.length ?? 0) > 1 ? endOfRun(rows, at) : at + 1;
    const run = rows.slice(at, end);
    const table = run.length > 1 && alignedTable(run);
    for (const row of table ? rowsOf([table]) : run) result.push(row);
    at = end;
  }
  return result;
}
