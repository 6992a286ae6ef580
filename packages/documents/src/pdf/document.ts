import { escapeLineStarts, escapeText, marker } from "../markup.ts";
import { corrupt, encrypted } from "../refusal.ts";
import { readAnnotations } from "./annotations.ts";
import { regionsOf } from "./columns.ts";
import { type Engine, startEngine } from "./engine.ts";
import { readGraphics } from "./graphics.ts";
import { blocksOf } from "./paragraphs.ts";
import { phrasesOf, settleHyphens } from "./phrases.ts";
import { type Page, renderPages } from "./render.ts";
import { ruledTables } from "./ruled-tables.ts";
import { withAlignedTables } from "./tables.ts";
import { readWords } from "./words.ts";

const [PASSWORD_NEEDED, UNKNOWN_SECURITY] = [4, 5];
const FULL_XFA = 2;
/** Fewer curves than this are rounded corners and bullets. */
const DRAWING_STROKES = 100;

function readPage(engine: Engine, page: number, annotations: string[]): Page {
  const { words, turns, aside, unmapped } = readWords(engine, page);
  const { images, rules, strokes } = readGraphics(engine, page, turns);
  const { tables, rest } = ruledTables(words, rules);
  const blocks = regionsOf([...phrasesOf(rest), ...tables]).flatMap((rows) => blocksOf(withAlignedTables(rows)));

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

function readPages(engine: Engine, document: number): string[] {
  const { api } = engine;
  const formType = api.FPDF_GetFormType(document);
  const formInfo = formType ? api.PDFiumExt_OpenFormFillInfo() : 0;
  const form = formInfo && api.PDFiumExt_InitFormFillEnvironment(document, formInfo);
  const pages = Array.from({ length: api.FPDF_GetPageCount(document) }, (_, index): Page => {
    const page = api.FPDF_LoadPage(document, index);
    if (!page) return { blocks: [], images: [], notes: [marker("This page is corrupt, and cannot be read")] };
    const read = readPage(engine, page, readAnnotations(engine, document, form, page));
    api.FPDF_ClosePage(page);
    return read;
  });
  if (form) api.PDFiumExt_ExitFormFillEnvironment(form);
  if (formInfo) api.PDFiumExt_CloseFormFillInfo(formInfo);

  const notes = Array.from({ length: api.FPDFDoc_GetAttachmentCount(document) }, (_, index) => {
    const file = api.FPDFDoc_GetAttachment(document, index);
    return marker(
      "Attached file",
      engine.text((to, size) => api.FPDFAttachment_GetName(file, to, size)),
    );
  });
  if (formType === FULL_XFA) notes.push(marker("XFA form, whose content is not shown"));
  return settleHyphens(renderPages(pages)).map((page, index) => (index === 0 ? [page, ...notes].join("\n\n") : page));
}

let spare: Engine | undefined;

/** The Markdown of each page. */
export async function readPdf(bytes: Uint8Array): Promise<string[]> {
  const engine = spare ?? (await startEngine());
  // An engine that fails halfway is in no known state, and is not used again.
  spare = undefined;
  const { api } = engine;
  const source = engine.copy(bytes);
  const document = api.FPDF_LoadMemDocument(source, bytes.length, 0);
  const failure = document ? 0 : api.FPDF_GetLastError();
  const pages = document ? readPages(engine, document) : [];
  if (document) api.FPDF_CloseDocument(document);
  api.free(source);
  spare = engine;
  if (failure === PASSWORD_NEEDED || failure === UNKNOWN_SECURITY) throw encrypted();
  if (pages.length === 0) throw corrupt("no pages were found in it");
  return pages;
}
