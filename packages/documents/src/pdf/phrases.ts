import { RIGHT_TO_LEFT, readingOrder } from "./direction.ts";
import { commonest, most, type Piece, rowsOf } from "./geometry.ts";

/** A bullet, or the number of an item. Word's bullets are private characters of the Symbol fonts. */
export const LIST_LABEL = /^(?:[•◦▪▫■□●○‣⁃∙·➢►✓*–\uf020-\uf0ff-]|\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})[.)])$/;

const COMBINING = /^\p{M}+$/u;
/** TeX draws an accent as a glyph of its own. */
const ACCENTS: Record<string, string> = {
  "´": "\u0301",
  "¨": "\u0308",
  ˆ: "\u0302",
  "˜": "\u0303",
  ˇ: "\u030c",
  "¸": "\u0327",
};

const middle = ({ left, right }: Piece) => (left + right) / 2;

/** Gives each combining mark to the nearer of the glyphs beside it. */
function marksOf(glyphs: readonly Piece[]): Map<Piece, string> {
  const marks = new Map<Piece, string>();
  const letters = glyphs.filter(({ text }) => !COMBINING.test(text) && text !== " ");
  let at = 0;
  for (const mark of glyphs.filter(({ text }) => COMBINING.test(text))) {
    const distance = (letter: Piece | undefined) => (letter ? Math.abs(middle(letter) - middle(mark)) : Infinity);
    while (distance(letters[at + 1]) <= distance(letters[at]) && at < letters.length) at++;
    const letter = letters[at];
    if (letter) marks.set(letter, (marks.get(letter) ?? "") + mark.text);
  }
  return marks;
}

function join(words: Piece[]): Piece {
  const [first] = words as [Piece];
  const size =
    commonest(
      words,
      (word) => word.size,
      (word) => word.text.length,
    ) ?? first.size;
  const y = words.find((word) => word.size === size)?.y ?? first.y;
  const backward = words.some(({ text }) => text >= "\u0590" && RIGHT_TO_LEFT.test(text));
  if (backward) words.sort((a, b) => middle(a) - middle(b));
  const marks = backward ? marksOf(words) : undefined;
  const units: string[] = [];
  let right = first.left;
  for (const word of words) {
    if (marks && COMBINING.test(word.text)) continue;
    const gap = word.left - right;
    if (units.length > 0 && (gap > 0.17 * size || (word.spaced && gap > -0.1 * size))) units.push(" ");
    // Without a sign, 10 to the power of 6 would read as 106.
    const raised = word.size < 0.85 * size && y - word.y > 0.2 * size && /^[-−\d]/.test(word.text) && !backward;
    units.push((raised ? "^" : "") + (marks?.get(word) ?? "") + word.text);
    right = Math.max(right, word.right);
  }
  const text = (backward ? readingOrder(units) : units.join(""))
    .replace(/([´¨ˆ˜ˇ¸])([aeiounczrsı])/gi, (_, accent: string, letter: string) =>
      (letter.replace("ı", "i") + ACCENTS[accent]).normalize(),
    )
    .replace(/(?:\. ?){6,}/g, " … ")
    .replace(/ {2,}/g, " ")
    .trim();
  const bold = words.some((word) => word.bold) && words.every((word) => word.bold || !/[\p{L}\p{N}]/u.test(word.text));
  return { text, left: first.left, right: most(words, (word) => word.right), y, size, bold, order: first.order };
}

/** Joins the words that stand close together on a line. A wide gap parts cells or columns. */
export function phrasesOf(words: readonly Piece[]): Piece[] {
  // Lines are first taken as they are drawn, so that neighbouring columns and overprinted text stay apart.
  const lines: Piece[][] = [];
  for (const word of words) {
    const line = lines.at(-1);
    const last = line?.at(-1);
    if (line && last && Math.abs(word.y - last.y) < 0.6 * Math.max(word.size, last.size)) line.push(word);
    else lines.push([word]);
  }
  const groups = lines.flatMap((line) => closeGroups(line.sort((a, b) => a.left - b.left)));
  // Then come the parts of a line that were drawn at different times.
  const wordsOf = new Map<Piece, Piece[]>();
  for (const group of groups) {
    const largest = group.reduce((best, word) => (word.size > best.size ? word : best));
    wordsOf.set({ ...largest, text: "", left: group[0]?.left ?? 0, right: most(group, (word) => word.right) }, group);
  }
  return rowsOf([...wordsOf.keys()])
    .flatMap(({ pieces }) => closeGroups(pieces, true))
    .map((group) => join(group.flatMap((piece) => wordsOf.get(piece) ?? [])))
    .filter(({ text }) => text);
}

function closeGroups(pieces: readonly Piece[], strict = false): Piece[][] {
  const groups: Piece[][] = [];
  let right = 0;
  for (const piece of pieces) {
    const group = groups.at(-1);
    const gap = (piece.left - right) / Math.max(piece.size, group?.at(-1)?.size ?? 0);
    const labels =
      group?.length === 1 && gap < 3 && LIST_LABEL.test(group[0]?.text ?? "") && /^\p{L}/u.test(piece.text);
    const isSpace = piece.text === " ";
    if (group && (strict ? gap > -0.5 && gap < 0.8 : gap < 0.95 || labels)) {
      group.push(piece);
      if (!isSpace) right = Math.max(right, piece.right);
    } else if (!isSpace) {
      groups.push([piece]);
      right = piece.right;
    }
  }
  return groups;
}

const UNSPACED = /[\u0e00-\u0e7f\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]/;

/** Follows a hyphen at the end of a line, until `settleHyphens` decides whether it belongs to the word. */
const BREAK = "\u00ad";

/** What goes between a line and the next of its paragraph. */
export function lineJoint(line: string, next: string): string {
  if (/\S-$/.test(line.slice(-2))) return BREAK;
  return UNSPACED.test(line.at(-1) ?? "") && UNSPACED.test(next[0] ?? "") ? "" : " ";
}

/** Joins the words that were broken at the end of a line, going by how the document spells them elsewhere. */
export function settleHyphens(pages: string[]): string[] {
  const broken = /(?<!\p{L})(\p{L}+)-\u00ad(\p{Ll}+)/gu;
  const text = pages.join("\n").toLowerCase();
  if (!text.includes(BREAK)) return pages;
  const words = new Set(text.replace(broken, "").match(/\p{L}+/gu));
  // Word processors break a line only at a hyphen that is there already. Typesetters break any word.
  const hyphenates = [...text.matchAll(broken)].some(([, head = "", tail]) => words.has(head + tail));
  const settle = (found: string, head: string, tail: string) => {
    const isOneWord = words.has(head.toLowerCase() + tail) || (hyphenates && !words.has(tail));
    return isOneWord ? head + tail : found;
  };
  return pages.map((page) => page.replace(broken, settle).replaceAll(BREAK, ""));
}
