import type { DefaultTreeAdapterTypes as Parsed } from "parse5";
import { readStyles, type Styles, styled } from "./styles.ts";
import { BLOCKS, find, type HtmlElement, type HtmlNode, plainText, signsOf } from "./tree.ts";

type Attrs = Record<string, string | undefined>;

const UNSEEN = new Set("script style template link noembed datalist rp param track colgroup".split(" "));
const HIDING_STYLE = /(?:^|;)\s*(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
/** Line numbers beside code, and the copy of a formula that is only for the eye. */
const DECORATION = /(?:^|\s)(?:linenos?|lnt?|katex-html|blob-num|hljs-ln-numbers)(?:\s|$)/;
// oxlint-disable-next-line no-control-regex -- they would reach a terminal
const CONTROLS = /[\0-\x08\x0b\x0e-\x1f\x7f-\x9f]/g;

const LANGUAGE_CLASS =
  /(?:^|\s)(?:(?:language|lang|mw-highlight-lang|highlight-source|highlight-text|highlight)-|brush: ?|sourceCode |hljs )([\w+#.-]{1,30})(?=[\s;]|$)/;

/** The widest drawing that is taken for an icon. */
const ICON_WIDTH = 64;

function isHidden({ hidden, style, id }: Attrs): boolean {
  // React streams a page's content in hidden elements, which a script then moves into place.
  if (hidden !== undefined) return hidden !== "until-found" && !/^S:\w+$/.test(id ?? "");
  return style !== undefined && HIDING_STYLE.test(style);
}

function attrsOf(node: Parsed.Element): Attrs {
  const attrs: Attrs = {};
  for (const { name, value } of node.attrs) attrs[name] = value.replace(CONTROLS, "");
  return attrs;
}

/** The language that an element names for the code in it. */
function languageOf(attrs: Attrs): string | undefined {
  const name = attrs["data-language"] ?? attrs["data-lang"] ?? attrs.class?.match(LANGUAGE_CLASS)?.[1];
  return name && /^(?!(default|none)$)[\w+#.-]{1,30}$/.test(name) ? name : undefined;
}

/** Some highlighters end a line with `br`, or make each one a block. */
function codeOf(pre: HtmlElement): string {
  const pieces: string[] = [];
  let ending = false;
  const add = (node: HtmlNode) => {
    if (typeof node === "string" || node.tag === "br") {
      const text = typeof node === "string" ? node : "\n";
      pieces.push(ending && text[0] !== "\n" && pieces.at(-1)?.at(-1) !== "\n" ? `\n${text}` : text);
      ending = false;
    } else if (node.tag !== "button") {
      ending ||= BLOCKS.has(node.tag) && pieces.length > 0;
      const signs = signsOf(node);
      (signs ? [signs[0], ...node.children, signs[1]] : node.children).forEach(add);
      ending ||= BLOCKS.has(node.tag) && pieces.length > 0;
    }
  };
  add(pre);
  return pieces.join("");
}

function drawing(svg: HtmlElement, parent: string): HtmlElement | undefined {
  const { attrs } = svg;
  const words: string[] = [];
  find(svg, (one) => (one.tag === "title" || one.tag === "text") && words.push(plainText(one)) < 0);
  const alt = attrs["aria-label"] ?? words.join(" ");
  const large = Number.parseFloat(attrs.width ?? "") > ICON_WIDTH || find(svg, ({ tag }) => tag === "image");
  const icon = attrs["aria-hidden"] === "true" || parent === "button" || !(alt || large);
  return icon ? undefined : { tag: "img", attrs: { alt }, children: [] };
}

const sourceOf = ({ childNodes: [text] }: Parsed.Element) => (text && "value" in text ? text.value : "");

/** MathJax keeps a formula in a script. */
function formula(script: Parsed.Element): HtmlElement | undefined {
  const { type = "" } = attrsOf(script);
  if (!type.startsWith("math/tex")) return undefined;
  const alttext = sourceOf(script).replace(CONTROLS, "");
  return {
    tag: "math",
    attrs: { alttext, display: type.includes("display") ? "block" : undefined },
    children: [alttext],
  };
}

/** A `pre` becomes its text and its `data-language`, a drawing an `img`, and a lazy image gets its `src`. */
function shown(
  node: Parsed.Element,
  styles: Styles,
  parent = "",
  wrappers: readonly (string | undefined)[] = [],
): HtmlElement | undefined {
  const tag = node.tagName;
  if (UNSEEN.has(tag)) return tag === "script" ? formula(node) : undefined;
  const attrs = attrsOf(node);
  if (attrs.class && DECORATION.test(attrs.class)) return undefined;
  // A page that hides all of itself does so only until a script has run.
  if (isHidden(attrs) && tag !== "html" && tag !== "body") return undefined;

  // Highlighters put the language on the code, on its block, or on a wrapper close by.
  const languages = tag === "div" || tag === "figure" ? [languageOf(attrs), ...wrappers.slice(0, 2)] : undefined;
  const children: HtmlNode[] = [];
  for (const child of node.childNodes) {
    const kept =
      "tagName" in child ? shown(child, styles, tag, languages) : "value" in child && child.value.replace(CONTROLS, "");
    if (kept) children.push(typeof kept === "string" ? kept : styled(kept, children.at(-1), styles));
  }
  const element = { tag, attrs, children };
  if (tag === "svg") return drawing(element, parent);
  if (tag === "pre" || tag === "xmp") {
    const code = find(element, (one) => one.tag === "code" || one.tag === "pre");
    const named = [
      languageOf(code?.attrs ?? {}),
      languageOf(attrs),
      ...wrappers,
      languageOf({ "data-lang": attrs.lang }),
    ];
    return { tag: "pre", attrs: { "data-language": named.find(Boolean) }, children: [codeOf(element)] };
  }
  if (tag === "img") {
    if (/^[01]$/.test(attrs.width ?? "") && /^[01]$/.test(attrs.height ?? "")) return undefined;
    attrs.src = attrs["data-src"] || attrs["data-original"] || attrs.src || attrs.srcset?.trim().split(/\s/, 1)[0];
    if (attrs.src?.startsWith("data:")) attrs.src = undefined;
  }
  return element;
}

/** What a reader would see of a parsed page. `linked` gives the text of a style sheet that it links to. */
export function visible(root: Parsed.Element, linked?: (href: string) => string | undefined): HtmlElement | undefined {
  const sheets: string[] = [];
  const gather = (node: Parsed.Element) => {
    if (node.tagName === "style") sheets.push(sourceOf(node));
    else if (linked && node.tagName === "link") {
      const { rel, href } = attrsOf(node);
      if (href && rel?.toLowerCase() === "stylesheet") sheets.push(linked(href) ?? "");
    } else for (const child of node.childNodes) if ("tagName" in child) gather(child);
  };
  gather(root);
  return shown(root, readStyles(sheets));
}
