import { createRequire } from "node:module";
import { gridBlocks, type Row } from "./grid.ts";
import { joinBlocks } from "./markup.ts";

// Importing CommonJS has Node scan it for exports, which takes longer than reading a small file.
const Papa: typeof import("papaparse") = createRequire(import.meta.url)("papaparse");

/** A tie goes to the earlier: commas also occur in numbers and names, but the others seldom do. */
const SEPARATORS = ["\t", ";", "|", ","];
const SAMPLE_LENGTH = 32_768;
const SAMPLE_ROWS = 100;

/** Rewrites the quoting that people type, which the parser would misread: `a, "b, c"` and `"Al" Smith,5`. */
function mendQuotes(text: string, separator: string): string {
  const edge = `[${separator}\\n]`;
  const cell = new RegExp(`(^|${edge}) *(?:("[^"]*(?:""[^"]*)*") *(?=${edge}|$)|("[^${separator}\\n]*))`, "g");
  return text.replace(cell, (_, before: string, quoted?: string, stray = "") =>
    before.concat(quoted ?? `"${stray.replaceAll('"', '""')}"`),
  );
}

const parse = (text: string, delimiter: string, preview = 0) =>
  Papa.parse<string[]>(text.includes('"') ? mendQuotes(text, delimiter) : text, { delimiter, newline: "\n", preview })
    .data;

/** The separator that gives the most rows one width, which a title or a note does not sway, and their share. */
function bestSeparator(text: string): { separator: string; share: number; rows: number } {
  const sample = text.slice(0, text.indexOf("\n", SAMPLE_LENGTH) + 1 || undefined);
  const scores = SEPARATORS.map((separator) => {
    const rows = parse(sample, separator, SAMPLE_ROWS).filter((row) => row.length > 1 || row[0]?.trim());
    const byWidth = Map.groupBy(rows, (row) => row.length);
    byWidth.delete(1);
    const usual = [...byWidth.values()].reduce((best, group) => (group.length >= best.length ? group : best), []);
    // A wrong separator cuts through quoted cells, and leaves their quotes behind.
    const torn = usual.filter((row) => row.some((cell) => /"[,;\t|]|[,;\t|]"/.test(cell))).length;
    const split = rows.filter((row) => row.length > 1).length;
    const header = rows[0]?.length ?? 1;
    // Under a header of one cell, these are a column of decimal commas, or a few values that hold the sign.
    const single =
      header === 1 && (split < rows.length / 2 || usual.every((row) => /^[-+]?[\d.]+,\d+$/.test(row.join())));
    const score = single ? 0 : usual.length - torn / 2 + split / 4;
    return { separator, score, share: usual.length / rows.length, rows: rows.length };
  });
  const best = scores.reduce((best, one) => (one.score > best.score ? one : best));
  return best.score > 0 ? best : { separator: "\0", share: 0, rows: 0 };
}

/** Whether text that has no telling name is a table: at least three rows, nearly all of one width. */
export function looksTabular(text: string): boolean {
  const { share, rows } = bestSeparator(text);
  return rows >= 3 && share >= 0.9;
}

/** Separated values, with `\n` line ends, as a table. Values stay as they are written. */
export function readCsv(source: string, extension: string): string {
  const [hint = "", hinted] = /^"?sep=([,;|\t:])"?[,;]*\n/i.exec(source) ?? [];
  const text = source.slice(hint.length);
  const separator = hinted ?? (extension === "tsv" && text.includes("\t") ? "\t" : bestSeparator(text).separator);
  const rows: Row[] = [];
  parse(text, separator).forEach((cells, index) => {
    const row: Row = { number: index + 1, columns: [], values: [] };
    cells.forEach((cell, column) => {
      const value = cell.trim();
      if (!value) return;
      row.columns.push(column);
      row.values.push(value);
    });
    if (row.values.length > 0) rows.push(row);
  });
  return joinBlocks(gridBlocks(rows));
}
