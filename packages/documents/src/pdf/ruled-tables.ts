import { type Box, least, most, type Piece, rowsOf, share } from "./geometry.ts";
import { phrasesOf } from "./phrases.ts";
import { cellText, isNumeric, tablePiece } from "./tables.ts";

/** Lines that are this close are one. */
const SNAP = 3;
/** A page with more lines than this is a drawing. */
const MAX_LINES = 1500;
/** A cell with more lines than this is a column of a framed page. */
const MAX_CELL_LINES = 30;

/** A level or upright line: where it lies, and its two ends. */
interface Line {
  at: number;
  from: number;
  to: number;
}

/** Joins the strokes that make up one line. */
function linesOf(strokes: Line[]): Line[] {
  let at = -Infinity;
  for (const stroke of strokes.sort((a, b) => a.at - b.at)) stroke.at = at = stroke.at - at > SNAP ? stroke.at : at;
  const lines: Line[] = [];
  for (const stroke of strokes.sort((a, b) => a.at - b.at || a.from - b.from)) {
    const last = lines.at(-1);
    if (last?.at === stroke.at && stroke.from <= last.to + SNAP) last.to = Math.max(last.to, stroke.to);
    else lines.push(stroke);
  }
  return lines.filter(({ from, to }) => to - from > 2 * SNAP);
}

const covers = ({ from, to }: Line, place: number, slack = 0) => place >= from - slack && place <= to + slack;

/** The sets of lines that touch each other. */
function gridsOf(across: Line[], down: Line[]): { across: Line[]; down: Line[] }[] {
  const free = { across: new Set(across), down: new Set(down) };
  const touching = (line: Line, others: Set<Line>) =>
    [...others].filter((other) => covers(line, other.at, SNAP) && covers(other, line.at, SNAP) && others.delete(other));
  return across.flatMap((seed) => {
    if (!free.across.delete(seed)) return [];
    const grid = { across: [seed], down: [] as Line[] };
    for (const line of grid.across) {
      for (const crossing of touching(line, free.down)) {
        grid.down.push(crossing);
        grid.across.push(...touching(crossing, free.across));
      }
    }
    return grid.across.length > 1 && grid.down.length > 0 ? [grid] : [];
  });
}

/** Gives the last line before a place that passes a point. A merged cell has none through it. */
function locator(lines: Line[]): (place: number, point: number) => number {
  const sorted = lines.toSorted((a, b) => a.at - b.at);
  return (place, point) => sorted.findLast((line) => line.at < place && covers(line, point))?.at ?? -Infinity;
}

const inOrder = <T>(groups: Map<number, T>) => [...groups].sort(([a], [b]) => a - b);

function cellsOf(words: Piece[], across: Line[], down: Line[]): string[][] | undefined {
  const [rowAt, columnAt] = [locator(across), locator(down)];
  const centre = ({ left, right, y, size }: Piece) => [(left + right) / 2, y - 0.3 * size] as const;
  const columns = new Map(words.map((word) => [word, columnAt(...centre(word))]));
  const edges = [...new Set(columns.values())].sort((a, b) => a - b);
  const bands = inOrder(Map.groupBy(words, (word) => rowAt(centre(word)[1], centre(word)[0]))).map(([, band]) => {
    const byColumn = Map.groupBy(band, (word) => columns.get(word));
    return edges.map((edge) => phrasesOf(byColumn.get(edge) ?? []));
  });
  const cells = bands.flat().map(rowsOf);
  // Gaps inside many cells mean that the lines do not mark all the columns.
  const gapped = share(cells.flat(), ({ pieces }) => pieces.length > 1);
  if (edges.length < 2 || bands.length < 2 || gapped > 0.3) return undefined;

  const isList = (cell: Piece[]) => rowsOf(cell).length > 1 && cell.every(({ text }) => isNumeric(text));
  if (most(cells, (rows) => rows.length) > MAX_CELL_LINES && !bands.flat().some(isList)) return undefined;
  return bands.flatMap((band) => {
    if (!band.some(isList)) return [band.map(cellText)];
    // Numbers do not wrap, so these are rows with no lines between them. Other text goes with the nearest row above.
    const starts = rowsOf(band.filter((cell) => cell.every(({ text }) => isNumeric(text)) && isList(cell)).flat());
    const rowOf = ({ y, size }: Piece) =>
      Math.max(
        0,
        starts.findLastIndex((start) => start.y < y + 0.4 * size),
      );
    const split = band.map((cell) => Map.groupBy(cell, rowOf));
    return starts.map((_, at) => split.map((cell) => cellText(cell.get(at) ?? [])));
  });
}

/** Finds the tables that are drawn with lines, and gives them with the words that are outside them. */
export function ruledTables(words: Piece[], rules: readonly Box[]): { tables: Piece[]; rest: Piece[] } {
  const isLevel = ({ left, right, top, bottom }: Box) => right - left > bottom - top;
  const across = linesOf(rules.filter(isLevel).map(({ top, left, right }) => ({ at: top, from: left, to: right })));
  const down = linesOf(
    rules.filter((rule) => !isLevel(rule)).map(({ left, top, bottom }) => ({ at: left, from: top, to: bottom })),
  );
  const tables: Piece[] = [];
  let rest = words;
  if (across.length + down.length > MAX_LINES) return { tables, rest };

  const grids = gridsOf(across, down).map((grid) => ({
    ...grid,
    left: least(grid.across, ({ from }) => from),
    right: most(grid.across, ({ to }) => to),
    top: least(grid.down, ({ from }) => from),
    bottom: most(grid.down, ({ to }) => to),
  }));
  // The smallest come first, so that a frame does not take the table inside it.
  for (const grid of grids.sort((a, b) => a.bottom - a.top - (b.bottom - b.top))) {
    const isInside = ({ left, right, y, size }: Piece) =>
      right > grid.left && left < grid.right && y - 0.3 * size > grid.top && y - 0.3 * size < grid.bottom;
    const inside = rest.filter(isInside);
    const cells = cellsOf(inside, grid.across, grid.down);
    if (!cells) continue;
    tables.push(tablePiece(cells, inside));
    rest = rest.filter((word) => !isInside(word));
  }
  return { tables, rest };
}
