import { attribute, type Element } from "../xml.ts";

/** The tag for each value of a font's `vertAlign`. */
export const HEIGHTS: Readonly<Record<string, string>> = { superscript: "<sup>", subscript: "<sub>" };

/** Whether a property that is on by being there has not been turned off. */
export const isOn = (property: Element | undefined): boolean =>
  property !== undefined && !/^(0|false|off)$/.test(attribute(property, "val") ?? "");

/** The characters of the Symbol and Wingdings fonts that carry meaning, by font and code. */
const SYMBOLS: Readonly<Record<string, Record<string, string>>> = {
  Symbol: {
    a2: "′",
    a3: "≤",
    b3: "≥",
    b1: "±",
    b0: "°",
    b4: "×",
    b9: "≠",
    bb: "≈",
    ae: "→",
    b7: "•",
    a5: "∞",
    "2d": "−",
  },
  Wingdings: { fc: "✓", fb: "✗", fe: "☑", fd: "☒", a8: "☐", "6f": "☐", e0: "→", a7: "▪" },
};
const GREEK = "ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ";

/** The character that a font of symbols shows for a code below 256, where that is known. */
export const symbolOf = (font: string, code: number): string | undefined =>
  SYMBOLS[font]?.[code.toString(16)] ?? (font === "Symbol" ? GREEK[code - 65] : undefined);

/** Text as a font shows it. In Symbol, "5 mg" is "5 μg". Office stores such a code as it is, or from U+F000. */
export function inFont(font: string | undefined, text: string): string {
  if (font !== "Symbol" && font !== "Wingdings") return text;
  return text.replace(/[!-\xff\uf020-\uf0ff]/g, (sign) => {
    const code = sign.charCodeAt(0) & 0xff;
    return symbolOf(font, code) ?? (font === "Symbol" && code < 0x40 ? String.fromCharCode(code) : sign);
  });
}
