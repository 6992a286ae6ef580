// Readability was made for articles, and judges by class names and ids. On manuals and reference pages it would drop
// sections, headings, notes, code and table cells, so it is shown the page with those out of its reach.
import { elementsOf, type HtmlElement, isLayoutTable, plainText } from "@harness/markdown";
import { type Page, DomElement, DomText } from "./dom.ts";

const HEADING = /^h[1-6]$/;
const NOTE = /\b(note|footnotes?|admonition|callout|warning|caution|tip)\b/i;
const CLUTTER = /nav|aside|sidebar|footer|menu|related|promo|comment|share|disqus/i;

/** The most text that stands beside a heading or code in its wrapper, such as "[edit]" or "Copy". */
const LABEL = 24;
/** A table weighs as much as a paragraph for each stretch of its text, up to a number of them. */
const [STRETCH, MAX_STRETCHES] = [300, 50];

const isClutter = ({ tag, attrs }: HtmlElement) =>
  CLUTTER.test(tag) || [attrs.class, attrs.id, attrs.role].some((name) => name && CLUTTER.test(name));

/** The text of an element that is not a link's, which tells content from menus. */
export function prose(element: HtmlElement, skip?: (element: HtmlElement) => boolean): string {
  let text = "";
  for (const child of element.children) {
    if (typeof child === "string") text += child.trim();
    else if (child.tag !== "nav" && (child.tag !== "a" || !child.attrs.href) && !skip?.(child))
      text += prose(child, skip);
  }
  return text;
}

/** How much of an element's text looks like content, with sidebars, comments and the like left out. */
export const contentLength = (element: HtmlElement): number => prose(element, isClutter).length;

const isData = (element: HtmlElement) => element.tag === "table" && !isLayoutTable(element);
const hasText = ({ children }: HtmlElement) => children.some((child) => typeof child === "string" && child.trim());

/** The heading, code or table that an element only wraps. */
function wrapped(element: HtmlElement, depth = 0): HtmlElement | undefined {
  const { tag } = element;
  if (HEADING.test(tag) || tag === "pre" || isData(element)) return element;
  if (tag !== "div" || depth > 3 || isClutter(element)) return undefined;
  const parts = elementsOf(element);
  if (parts.length > 3 || hasText(element)) return undefined;
  const inner = parts.map((part) => wrapped(part, depth + 1));
  const [core, second] = inner.filter((one) => one !== undefined);
  if (!core || second) return undefined;
  const isLabel = (part: HtmlElement) =>
    (HEADING.test(core.tag) ? part.tag === "a" || part.tag === "span" : part.tag === "button") &&
    plainText(part).trim().length <= LABEL;
  return parts.every((part, at) => inner[at] ?? isLabel(part)) ? core : undefined;
}

/** Whether an element's id only repeats its heading, as in `<section id="related-work">`. */
function isNamedByHeading(element: HtmlElement): boolean {
  const { tag, attrs } = element;
  if (!attrs.id || (attrs.class ?? tag) !== "section") return false;
  return elementsOf(element).some((child, at) => at < 3 && HEADING.test(child.tag));
}

function attrsOf(element: HtmlElement, inSentence: boolean): HtmlElement["attrs"] {
  const { tag, attrs } = element;
  const heading = HEADING.test(tag);
  return {
    class: inSentence ? undefined : heading ? attrs.class?.replace(/header/gi, "") : attrs.class,
    id: inSentence || heading || isNamedByHeading(element) ? undefined : attrs.id,
    role: attrs.role,
    "aria-hidden": attrs["aria-hidden"],
    "aria-modal": attrs["aria-modal"],
    href: attrs.href?.startsWith("#") ? attrs.href : undefined,
    "data-src": tag === "img" || tag === "iframe" ? (attrs.src ?? "") : undefined,
  };
}

/** A table is kept or dropped whole. Its text follows it, in blocks that add to the score of what holds it. */
function showTable(table: HtmlElement, parent: DomElement, page: Page): void {
  const add = (element: DomElement, text: string) => {
    element.appendChild(new DomText(text));
    parent.appendChild(element);
  };
  const attrs = { ...attrsOf(table, false), summary: "data" };
  add(new DomElement({ tag: "table", attrs, restore: () => [table] }, page), "table");
  if (isClutter(table)) return;
  const text = prose(table)
    .slice(0, STRETCH * MAX_STRETCHES)
    .replaceAll(",", " ");
  for (let at = 0; at < text.length; at += STRETCH) {
    add(new DomElement({ tag: "pre", restore: () => [] }, page), text.slice(at, at + STRETCH));
  }
}

/** Adds the children of a parsed element to a DOM element. */
export function show(source: HtmlElement, parent: DomElement, page: Page): void {
  const inSentence = source.tag !== "div" && source.tag !== "body" && hasText(source);
  for (const child of source.children) {
    if (typeof child === "string") parent.appendChild(new DomText(child));
    if (typeof child === "string" || child.tag === "nav") continue;
    const element = wrapped(child) ?? child;
    if (isData(element)) {
      showTable(element, parent, page);
      continue;
    }
    const note = element.tag === "aside" && NOTE.test(`${element.attrs.class} ${element.attrs.role}`);
    // A table that gets here arranges the page, and Readability may leave any part of it.
    const kept = element.tag === "table" ? "div" : element.tag;
    const shown = new DomElement(
      {
        tag: note ? "blockquote" : element.tag,
        attrs: note ? {} : attrsOf(element, inSentence && element.tag !== "div"),
        restore: (children) => [{ tag: kept, attrs: element.attrs, children }],
      },
      page,
    );
    show(element, shown, page);
    parent.appendChild(shown);
  }
}
