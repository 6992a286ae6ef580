import { child, childrenOf, type Element, setting, textOf } from "../xml.ts";

const OPERATORS: Record<string, string> = {
  "∑": "\\sum",
  "∏": "\\prod",
  "∫": "\\int",
  "∬": "\\iint",
  "∭": "\\iiint",
  "∮": "\\oint",
  "⋃": "\\bigcup",
  "⋂": "\\bigcap",
};
const ACCENTS: Record<string, string> = {
  "\u0300": "grave",
  "\u0301": "acute",
  "\u0302": "hat",
  "\u0303": "tilde",
  "\u0304": "bar",
  "\u0305": "bar",
  "\u0307": "dot",
  "\u0308": "ddot",
  "\u030c": "check",
  "\u20d7": "vec",
};
const FUNCTION = /^((arc)?(sin|cos|tan)|(sin|cos|tan|cot)h|cot|sec|csc|log|ln|exp|lim|min|max|det|gcd)$/;

/** The invisible sign between a function and its argument. */
const APPLICATION = "\u2061";

const literal = (text: string) => text.replace(/[\\{}$%#_]/g, (sign) => (sign === "\\" ? "\\backslash " : `\\${sign}`));

/** An Office equation, or a piece of one, as LaTeX. Symbols stay Unicode. */
function latex(element: Element | undefined): string {
  if (!element || element.name.endsWith("Pr") || element.name === "del") return "";
  const part = (name: string) => latex(child(element, name));
  const option = (name: string) => setting(element, `${element.name}Pr`, name);
  const script = (sign: string, name: string) => {
    const text = part(name);
    return text && `${sign}{${text}}`;
  };
  const scripts = () => script("_", "sub") + script("^", "sup");
  const each = (parent: Element, name: string) => childrenOf(parent, name).map(latex);
  const base = () => {
    const text = part("e");
    return /^(.|\\[a-z]+ )$/u.test(text) ? text.trim() : `{${text}}`;
  };

  switch (element.name) {
    case "r": {
      const text = textOf(element);
      return FUNCTION.test(text) ? `\\${text} ` : literal(text.replaceAll(APPLICATION, " "));
    }
    case "f":
      return option("type") === "noBar"
        ? `{${part("num")} \\atop ${part("den")}}`
        : `\\frac{${part("num")}}{${part("den")}}`;
    case "sSub":
    case "sSup":
    case "sSubSup":
      return base() + scripts();
    case "sPre":
      return `{}${scripts()}${part("e")}`;
    case "rad": {
      const degree = part("deg");
      return `\\sqrt${degree && `[${degree}]`}{${part("e")}}`;
    }
    case "nary": {
      const sign = option("chr") ?? "∫";
      return `${OPERATORS[sign] ?? sign}${scripts()}{${part("e")}}`;
    }
    case "d": {
      const [open, close] = [option("begChr") ?? "(", option("endChr") ?? ")"].map((sign) => literal(sign) || ".");
      return `\\left${open}${each(element, "e").join(option("sepChr") ?? "|")}\\right${close}`;
    }
    case "func":
      return `${part("fName").trim()}{${part("e")}}`;
    case "limLow":
      return base() + script("_", "lim");
    case "limUpp":
      return base() + script("^", "lim");
    case "acc": {
      const sign = option("chr") ?? "\u0302";
      return `\\${ACCENTS[sign] ?? `overset{${sign}}`}{${part("e")}}`;
    }
    case "bar":
      return `\\${option("pos") === "top" ? "over" : "under"}line{${part("e")}}`;
    case "groupChr":
      return `\\${option("pos") === "top" ? "over" : "under"}set{${option("chr") ?? "⏟"}}{${part("e")}}`;
    case "m": {
      const rows = childrenOf(element, "mr").map((row) => each(row, "e").join(" & "));
      return `\\begin{matrix}${rows.join(" \\\\ ")}\\end{matrix}`;
    }
    case "eqArr":
      return `\\begin{aligned}${each(element, "e").join(" \\\\ ")}\\end{aligned}`;
    default:
      return element.children.map(latex).join("");
  }
}

/** An `oMath`, which is inline, or an `oMathPara`, whose equations stand apart. */
export const equation = (element: Element): string =>
  element.name === "oMathPara"
    ? childrenOf(element, "oMath")
        .map((one) => `$$${latex(one).trim()}$$`)
        .join("\n")
    : `$${latex(element).trim()}$`;
