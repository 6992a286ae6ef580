import { RIGHT_TO_LEFT, readingOrder } from "./direction.ts";
import { commonest, most, type Piece, rowsOf } from "./geometry.ts";

/** A bullet, or the number of an item. Word's bullets are private characters of the Symbol fonts. */
export const LIST_LABEL = /^(?:[•◦▪▫■□●○‣⁃∙·➢►✓*–\uf020-\uf0ff-]|\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})[.)])$/;

/** What stands in the right margin: the kind of a definition, or the number of an equation. */
export const TAG = /^(?:\[[^\]]+\]|\(\d{1,2}(?:\.\d{1,2})?[a-z]?\))$/;
/** How an entry in a table of contents ends. */
export const LEADER = / … (?:\d+|[ivxl]+)$/;

/** A gap of this many times the type's size is more than a space. */
const WIDE = 0.95;
const NEAR_SEAMS = 40;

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

const UNTIDY = /[´¨ˆ˜ˇ¸]|\. ?\.| {2}/;

function tidy(text: string): string {
  if (!UNTIDY.test(text)) return text.trim();
  return text
    .replace(/([´¨ˆ˜ˇ¸])([aeiounczrsı])/gi, (_, accent: string, letter: string) =>
      (letter.replace("ı", "i") + ACCENTS[accent]).normalize(),
    )
    .replace(/(?:\. ?){6,}/g, " … ")
    .replace(/ {2,}/g, " ")
    .trim();
}

/** How a number's word ends in English, French, Spanish and Italian. */
const ORDINAL = /^(?:st|nd|rd|th|e|er|re|ère|ème|[oaºª])(?!\p{L})/u;

/** What marks small type that is off its line. Without it, 10 to the power of 6 would read as 106. */
function signOf({ text, y, size }: Piece, line: Pick<Piece, "y" | "size">, before = ""): string {
  if (size >= 0.85 * line.size) return "";
  const followsDigit = /\d$/.test(before);
  if (y - line.y > 0.1 * line.size) return followsDigit && /^\d/.test(text) ? "_" : "";
  const isPower = /^[-−\d]/.test(text) || (followsDigit && /^[+(\p{L}]/u.test(text) && !ORDINAL.test(text));
  return line.y - y > 0.2 * line.size && isPower ? "^" : "";
}

function join(words: Piece[]): Piece {
  const first = words[0] as Piece;
  if (words.length === 1 && !RIGHT_TO_LEFT.test(first.text)) {
    first.text = tidy(first.text);
    return first;
  }
  const usual =
    commonest(
      words,
      (word) => word.size,
      (word) => word.text.length,
    ) ?? first.size;
  // An exponent may be longer than its base.
  const size = first.size > usual && /\d$/.test(first.text) ? first.size : usual;
  const y = words.find((word) => word.size === size)?.y ?? first.y;
  const backward = words.some(({ text }) => text >= "\u0590" && RIGHT_TO_LEFT.test(text));
  if (backward) words.sort((a, b) => middle(a) - middle(b));
  const marks = backward ? marksOf(words) : undefined;
  const units: string[] = [];
  let right = first.left;
  for (const word of words) {
    if (marks && COMBINING.test(word.text)) continue;
    const gap = word.left - right;
    const isApart = gap > 0.17 * size;
    const sign = backward || word.size === size ? "" : signOf(word, { y, size }, isApart ? "" : units.at(-1));
    if (units.length > 0 && (isApart || (word.spaced && !sign && gap > -0.1 * size))) units.push(" ");
    units.push(sign + (marks?.get(word) ?? "") + word.text);
    right = Math.max(right, word.right);
  }
  const text = tidy(backward ? readingOrder(units) : units.join(""));
  const mono = words.every((word) => word.mono);
  const bold = words.some((word) => word.bold) && words.every((word) => word.bold || !/[\p{L}\p{N}]/u.test(word.text));
  return { text, left: first.left, right: most(words, (word) => word.right), y, size, bold, mono, order: first.order };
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
  for (const line of lines) if (line.length > 1) line.sort((a, b) => a.left - b.left);
  const edges = cellEdges(lines);
  // Then come the parts of a line that were drawn at different times.
  const spans: Span[] = [];
  for (const line of lines) for (const group of closeGroups(line, (word) => edges.has(word))) spans.push(spanOf(group));
  const phrases: Piece[] = [];
  for (const { pieces } of rowsOf(spans)) {
    for (const group of closeGroups(pieces, (span) => edges.has(span.words[0] as Piece), true)) {
      const phrase = join(group.length === 1 ? (group[0] as Span).words : group.flatMap((span) => span.words));
      if (phrase.text) phrases.push(phrase);
    }
  }
  return phrases;
}

/** The place that some words take. */
interface Span extends Piece {
  readonly words: Piece[];
}

function spanOf(words: Piece[]): Span {
  const { y, size } = words.reduce((best, word) => (word.size > best.size ? word : best));
  const { left, order } = words[0] as Piece;
  return { text: "", left, right: most(words, (word) => word.right), y, size, bold: false, order, words };
}

/**
 * The words that begin a cell although the gap before them is narrow, as where a sheet's number, set right, meets text
 * that is set left. Such a gap has no space in it, and lines up with one in a row close by.
 */
function cellEdges(lines: readonly Piece[][]): Set<Piece> {
  const seams: { word: Piece; end: number; wide: boolean; inRow: boolean }[] = [];
  for (const line of lines) {
    const isWide = (word: Piece, at: number) => word.left - (line[at - 1]?.right ?? Infinity) >= WIDE * word.size;
    const inRow = line.some(isWide);
    line.forEach((word, at) => {
      const before = line[at - 1];
      if (!word.seam || !before || (at === 1 && /^\D|[.)]$/.test(before.text) && LIST_LABEL.test(before.text))) return;
      seams.push({ word, end: before.right, wide: isWide(word, at), inRow });
    });
  }
  const edges = seams.filter(
    ({ word, end, wide, inRow }, at) =>
      !wide &&
      seams.slice(Math.max(0, at - NEAR_SEAMS), at + NEAR_SEAMS).some((other) => {
        const distance = Math.abs(other.word.y - word.y) / word.size;
        const linesUp = Math.abs(other.word.left - word.left) < 0.2 || Math.abs(other.end - end) < 0.2;
        const inGutter = other.wide && other.end < word.left && end < other.word.left;
        const isEdge = inRow ? other.inRow && (linesUp || inGutter) : other.wide && linesUp;
        return isEdge && distance > 0.6 && distance < 5;
      }),
  );
  return new Set(edges.map(({ word }) => word));
}

function closeGroups<T extends Piece>(pieces: T[], isEdge: (piece: T) => boolean, strict = false): T[][] {
  if (pieces.length === 1) return pieces[0]?.text === " " ? [] : [pieces];
  const groups: T[][] = [];
  let right = 0;
  for (const piece of pieces) {
    const group = groups.at(-1);
    const gap = (piece.left - right) / Math.max(piece.size, group?.at(-1)?.size ?? 0);
    const labels =
      group?.length === 1 && gap < 3 && LIST_LABEL.test(group[0]?.text ?? "") && /^\p{L}/u.test(piece.text);
    const isSpace = piece.text === " ";
    if (group && (strict ? gap > -0.5 && gap < 0.8 : gap < WIDE || labels) && !isEdge(piece)) {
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
  // Each search starts at a break, since one that starts at a letter is tried at every word.
  const broken = /-\u00ad(?<=(\p{L}+)-\u00ad)(\p{Ll}+)/gu;
  if (!pages.some((page) => page.includes(BREAK))) return pages;
  const text = pages.join("\n").toLowerCase();
  const words = new Set<string>();
  for (const token of new Set(text.split(/[ \n]/))) {
    const whole = token.includes(BREAK) ? token.replace(/(?<!\p{L})\p{L}+-\u00ad\p{Ll}+/gu, "") : token;
    for (const word of whole.match(/\p{L}+/gu) ?? []) words.add(word);
  }
  // Word processors break a line only at a hyphen that is there already. Typesetters break any word.
  const hyphenates = [...text.matchAll(broken)].some(([, head = "", tail]) => words.has(head + tail));
  const settle = (found: string, head: string, tail: string) => {
    const isOneWord = words.has(head.toLowerCase() + tail) || (hyphenates && !words.has(tail));
    return isOneWord ? tail : found;
  };
  return pages.map((page) => page.replace(broken, settle).replaceAll(BREAK, ""));
}
