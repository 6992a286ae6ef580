import { attribute, child, childrenOf, type Element, setting } from "../xml.ts";

/** A document's styles. Their ids differ by language, but the names of the built-in ones do not. */
export interface Styles {
  /** A style and those that it is based on, nearest first. */
  chain(id: string | undefined): readonly Element[];
}

const MAX_CHAIN = 20;

/** Reads `styles.xml`. */
export function readStyles(root: Element | undefined): Styles {
  const byId = new Map(childrenOf(root, "style").map((style) => [attribute(style, "styleId"), style]));
  const chains = new Map<string | undefined, Element[]>([[undefined, []]]);
  return {
    chain(id) {
      let chain = chains.get(id);
      if (chain) return chain;
      chains.set(id, (chain = []));
      for (let style = byId.get(id); style && chain.length < MAX_CHAIN; ) {
        chain.push(style);
        style = byId.get(setting(style, "basedOn") ?? "");
      }
      return chain;
    },
  };
}

/** A property of a paragraph or run: its own, or else that of its nearest style that has it. */
export function inherited(owners: readonly Element[], ...path: string[]): Element | undefined {
  for (const owner of owners) {
    const found = child(owner, ...path);
    if (found) return found;
  }
  return undefined;
}
