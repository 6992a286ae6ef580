import { type DefaultTreeAdapterMap, defaultTreeAdapter, html, Parser, type Token } from "parse5";
import { TooComplex } from "./errors.ts";
import { BLOCKS, HEADINGS } from "./tree.ts";

/**
 * Past a depth, tags are skipped and their text is kept, so that parsing stays linear and no walk overflows. Those that
 * only wrap go first, since a page that never closes them still needs its links, lists and tables.
 */
const [WRAPPER_DEPTH, MAX_DEPTH] = [200, 256];
const MEANINGFUL = /^(a|p|h[1-6]|[uo]l|li|table|t[rdh]|thead|tbody|pre|code)$/;

/** These hold no elements, so they add no depth, and their content must not be taken for the page's text. */
const LEAVES = /^(br|hr|img|input|script|style|textarea|title|iframe|noembed|noframes|xmp)$/;
const VOID = "area|base|br|col|embed|hr|img|input|link|meta|param|source|track|wbr";
const SELF_CLOSED = new RegExp(`<(?!(?:${VOID})\\b)([a-z][\\w:-]*)(\\s[^<>]*)?/>`, "g");

/** A table of 200,000 rows and ten columns has fewer. More would not fit in a worker's memory. */
const MAX_TAGS = 3_000_000;

function checkSize(text: string): void {
  if (text.length < 3 * MAX_TAGS) return;
  const tag = /<[a-z]/gi;
  for (let count = 0; tag.test(text); ) {
    if (++count > MAX_TAGS) throw new TooComplex("The HTML is over the limit of 3 million tags.");
  }
}

class ShallowParser extends Parser<DefaultTreeAdapterMap> {
  /** How many start tags of each name were skipped. As many end tags are. */
  readonly #skipped = new Map<string, number>();

  override onStartTag(token: Token.TagToken): void {
    const { tagName } = token;
    const depth = this.openElements.stackTop;
    if (depth < WRAPPER_DEPTH) this.#skipped.clear();
    const fits = depth < WRAPPER_DEPTH || (depth < MAX_DEPTH && MEANINGFUL.test(tagName));
    if (fits || (LEAVES.test(tagName) && !this.currentNotInHTML)) super.onStartTag(token);
    else this.#skip(tagName, 1);
  }

  override onEndTag(token: Token.TagToken): void {
    if (this.openElements.stackTop >= WRAPPER_DEPTH && this.#skipped.get(token.tagName)) this.#skip(token.tagName, -1);
    else super.onEndTag(token);
  }

  #skip(tagName: string, step: number): void {
    this.#skipped.set(tagName, (this.#skipped.get(tagName) ?? 0) + step);
    const { current } = this.openElements;
    const breaks = BLOCKS.has(tagName) || HEADINGS.has(tagName) || tagName === "li" || tagName === "blockquote";
    if (!current || !breaks) return;
    defaultTreeAdapter.appendChild(current, defaultTreeAdapter.createElement("br", html.NS.HTML, []));
  }
}

/** Parses as a browser with scripts off does. XHTML's empty elements, and rows with no table, work too. */
export function parse(source: string): DefaultTreeAdapterMap["document"] {
  checkSize(source);
  let text = source.replace(/^\uFEFF/, "");
  const start = text.slice(0, 1024);
  if (/<\?xml|<html[^<>]*\sxmlns/i.test(start)) text = text.replace(SELF_CLOSED, "<$1$2></$1>");
  if (/^\s*<(t[rdh]|thead|tbody)[\s>]/i.test(start)) text = `<table>${text}`;

  // The standard opens unclosed formatting again in each paragraph, by which a small page can fill the memory.
  let allowance = 100_000 + text.length / 2;
  const createElement: typeof defaultTreeAdapter.createElement = (tagName, namespace, attrs) => {
    if (--allowance > 0) return defaultTreeAdapter.createElement(tagName, namespace, attrs);
    throw new TooComplex("The HTML leaves too many formatting tags open to be read.");
  };
  return ShallowParser.parse(text, { scriptingEnabled: false, treeAdapter: { ...defaultTreeAdapter, createElement } });
}
