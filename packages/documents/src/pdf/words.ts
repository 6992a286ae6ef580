import { RIGHT_TO_LEFT } from "./direction.ts";
import { downwardText, IDEOGRAPH, isStacked } from "./downward.ts";
import type { Engine } from "./engine.ts";
import { type Box, commonest, type Piece, upright } from "./geometry.ts";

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

/** In place of turns: text at an angle, such as a watermark, and East Asian text that runs downward. */
const [SLANTED, DOWNWARD] = [-1, -2];
/** What PDFium gives for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 2;
const BOLD = /bold|black|heavy|demi|-medi$|(^|\+)(cm|sf)(ss)?bx/i;

const isSpace = (code: number) => code === 32 || (code >= 9 && code <= 13) || code === 0xa0;

function characterOf(code: number): string {
  if (code === LINE_END_HYPHEN || code === 0xad) return "-";
  if (isSpace(code)) return " ";
  return code > 32 && code <= 0x10ffff && code !== 0xfffe ? String.fromCodePoint(code) : "\ufffd";
}

/** Reads a page's words, with their places and type. Close ones are joined, unless a line may run between them. */
export function readWords({ api, out, float, text: stringFrom }: Engine, page: number, keepApart: boolean): PageText {
  const textPage = api.FPDFText_LoadPage(page);
  const codes = new Uint32Array(Math.max(0, api.FPDFText_CountChars(textPage)));
  let byGlyph = false;
  for (let at = 0; at < codes.length; at++) {
    const code = (codes[at] = api.FPDFText_GetUnicode(textPage, at));
    byGlyph ||= code >= 0x590 && RIGHT_TO_LEFT.test(String.fromCharCode(code));
  }
  const boldFonts = new Map<number, boolean>();

  function styleAt(at: number, object: number) {
    const font = api.FPDFTextObj_GetFont(object);
    const bold =
      boldFonts.get(font) ?? BOLD.test(stringFrom((to, size) => api.FPDFFont_GetBaseFontName(font, to, size), "utf8"));
    boldFonts.set(font, bold);
    const points = api.FPDFText_GetFontSize(textPage, at);
    api.FPDFText_GetMatrix(textPage, at, out);
    const quarters = Math.atan2(float(1) * Math.sign(points), float(0) * Math.sign(points)) / (Math.PI / 2);
    const turns = Math.abs(quarters - Math.round(quarters)) > 0.1 ? SLANTED : (Math.round(quarters) + 4) % 4;
    const [x, y] = [float(4), float(5)];
    const size = Math.abs(points) * Math.hypot(float(2), float(3));
    const unmapped = api.FPDFText_HasUnicodeMapError(textPage, at) === 1;
    return { object, bold, turns, size, unmapped, baseline: upright(x, y, x, y, turns).top };
  }

  function boxAt(at: number, turns: number): Box {
    api.FPDFText_GetLooseCharBox(textPage, at, out);
    return upright(float(0), float(3), float(2), float(1), turns);
  }

  const words: Word[] = [];
  let style: ReturnType<typeof styleAt> | undefined;
  let word: Word | undefined;
  let [spaced, unmapped, wordEnd] = [false, 0, -1];
  for (let at = 0; at < codes.length; at++) {
    const code = codes[at] ?? 0;
    if (isSpace(code) && (!byGlyph || api.FPDFText_IsGenerated(textPage, at))) {
      spaced = true;
      continue;
    }
    const object = api.FPDFText_GetTextObject(textPage, at);
    if (!object) continue;
    const sameObject = object === style?.object;
    if (!style || !sameObject) style = styleAt(at, object);
    const { bold, baseline } = style;
    let { turns } = style;
    const { left, top, bottom, right: glyphRight } = boxAt(at, turns);
    let right = glyphRight;
    let text = characterOf(code);
    // Most words are drawn at one go, so their two ends say where they are.
    if (!byGlyph && at > wordEnd) {
      for (wordEnd = at; !isSpace(codes[wordEnd + 1] ?? 32) && codes[wordEnd] !== LINE_END_HYPHEN; ) wordEnd++;
      const last = wordEnd > at && api.FPDFText_GetTextObject(textPage, wordEnd) === object && boxAt(wordEnd, turns);
      const isDownward = last && last.left < right && last.bottom - bottom > (bottom - top) / 2 && IDEOGRAPH.test(text);
      if (isDownward) turns = style.turns = DOWNWARD;
      if (last && (isDownward || (last.left > left && Math.abs(last.bottom - bottom) < bottom - top))) {
        right = last.right;
        while (at < wordEnd) text += characterOf(codes[++at] ?? 0);
      }
    }
    // A Type 3 font can have any scale, so its stated size says nothing.
    const height = bottom - top;
    const size = height > 0 && (style.size < height / 4 || style.size > height * 8) ? height : style.size || 1;
    const y = turns !== DOWNWARD && baseline >= top - size && baseline <= bottom + 0.3 * size ? baseline : bottom;
    if (!Number.isFinite(left + right + y + size)) continue;

    const follows =
      word?.turns === turns &&
      (turns === SLANTED ||
        (Math.abs(y - word.y) < 0.2 * size &&
          turns !== DOWNWARD &&
          Math.abs(size - word.size) < 0.2 * size &&
          left >= word.left - 0.01 &&
          left - word.right < 0.5 * size));
    // The characters of a ligature share one box.
    const joins = byGlyph && turns !== SLANTED ? word?.left === left && word.right === right : !spaced;
    const goesOn = !keepApart && !byGlyph && sameObject && word !== undefined && left >= word.right;
    if (word && follows && (joins || goesOn)) {
      word.text += joins ? text : ` ${text}`;
      word.right = Math.max(word.right, right);
    } else {
      word = { text, left, right, y, size, bold, order: at, spaced: spaced && !byGlyph, turns };
      words.push(word);
      unmapped += Number(style.unmapped);
    }
    spaced = false;
  }
  api.FPDFText_ClosePage(textPage);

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
