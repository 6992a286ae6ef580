import { RIGHT_TO_LEFT } from "./direction.ts";
import type { Engine } from "./engine.ts";
import { upright } from "./geometry.ts";

/** In place of turns: text at an angle, such as a watermark. */
export const SLANTED = -1;
/** What PDFium gives for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 2;
const SPACE = 32;
const BOLD = /bold|black|heavy|demi|-medi$|(^|\+)(cm|sf)(ss)?bx/i;
const MONO = /courier|mono(?!type)|nimbusmon|consol|menlo|monaco|typewriter|code|(^|\+)(cm|sf)(sl|i)?tt/i;

function characterOf(code: number): number {
  if (code === LINE_END_HYPHEN || code === 0xad) return 0x2d;
  if (code === SPACE || (code >= 9 && code <= 13) || code === 0xa0) return SPACE;
  return code > SPACE && code <= 0x10ffff && code !== 0xfffe ? code : 0xfffd;
}

/**
 * PDFium's glyphs of one page, with a cursor. Its methods run for each word of a document, so they are small and write
 * to fields that keep one type: V8 then compiles each once.
 */
export class TextPage {
  readonly length: number;
  /** Some of it runs right to left. */
  readonly hasBackward: boolean;

  // Of the glyph that `select` was last given.
  object = 0;
  bold = false;
  mono = false;
  unmapped = false;
  turns = 0;
  size = NaN;
  baseline = NaN;

  // Of the glyph that `measure` was last given, on a page that is turned so that it is upright.
  left = NaN;
  right = NaN;
  top = NaN;
  bottom = NaN;

  readonly #engine: Engine;
  readonly #handle: number;
  readonly #codes: Int32Array;
  /** The characters, if each takes one unit. */
  readonly #text: string | undefined;
  readonly #fonts = new Map<number, { bold: boolean; mono: boolean }>();

  constructor(engine: Engine, page: number) {
    this.#engine = engine;
    this.#handle = engine.api.FPDFText_LoadPage(page);
    this.length = Math.max(0, engine.api.FPDFText_CountChars(this.#handle));
    this.#codes = new Int32Array(this.length);
    const units = new Uint16Array(this.length);
    const isNarrow = this.#read(units) <= 0xffff;
    const text = Buffer.from(units.buffer).toString("utf16le");
    this.#text = isNarrow ? text : undefined;
    this.hasBackward = RIGHT_TO_LEFT.test(isNarrow ? text : this.slice(0, this.length));
  }

  /** Gives all the bits that any character has. */
  #read(units: Uint16Array): number {
    const read = this.#engine.api.FPDFText_GetUnicode;
    let bits = 0;
    for (let at = 0; at < units.length; at++) {
      const code = read(this.#handle, at);
      const character = characterOf(code);
      this.#codes[at] = code === LINE_END_HYPHEN ? code : character;
      units[at] = character;
      bits |= character;
    }
    return bits;
  }

  close(): void {
    this.#engine.api.FPDFText_ClosePage(this.#handle);
  }

  slice(from: number, to: number): string {
    return (
      this.#text?.slice(from, to) ??
      Array.from(this.#codes.subarray(from, to), (code) => String.fromCodePoint(characterOf(code))).join("")
    );
  }

  isSpace(at: number): boolean {
    return this.#codes[at] === SPACE;
  }

  /** Whether it is a space that the file holds, and not one that PDFium has put in for a gap. */
  isWrittenSpace(at: number): boolean {
    return this.isSpace(at) && !this.#engine.api.FPDFText_IsGenerated(this.#handle, at);
  }

  /** The last glyph of the word that goes on at `from`. */
  endOfWord(from: number): number {
    const codes = this.#codes;
    let at = from;
    while (at + 1 < codes.length && codes[at + 1] !== SPACE && codes[at] !== LINE_END_HYPHEN) at++;
    return at;
  }

  /** What draws a glyph, or 0. */
  objectAt(at: number): number {
    return this.#engine.api.FPDFText_GetTextObject(this.#handle, at);
  }

  /** Reads the type of a glyph, which all that its object draws share. */
  select(at: number, object: number): void {
    const { api, out, float } = this.#engine;
    const font = api.FPDFTextObj_GetFont(object);
    const { bold, mono } = this.#fonts.get(font) ?? this.#describe(font);
    const points = api.FPDFText_GetFontSize(this.#handle, at);
    api.FPDFText_GetMatrix(this.#handle, at, out);
    const quarters = Math.atan2(float(1) * Math.sign(points), float(0) * Math.sign(points)) / (Math.PI / 2);
    const turns = Math.abs(quarters - Math.round(quarters)) > 0.1 ? SLANTED : Math.round(quarters) & 3;
    this.object = object;
    this.bold = bold;
    this.mono = mono;
    this.turns = turns;
    this.size = Math.abs(points) * Math.hypot(float(2), float(3));
    this.baseline = turns === 0 ? -float(5) : turns === 1 ? float(4) : turns === 2 ? float(5) : -float(4);
    this.unmapped = api.FPDFText_HasUnicodeMapError(this.#handle, at) === 1;
  }

  #describe(font: number) {
    const { api, text } = this.#engine;
    const name = text((to, size) => api.FPDFFont_GetBaseFontName(font, to, size), "utf8");
    const described = { bold: BOLD.test(name), mono: MONO.test(name) && !/unicode|barcode/i.test(name) };
    this.#fonts.set(font, described);
    return described;
  }

  /** Reads the box of a glyph of the selected object. */
  measure(at: number): void {
    const { api, out, float } = this.#engine;
    api.FPDFText_GetLooseCharBox(this.#handle, at, out);
    const box = upright(float(0), float(3), float(2), float(1), this.turns);
    this.left = box.left;
    this.right = box.right;
    this.top = box.top;
    this.bottom = box.bottom;
  }
}
