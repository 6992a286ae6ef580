import { Blocks } from "./blocks.ts";
import { codeBlock, codeSpan, destination, escapeLine, escapeText } from "./escape.ts";
import { gridOf, slotBudget } from "./grid.ts";
import { collapse, Lines, type Mark } from "./lines.ts";
import { layOut } from "./markdown-table.ts";
import { texOf } from "./mathml.ts";
import {
  BLOCKS,
  elementsOf,
  find,
  HEADINGS,
  type HtmlElement,
  type HtmlNode,
  isLayoutTable,
  plainText,
  signsOf,
} from "./tree.ts";

const around = (tags: string, open: string, close = open) => {
  const mark: Mark = { open, close };
  return tags.split(" ").map((tag) => [tag, mark] as const);
};
const MARKS = new Map([
  ...around("b strong", "**"),
  ...around("i em", "*"),
  ...around("s del strike", "~~"),
  ...around("sup", "<sup>", "</sup>"),
  ...around("sub", "<sub>", "</sub>"),
  ...around("q", "“", "”"),
  ...around("rt", "(", ")"),
]);
const CODE = new Set(["code", "kbd", "samp", "tt"]);
const EMBEDS = new Set(["video", "audio", "iframe", "frame", "embed", "object"]);
const CONTROLS = new Set(["button", "label", "option", "textarea"]);
const LISTS = new Set(["ul", "ol", "menu", "dir"]);

const isLink = ({ open }: Mark) => open === "[";

/** Writes a tree as Markdown. In a cell, which has no room for blocks, each becomes a line. */
class Renderer {
  readonly #lines = new Lines();
  readonly #blocks = new Blocks();
  readonly #base: string | undefined;
  readonly #spend: ReturnType<typeof slotBudget>;
  readonly #inCell: boolean;
  /** The latest `sup` and `sub` that were inside no other. */
  readonly #scripts = new Map<Mark, HtmlElement>();
  #inHeading = false;
  /** The number of the next item, in a list that has numbers. */
  #list: { number?: number; reversed?: boolean; tight: boolean } | undefined;

  constructor(base: string | undefined, spend: ReturnType<typeof slotBudget>, inCell: boolean) {
    this.#base = base;
    this.#spend = spend;
    this.#inCell = inCell;
  }

  render(element: HtmlElement): string {
    this.#block(element);
    const markdown = String(this.#blocks);
    return this.#inCell ? markdown.replace(/\n+/g, "<br>") : markdown;
  }

  #node(node: HtmlNode): void {
    if (typeof node === "string") return this.#lines.text(node);
    const { tag, attrs } = node;
    const mark = MARKS.get(tag);
    if (mark) this.#marked(mark, node);
    else if (tag === "a") this.#link(node);
    else if (BLOCKS.has(tag)) this.#block(node);
    else if (CODE.has(tag)) this.#code(node);
    else if (tag === "br") this.#lines.endLine();
    else if (tag === "img") this.#image(node);
    else if (tag === "math") this.#formula(node);
    else if (EMBEDS.has(tag)) this.#embed(node);
    else if (CONTROLS.has(tag)) this.#spaced(node);
    else if (tag === "input") this.#input(attrs);
    else if (tag === "head" || tag === "title") return;
    else if (this.#inHeading) this.#children(node);
    else if (HEADINGS.has(tag)) this.#heading(node);
    else if (LISTS.has(tag)) this.#items(node);
    else if (tag === "li") this.#item(node);
    else if (tag === "blockquote") this.#quote(node);
    else if (tag === "pre") this.#codeBlock(node);
    else if (tag === "table") this.#table(node);
    else if (tag === "hr") this.#add(this.#inCell ? "" : "***");
    else this.#children(node);
  }

  #children({ children }: HtmlElement): void {
    for (const child of children) this.#node(child);
  }

  #endParagraph(): void {
    if (this.#inHeading) return this.#lines.text(" ");
    let paragraph = "";
    for (const line of [...this.#lines.take(), ""]) {
      if (line && this.#inCell) this.#blocks.add(line);
      else if (line) paragraph += (paragraph && "  \n") + escapeLine(line);
      else if (paragraph) {
        this.#blocks.add(paragraph);
        paragraph = "";
      }
    }
  }

  #add(block: string): void {
    this.#endParagraph();
    if (block) this.#blocks.add(block);
  }

  #block(element: HtmlElement): void {
    this.#endParagraph();
    this.#children(element);
    this.#endParagraph();
  }

  #spaced(element: HtmlElement): void {
    this.#lines.text(" ");
    this.#children(element);
    this.#lines.text(" ");
  }

  #marked(mark: Mark, element: HtmlElement): void {
    const { marks, code } = this.#lines;
    const repeated = marks.some(({ open }) => open === mark.open);
    // A raised link is a footnote's, and is clear without the tags.
    const footnote =
      element.tag === "sup" &&
      elementsOf(element).some(({ tag, attrs }) => tag === "a" && destination(attrs.href, undefined));
    const fits = !repeated && (!code || isLink(mark));
    if (fits && !footnote) this.#lines.marks = [...marks, mark];
    const isScript = element.tag === "sup" || element.tag === "sub";
    if (isScript && !repeated) this.#scripts.set(mark, element);
    const signs = isScript && !fits && !footnote && !this.#isAgain(mark, element) ? signsOf(element) : undefined;
    if (signs) this.#lines.text(signs[0]);
    this.#children(element);
    if (signs) this.#lines.text(signs[1]);
    this.#lines.marks = marks;
  }

  /** Editors often raise the same text twice, which is no power of a power. */
  #isAgain(mark: Mark, element: HtmlElement): boolean {
    const outer = this.#scripts.get(mark) ?? element;
    return outer !== element && plainText(outer).trim() === plainText(element).trim();
  }

  #link(element: HtmlElement): void {
    const { href } = element.attrs;
    // The sign beside a heading that links to it.
    if (href?.includes("#") && /^[\s\u200b]*(?:[#¶§]|🔗|\u200b)\s*$/u.test(plainText(element))) return;
    const target = destination(href, this.#base);
    if (target) this.#marked({ open: "[", close: `](${target})`, uses: 3 }, element);
    else this.#children(element);
  }

  #code(element: HtmlElement): void {
    const { code } = this.#lines;
    this.#lines.code = true;
    this.#children(element);
    this.#lines.code = code;
  }

  #image({ attrs }: HtmlElement): void {
    const alt = escapeText(collapse(attrs.alt ?? attrs.title ?? "").trim());
    const source = destination(attrs.src, this.#base);
    this.#lines.markup(source ? `![${alt}](${source})` : alt ? `[image: ${alt}]` : "[image]");
  }

  #embed(element: HtmlElement): void {
    const { tag, attrs } = element;
    const given = attrs.src ?? attrs.data ?? find(element, (one) => one.tag === "source")?.attrs.src;
    const source = this.#lines.marks.some(isLink) ? undefined : destination(given, this.#base);
    const title = attrs.title ? `: ${escapeText(collapse(attrs.title).trim())}` : "";
    const label = `[${tag === "video" || tag === "audio" ? tag : "embedded content"}${title}]`;
    if (source) this.#lines.markup(`${label}(${source})`);
    else if (tag !== "iframe") this.#lines.markup(label);
    if (tag === "object") this.#children(element);
  }

  #input({ type = "text", checked, value }: HtmlElement["attrs"]): void {
    if (/^(checkbox|radio)$/i.test(type)) this.#lines.markup(checked === undefined ? "[ ]" : "[x]");
    this.#lines.text(/^(hidden|password|checkbox|radio)$/i.test(type) ? " " : ` ${value ?? ""} `);
  }

  #formula(math: HtmlElement): void {
    const tex = collapse(texOf(math)).trim();
    if (!tex) return;
    const fence = math.attrs.display === "block" ? "$$" : "$";
    // TeX ignores the space, and with it neither a tag nor a link can be spelled.
    this.#lines.markup(fence + tex.replace(/<(?=[a-z/!?])|\](?=\()/gi, "$& ") + fence);
  }

  #heading(element: HtmlElement): void {
    if (this.#inCell) return this.#block(element);
    this.#endParagraph();
    this.#inHeading = true;
    this.#children(element);
    this.#inHeading = false;
    const text = this.#lines.take().filter(Boolean).join(" ");
    if (text) this.#blocks.add(`${"#".repeat(Number(element.tag[1]))} ${text.replace(/(?<=^| )#+$/, "\\$&")}`);
  }

  #items(element: HtmlElement): void {
    const outer = this.#list;
    const reversed = element.attrs.reversed !== undefined;
    const unstated = reversed ? elementsOf(element).filter(({ tag }) => tag === "li").length : 1;
    const start = /^\d{1,8}$/.test(element.attrs.start ?? "") ? Number(element.attrs.start) : unstated;
    // Only a list that starts at 1 can follow a line of text directly.
    this.#list = {
      number: element.tag === "ol" ? start : undefined,
      reversed,
      tight: outer !== undefined && start === 1,
    };
    this.#endParagraph();
    for (const child of element.children) {
      // Editors write a nested list beside its item, not inside it.
      if (typeof child === "string" || !LISTS.has(child.tag) || !this.#list.tight) this.#node(child);
      else {
        const indent = " ".repeat(this.#list.number === undefined ? 2 : String(this.#list.number - 1).length + 2);
        this.#endParagraph();
        this.#blocks.within({ first: indent, rest: indent, tight: true }, () => this.#items(child));
      }
    }
    this.#endParagraph();
    this.#list = outer;
  }

  #item(element: HtmlElement): void {
    const list = this.#list ?? { tight: false };
    if (list.number !== undefined && /^\d{1,8}$/.test(element.attrs.value ?? ""))
      list.number = Number(element.attrs.value);
    const first = list.number === undefined ? "- " : `${list.number}. `;
    if (list.number !== undefined) list.number += list.reversed ? -1 : 1;
    this.#endParagraph();
    const before = this.#blocks.count;
    this.#blocks.within({ first, rest: " ".repeat(first.length), tight: list.tight }, () => this.#block(element));
    list.tight ||= this.#blocks.count > before;
  }

  #quote(element: HtmlElement): void {
    this.#endParagraph();
    this.#blocks.within({ first: "> ", rest: "> " }, () => this.#block(element));
  }

  #codeBlock(element: HtmlElement): void {
    const code = plainText(element).replace(/\r\n?/g, "\n").replace(/^\n+/, "").trimEnd();
    if (!code) return;
    if (this.#inCell) return this.#add(code.replace(/^.+$/gm, codeSpan));
    this.#add(codeBlock(code, element.attrs["data-language"]));
  }

  #table(table: HtmlElement): void {
    if (isLayoutTable(table)) return this.#block(table);
    for (const caption of elementsOf(table)) if (caption.tag === "caption") this.#block(caption);
    const grid = gridOf(table, (cell) => this.#cell(cell), this.#spend);
    if (this.#inCell) this.#add(grid.map((row) => row.join("; ")).join("\n"));
    else this.#add(layOut(grid, (cell) => cell.replaceAll("|", "\\|")));
  }

  #cell(cell: HtmlElement): string {
    const [only = ""] = cell.children;
    if (typeof only === "string" && cell.children.length < 2) return escapeText(collapse(only).trim());
    return new Renderer(this.#base, this.#spend, true).render(cell);
  }
}

/** The Markdown of a tree, with its links resolved against `base`. */
export const render = (root: HtmlElement, base: string | undefined): string =>
  new Renderer(base, slotBudget(), false).render({ tag: "div", attrs: {}, children: [root] });
