import { format, isDateFormat } from "numfmt";

/** The days between the two dates that a workbook can count from. */
const DAYS_TO_1904 = 1462;

const OPTIONS = { throws: true, nbsp: false, dateErrorNumber: true };

/** Makes the function that shows a number as a spreadsheet does under a format code. */
export function numberFormat(given: string | undefined, from1904 = false): (value: number) => string {
  // A narrow column would round this or show 1.23457E+11. Here all 15 digits that a spreadsheet keeps are given.
  const general = (value: number) => String(Number.isInteger(value) ? value : Number(value.toPrecision(15)));
  if (!given || given === "@" || given.toLowerCase() === "general") return general;
  try {
    // A currency's locale picks its sign, not the separators, which must be the same all over a sheet.
    const code = isDateFormat(given) ? given : given.replace(/(\[\$[^\]-]*)-[^\]]*/g, "$1").replaceAll("[$]", "");
    const isElapsed = /\[(h+|m+|s+)\]/i.test(code);
    const shift = from1904 && isDateFormat(code) && !isElapsed ? DAYS_TO_1904 : 0;
    format(code, 1, OPTIONS);
    // Dates and prices repeat, and formatting is most of the work on a sheet.
    const shown = new Map<number, string>();
    return (value) => {
      let text = shown.get(value);
      if (text === undefined) {
        // A format can hide a value, and nothing is dropped in silence.
        text = format(code, value + shift, OPTIONS).trim() || general(value);
        if (shown.size < 10_000) shown.set(value, text);
      }
      return text;
    };
  } catch {
    return general;
  }
}
