/** A rectangle on a page that is turned so that its text is upright. `top` is less than `bottom`. */
export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

/** A word, or words that stand close together on a line. */
export interface Piece {
  text: string;
  left: number;
  right: number;
  /** Of its baseline, from the top. */
  y: number;
  size: number;
  bold: boolean;
  /** Its place in the order in which the page is drawn. */
  order: number;
  /** A space was written before it. */
  spaced?: boolean;
  /** All of it is in a typewriter's font. */
  mono?: boolean;
  /** It was drawn by itself after a gap, with no space written between. */
  seam?: boolean;
  /** It is a whole table or listing, which `text` holds as Markdown. */
  table?: boolean;
}

/** The pieces on one baseline, left to right. */
export interface Row<T = Piece> {
  readonly pieces: T[];
  readonly y: number;
  readonly size: number;
}

/** A box in a page's own coordinates, as it is seen after some quarter turns. */
export function upright(x0: number, y0: number, x1: number, y1: number, turns: number): Box {
  if (turns === 0) return { left: x0, right: x1, top: -y1, bottom: -y0 };
  if (turns === 1) return { left: y0, right: y1, top: x0, bottom: x1 };
  return turns === 2
    ? { left: -x1, right: -x0, top: y0, bottom: y1 }
    : { left: -y1, right: -y0, top: -x1, bottom: -x0 };
}

/** The pieces of some rows. `flatMap` takes several times as long. */
export function piecesOf(rows: readonly Row[]): Piece[] {
  const all: Piece[] = [];
  for (const { pieces } of rows) for (const piece of pieces) all.push(piece);
  return all;
}

/** Whether two things share some of their width. */
export const overlaps = (a: Pick<Box, "left" | "right">, b: Pick<Box, "left" | "right">): boolean =>
  a.left < b.right && b.left < a.right;

/** The least that a measure gives. */
export const least = <T>(items: readonly T[], measure: (item: T) => number): number =>
  items.reduce((best, item) => Math.min(best, measure(item)), Infinity);

/** The most that a measure gives. */
export const most = <T>(items: readonly T[], measure: (item: T) => number): number =>
  items.reduce((best, item) => Math.max(best, measure(item)), -Infinity);

/** The share of some things that pass a test. */
export const share = <T>(items: readonly T[], test: (item: T) => unknown): number =>
  items.filter(test).length / (items.length || 1);

/** The value with the greatest weight in all. */
export function commonest<T, V>(
  items: readonly T[],
  valueOf: (item: T) => V,
  weightOf: (item: T) => number,
): V | undefined {
  const first = items[0] === undefined ? undefined : valueOf(items[0]);
  if (items.every((item) => valueOf(item) === first)) return first;
  const weights = new Map<V, number>();
  let best: V | undefined;
  let top = -1;
  for (const item of items) {
    const value = valueOf(item);
    const weight = (weights.get(value) ?? 0) + weightOf(item);
    weights.set(value, weight);
    if (weight > top) [best, top] = [value, weight];
  }
  return best;
}

/** Pieces by baseline, from the top. Superscripts and subscripts stay with their line. */
export function rowsOf<T extends Piece>(pieces: readonly T[]): Row<T>[] {
  const rows: { pieces: T[]; y: number; size: number }[] = [];
  for (const piece of pieces.toSorted((a, b) => a.y - b.y)) {
    const row = rows.at(-1);
    const reach = row && Math.min(0.5 * Math.max(row.size, piece.size), 0.8 * Math.min(row.size, piece.size));
    if (row && reach && piece.y - row.y < reach && !piece.table && !row.pieces[0]?.table) {
      row.pieces.push(piece);
      if (piece.size > row.size) [row.y, row.size] = [piece.y, piece.size];
    } else rows.push({ pieces: [piece], y: piece.y, size: piece.size });
  }
  for (const row of rows) if (row.pieces.length > 1) row.pieces.sort((a, b) => a.left - b.left);
  return rows;
}
