import { elementsOf, type HtmlElement, type HtmlNode, plainText } from "@harness/markdown";
import { Readability } from "@mozilla/readability";
import { DomElement, documentOf, newPage, TooMuchWork } from "./dom.ts";
import { contentLength, prose, show } from "./looks.ts";

/** The work that Readability may do for each character of HTML, and at least. It grows with the square of the depth. */
const [WORK_PER_CHARACTER, LEAST_WORK] = [150, 20_000_000];

/** Readability takes a text of less than this for a failure, and then keeps clutter to reach it. */
const ARTICLE = 500;

/** An article with less of the page's content than this is one chapter or one post of several. */
const LEAST_SHARE = 0.4;

/** A page of which this much is content has little to remove. */
const PLAIN = 0.75;

/** Unless the metadata has these, Readability deletes the elements that look like them. */
const METADATA = ["title", "author"].map((name) => ({ tag: "meta", attrs: { name, content: "-" } }));

const block = (children: readonly HtmlNode[]): HtmlElement => ({ tag: "div", attrs: {}, children });

function all(node: HtmlElement, test: (element: HtmlElement) => boolean, found: HtmlElement[] = []): HtmlElement[] {
  for (const child of node.children) {
    if (typeof child === "string") continue;
    if (test(child)) found.push(child);
    else all(child, test, found);
  }
  return found;
}

function article(body: HtmlElement, size: number): HtmlElement | undefined {
  const page = newPage(LEAST_WORK + size * WORK_PER_CHARACTER);
  const html = new DomElement({ tag: "html" }, page);
  for (const meta of METADATA) html.appendChild(new DomElement(meta, page));
  const shown = new DomElement({ tag: "body" }, page);
  shown.reset = () => show(body, shown, page);
  shown.reset();
  html.appendChild(shown);

  try {
    const serializer = (content: DomElement) => block(content.toNodes());
    const options = { keepClasses: true, disableJSONLD: true, serializer };
    return new Readability<HtmlElement>(documentOf(html, page), options).parse()?.content ?? undefined;
  } catch (error) {
    if (error instanceof TooMuchWork) return undefined;
    throw error;
  }
}

function accountsFor(found: HtmlElement, whole: HtmlElement): boolean {
  const [kept, content] = [prose(found).length, contentLength(whole)];
  if (kept > content * LEAST_SHARE) return true;
  // Among many links, the rest of a body is teasers of other pages.
  const portal = whole.tag === "body" && content < plainText(whole).replace(/\s+/g, " ").length * PLAIN;
  return portal && kept > Math.min(ARTICLE, content / 4);
}

/** The main content of a page of `size` characters. Where no article accounts for it, it is `main` or all of it. */
export function mainContent(root: HtmlElement, size: number): HtmlElement {
  const body = elementsOf(root).find(({ tag }) => tag === "body");
  if (!body) return root;
  const mains = all(body, ({ tag, attrs }) => tag === "main" || attrs.role === "main");
  const main = mains.some((one) => plainText(one).trim()) ? block(mains) : undefined;
  const found = main && prose(main).length < ARTICLE ? undefined : article(body, size);
  const whole = main ?? body;
  const content = found && accountsFor(found, whole) ? found : whole;
  return block([...all(root, ({ tag }) => tag === "base"), content]);
}

/** A link to where the page sends a browser at once, since such a page often has nothing else. */
function onward(root: HtmlElement): HtmlElement[] {
  const refreshes = all(root, ({ tag, attrs }) => tag === "meta" && attrs["http-equiv"]?.toLowerCase() === "refresh");
  const href = /^\s*\d(?:\.\d*)?\s*[;,]\s*(?:url\s*=\s*)?["']?([^"']+)/i.exec(refreshes[0]?.attrs.content ?? "")?.[1];
  return href ? [block([{ tag: "a", attrs: { href }, children: ["This page redirects here"] }])] : [];
}

/** The content under the page's title, unless its first heading says the same, and where it redirects to. */
export function titled(root: HtmlElement, content: HtmlElement): HtmlElement {
  const words = (node: HtmlNode = "") => plainText(node).replace(/[^\p{L}\p{N}]+/gu, "");
  const [title] = all(root, ({ tag }) => tag === "title");
  const [named, headed] = [words(title), words(all(content, ({ tag }) => tag === "h1" || tag === "h2")[0])];
  const repeats = headed.includes(named) || (named.includes(headed) && headed.length * 3 > named.length);
  return block([...(title && !repeats ? [{ ...title, tag: "h1" }] : []), content, ...onward(root)]);
}
