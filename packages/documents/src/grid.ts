import { markdownTable } from "@harness/markdown";
import { escapeLineStarts, escapeText } from "./markup.ts";
import { checkLength } from "./refusal.ts";

/** The cells of a row that are not empty, left to right. `number` counts from 1, and `columns` from 0. */
export interface Row {
  readonly number: number;
  readonly columns: number[];
  readonly values: string[];
}

/** A column's letters in a spreadsheet. */
export const columnName = (column: number): string =>
  (column < 26 ? "" : columnName(Math.floor(column / 26) - 1)) + String.fromCharCode(65 + (column % 26));

/** Hands over each row that is not empty, from the top. It may be asked to again. */
export type Scan = (take: (row: Row) => void) => void;

const MAX_TITLES = 20;
/** Rows are written this many at a time, so that the cells of a long table are never all held. */
const BATCH = 500;

/** How many of the first rows come before the table's header. */
function countTitles(rows: readonly Row[]): number {
  const head = rows.slice(0, MAX_TITLES + 1);
  const widest = Math.max(...head.map(({ columns }) => columns.length));
  const start = Math.min(...head.map(({ columns }) => columns[0] ?? 0));
  // Above a wide table, a label and its value are a title too.
  const isTitle = ({ columns }: Row) => columns.length === 1 || (widest > 3 && columns.at(-1) === start + 1);
  const count = Math.max(
    0,
    head.findIndex((row) => !isTitle(row)),
  );
  // A lone cell over the second of two columns is the header of a table whose first column has no name.
  return count === 1 && widest === 2 && head[0]?.columns[0] === head[1]?.columns[1] ? 0 : count;
}

/** Rows as lines of a table with the columns that `places` numbers. */
function tableOf(rows: readonly Row[], places: ReadonlyMap<number, number>): string {
  const cellsOf = ({ columns, values }: Row) => {
    if (values.length === places.size) return values;
    const cells = Array<string>(places.size).fill("");
    columns.forEach((column, at) => (cells[places.get(column) ?? 0] = values[at] ?? ""));
    return cells;
  };
  return markdownTable(rows.map(cellsOf));
}

const listOf = (rows: readonly Row[]) =>
  rows
    .flatMap(({ number, columns, values }) =>
      columns.map((column, at) => `- ${columnName(column)}${number}: ${values[at]?.replaceAll("\n", "<br>")}`),
    )
    .join("\n");

/** Calls `write` with the rows below the titles, a batch at a time, and gives the titles. */
function inBatches(scan: Scan, write: (rows: Row[]) => void): Row[] {
  let batch: Row[] = [];
  let titles: Row[] | undefined;
  const flush = () => {
    titles ??= batch.splice(0, countTitles(batch));
    if (batch.length > 0) write(batch);
    batch = [];
  };
  scan((row) => batch.push(row) === BATCH && flush());
  flush();
  return titles ?? [];
}

/** Rows as Markdown blocks: any lines of title, then a table without the columns that are empty throughout. */
export function gridBlocks(scan: Scan): string[] {
  const used = new Set<number>();
  let [height, cells, characters] = [0, 0, 0];
  // A table of a few scattered cells would be nearly all padding, and could be too large to hold.
  const isSparse = () => height * used.size > Math.max(100_000, 50 * cells);
  let pieces: string[] = [];
  function write(rows: Row[]): void {
    const places = new Map([...used].sort((a, b) => a - b).map((column, place) => [column, place]));
    const table = tableOf(rows, places);
    pieces.push(pieces.length === 0 ? table : table.replace(/\n[^\n]*/, ""));
  }

  // Most tables show all their columns in the first batch. Any other is written again once they are known.
  let settled = true;
  const titles = inBatches(scan, (rows) => {
    const width = used.size;
    let seen: readonly number[] = [];
    for (const { columns, values } of rows) {
      if (columns !== seen) for (const column of (seen = columns)) used.add(column);
      for (const value of values) characters += value.length;
      cells += values.length;
    }
    height += rows.length;
    checkLength(characters + 2 * (isSparse() ? cells : height * used.size));
    settled &&= (width === 0 || width === used.size) && !isSparse();
    if (settled) write(rows);
  });
  if (!settled) {
    pieces = [];
    inBatches(scan, isSparse() ? (rows) => pieces.push(listOf(rows)) : write);
  }
  return [...titles.map(({ values }) => escapeLineStarts(escapeText(values.join(" | ")))), pieces.join("\n")];
}
