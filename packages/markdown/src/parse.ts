import { type DefaultTreeAdapterMap, defaultTreeAdapter, Parser, type Token } from "parse5";
import { TooComplex } from "./errors.ts";

/** Past this depth tags are skipped and their text is kept, so that parsing stays linear and no walk overflows. */
const MAX_DEPTH = 256;

/** These hold no elements, so they add no depth, and their content must not be taken for the page's text. */
const LEAVES = /^(br|hr|img|input|script|style|textarea|title|iframe|noembed|noframes|xmp)$/;
const IN_A_LINE = /^(a|b|big|code|em|font|i|s|small|span|strike|strong|sub|sup|tt|u)$/;
const VOID = "area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr";
const SELF_CLOSED = new RegExp(`<(?!(?:${VOID})\\b)([a-z][\\w:-]*)(\\s[^<>]*)?/>`, "g");

class ShallowParser extends Parser<DefaultTreeAdapterMap> {
  /** How many start tags of each name were skipped. As many end tags are. */
  readonly #skipped = new Map<string, number>();

  override onStartTag(token: Token.TagToken): void {
    const { tagName } = token;
    const depth = this.openElements.stackTop;
    if (depth < MAX_DEPTH) this.#skipped.clear();
    if (depth < MAX_DEPTH || (depth === MAX_DEPTH && LEAVES.test(tagName))) return super.onStartTag(token);
    this.#skip(tagName, 1);
  }

  override onEndTag(token: Token.TagToken): void {
    if (this.openElements.stackTop === MAX_DEPTH && this.#skipped.get(token.tagName)) this.#skip(token.tagName, -1);
    else super.onEndTag(token);
  }

  #skip(tagName: string, step: number): void {
    this.#skipped.set(tagName, (this.#skipped.get(tagName) ?? 0) + step);
    if (!IN_A_LINE.test(tagName)) this.treeAdapter.insertText(this.openElements.current ?? this.document, "\n");
  }
}

/** Parses as a browser with scripts off does. XHTML's empty elements and the rows of a table that is left out work too. */
export function parse(source: string): DefaultTreeAdapterMap["document"] {
  let html = source.replace(/^\uFEFF/, "");
  const start = html.slice(0, 1024);
  if (/<\?xml|<html[^<>]*\sxmlns/i.test(start)) html = html.replace(SELF_CLOSED, "<$1$2></$1>");
  if (/^\s*<(t[rdh]|thead|tbody)[\s>]/i.test(start)) html = `<table>${html}`;

  // The standard opens unclosed formatting again in each paragraph, by which a small page can fill the memory.
  let allowance = 100_000 + html.length / 2;
  const createElement: typeof defaultTreeAdapter.createElement = (tagName, namespace, attrs) => {
    if (--allowance > 0) return defaultTreeAdapter.createElement(tagName, namespace, attrs);
    throw new TooComplex("The HTML leaves too many formatting tags open to be read.");
  };
  return ShallowParser.parse(html, { scriptingEnabled: false, treeAdapter: { ...defaultTreeAdapter, createElement } });
}
