import { escapeLineStarts, escapeText, marker } from "../markup.ts";
import { readAnnotations } from "./annotations.ts";
import { regionsOf } from "./columns.ts";
import type { Engine } from "./engine.ts";
import { readGraphics } from "./graphics.ts";
import { withListings } from "./listings.ts";
import { blocksOf } from "./paragraphs.ts";
import { phrasesOf } from "./phrases.ts";
import type { Page } from "./render.ts";
import { ruledTables } from "./ruled-tables.ts";
import { withAlignedTables } from "./tables.ts";
import { addUnderscores } from "./underscores.ts";
import { readWords } from "./words.ts";

/** Fewer curves than this are rounded corners and bullets. */
const DRAWING_STROKES = 100;
const CORRUPT: Page = { blocks: [], images: [], notes: [marker("This page is corrupt, and cannot be read")] };

function readPage(engine: Engine, page: number, annotations: string[]): Page {
  const graphics = readGraphics(engine, page, 0);
  const { words, turns, aside, unmapped } = readWords(engine, page, graphics.rules.length > 2);
  const { images, rules, strokes } = turns === 0 ? graphics : readGraphics(engine, page, turns);
  addUnderscores(words, rules);
  const { tables, rest } = ruledTables(words, rules);
  // Where a whole page is typewritten, the font does not mark anything as code.
  const hasProse = words.some(({ mono }) => !mono);
  const blocks = regionsOf([...phrasesOf(rest), ...tables]).flatMap((rows) =>
    blocksOf(withAlignedTables(hasProse ? withListings(rows) : rows)),
  );

  const area = engine.api.FPDF_GetPageWidthF(page) * engine.api.FPDF_GetPageHeightF(page);
  const covered = images.reduce((sum, { left, right, top, bottom }) => sum + (right - left) * (bottom - top), 0);
  // A scanner may stamp a few words on the picture.
  const length = blocks.reduce((sum, { text }) => sum + text.length, aside.length);
  const scanned = length < 100 && covered > area / 2;
  const drawn = strokes >= DRAWING_STROKES || (length === 0 && strokes + rules.length > 0);
  const notes = [
    escapeLineStarts(escapeText(aside)),
    scanned ? marker("Scanned page or full-page image. Any text in it needs OCR, and is not shown") : "",
    drawn ? marker("Drawing") : "",
    unmapped ? marker("The fonts of this page do not name their characters, so its text may be wrong") : "",
    annotations.join("\n"),
  ];
  return { blocks, images: scanned ? [] : images, notes };
}

/** Reads pages until none is left, and gives them by index. `next` counts the pages that any thread has taken. */
export function takePages(engine: Engine, document: number, next: Int32Array): [number, Page][] {
  const { api } = engine;
  const formInfo = api.FPDF_GetFormType(document) ? api.PDFiumExt_OpenFormFillInfo() : 0;
  const form = formInfo && api.PDFiumExt_InitFormFillEnvironment(document, formInfo);
  const count = api.FPDF_GetPageCount(document);
  const pages: [number, Page][] = [];
  for (let index = Atomics.add(next, 0, 1); index < count; index = Atomics.add(next, 0, 1)) {
    const page = api.FPDF_LoadPage(document, index);
    pages.push([index, page ? readPage(engine, page, readAnnotations(engine, document, form, page)) : CORRUPT]);
    api.FPDF_ClosePage(page);
  }
  if (form) api.PDFiumExt_ExitFormFillEnvironment(form);
  if (formInfo) api.PDFiumExt_CloseFormFillInfo(formInfo);
  return pages;
}
