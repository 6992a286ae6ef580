import { bounded } from "./errors.ts";
import { find, type HtmlElement } from "./tree.ts";

/** What `toMarkdown` takes. */
export interface MarkdownOptions {
  /** Where the page is from. Without it or a `<base>`, relative links stay relative. */
  readonly url?: string;
  /** Gives the text of a style sheet that the page links to. Default: only the page's own styles are read. */
  readonly styleSheet?: (href: string) => string | undefined;
}

/** A longer `<base>` is ignored, since every link would repeat it. */
const MAX_BASE = 2048;

// A caller that only writes tables loads none of this.
const loadAll = () => Promise.all([import("./parse.ts"), import("./visible.ts"), import("./render.ts")]);
let loaded: ReturnType<typeof loadAll> | undefined;
const load = () => (loaded ??= loadAll());

/** The `html` element of a page or a fragment, with what a reader would see, and its `title`, `meta` and `base`. */
export async function parseHtml(html: string, { styleSheet }: MarkdownOptions = {}): Promise<HtmlElement> {
  const [{ parse }, { visible }] = await load();
  const root = (await bounded(() => parse(html))).childNodes.find((node) => "tagName" in node);
  return (root && visible(root, styleSheet)) ?? { tag: "html", attrs: {}, children: [] };
}

/** All of a page or a fragment as Markdown. It also takes a tree from `parseHtml`. */
export async function toMarkdown(html: string | HtmlElement, options: MarkdownOptions = {}): Promise<string> {
  const { url } = options;
  const root = typeof html === "string" ? await parseHtml(html, options) : html;
  const [, , { render }] = await load();
  const stated = find(root, ({ tag, attrs }) => tag === "base" && attrs.href !== undefined)?.attrs.href;
  const base = stated && stated.length <= MAX_BASE ? URL.parse(stated, url)?.href : undefined;
  return bounded(() => render(root, base?.startsWith("http") ? base : url));
}
