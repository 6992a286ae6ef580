import { codeBlock, markdownTable } from "@harness/markdown";
import { escapeLineStarts, escapeText, heading, inline, joinBlocks, listItem, marker } from "../markup.ts";
import { equation } from "../office/math.ts";
import type { Part } from "../office/part.ts";
import { attribute, child, childrenOf, descendants, type Element, setting } from "../xml.ts";
import { type Numbering, readNumbering } from "./numbering.ts";
import { type RunContext, readRuns } from "./runs.ts";
import { inherited, readStyles } from "./styles.ts";

interface Context extends RunContext {
  readonly numbering: Numbering;
  /** Headings move down a level under a title. */
  readonly outline: { titled: boolean };
  readonly inTable: boolean;
}

/** Word allows no more. */
const MAX_COLUMNS = 63;

const bounded = (value: string | undefined, max: number) =>
  Math.min(max, Math.max(0, Number.parseInt(value ?? "") || 0));

/** The names that Word, LibreOffice and pandoc give to the style of code. */
const CODE_STYLE = /^(html preformatted|preformatted text|source code|code( block)?)$/;

function styleName(paragraph: Element, { styles }: Context): string {
  const id = setting(paragraph, "pPr", "pStyle");
  return (setting(styles.chain(id)[0], "name") ?? id ?? "").toLowerCase();
}

const isMarked = (run: Element) => ["vanish", "vertAlign", "strike"].some((name) => child(run, "rPr", name));

/** The text of a paragraph of code, if it is one and holds nothing else, such as a note or a tracked change. */
function codeOf(element: Element, context: Context): string | undefined {
  if (element.name !== "p" || context.inTable || !CODE_STYLE.test(styleName(element, context))) return undefined;
  const parts = element.children
    .flatMap((run) => (run.name === "r" && !isMarked(run) ? run.children : [run]))
    .filter(({ name }) => !/Pr$|^(bookmark|proofErr|lastRendered)/.test(name))
    .map(({ name, text }) => (name === "t" ? text : name === "tab" ? "\t" : name === "br" ? "\n" : undefined));
  return parts.includes(undefined) ? undefined : parts.join("");
}

function paragraphBlocks(paragraph: Element, context: Context): string[] {
  const chain = context.styles.chain(setting(paragraph, "pPr", "pStyle"));
  const property = (...path: string[]) => attribute(inherited([paragraph, ...chain], "pPr", ...path), "val");
  const { spans, anchored } = readRuns(paragraph, context);
  const depth = bounded(property("numPr", "ilvl"), 8);
  // An empty paragraph takes a number too.
  const listId = property("numPr", "numId");
  const label = listId === undefined ? undefined : context.numbering(listId, depth);
  const text = escapeLineStarts(inline(spans));
  if (!text) return anchored;

  const name = styleName(paragraph, context);
  const level = Number(/^heading ?(\d)$/.exec(name)?.[1] ?? Number(property("outlineLvl")) + 1);
  if (!context.inTable && (name === "title" || level <= 9)) {
    const plain = inline(spans.map((span) => ({ ...span, styles: span.styles?.filter((style) => style !== "**") })));
    const rank = name === "title" ? 1 : level + Number(context.outline.titled);
    context.outline.titled ||= name === "title";
    return [heading(rank, `${escapeText(label ?? "")} ${plain}`), ...anchored];
  }
  if (label !== undefined) return [listItem(depth, escapeText(label), text), ...anchored];
  return [/^(intense )?quote$/.test(name) ? text.replace(/^/gm, "> ") : text, ...anchored];
}

function tableBlock(table: Element, context: Context): string {
  const inside = withBlocks({ ...context, inTable: true });
  let above: string[] = [];
  const rows = descendants(table, "tr").map((row) => {
    const cells = Array<string>(bounded(setting(row, "trPr", "gridBefore"), MAX_COLUMNS)).fill("");
    for (const cell of descendants(row, "tc")) {
      const continues = child(cell, "tcPr", "vMerge") && setting(cell, "tcPr", "vMerge") !== "restart";
      const text = inside.blocks(cell).join("\n");
      cells.push(text || (continues ? (above[cells.length] ?? "") : ""));
      for (let span = bounded(setting(cell, "tcPr", "gridSpan"), MAX_COLUMNS); span > 1; span--) cells.push("");
    }
    return (above = cells);
  });
  // Markdown has no table inside a table.
  return context.inTable ? rows.map((cells) => cells.join("; ")).join("\n") : markdownTable(rows);
}

function blocksOf(container: Element, context: Context): string[] {
  const code = container.children.map((element) => codeOf(element, context));
  const lines: string[] = [];
  return container.children.flatMap((element, at) => {
    const line = code[at];
    if (line !== undefined) {
      lines.push(line);
      const text = code[at + 1] === undefined ? lines.splice(0).join("\n").trimEnd() : "";
      return text ? codeBlock(text) : [];
    }
    if (element.name === "p") return paragraphBlocks(element, context);
    if (element.name === "tbl") return tableBlock(element, context);
    if (element.name === "oMath" || element.name === "oMathPara") return equation(element);
    if (element.name === "altChunk") return marker("Embedded document");
    return element.name.endsWith("Pr") ? [] : blocksOf(element, context);
  });
}

function withBlocks(settings: Omit<Context, "blocks">): Context {
  const context: Context = { ...settings, blocks: (container) => blocksOf(container, context) };
  return context;
}

/** A Word document as Markdown: its body, then its notes and comments, then its headers and footers. */
export function readDocx(main: Part): string {
  const cited = new Map(
    ["footnote", "endnote", "comment"].map((kind) => [kind, new Map<string | undefined, number>()]),
  );
  function cite(kind: string, id: string | undefined): string {
    const numbers = cited.get(kind);
    if (!numbers) return "";
    if (!numbers.has(id)) numbers.set(id, numbers.size + 1);
    return `[^${kind === "footnote" ? "" : `${kind}-`}${numbers.get(id)}]`;
  }
  const shared = {
    styles: readStyles(main.related("styles")[0]?.root),
    numbering: readNumbering(main.related("numbering")[0]?.root),
    outline: { titled: false },
    inTable: false,
    cite,
  };
  const read = (part: Part, container: Element) => joinBlocks(withBlocks({ ...shared, part }).blocks(container));

  const body = read(main, main.root);
  const notes = [...cited.keys()].flatMap((kind) =>
    main.related(`${kind}s`).flatMap((part) =>
      childrenOf(part.root, kind).map((note) => {
        const text = read(part, note).replace(/\n(?=.)/g, "\n    ");
        const author = attribute(note, "author");
        return text && `${cite(kind, attribute(note, "id"))}: ${author ? `${escapeText(author)}: ` : ""}${text}`;
      }),
    ),
  );
  const margins = ["header", "footer"].flatMap((kind) => {
    const texts = new Set(main.related(kind).map((part) => read(part, part.root)));
    texts.delete("");
    return texts.size > 0 ? [marker(`Page ${kind}`), ...texts] : [];
  });
  return joinBlocks([body, ...notes, ...margins]);
}
