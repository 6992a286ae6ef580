import { find, type HtmlElement, type HtmlNode, plainText } from "./tree.ts";

const UNSHOWN = /^(annotation|annotation-xml|mphantom)$/;
/** The signs for a function's application and for a product, which have no glyph. */
const INVISIBLE = /[\u2061-\u2064]/g;

const script = (sign: string, text = "") => text && `${sign}{${text}}`;
const base = (text = "") => (/^(.|[\d.]+)$/u.test(text) ? text : `{${text}}`);
const scripts = (parts: readonly string[]) => parts.map((text, at) => script(at % 2 ? "^" : "_", text)).join("");

/** MathML as TeX. Symbols stay Unicode. */
function convert(node: HtmlNode): string {
  if (typeof node === "string") {
    return node
      .trim()
      .replace(INVISIBLE, " ")
      .replace(/[\\{}$%#_&]/g, (sign) => (sign === "\\" ? "\\backslash " : `\\${sign}`));
  }
  const { tag, attrs } = node;
  if (UNSHOWN.test(tag)) return "";
  const children = node.children.filter((child) => typeof child !== "string" || child.trim());
  const parts = children.map(convert);
  const [first = "", second] = [parts[0], parts.slice(1).join("")];
  switch (tag) {
    case "msup":
    case "mover":
      return base(first) + script("^", second);
    case "msub":
    case "munder":
    case "msubsup":
    case "munderover":
      return base(first) + scripts(parts.slice(1));
    case "mmultiscripts": {
      const at = children.findIndex((child) => typeof child !== "string" && child.tag === "mprescripts");
      const leading = at < 0 ? "" : `{}${scripts(parts.slice(at + 1))}`;
      return leading + base(first) + scripts(parts.slice(1, at < 0 ? undefined : at));
    }
    case "mfrac":
      return Number.parseFloat(attrs.linethickness ?? "") === 0
        ? `{${first} \\atop ${second}}`
        : `\\frac{${first}}{${second}}`;
    case "msqrt":
      return `\\sqrt{${parts.join("")}}`;
    case "mroot":
      return `\\sqrt[${second}]{${first}}`;
    case "mfenced":
      return (
        convert(attrs.open ?? "(") + parts.join(convert(attrs.separators?.[0] ?? ",")) + convert(attrs.close ?? ")")
      );
    case "mtable":
      return `\\begin{matrix}${parts.join(" \\\\ ")}\\end{matrix}`;
    case "mtr":
    case "mlabeledtr":
      return parts.join(" & ");
    case "mtext":
      return parts.some(Boolean) ? `\\text{ ${parts.join(" ")} }` : "";
    case "mspace":
      return ` ${first}${second}`;
    default:
      // Two numbers side by side are not one.
      return parts
        .map((part, at) => (/^\d/.test(part) && /\d/.test(parts[at - 1]?.at(-1) ?? "") ? ` ${part}` : part))
        .join("");
  }
}

/** The TeX of a `math` element: its author's, if it holds that. */
export function texOf(math: HtmlElement): string {
  const source = find(math, ({ attrs }) => attrs.encoding === "application/x-tex");
  return (source ? plainText(source) : math.attrs.alttext)?.trim() || convert(math);
}
