import { RIGHT_TO_LEFT } from "./direction.ts";
import type { Engine } from "./engine.ts";
import { commonest, type Piece, upright } from "./geometry.ts";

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

/** Text at an angle, such as a watermark. */
const SLANTED = -1;
/** What PDFium gives for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 2;
const BOLD = /bold|black|heavy|demi|-medi$|(^|\+)(cm|sf)(ss)?bx/i;
const IDEOGRAPH = /^[\u3000-\u30ff\u3400-\u9fff\ufe10-\ufe4f\uff00-\uff60]/;

const isSpace = (code: number) => code === 32 || (code >= 9 && code <= 13) || code === 0xa0;

/** Reads a page's words, with their places and type. */
export function readWords({ api, out, float, text: stringFrom }: Engine, page: number): PageText {
  const textPage = api.FPDFText_LoadPage(page);
  const codes = Array.from({ length: Math.max(0, api.FPDFText_CountChars(textPage)) }, (_, at) =>
    api.FPDFText_GetUnicode(textPage, at),
  );
  const byGlyph = codes.some((code) => code >= 0x590 && RIGHT_TO_LEFT.test(String.fromCharCode(code)));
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
    return { object, bold, turns, size, baseline: upright(x, y, x, y, turns).top };
  }

  const words: Word[] = [];
  let style: ReturnType<typeof styleAt> | undefined;
  let word: Word | undefined;
  let [spaced, unmapped] = [false, 0];
  for (let at = 0; at < codes.length; at++) {
    const code = codes[at] ?? 0;
    if (isSpace(code) && (!byGlyph || api.FPDFText_IsGenerated(textPage, at))) {
      spaced = true;
      continue;
    }
    const object = api.FPDFText_GetTextObject(textPage, at);
    if (!object) continue;
    api.FPDFText_GetLooseCharBox(textPage, at, out);
    const [x0, y1, x1, y0] = [float(0), float(1), float(2), float(3)];
    if (object !== style?.object) style = styleAt(at, object);
    const { bold, turns, baseline } = style;
    const { left, right, top, bottom } = upright(x0, y0, x1, y1, turns);
    // A Type 3 font can have any scale, so its stated size says nothing.
    const height = bottom - top;
    const size = height > 0 && (style.size < height / 4 || style.size > height * 8) ? height : style.size || 1;
    const y = baseline >= top - size && baseline <= bottom + 0.3 * size ? baseline : bottom;
    if (!Number.isFinite(left + right + y + size)) continue;
    const printable = code >= 32 && code <= 0x10ffff && code !== 0xfffe;
    const text =
      code === LINE_END_HYPHEN || code === 0xad
        ? "-"
        : isSpace(code)
          ? " "
          : printable
            ? String.fromCodePoint(code)
            : "\ufffd";

    const follows =
      word?.turns === turns &&
      (turns === SLANTED ||
        (Math.abs(y - word.y) < 0.2 * size &&
          Math.abs(size - word.size) < 0.2 * size &&
          left >= word.left - 0.01 &&
          left - word.right < 0.5 * size));
    // The characters of a ligature share one box.
    const joins = byGlyph && turns !== SLANTED ? word?.left === left && word.right === right : !spaced;
    if (word && follows && joins) {
      word.text += text;
      word.right = Math.max(word.right, right);
    } else {
      word = { text, left, right, y, size, bold, order: at, spaced: spaced && !byGlyph, turns };
      words.push(word);
      unmapped += Number(api.FPDFText_HasUnicodeMapError(textPage, at) === 1);
    }
    spaced = false;
  }
  api.FPDFText_ClosePage(textPage);

  markVertical(words);
  const level = words.filter(({ turns }) => turns !== SLANTED);
  const turns =
    commonest(
      level,
      (one) => one.turns,
      (one) => one.text.length,
    ) ?? 0;
  const aside = words.filter((one) => one.turns !== turns).map(({ text, spaced }) => (spaced ? ` ${text}` : text));
  return {
    turns,
    words: level.filter((one) => one.turns === turns),
    aside: aside.join("").trim(),
    unmapped: unmapped > words.length / 2,
  };
}

/** Sets aside East Asian text that is written downward, since rows across it would mix its lines. */
function markVertical(words: Word[]): void {
  const isBelow = (word: Word | undefined, above: Word | undefined) =>
    word?.text.length === 1 &&
    above?.text.length === 1 &&
    word.y > above.y &&
    word.y - above.y < 1.3 * word.size &&
    Math.abs(word.left - above.left) < 0.6 * word.size &&
    IDEOGRAPH.test(word.text);
  const stacked = words.filter((word, at) => isBelow(word, words[at - 1]) || isBelow(words[at + 1], word));
  if (stacked.length < words.length / 2) return;
  for (const word of words) Object.assign(word, { turns: SLANTED, spaced: word.spaced && !IDEOGRAPH.test(word.text) });
}
