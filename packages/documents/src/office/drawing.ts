import { markdownTable } from "@harness/markdown";
import { escapeLineStarts, escapeText, heading, inline, listItem, marker, type Span } from "../markup.ts";
import { attribute, child, childrenOf, descendants, type Element, flag, prefixed, textOf } from "../xml.ts";
import { chartBlocks } from "./chart.ts";
import { inFont } from "./fonts.ts";
import { equation } from "./math.ts";
import type { Part } from "./part.ts";

/** What an author wrote to describe a picture or shape. */
export const description = (properties: Element | undefined): string =>
  attribute(properties, "descr") || (attribute(properties, "title") ?? "");

function paragraphText(paragraph: Element, part: Part): string {
  const spans = paragraph.children.flatMap((run): Span[] => {
    if (run.name === "br") return [{ text: "\n" }];
    if (run.name === "m") return run.children.map((math) => ({ text: equation(math) }));
    const properties = child(run, "rPr");
    const raised = Number.parseFloat(attribute(properties, "baseline") ?? "0");
    const styles = [
      /^(sng|dbl)/.test(attribute(properties, "strike") ?? "") && "~~",
      raised > 0 && "<sup>",
      raised < 0 && "<sub>",
    ].filter((style) => style !== false);
    const url = part.url(prefixed(child(properties, "hlinkClick"), "id"));
    const fontFor = (script: string) => attribute(child(properties, script), "typeface");
    // The font for symbols applies only to the codes from U+F000.
    const text = textOf(run).replace(/[\uf020-\uf0ff]+/g, (signs) => inFont(fontFor("sym"), signs));
    return [{ text: escapeText(inFont(fontFor("latin"), text)), styles, url }];
  });
  return inline(spans);
}

/** The paragraphs of a text body. With `bulleted`, those that say nothing else are items of a list. */
export function textBlocks(body: Element | undefined, part: Part, bulleted = false): string[] {
  const counts: number[] = [];
  return childrenOf(body, "p").flatMap((paragraph) => {
    const text = escapeLineStarts(paragraphText(paragraph, part));
    if (!text) return [];
    const properties = child(paragraph, "pPr");
    const depth = Math.min(8, Math.max(0, Number.parseInt(attribute(properties, "lvl") ?? "") || 0));
    const numbered = child(properties, "buAutoNum");
    counts.length = numbered ? depth + 1 : depth;
    if (numbered) {
      counts[depth] = (counts[depth] ?? Number(attribute(numbered, "startAt") ?? 1) - 1) + 1;
      return listItem(depth, `${counts[depth]}.`, text);
    }
    const isItem =
      child(properties, "buChar") ?? child(properties, "buBlip") ?? (bulleted && !child(properties, "buNone"));
    return isItem ? listItem(depth, "", text) : text;
  });
}

/** A chart, diagram, table or other object in a frame, as Markdown blocks. */
export function graphicBlocks(data: Element | undefined, part: Part, about: string): string[] {
  const content = data?.children[0];
  switch (content?.name) {
    case "chart":
      return chartBlocks(part.open(prefixed(content, "id"))?.root);
    case "relIds": {
      const nodes = descendants(part.open(prefixed(content, "dm"))?.root, "pt");
      return [marker("Diagram", about), ...nodes.flatMap((node) => textBlocks(child(node, "t"), part, true))];
    }
    case "tbl": {
      // The cells that a merged one covers are there too, so the columns line up.
      let above: string[] = [];
      const cellText = (cell: Element, at: number) =>
        flag(cell, "vMerge") ? (above[at] ?? "") : textBlocks(child(cell, "txBody"), part).join("\n");
      return [markdownTable(childrenOf(content, "tr").map((row) => (above = childrenOf(row, "tc").map(cellText))))];
    }
    case "pic":
      return [marker("Image", about)];
    default:
      return [marker("Embedded object", about || (attribute(content, "progId") ?? content?.name))];
  }
}

/** What a shape stands for in its layout, if it is a placeholder. */
export function roleOf(shape: Element): string | undefined {
  const placeholder = child(shape.children[0], "nvPr", "ph");
  return placeholder && (attribute(placeholder, "type") ?? "body");
}

/** Whether a shape is its slide's title. */
export const isTitle = (shape: Element): boolean => /^(title|ctrTitle)$/.test(roleOf(shape) ?? "");

/** The shapes on a slide or sheet as Markdown blocks, in the order in which a screen reader takes them. */
export function shapeBlocks(shape: Element, part: Part): string[] {
  const about = () => description(child(shape.children[0], "cNvPr"));
  switch (shape.name) {
    case "sp": {
      const role = roleOf(shape);
      if (role === "sldNum" || role === "sldImg") return [];
      const blocks = textBlocks(child(shape, "txBody"), part, role === "body" || role === "obj");
      if (child(shape, "spPr", "blipFill")) return [marker("Image", about()), ...blocks];
      if (blocks.length === 0) return about() ? [marker("Shape", about())] : [];
      return isTitle(shape) ? [heading(1, blocks.join(" "))] : blocks;
    }
    case "pic": {
      const media = child(shape.children[0], "nvPr");
      return [marker(child(media, "videoFile") ? "Video" : child(media, "audioFile") ? "Audio" : "Image", about())];
    }
    case "graphicFrame":
      return graphicBlocks(child(shape, "graphic", "graphicData"), part, about());
    case "contentPart":
      return [marker("Drawing")];
    default:
      return shape.children.flatMap((inner) => shapeBlocks(inner, part));
  }
}
