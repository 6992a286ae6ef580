/** A letter of a script that runs right to left. */
export const RIGHT_TO_LEFT = /[\u0590-\u065f\u066d-\u06ef\u06fa-\u08ff\ufb1d-\ufdff\ufe70-\ufefc]/;

const MIRRORED = "()[]{}«»";

/** Whether most of the letters run right to left. */
export function isRightToLeft(text: string): boolean {
  if (!RIGHT_TO_LEFT.test(text)) return false;
  const letters = text.match(/\p{L}/gu) ?? [];
  return letters.filter((letter) => RIGHT_TO_LEFT.test(letter)).length * 3 > letters.length;
}

/** PDFium reverses right-to-left text letter by letter, and with it the letters that share one glyph. */
const mendLigature = (glyph: string) =>
  glyph.length < 2 || /^(ل[اأإآ]|ا?لله)$/.test(glyph) ? glyph : Array.from(glyph).reverse().join("");

/** Producers differ on whether a bracket is stored as it looks or as it means, so the text's own pairs decide. */
function mendBrackets(text: string): string {
  const brackets = Array.from(text, (sign) => MIRRORED.indexOf(sign)).filter((at) => at >= 0);
  if (brackets.length < 2 || (brackets[0] ?? 0) % 2 === 0 || (brackets.at(-1) ?? 0) % 2 === 1) return text;
  return text.replace(/[()[\]{}«»]/g, (sign) => MIRRORED[MIRRORED.indexOf(sign) ^ 1] ?? sign);
}

/** Text in the order in which it is read, from its glyphs as they stand, left to right. */
export function readingOrder(glyphs: readonly string[]): string {
  const kinds = glyphs
    .map((glyph) =>
      RIGHT_TO_LEFT.test(glyph)
        ? "R"
        : /\p{L}/u.test(glyph)
          ? "L"
          : /\p{N}/u.test(glyph)
            ? "D"
            : /^[.,:/%٫٬-]$/.test(glyph)
              ? "."
              : " ",
    )
    .join("");
  const reversed = (from: number, to: number, forward: RegExp) => {
    const units = [...kinds.slice(from, to).matchAll(forward)].map(({ 0: unit, index }) => {
      const text = glyphs.slice(from + index, from + index + unit.length).join("");
      return unit === "R" ? mendLigature(text) : text;
    });
    return units.reverse().join("");
  };
  // Numbers and runs of Latin text read forward inside text that reads backward.
  if (isRightToLeft(glyphs.join("")))
    return mendBrackets(reversed(0, glyphs.length, /D*L(?:[^R]*L)?(?:[. ]?D)*|D(?:\.?D)*|./g));
  return [...kinds.matchAll(/R(?:[^L]*R)?|[^R]+/g)]
    .map(({ 0: run, index }) =>
      run[0] === "R"
        ? reversed(index, index + run.length, /D(?:\.?D)*|./g)
        : glyphs.slice(index, index + run.length).join(""),
    )
    .join("");
}
