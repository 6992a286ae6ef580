/** Past this many slots for each cell, short rows are left short, which Markdown allows below the header. */
const MAX_PADDING = 20;
/** What no cell can hold as it is. */
const SPECIAL = /[|\r\n]/;

/** Lays out cells that are already safe in a table. */
export function layOut(rows: readonly (readonly string[])[], escape: (cell: string) => string): string {
  let width = 0;
  let cells = 0;
  for (const row of rows) {
    width = Math.max(width, row.length);
    cells += row.length + 1;
  }
  if (width === 0) return "";
  const padded = width * rows.length <= Math.max(1_000_000, cells * MAX_PADDING);
  const lines = rows.map((row, index) => {
    const length = padded || index === 0 ? width : Math.max(row.length, 1);
    // Most rows are full and need no escape. One join makes far less garbage than a string for each cell.
    const isPlain = index > 0 && row.length === length && !row.includes("") && !SPECIAL.test(row.join(""));
    if (isPlain) return `| ${row.join(" | ")} |`;
    let line = "|";
    for (let at = 0; at < length; at++) {
      const cell = row[at];
      line += cell ? ` ${escape(cell)} |` : " |";
    }
    return index === 0 ? `${line}\n|${" --- |".repeat(width)}` : line;
  });
  return lines.join("\n");
}

function escapeCell(cell: string): string {
  if (!SPECIAL.test(cell)) return cell;
  // A backslash of the cell's own must not use up the one that protects what follows it.
  return cell.replace(/\\+(?=([|\r\n])?)|\||\r\n?|\n/g, (found, next?: string) => {
    if (found[0] === "\\") return next ? found + found : found;
    return found === "|" ? "\\|" : "<br>";
  });
}

/** A table whose first row is the header. Pipes are escaped, line breaks become `<br>`, and short rows are padded. */
export const markdownTable = (rows: readonly (readonly string[])[]): string => layOut(rows, escapeCell);
