import { isRightToLeft } from "./direction.ts";
import { least, most, type Piece, piecesOf, type Row, rowsOf, share } from "./geometry.ts";
import { BULLET } from "./paragraphs.ts";
import { isNumeric } from "./tables.ts";

const MAX_DEPTH = 8;
const MAX_GUTTERS = 12;
/** Text that is drawn side by side for this many rows is in columns, and not in the cells of one row. */
const COLUMN_ROWS = 8;

const isLong = ({ left, right, size }: Piece) => right - left > 9 * size;

const lengthOf = (pieces: readonly Piece[]) => pieces.reduce((sum, { text }) => sum + text.length, 0);
const isDrawnDownward = (pieces: readonly Piece[]) =>
  pieces
    .toSorted((a, b) => a.order - b.order)
    .every((piece, at, all) => at === 0 || piece.y > (all[at - 1]?.y ?? 0) - piece.size / 2);

/** The places just outside the edges that most pieces share. */
function gutters(pieces: readonly Piece[]): number[] {
  const [from, to] = [least(pieces, ({ right }) => right), most(pieces, ({ left }) => left)];
  const counts = new Map<number, number>();
  const count = (edge: number) => edge > from && edge < to && counts.set(edge, (counts.get(edge) ?? 0) + 1);
  for (const { left, right } of pieces) {
    count(Math.floor(left) - 2);
    count(Math.ceil(right) + 2);
  }
  return [...counts]
    .filter(([, same]) => same > 1)
    .sort((a, b) => b[1] - a[1])
    .slice(0, MAX_GUTTERS)
    .map(([edge]) => edge);
}

/** Whether lines fill their width and go on with each other's sentences. */
function flows(side: readonly Piece[]): boolean {
  const width = most(side, ({ right }) => right) - least(side, ({ left }) => left);
  const fills = share(side, (piece) => isLong(piece) && piece.right - piece.left > 0.75 * width);
  return side.length > 3 && fills > 0.6 && share(side, ({ text }) => /^[\p{Ll}\p{Lo}]/u.test(text)) > 0.4;
}

/** Whether the two sides of a gutter are read one after the other, and are not the cells of a table. */
function areColumns(rows: readonly Row[], gutter: number): boolean {
  const isLeft = ({ left }: Piece) => left < gutter;
  const pieces = piecesOf(rows).sort((a, b) => a.order - b.order);
  const sides = [pieces.filter(isLeft), pieces.filter((piece) => !isLeft(piece))];
  if (sides.some((side) => side.length < 2 && !side[0]?.table)) return false;
  const paired = rows.filter((row) => row.pieces.some(isLeft) && !row.pieces.every(isLeft)).length;
  const switches = pieces.filter((piece, at) => isLeft(piece) !== isLeft(pieces[at - 1] ?? piece)).length;
  // Most producers draw a table row by row, and columns one by one. A few draw columns line by line.
  if (switches > 1 + Math.min(rows.length / 6, paired / 2 + 2)) return switches >= paired && sides.every(flows);
  // What is drawn from the top down is only indented.
  if (isDrawnDownward(pieces)) return false;
  // A narrow, justified line can fall apart into words, so the amount of text counts too.
  const isWordy = (side: Piece[]) =>
    share(side, (piece) => isLong(piece) || piece.table) > 0.3 || lengthOf(side.filter(isLong)) > lengthOf(side) / 2;
  const lines = least(sides, (side) => rowsOf(side).length);
  const isGrid = (side: Piece[]) => lines > 2 && side.length > 1.5 * rowsOf(side).length;
  const isList = (side: Piece[]) => share(side, ({ text }) => BULLET.test(text)) > 0.5;
  const isRagged = paired < 0.8 * rows.length && share(pieces, ({ text }) => isNumeric(text)) < 0.1;
  return paired < 0.6 * lines || isRagged || sides.some(isList) || sides.every(isWordy) || sides.every(isGrid);
}

/** The runs of rows that nothing crosses a gutter in. A wide gap ends one, unless a column goes on below it. */
function bandsAlong(rows: readonly Row[], gutter: number): [number, number][] {
  const isApart = (at: number) =>
    (rows[at]?.y ?? 0) - (rows[at - 1]?.y ?? 0) > 2.5 * (rows[at]?.size ?? 0) && !rows[at - 1]?.pieces[0]?.table;
  const bands: [number, number][] = [];

  function addRun(start: number, end: number): void {
    // A header or footer may be drawn at any time.
    const from = start + Number(isApart(start + 1) && !rows[start]?.pieces[0]?.table);
    const to = end - Number(isApart(end - 1) && !rows[end - 1]?.pieces[0]?.table);
    const orders = rows.slice(from, to).map(({ pieces }) => pieces.map(({ order }) => order));
    const firstBelow = orders.map((row) => least(row, Number));
    for (let at = orders.length - 2; at >= 0; at--)
      firstBelow[at] = Math.min(firstBelow[at] ?? 0, firstBelow[at + 1] ?? 0);
    let [top, lastAbove, returns] = [from, -1, 0];
    orders.forEach((row, at) => {
      // Text that starts on the left once whole columns have been drawn is below them, however close it is.
      const isBelow = returns >= COLUMN_ROWS && (rows[from + at]?.pieces[0]?.left ?? gutter) < gutter;
      if ((isApart(from + at) || isBelow) && lastAbove < (firstBelow[at] ?? 0)) bands.push([top, (top = from + at)]);
      returns = least(row, Number) < lastAbove ? returns + 1 : 0;
      lastAbove = Math.max(lastAbove, most(row, Number));
    });
    bands.push([top, to]);
  }

  let start = 0;
  for (let at = 0; at <= rows.length; at++) {
    if (rows[at]?.pieces.every(({ left, right }) => left > gutter || right < gutter)) continue;
    if (at - start > 1) addRun(start, at);
    start = at + 1;
  }
  return bands.filter(([from, to]) => to - from > 1);
}

/** Cuts a page into regions, in reading order. Each is one column, and is read from the top. */
export function regionsOf(pieces: readonly Piece[], depth = 0): Row[][] {
  const rows = rowsOf(pieces);
  // What is drawn from the top down, row by row, has no columns, unless it is prose on both sides.
  const long = pieces.filter(isLong);
  const mayHaveColumns = least(long, ({ right }) => right) < most(long, ({ left }) => left) || !isDrawnDownward(pieces);
  const best = (depth < MAX_DEPTH && mayHaveColumns ? gutters(pieces) : [])
    .flatMap((gutter) => bandsAlong(rows, gutter).map(([from, to]) => ({ gutter, from, to })))
    .sort((a, b) => b.to - b.from - (a.to - a.from))
    .find(({ gutter, from, to }) => areColumns(rows.slice(from, to), gutter));
  if (!best) return rows.length > 0 ? [rows] : [];
  const band = piecesOf(rows.slice(best.from, best.to));
  const sides = [band.filter(({ left }) => left < best.gutter), band.filter(({ left }) => left >= best.gutter)];
  if (isRightToLeft(band.map(({ text }) => text).join(""))) sides.reverse();
  return [piecesOf(rows.slice(0, best.from)), ...sides, piecesOf(rows.slice(best.to))].flatMap((part) =>
    regionsOf(part, depth + 1),
  );
}
