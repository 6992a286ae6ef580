// oxlint-disable-next-line typescript/triple-slash-reference -- The library has no types, and whoever compiles this source needs ours.
/// <reference path="./saxen.d.ts" />
import { decodeXML } from "entities/decode";
import { Parser } from "saxen";
import { corrupt, tooLarge } from "./refusal.ts";

const MAX_ELEMENTS = 5_000_000;
const MAX_DEPTH = 500;

/** An XML element. Producers choose their own prefixes, so `name` has none. */
export interface Element {
  readonly name: string;
  /** With its colon, or empty. */
  readonly prefix: string;
  readonly attributes: Readonly<Record<string, string>>;
  readonly children: Element[];
  /** The text directly inside it. */
  text: string;
}

/** Takes each element of one name as it ends. It is then left out of the tree, so a long list needs little memory. */
export interface Stream {
  readonly name: string;
  take(element: Element): void;
}

const decode = (text: string) => (text.includes("&") ? decodeXML(text) : text);

/** Office writes new features twice, for new readers and for old. The new form is richer, except for an emoji. */
function alternative({ children }: Element): Element[] {
  const chosen = children.find((option) => attribute(option, "Requires") !== "w16se");
  return chosen?.children ?? [];
}

/** Parses a document and gives its root. No DTD is read, so no entity expands. `what` names it in an error. */
export function parseXml(xml: string, what: string, stream?: Stream): Element {
  const top: Element = { name: "", prefix: "", attributes: {}, children: [], text: "" };
  const open: { element: Element; before: number }[] = [];
  let current = top;
  let held = 0;
  const parser = new Parser();
  parser.on("openTag", (tag, attributes) => {
    open.push({ element: current, before: held });
    if (++held > MAX_ELEMENTS) throw tooLarge("one of its parts is over the limit of 5 million XML elements");
    if (open.length > MAX_DEPTH) throw corrupt(`${what} is nested too deeply`);
    const at = tag.indexOf(":") + 1;
    current = { name: tag.slice(at), prefix: tag.slice(0, at), attributes: attributes(), children: [], text: "" };
  });
  parser.on("closeTag", () => {
    const { element: parent = top, before = 0 } = open.pop() ?? {};
    if (current.name === stream?.name) {
      stream.take(current);
      held = before;
    } else if (current.name === "AlternateContent") for (const one of alternative(current)) parent.children.push(one);
    else parent.children.push(current);
    current = parent;
  });
  parser.on("text", (text) => (current.text += decode(text)));
  parser.on("cdata", (text) => (current.text += text));
  parser.on("error", (error) => {
    throw corrupt(`${what}: ${error.message}`);
  });
  parser.parse(xml);
  const [root] = top.children;
  if (!root) throw corrupt(`${what} is empty`);
  return root;
}

/** An attribute with no prefix, or with its element's. */
export function attribute(element: Element | undefined, name: string): string | undefined {
  const value = element?.attributes[name] ?? (element?.prefix ? element.attributes[element.prefix + name] : undefined);
  return value && decode(value);
}

/** An attribute with any prefix, such as the `r:id` that points to a relationship. */
export function prefixed(element: Element | undefined, name: string): string | undefined {
  const key = Object.keys(element?.attributes ?? {}).find((key) => key.endsWith(`:${name}`));
  return key && attribute(element, key);
}

/** Whether an attribute is there and true. */
export const flag = (element: Element | undefined, name: string): boolean =>
  ["1", "true", "on"].includes(attribute(element, name) ?? "");

/** The element at the end of a path of names. */
export function child(element: Element | undefined, ...path: string[]): Element | undefined {
  for (const step of path) element = element?.children.find(({ name }) => name === step);
  return element;
}

/** The `val` of the element at the end of a path, which is how Office stores most settings. */
export const setting = (element: Element | undefined, ...path: string[]): string | undefined =>
  attribute(child(element, ...path), "val");

/** The children of one name. */
export const childrenOf = (element: Element | undefined, name: string): Element[] =>
  element?.children.filter((one) => one.name === name) ?? [];

/** The outermost elements of one name, at any depth. */
export function descendants(element: Element | undefined, name: string, found: Element[] = []): Element[] {
  for (const one of element?.children ?? []) {
    if (one.name === name) found.push(one);
    else descendants(one, name, found);
  }
  return found;
}

/** The text of all `t` elements inside. */
export const textOf = (element: Element | undefined): string =>
  descendants(element, "t")
    .map(({ text }) => text)
    .join("");
