import { downwardText, IDEOGRAPH, isStacked } from "./downward.ts";
import type { Engine } from "./engine.ts";
import { commonest, type Piece } from "./geometry.ts";
import { SLANTED, TextPage } from "./text-page.ts";

/** The text of a page. */
export interface PageText {
  /** The quarter turns that make most of it upright. */
  readonly turns: number;
  /** Where some text runs right to left, each is one glyph, so that their order can be worked out. */
  readonly words: Piece[];
  /** The text that runs in other directions, as it is drawn. */
  readonly aside: string;
  /** Most of it is in fonts that do not say which characters their glyphs are. */
  readonly unmapped: boolean;
}

interface Word extends Piece {
  turns: number;
}

/** In place of turns: East Asian text that runs downward. */
const DOWNWARD = -2;

/** Whether a glyph is next on a word's line, and close to it. */
function follows(word: Word, turns: number, left: number, y: number, size: number): boolean {
  if (word.turns !== turns || turns === DOWNWARD) return false;
  const isLevel = Math.abs(y - word.y) < 0.2 * size && Math.abs(size - word.size) < 0.2 * size;
  return turns === SLANTED || (isLevel && left >= word.left - 0.01 && left - word.right < 0.5 * size);
}

/** Gathers glyphs into words. */
class Gatherer {
  readonly words: Word[] = [];
  unmapped = 0;
  readonly #glyphs: TextPage;
  readonly #keepApart: boolean;
  /** Where a producer writes its spaces, a gap without one is a sign of a cell's edge. */
  #writesSpaces = false;
  #spaced = false;
  #wordEnd = -1;

  constructor(glyphs: TextPage, keepApart: boolean) {
    this.#glyphs = glyphs;
    this.#keepApart = keepApart;
    for (let at = 0; at < glyphs.length && !this.#writesSpaces; at++) this.#writesSpaces = glyphs.isWrittenSpace(at);
  }

  /** Takes a glyph, or the whole word that it begins, and gives the place of the next. */
  take(at: number): number {
    const glyphs = this.#glyphs;
    if (glyphs.isSpace(at) && !(glyphs.hasBackward && glyphs.isWrittenSpace(at))) {
      this.#spaced = true;
      return at + 1;
    }
    const object = glyphs.objectAt(at);
    if (!object) return at + 1;
    const isNew = object !== glyphs.object;
    if (isNew) glyphs.select(at, object);
    glyphs.measure(at);
    const end = glyphs.hasBackward || at <= this.#wordEnd ? at : this.#widen(at);
    this.#add(at, glyphs.slice(at, end + 1), isNew);
    return end + 1;
  }

  /** Most words are drawn at one go, so their two ends say where they are. Gives the last glyph that the box holds. */
  #widen(at: number): number {
    const glyphs = this.#glyphs;
    const end = (this.#wordEnd = glyphs.endOfWord(at));
    if (end === at || glyphs.objectAt(end) !== glyphs.object) return at;
    const { left, right, top, bottom } = glyphs;
    glyphs.measure(end);
    const drop = glyphs.bottom - bottom;
    const isDownward = glyphs.left < right && drop > (bottom - top) / 2 && IDEOGRAPH.test(glyphs.slice(at, at + 1));
    const isWhole = isDownward || (glyphs.left > left && Math.abs(drop) < bottom - top);
    if (isDownward) glyphs.turns = DOWNWARD;
    if (!isWhole) glyphs.right = right;
    glyphs.left = left;
    glyphs.top = top;
    glyphs.bottom = bottom;
    return isWhole ? end : at;
  }

  #add(order: number, text: string, isNew: boolean): void {
    const glyphs = this.#glyphs;
    const { left, right, top, bottom, baseline, turns, bold, mono, hasBackward: byGlyph } = glyphs;
    // A Type 3 font can have any scale, so its stated size says nothing.
    const height = bottom - top;
    const size = height > 0 && (glyphs.size < height / 4 || glyphs.size > height * 8) ? height : glyphs.size || 1;
    const y = turns !== DOWNWARD && baseline >= top - size && baseline <= bottom + 0.3 * size ? baseline : bottom;
    if (!Number.isFinite(left + right + y + size)) return;

    const spaced = this.#spaced;
    this.#spaced = false;
    const word = this.words.at(-1);
    const seam =
      isNew && this.#writesSpaces && left - (word?.right ?? left) > 0.1 * size && !glyphs.isWrittenSpace(order - 1);
    if (word && follows(word, turns, left, y, size)) {
      // The characters of a ligature share one box.
      const joins = byGlyph && turns !== SLANTED ? word.left === left && word.right === right : !spaced;
      if (joins || (!this.#keepApart && !byGlyph && !isNew && left >= word.right)) {
        word.text += joins ? text : ` ${text}`;
        word.right = Math.max(word.right, right);
        return;
      }
    }
    this.words.push({ text, left, right, y, size, bold, mono, order, spaced: spaced && !byGlyph, seam, turns });
    this.unmapped += Number(glyphs.unmapped);
  }
}

/** Reads a page's words, with their places and type. Close ones are joined, unless a line may run between them. */
export function readWords(engine: Engine, page: number, keepApart: boolean): PageText {
  const glyphs = new TextPage(engine, page);
  const gatherer = new Gatherer(glyphs, keepApart);
  for (let at = 0; at < glyphs.length; ) at = gatherer.take(at);
  glyphs.close();

  const { words, unmapped } = gatherer;
  if (isStacked(words)) for (const one of words) one.turns = DOWNWARD;
  const downward = words.filter((one) => one.turns === DOWNWARD);
  const level = words.filter((one) => one.turns >= 0);
  const turns =
    commonest(
      level,
      (one) => one.turns,
      (one) => one.text.length,
    ) ?? 0;
  const aside = words
    .filter((one) => one.turns !== turns && one.turns !== DOWNWARD)
    .map(({ text, spaced }) => (spaced ? ` ${text}` : text));
  return {
    turns,
    words: level.filter((one) => one.turns === turns),
    aside: `${downwardText(downward)}\n\n${aside.join("").trim()}`.trim(),
    unmapped: unmapped > words.length / 2,
  };
}
