import { TooComplex } from "./errors.ts";
import { type HtmlElement, sectionsOf } from "./tree.ts";

/** The widest span that HTML allows. */
const MAX_COLSPAN = 1000;
/** A spanning cell with more text than this is not repeated. */
const MAX_REPEATED = 200;
/** The slots that a document's tables may fill: this many, and that many more for each cell that it spells out. */
const [FREE_SLOTS, SLOTS_PER_CELL] = [1_000_000, 20];

/** Counts the slots that the tables of one document fill, since a few spans can ask for billions. */
export function slotBudget(): (slots: number, cells?: number) => void {
  let left = FREE_SLOTS;
  return (slots, cells = 0) => {
    left += cells * SLOTS_PER_CELL - slots;
    if (left < 0) throw new TooComplex("The HTML has a table whose spans cover too many cells.");
  };
}

function spanOf(given: string | undefined, most: number, zero: number): number {
  const span = given === undefined ? 1 : Number.parseInt(given, 10);
  return span === 0 ? zero : span > 0 ? Math.min(span, most) : 1;
}

/**
 * The text of a table by row and column. A cell is repeated in the slots that it spans, so that each row reads by
 * itself. Columns in which no cell starts and rows with no text are left out.
 */
export function gridOf(
  table: HtmlElement,
  textOf: (cell: HtmlElement) => string,
  spend: ReturnType<typeof slotBudget>,
): string[][] {
  const grid: string[][] = [];
  const starts = new Set<number>();
  for (const section of sectionsOf(table)) {
    const rows: (string | undefined)[][] = section.map(() => []);
    for (const [y, cells] of section.entries()) {
      let x = 0;
      for (const cell of cells) {
        while (rows[y]?.[x] !== undefined) x++;
        const text = textOf(cell);
        const width = spanOf(cell.attrs.colspan, MAX_COLSPAN, 1);
        const height = spanOf(cell.attrs.rowspan, section.length - y, section.length - y);
        // A cell that has a row to itself is a title, and says nothing about each column.
        const title = cells.length === 1 && rows[y]?.length === 0;
        const long = text.length > MAX_REPEATED;
        const [beside, below] = [title ? "" : long ? "(as left)" : text, long ? "(as above)" : text];
        spend(width * height, 1);
        starts.add(x);
        for (const [down, row] of rows.slice(y, y + height).entries()) {
          for (let across = 0; across < width; across++) row[x + across] ??= across ? beside : down ? below : text;
        }
        x += width;
      }
    }
    for (const row of rows) grid.push(row as string[]);
  }
  const columns = [...starts].sort((a, b) => a - b);
  spend(columns.length * grid.length);
  return grid.map((row) => columns.map((x) => row[x] ?? "")).filter((row) => row.some(Boolean));
}
