import { createRequire } from "node:module";
import { gridBlocks, type Scan } from "./grid.ts";
import { joinBlocks } from "./markup.ts";

// Importing CommonJS has Node scan it for exports, which takes longer than reading a small file.
const Papa: typeof import("papaparse") = createRequire(import.meta.url)("papaparse");

/** A tie goes to the earlier: commas also occur in numbers and names, but the others seldom do. */
const SEPARATORS = ["\t", ";", "|", ","];
const SAMPLE_LENGTH = 8192;
const SAMPLE_ROWS = 60;
const ONE_COLUMN = { separator: "\0", score: 0, share: 0, rows: 0 };
/** The fence around a table that was copied from a chat. */
const FENCE = /^\s*```\w*\n([^]*\n)```\s*$/;

/** Rewrites the quoting that people type, which the parser would misread: `a, "b, c"` and `"Al" Smith,5`. */
function mendQuotes(text: string, separator: string): string {
  const edge = `[${separator}\\n]`;
  // Most files need no mending, which this finds out without making an object for each cell.
  const regular = new RegExp(`[^"]*(?<=^|${edge})"[^"]*(?:""[^"]*)*"(?=${edge}|$)`, "y");
  let checked = 0;
  while (regular.test(text)) checked = regular.lastIndex;
  if (!text.includes('"', checked)) return text.trimEnd();
  const cell = new RegExp(`(?:^|${edge})( *)(?:("[^"]*(?:""[^"]*)*")(?= *(?:${edge}|$))|("[^${separator}\\n]*))`, "g");
  let [mended, done] = ["", 0];
  for (const { 0: found, 1: spaces = "", 2: quoted, 3: stray = "", index } of text.matchAll(cell)) {
    if (quoted && !spaces) continue;
    const end = index + found.length;
    mended += text.slice(done, end - spaces.length - (quoted ?? stray).length);
    mended += quoted ?? `"${stray.replaceAll('"', '""')}"`;
    done = end;
  }
  return (mended + text.slice(done)).trimEnd();
}

/** Hands over the cells of each record. */
function parse(text: string, delimiter: string, take: (cells: string[]) => void): void {
  // The core parser, since `Papa.parse` wraps each record in work for options that are not used here.
  const step = ({ data }: { data: string[][] }) => data.forEach((cells) => take(cells));
  new Papa.Parser({ delimiter, newline: "\n", step }).parse(text, 0, false);
}

/** The separator that gives the most rows one width, which a title or a note does not sway, and their share. */
function bestSeparator(text: string): { separator: string; share: number; rows: number } {
  const sample = text.slice(0, text.indexOf("\n", SAMPLE_LENGTH) + 1 || undefined);
  const scores = SEPARATORS.filter((separator) => sample.includes(separator)).map((separator) => {
    const rows: string[][] = [];
    parse(mendQuotes(sample, separator), separator, (row) => {
      if (rows.length < SAMPLE_ROWS && (row.length > 1 || row[0]?.trim())) rows.push(row);
    });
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
  return scores.reduce((best, one) => (one.score > best.score ? one : best), ONE_COLUMN);
}

/** Whether text that has no telling name is a table: at least three rows, nearly all of one width. */
export function looksTabular(text: string): boolean {
  const { share, rows } = bestSeparator(text);
  return rows >= 3 && share >= 0.9;
}

/** Separated values, with `\n` line ends, as a table. Values stay as they are written. */
export function readCsv(source: string, extension: string): string {
  const [hint = "", hinted] = /^"?sep=([,;|\t:])"?[,;]*\n/i.exec(source) ?? [];
  const text = FENCE.exec(source)?.[1] ?? source.slice(hint.length);
  const separator = hinted ?? (extension === "tsv" && text.includes("\t") ? "\t" : bestSeparator(text).separator);
  const mended = mendQuotes(text, separator);
  const scan: Scan = (take) => {
    let all: number[] = [];
    let number = 0;
    parse(mended, separator, (cells) => {
      number++;
      for (let at = 0; at < cells.length; at++) cells[at] = cells[at]?.trim() ?? "";
      if (all.length !== cells.length) all = [...cells.keys()];
      // Full rows, which most are, share one list of columns.
      const isFull = !cells.includes("");
      const columns = isFull ? all : all.filter((at) => cells[at]);
      if (columns.length > 0) take({ number, columns, values: isFull ? cells : cells.filter(Boolean) });
    });
  };
  return joinBlocks(gridBlocks(scan));
}
