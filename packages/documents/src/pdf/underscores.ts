import type { Box, Piece } from "./geometry.ts";

/** In points. A longer line is no underscore, even in a heading. */
const MAX_LENGTH = 12;

/** TeX draws an underscore as a short line on the baseline. This gives each to the word that it touches. */
export function addUnderscores(words: readonly Piece[], rules: readonly Box[]): void {
  const short = rules.filter(({ left, right, top, bottom }) => right - left < MAX_LENGTH && bottom - top < 1);
  if (short.length === 0) return;
  const lines = Map.groupBy(words, ({ y }) => Math.round(y));
  for (const { left, right, bottom } of short.sort((a, b) => a.left - b.left)) {
    const near = [-1, 0, 1]
      .flatMap((offset) => lines.get(Math.round(bottom) + offset) ?? [])
      .filter(({ size }) => right - left > 0.2 * size && right - left < 0.65 * size);
    const touches = (gap: number, { size }: Piece) => gap > -0.1 * size && gap < 0.17 * size;
    // A filled line has two edges, and the first has already widened its word.
    if (near.some((word) => word.left < (left + right) / 2 && word.right > (left + right) / 2)) continue;
    const before = near.find((word) => touches(left - word.right, word));
    const after = near.find((word) => touches(word.left - right, word));
    if (before) {
      before.text += "_";
      before.right = right;
      if (after) after.spaced = after.seam = false;
    } else if (after) {
      after.text = `_${after.text}`;
      after.left = left;
    }
  }
}
