import { dateToSerial } from "numfmt";
import { inline, type Span } from "../markup.ts";
import { HEIGHTS, inFont, isOn } from "../office/fonts.ts";
import { numberFormat } from "../office/numbers.ts";
import type { Part } from "../office/part.ts";
import { corrupt } from "../refusal.ts";
import { attribute, child, childrenOf, type Element, flag, setting } from "../xml.ts";

/** The formats that a file names by number alone. Excel shows those dates by locale, and here they are ISO 8601. */
const BUILT_IN: Record<string, string> = {
  1: "0",
  2: "0.00",
  3: "#,##0",
  4: "#,##0.00",
  9: "0%",
  10: "0.00%",
  11: "0.00E+00",
  12: "# ?/?",
  13: "# ??/??",
  15: "d-mmm-yy",
  16: "d-mmm",
  17: "mmm-yy",
  18: "h:mm AM/PM",
  19: "h:mm:ss AM/PM",
  22: "yyyy-mm-dd hh:mm",
  45: "mm:ss",
  46: "[h]:mm:ss",
  47: "mm:ss.0",
  48: "##0.0E+0",
  ...sharing("yyyy-mm-dd", [14, 27, 28, 29, 30, 31, 36, 50, 51, 52, 53, 54, 57, 58]),
  ...sharing("h:mm", [20, 32]),
  ...sharing("h:mm:ss", [21, 33]),
  // These are dates in Japanese and Korean, but times in Chinese.
  ...sharing("[<1]h:mm:ss;yyyy-mm-dd", [34, 35, 55, 56]),
  ...sharing("#,##0;(#,##0)", [5, 6, 37, 38, 41, 42]),
  ...sharing("#,##0.00;(#,##0.00)", [7, 8, 39, 40, 43, 44]),
};

function sharing(code: string, ids: number[]): Record<string, string> {
  return Object.fromEntries(ids.map((id) => [id, code]));
}

/** Undoes the `_x000D_` form, in which a workbook holds the characters that XML cannot. */
const unescaped = (text: string) =>
  text
    .replace(/_x([\da-f]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(/\r\n?/g, "\n")
    .trim();

const isStruck = (font: Element | undefined) => isOn(child(font, "strike"));

function spanOf(run: Element): Span {
  const font = child(run, "rPr");
  const styles = [isStruck(font) && "~~", HEIGHTS[setting(font, "vertAlign") ?? ""]];
  return {
    text: inFont(setting(font, "rFont"), child(run, "t")?.text ?? ""),
    styles: styles.filter((style) => typeof style === "string"),
  };
}

/** The text of a string item, without its phonetic guide. What is raised, lowered or struck out is marked so. */
export function stringOf(item: Element | undefined): string {
  const [plain, runs] = [child(item, "t")?.text ?? "", childrenOf(item, "r")];
  return unescaped(runs.length > 0 ? plain + inline(runs.map(spanOf)) : plain);
}

/** Makes the function that gives a cell's value as it is displayed. */
export function cellReader(workbook: Part): (cell: Element) => string {
  const strings: string[] = [];
  workbook.related("sharedStrings", { name: "si", take: (item) => strings.push(stringOf(item)) });
  const from1904 = flag(child(workbook.root, "workbookPr"), "date1904");
  const neverCalculated = flag(child(workbook.root, "calcPr"), "fullCalcOnLoad");

  const styles = workbook.related("styles")[0]?.root;
  const codes = new Map(
    childrenOf(child(styles, "numFmts"), "numFmt").map((one) => [
      attribute(one, "numFmtId"),
      attribute(one, "formatCode"),
    ]),
  );
  const cellStyles = childrenOf(child(styles, "cellXfs"), "xf");
  const fonts = childrenOf(child(styles, "fonts"), "font");
  const struck = cellStyles.map((style) => isStruck(fonts[Number(attribute(style, "fontId"))]));
  const ids = cellStyles.map((style) => attribute(style, "numFmtId") ?? "0");
  const formats = new Map<string, (value: number) => string>();
  function show(cell: Element, value: number): string {
    const id = ids[Number(cell.attributes.s ?? 0)] ?? "0";
    let format = formats.get(id);
    if (!format) formats.set(id, (format = numberFormat(codes.get(id) ?? BUILT_IN[id], from1904)));
    return format(value);
  }

  function valueOf(cell: Element): string {
    if (cell.children.length === 0) return "";
    const type = cell.attributes.t;
    const value = child(cell, "v")?.text;
    const formula = child(cell, "f");
    // Programs that write formulas cannot calculate them. They store nothing, or a zero and a request to calculate.
    if (formula && (value ? neverCalculated && value === "0" : value === undefined || type !== "str")) {
      return `[Not calculated: ${formula.text ? `=${formula.text}` : "a filled formula"}]`;
    }
    if (type === "inlineStr" && !value) return stringOf(child(cell, "is"));
    if (!value) return "";
    switch (type) {
      case "s": {
        const text = strings[Number(value)];
        if (text === undefined) throw corrupt("a cell refers to text that is missing");
        return text;
      }
      case "b":
        return value === "1" || value === "true" ? "TRUE" : "FALSE";
      case "d": {
        const serial = dateToSerial(value.match(/\d+/g)?.slice(0, 6).map(Number) ?? []);
        return serial && /^\d{4}-/.test(value) && cell.attributes.s && !from1904 ? show(cell, serial) : value;
      }
      case "e":
        // A picture in a cell is stored as an error with metadata.
        return cell.attributes.vm ? "[Image or linked data]" : value;
      case "n":
      case undefined:
        return Number.isFinite(Number(value)) ? show(cell, Number(value)) : value;
      default:
        return unescaped(value);
    }
  }

  if (!struck.includes(true)) return valueOf;
  return (cell) => {
    const value = valueOf(cell);
    // Where only some of its text is struck out, that is marked already.
    return value && struck[Number(cell.attributes.s ?? 0)] && !value.includes("~~") ? `~~${value}~~` : value;
  };
}
