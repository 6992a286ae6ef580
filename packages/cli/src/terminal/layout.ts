import { styleText } from "node:util";

const { stderr } = process;

// Measuring text is slow to load, and only a terminal has a width.
const [truncate, wrap] = stderr.isTTY ? await Promise.all([import("cli-truncate"), import("wrap-ansi")]) : [];

/** The size of the terminal. */
export const size = () => ({ columns: stderr.columns || 120, rows: stderr.rows || 24 });

/** Styles text for stderr, unless that is no terminal or `NO_COLOR` is set. */
export const paint = (style: Parameters<typeof styleText>[0], text: string): string =>
  styleText(style, text, { stream: stderr });

/** Cuts a line to the terminal's width, less `margin`. */
export function fit(line: string, margin = 0): string {
  const width = Math.max(10, size().columns - margin - 1);
  const characters = Array.from(line.slice(0, width * 4));
  if (truncate) return truncate.default(characters.join(""), width);
  return characters.length > width ? `${characters.slice(0, width - 1).join("")}…` : characters.join("");
}

/** Breaks a line into the rows that it takes beside a margin. It drops nothing. */
export function rowsOf(line: string, margin: number): string[] {
  const width = Math.max(10, size().columns - margin - 1);
  const spaced = line.replaceAll("\t", "    ");
  if (!wrap || spaced.length * 2 <= width) return [spaced];
  return wrap.default(spaced, width, { hard: true, wordWrap: false, trim: false }).split("\n");
}

/** A number with its noun. */
export const count = (number: number, noun: string): string =>
  `${String(number).replace(/\B(?=(\d{3})+$)/g, ",")} ${noun}${number === 1 ? "" : "s"}`;
