import { escapeText, marker, type Span } from "../markup.ts";
import { description, graphicBlocks } from "../office/drawing.ts";
import { HEIGHTS, inFont, isOn, symbolOf } from "../office/fonts.ts";
import { equation } from "../office/math.ts";
import type { Part } from "../office/part.ts";
import { attribute, child, descendants, type Element, prefixed, setting } from "../xml.ts";
import { inherited, type Styles } from "./styles.ts";

/** What reading a paragraph's text needs. */
export interface RunContext {
  readonly part: Part;
  readonly styles: Styles;
  /** Reads the content of a text box. */
  blocks(container: Element): string[];
  /** Gives the label of a footnote, endnote or comment. */
  cite(kind: string, id: string | undefined): string;
}

function symbol(element: Element): string {
  const [font = "", char = ""] = [attribute(element, "font"), attribute(element, "char")];
  return symbolOf(font, Number.parseInt(char.slice(-2), 16)) ?? marker("Symbol", `${font} ${char}`);
}

const SIGNS: Record<string, string> = { tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" };
const CHANGES: Record<string, string> = { ins: "<ins>", moveTo: "<ins>", del: "<del>", moveFrom: "<del>" };
const EMPHASES = Object.entries({ b: "**", i: "*", strike: "~~", dstrike: "~~" });
const MIN_SHIFT = 4;

/** What a drawing holds, as Markdown blocks. */
function drawingBlocks(element: Element, context: RunContext, about: string): string[] {
  switch (element.name) {
    case "txbxContent":
      return context.blocks(element);
    case "pic":
    case "imagedata":
    case "blipFill":
      return [marker("Image", description(child(element, "nvPicPr", "cNvPr")) || about)];
    case "textpath":
      return [escapeText(attribute(element, "string") ?? "")];
    case "graphicData":
      if (/^(pic|wsp|wgp|wpc)$/.test(element.children[0]?.name ?? "")) break;
      return graphicBlocks(element, context.part, about);
  }
  return element.children.flatMap((inner) => drawingBlocks(inner, context, about));
}

/** A paragraph's text, and the blocks that are anchored in it, such as text boxes and charts. */
export function readRuns(paragraph: Element, context: RunContext): { spans: Span[]; anchored: string[] } {
  const spans: Span[] = [];
  const anchored: string[] = [];
  /** The instructions of the fields that are open. */
  const fields: string[] = [];
  const linkIn = (instruction: string | undefined) => /^\s*HYPERLINK\s+"([^"]+)"/.exec(instruction ?? "")?.[1];

  function readRun(run: Element, changes: readonly string[], url: string | undefined): void {
    const owners = [run, ...context.styles.chain(setting(run, "rPr", "rStyle"))];
    const property = (name: string) => inherited(owners, "rPr", name);
    const emphases = EMPHASES.filter(([name]) => isOn(property(name))).map(([, mark]) => mark);
    // Some editors write an exponent as smaller type that is raised by a distance, in half points.
    const raised = property("sz") ? Number(attribute(property("position"), "val")) : 0;
    const shifted = raised >= MIN_SHIFT ? "<sup>" : raised <= -MIN_SHIFT ? "<sub>" : undefined;
    const height = HEIGHTS[attribute(property("vertAlign"), "val") ?? ""] ?? shifted;
    const font = attribute(property("rFonts"), "ascii");
    const hidden = isOn(property("vanish")) ? ["<hidden>"] : [];
    const styles = [...changes, ...hidden, ...new Set(emphases), ...(height ? [height] : [])];
    const add = (text: string) => spans.push({ text, styles, url: url ?? linkIn(fields.at(-1)) });
    const addPlain = (text: string) => spans.push({ text, styles: changes });

    for (const piece of run.children) {
      const { name } = piece;
      if (name === "t" || name === "delText") add(escapeText(inFont(font, piece.text.replace(/[\r\n]/g, " "))));
      else if (name === "sym") add(symbol(piece));
      else if (name === "instrText") fields.push((fields.pop() ?? "") + piece.text);
      else if (name === "fldChar") {
        const type = attribute(piece, "fldCharType");
        if (type === "begin") fields.push("");
        if (type === "end") fields.pop();
        addPlain(formValue(child(piece, "ffData")));
      } else if (name === "ruby") walk(child(piece, "rubyBase"), changes, url);
      else if (name.endsWith("Reference"))
        addPlain(context.cite(name.replace("Reference", ""), attribute(piece, "id")));
      else if (name === "object") addPlain(marker("Embedded object", attribute(child(piece, "OLEObject"), "ProgID")));
      else if (name === "contentPart") addPlain(marker("Drawing"));
      else if (name === "drawing" || name === "pict") {
        const about = description(descendants(piece, "docPr")[0]) || (attribute(child(piece, "shape"), "alt") ?? "");
        const blocks = drawingBlocks(piece, context, about).filter(Boolean);
        if (blocks.length === 0) addPlain(marker("Shape", about));
        else if (blocks.length === 1 && blocks[0]?.startsWith("[Image")) addPlain(blocks[0]);
        else for (const block of blocks) anchored.push(block);
      } else if (Object.hasOwn(SIGNS, name)) addPlain(SIGNS[name] ?? "");
    }
  }

  function walk(parent: Element | undefined, changes: readonly string[], url: string | undefined): void {
    for (const one of parent?.children ?? []) {
      const change = CHANGES[one.name];
      if (one.name === "r") readRun(one, changes, url);
      else if (one.name === "oMath" || one.name === "oMathPara") spans.push({ text: equation(one), styles: changes });
      else if (one.name === "hyperlink") walk(one, changes, context.part.url(prefixed(one, "id")));
      else if (one.name === "fldSimple") walk(one, changes, linkIn(attribute(one, "instr")) ?? url);
      else if (typeof change === "string") walk(one, [...changes, change], url);
      else if (!one.name.endsWith("Pr")) walk(one, changes, url);
    }
  }

  walk(paragraph, [], undefined);
  return { spans: spans.filter(({ text }) => text), anchored };
}

/** What is ticked or chosen in a form field. */
function formValue(field: Element | undefined): string {
  const [box, list] = [child(field, "checkBox"), child(field, "ddList")];
  if (box) return isOn(child(box, "checked") ?? child(box, "default")) ? "☒" : "☐";
  const chosen = descendants(list, "listEntry")[Number(setting(list, "result") ?? 0)];
  return escapeText(attribute(chosen, "val") ?? "");
}
