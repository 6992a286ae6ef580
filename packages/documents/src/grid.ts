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

const MAX_TITLES = 20;

/** Rows as Markdown blocks: any lines of title, then a table without the columns that are empty throughout. */
export function gridBlocks(rows: readonly Row[]): string[] {
  const used = new Set<number>();
  let [cells, characters] = [0, 0];
  for (const { columns, values } of rows) {
    for (const column of columns) used.add(column);
    for (const value of values) characters += value.length + 3;
    cells += values.length;
  }
  checkLength(characters);
  if (cells === 0) return [];

  // A table of a few scattered cells would be nearly all padding, and could be too large to hold.
  if (rows.length * used.size > Math.max(100_000, 50 * cells)) {
    const cellsOf = ({ number, columns, values }: Row) =>
      columns.map((column, at) => `- ${columnName(column)}${number}: ${values[at]?.replaceAll("\n", "<br>")}`);
    return [rows.flatMap(cellsOf).join("\n")];
  }

  const headerAt = rows.findIndex(({ values }) => values.length > 1);
  const above = headerAt > MAX_TITLES ? [] : rows.slice(0, Math.max(0, headerAt));
  // A lone cell over the second of two columns is the header of a table whose first column has no name.
  const isHeader = above.length === 1 && used.size === 2 && above[0]?.columns[0] !== rows[1]?.columns[0];
  const titles = isHeader ? [] : above;
  const body = rows.slice(titles.length);
  const kept = titles.length > 0 ? new Set(body.flatMap(({ columns }) => columns)) : used;
  const places = new Map([...kept].sort((a, b) => a - b).map((column, place) => [column, place]));
  const table = body.map(({ columns, values }) => {
    if (values.length === places.size) return values;
    const row = Array<string>(places.size).fill("");
    columns.forEach((column, at) => (row[places.get(column) ?? 0] = values[at] ?? ""));
    return row;
  });
  return [...titles.map(({ values }) => escapeLineStarts(escapeText(values.join("")))), markdownTable(table)];
}
