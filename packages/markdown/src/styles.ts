// Only the styles that change what text means are read: without them 10² is 102, and a struck-out price is the price.
import { type HtmlElement, type HtmlNode, plainText } from "./tree.ts";

/** The declarations that matter, by the class that they are given to. */
export type Styles = ReadonlyMap<string, string>;

const MEANINGFUL = /vertical-align|font-variant-position|line-through|relative/i;
/** The class that a selector ends in, and what it must be inside. */
const SELECTOR = /^(.*[\s>+~])?[a-z]*\.([\w-]+)$/is;
/** No rule that people write is longer, and each element of its class reads it again. */
const MAX_RULE = 1000;

const INLINE = new Set("span font small a b i em strong var".split(" "));
/** The names that stand in for a style sheet that is not at hand. */
const NAMED = /(?:^|\s)(?:(?:text|align)-)?(?:(sup(?:er|erscript)?|exponent|cents)|sub(?:script)?)(?=\s|$)/i;
/** More characters than an exponent or an index has. */
const MAX_SCRIPT = 8;
/** The least shift that is more than a nudge, by unit. */
const SHIFTS: Readonly<Record<string, number>> = { em: 0.2, rem: 0.2, ex: 0.4, "%": 20, px: 3, pt: 2 };

/** Reads style sheets. Conditions such as `@media` are taken to hold, and later rules overrule earlier ones. */
export function readStyles(sheets: readonly string[]): Styles {
  const styles = new Map<string, string>();
  for (const sheet of sheets) {
    for (const rule of sheet.replace(/\/\*[^]*?(?:\*\/|$)/g, "").split("}")) {
      if (!MEANINGFUL.test(rule)) continue;
      const [selectors = "", declarations = ""] = rule.split("{").slice(-2);
      if (declarations.length > MAX_RULE) continue;
      for (const selector of selectors.slice(selectors.lastIndexOf(";") + 1).split(",")) {
        const [, within, name] = (selector.length < MAX_RULE && SELECTOR.exec(selector.trim())) || [];
        if (!name) continue;
        // What an element is inside is not checked, and to strike out the wrong text would do harm.
        const kept = within ? declarations.replace(/line-through/gi, "") : declarations;
        styles.set(name, `${styles.get(name) ?? ""};${kept}`.slice(-MAX_RULE));
      }
    }
  }
  return styles;
}

function valuesOf(declarations: string): Map<string, string> {
  const pairs = declarations.toLowerCase().split(";");
  return new Map(pairs.map((pair) => pair.split(":", 2)).map(([name = "", value = ""]) => [name.trim(), value.trim()]));
}

/** 1 for a length that is well above zero, -1 for one well below, and otherwise 0. */
function direction(length = ""): number {
  const amount = Number.parseFloat(length);
  return Math.abs(amount) >= (SHIFTS[/[a-z%]+/.exec(length)?.[0] ?? ""] ?? Infinity) ? Math.sign(amount) : 0;
}

/** Whether a style or a class hints that text is raised (1) or lowered (-1). Badges and icons are moved like this too. */
function hintOf(values: ReadonlyMap<string, string>, classes: string): number {
  const align = values.get("vertical-align") ?? "";
  const moved = values.get("position")?.startsWith("relative");
  const named = NAMED.exec(classes);
  return (
    direction(align) ||
    (moved && (direction(values.get("bottom")) || -direction(values.get("top")))) ||
    Number(/^(text-)?top/.test(align) && values.has("font-size")) ||
    (named ? (named[1] ? 1 : -1) : 0)
  );
}

/** An element with its content in `sup`, `sub` or `s` where a style has that effect. `before` is its neighbour. */
export function styled(element: HtmlElement, before: HtmlNode | undefined, styles: Styles): HtmlElement {
  const { tag, attrs } = element;
  const { class: classes = "", style = "" } = attrs;
  if (!(classes || style) || !INLINE.has(tag)) return element;
  const inherited = styles.size > 0 ? classes.split(/\s+/, 50).map((name) => styles.get(name) ?? "") : [];
  const declarations = `${inherited.join("").slice(-MAX_RULE)};${style}`;
  if (!MEANINGFUL.test(declarations) && !NAMED.test(classes)) return element;

  const values = valuesOf(declarations);
  let height = /^su[bp]/.exec(values.get("font-variant-position") ?? values.get("vertical-align") ?? "")?.[0];
  const hint = height || before === undefined ? 0 : hintOf(values, classes);
  if (hint && /[\p{L}\p{N})]/u.test(plainText(before ?? "").slice(-1))) {
    const text = plainText(element);
    if (/^\S/.test(text) && text.trim().length <= MAX_SCRIPT) height = hint > 0 ? "sup" : "sub";
  }
  const struck = (values.get("text-decoration-line") ?? values.get("text-decoration"))?.includes("line-through");
  let { children } = element;
  for (const mark of [height, struck && "s"]) if (mark) children = [{ tag: mark, attrs: {}, children }];
  return { tag, attrs, children };
}
