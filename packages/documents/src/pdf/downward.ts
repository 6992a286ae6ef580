import { type Piece, rowsOf } from "./geometry.ts";

/** Matches text that starts in a script that may be written downward. */
export const IDEOGRAPH = /^[\u3000-\u30ff\u3400-\u9fff\ufe10-\ufe4f\uff00-\uff60]/;

const isBelow = (word: Piece, above: Piece | undefined) =>
  word.text.length === 1 &&
  above?.text.length === 1 &&
  word.y > above.y &&
  word.y - above.y < 1.3 * word.size &&
  Math.abs(word.left - above.left) < 0.6 * word.size &&
  IDEOGRAPH.test(word.text);

/** Whether most of a page is set downward one glyph at a time. */
export const isStacked = (words: readonly Piece[]): boolean =>
  words.filter((word, at) => isBelow(word, words[at - 1])).length > words.length / 2;

/** Text that runs downward: each tier from the top, and in it each line from the right. */
export function downwardText(words: readonly Piece[]): string {
  const tiers: Piece[][] = [];
  let bottom = -Infinity;
  for (const word of words.toSorted((a, b) => a.y - b.y)) {
    if (word.y > bottom + word.size) tiers.push([]);
    // With its axes swapped, a line is a row.
    tiers.at(-1)?.push({ ...word, y: -word.left, left: word.y });
    bottom = Math.max(bottom, word.y + word.size * word.text.length);
  }
  return tiers
    .map((tier) =>
      rowsOf(tier)
        .flatMap(({ pieces }) => pieces.map(({ text }) => text))
        .join(""),
    )
    .join("\n\n");
}
