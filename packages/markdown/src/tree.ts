/** An element of a parsed page. */
export interface HtmlElement {
  /** In lower case. */
  readonly tag: string;
  readonly attrs: Readonly<Record<string, string | undefined>>;
  readonly children: readonly HtmlNode[];
}

/** An element, or text. */
export type HtmlNode = HtmlElement | string;

const set = (tags: string): ReadonlySet<string> => new Set(tags.split(" "));

export const HEADINGS = set("h1 h2 h3 h4 h5 h6");

/** Elements that stand on lines of their own, and have no other form in Markdown. */
export const BLOCKS = set(
  "address article aside caption center dd details dialog div dl dt fieldset figcaption figure footer form header hgroup legend main nav p search section summary tbody td tfoot th thead tr",
);

const STRUCTURES = new Set([...HEADINGS, ...set("table pre ul ol blockquote div p br")]);
const LARGE_STRUCTURES = new Set([...HEADINGS, "table", "pre"]);

/** More text than a cell of data holds. */
const PAGE_TEXT = 1500;

/** The text of a node, with no markup. */
export function plainText(node: HtmlNode): string {
  if (typeof node === "string") return node;
  let text = "";
  for (const child of node.children) text += plainText(child);
  return text;
}

/** What goes around an exponent or an index where no tag can, as in code. Nothing, for any other element. */
export function signsOf(element: HtmlElement): [open: string, close: string] | undefined {
  if (element.tag !== "sup" && element.tag !== "sub") return undefined;
  const [sign, text] = [element.tag === "sup" ? "^" : "_", plainText(element)];
  return !text.trim() ? undefined : /^[-−]?\w+$/.test(text) ? [sign, ""] : [`${sign}(`, ")"];
}

/** The children of an element that are elements. */
export const elementsOf = ({ children }: HtmlElement): HtmlElement[] =>
  children.filter((child) => typeof child !== "string");

/** The first element below a node that passes a test. */
export function find(node: HtmlElement, test: (element: HtmlElement) => boolean): HtmlElement | undefined {
  for (const child of node.children) {
    const found = typeof child === "string" ? undefined : test(child) ? child : find(child, test);
    if (found) return found;
  }
  return undefined;
}

/** The cells of a table, by section and row, in the order in which they are shown. */
export function sectionsOf(table: HtmlElement): HtmlElement[][][] {
  const parts = elementsOf(table);
  const cellsOf = (row: HtmlElement) => elementsOf(row).filter(({ tag }) => tag === "td" || tag === "th");
  return ["thead", "tbody", "tfoot"]
    .flatMap((name) => parts.filter(({ tag }) => tag === name))
    .map((section) => elementsOf(section).map(cellsOf));
}

/** Whether a table arranges a page, and does not hold data. */
export function isLayoutTable(table: HtmlElement): boolean {
  if (table.attrs.role === "presentation" || table.attrs.role === "none") return true;
  const rows = sectionsOf(table).flat();
  const cells = rows.flat();
  if (cells.some(({ tag }) => tag === "th")) return false;
  if (cells.length < 2) return true;
  const holds = (cell: HtmlElement, tags: ReadonlySet<string>) => find(cell, ({ tag }) => tags.has(tag));
  const grid = rows.filter((row) => row.length > 1).length > 1;
  if (!grid && cells.some((cell) => holds(cell, LARGE_STRUCTURES))) return true;
  // A grid of equal rows holds data, however long its cells are.
  if (grid && rows.every((row) => row.length === rows[0]?.length) && !cells.some((one) => holds(one, LARGE_STRUCTURES)))
    return false;
  return cells.some((cell) => holds(cell, STRUCTURES) && plainText(cell).length > PAGE_TEXT);
}
