// As much of a DOM as Readability uses, on linked lists. A general one spends most of its time on features that
// Readability never needs. It is written for one version of Readability, which package.json pins.
import type { HtmlElement, HtmlNode } from "@harness/markdown";

/** Thrown when a page has used up the work that its size allows. */
export class TooMuchWork extends Error {}

/** What the elements of one page share. */
export interface Page {
  /** The work that is left, in characters read. Visiting a node counts as several. */
  left: number;
  /** The tags that it has, so that a search for any other ends at once. */
  readonly tags: Set<string>;
}

/** A page that may take this much work. It starts with the tags to which Readability renames elements. */
export const newPage = (left: number): Page => ({ left, tags: new Set(["DIV", "P", "SPAN", "H2"]) });

const VISIT = 8;

abstract class DomNode {
  parentNode: DomElement | null = null;
  previousSibling: DomNode | null = null;
  nextSibling: DomNode | null = null;
  abstract readonly nodeType: number;
  abstract readonly textContent: string;
  /** What is left of the source, in the source's own form. */
  abstract toNodes(): HtmlNode[];

  get nextElementSibling(): DomElement | null {
    return firstElement(this.nextSibling);
  }

  remove(): void {
    this.parentNode?.removeChild(this);
  }
}

function firstElement(from: DomNode | null): DomElement | null {
  let node = from;
  while (node && !(node instanceof DomElement)) node = node.nextSibling;
  return node;
}

export class DomText extends DomNode {
  readonly nodeType = 3;
  readonly textContent: string;

  constructor(text: string) {
    super();
    this.textContent = text;
  }

  get childNodes(): DomNode[] {
    return [];
  }

  toNodes(): HtmlNode[] {
    return [this.textContent];
  }
}

/** What Readability sees of an element, and what the element stands for. */
export interface Look {
  readonly tag: string;
  readonly attrs?: HtmlElement["attrs"];
  /** Gives the result, from the children that Readability has left. Default: a plain block of them. */
  readonly restore?: (children: HtmlNode[]) => HtmlNode[];
}

export class DomElement extends DomNode {
  readonly nodeType = 1;
  tagName: string;
  className: string;
  id: string;
  firstChild: DomNode | null = null;
  lastChild: DomNode | null = null;
  /** Readability's score, declared so that all elements keep one shape. */
  readability: unknown = undefined;
  localName = "";
  /** Readability sets `innerHTML` only to put the body back for another attempt. */
  reset: (() => void) | undefined = undefined;
  readonly #look: Look;
  readonly #page: Page;
  #text: string | undefined;
  #children: DomElement[] | undefined;

  constructor(look: Look, page: Page) {
    super();
    this.tagName = look.tag.toUpperCase();
    this.className = look.attrs?.class ?? "";
    this.id = look.attrs?.id ?? "";
    this.#look = look;
    this.#page = page;
    page.tags.add(this.tagName);
  }

  get nodeName(): string {
    return this.tagName;
  }

  get innerHTML(): string {
    return "";
  }

  set innerHTML(_html: string) {
    while (this.firstChild) this.removeChild(this.firstChild);
    this.reset?.();
  }

  /** Readability reads this only to judge images and embeds. */
  get attributes(): { name: string; value: string }[] {
    const value = this.getAttribute("data-src");
    return value === null ? [] : [{ name: "src", value }];
  }

  getAttribute(name: string): string | null {
    return this.#look.attrs?.[name] ?? null;
  }

  hasAttribute(name: string): boolean {
    return this.getAttribute(name) !== null;
  }

  // The result is made of the source's attributes, so Readability's changes to them are not kept.
  setAttribute(): void {}
  setAttributeNode(): void {}
  removeAttribute(): void {}

  get firstElementChild(): DomElement | null {
    return firstElement(this.firstChild);
  }

  get childNodes(): DomNode[] {
    const nodes = [];
    for (let node = this.firstChild; node; node = node.nextSibling) nodes.push(node);
    this.#spend(nodes.length * VISIT);
    return nodes;
  }

  get children(): DomElement[] {
    return (this.#children ??= this.childNodes.filter((node) => node instanceof DomElement));
  }

  get textContent(): string {
    if (this.#text === undefined) {
      let text = "";
      for (let node = this.firstChild; node; node = node.nextSibling) text += node.textContent;
      this.#text = text;
    }
    this.#spend(this.#text.length);
    return this.#text;
  }

  getElementsByTagName(tag: string): DomElement[] {
    return this.querySelectorAll(tag);
  }

  /** Takes only names of tags, with commas between them. */
  querySelectorAll(selector: string): DomElement[] {
    const found: DomElement[] = [];
    if (!this.firstElementChild) return found;
    const tags = selector
      .toUpperCase()
      .split(",")
      .filter((tag) => this.#page.tags.has(tag));
    if (tags.length > 0) this.#collect(tags, found);
    return found;
  }

  appendChild(node: DomNode): void {
    node.remove();
    this.#link(node, this.lastChild, null);
  }

  replaceChild(node: DomNode, old: DomNode): void {
    node.remove();
    this.#link(node, old, old.nextSibling);
    this.removeChild(old);
  }

  removeChild(node: DomNode): void {
    this.#join(node.previousSibling, node.nextSibling);
    node.parentNode = node.previousSibling = node.nextSibling = null;
  }

  toNodes(): HtmlNode[] {
    const children: HtmlNode[] = [];
    for (let node = this.firstChild; node; node = node.nextSibling) children.push(...node.toNodes());
    return this.#look.restore?.(children) ?? [{ tag: "div", attrs: {}, children }];
  }

  #collect(tags: readonly string[], found: DomElement[]): void {
    for (let node = this.firstElementChild; node; node = node.nextElementSibling) {
      this.#spend(VISIT);
      if (tags.includes(node.tagName)) found.push(node);
      if (node.firstChild) node.#collect(tags, found);
    }
  }

  #link(node: DomNode, before: DomNode | null, after: DomNode | null): void {
    node.parentNode = this;
    this.#join(before, node);
    this.#join(node, after);
  }

  #join(before: DomNode | null, after: DomNode | null): void {
    if (before) before.nextSibling = after;
    else this.firstChild = after;
    if (after) after.previousSibling = before;
    else this.lastChild = before;
    this.#children = undefined;
    this.#forgetText();
  }

  #forgetText(): void {
    if (this.#text === undefined) return;
    this.#text = undefined;
    if (this.parentNode) this.parentNode.#forgetText();
  }

  #spend(work: number): void {
    this.#page.left -= work;
    if (this.#page.left < 0) throw new TooMuchWork();
  }
}

/** The document around an `html` element. */
export const documentOf = (root: DomElement, page: Page): object => ({
  documentElement: root,
  body: root.getElementsByTagName("body")[0],
  // This tells Readability that it may rename an element in place.
  firstChild: { __JSDOMParser__: true },
  createElement: (tag: string) => new DomElement({ tag }, page),
  getElementsByTagName: (tag: string) => root.getElementsByTagName(tag),
  querySelectorAll: (selector: string) => root.querySelectorAll(selector),
});
