import { once } from "node:events";
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";
import { marker } from "../markup.ts";
import { corrupt, encrypted } from "../refusal.ts";
import { type Engine, startEngine } from "./engine.ts";
import type { Task } from "./helper.ts";
import { takePages } from "./page.ts";
import { settleHyphens } from "./phrases.ts";
import { type Page, renderPages } from "./render.ts";

const [PASSWORD_NEEDED, UNKNOWN_SECURITY] = [4, 5];
const FULL_XFA = 2;
/** From this many pages, a second thread gains more time than it takes to start. */
const LONG = 100;
/** The second thread holds a copy of the file. A larger one is mostly images, which take no time. */
const MAX_SHARED_BYTES = 64 * 2 ** 20;

async function readPages(engine: Engine, document: number, bytes: Uint8Array): Promise<Page[]> {
  const count = engine.api.FPDF_GetPageCount(document);
  const next = new Int32Array(new SharedArrayBuffer(4));
  const script = new URL(import.meta.url.endsWith(".ts") ? "./helper.ts" : "./helper.js", import.meta.url);
  const isShared = count >= LONG && bytes.length <= MAX_SHARED_BYTES && availableParallelism() > 1;
  const options = { workerData: { bytes, next } satisfies Task, resourceLimits: { maxOldGenerationSizeMb: 1024 } };
  const helper = isShared ? new Worker(script, options).on("error", () => undefined) : undefined;
  try {
    const own = takePages(engine, document, next);
    // Its events wait until this thread is free, so none has been missed.
    const [others = []] = helper && own.length < count ? ((await once(helper, "message")) as [typeof own]) : [];
    return [...own, ...others].sort(([a], [b]) => a - b).map(([, page]) => page);
  } finally {
    void helper?.terminate();
  }
}

/** What belongs to no page. */
function documentNotes({ api, text }: Engine, document: number): string[] {
  const notes = Array.from({ length: api.FPDFDoc_GetAttachmentCount(document) }, (_, index) => {
    const file = api.FPDFDoc_GetAttachment(document, index);
    return marker(
      "Attached file",
      text((to, size) => api.FPDFAttachment_GetName(file, to, size)),
    );
  });
  return api.FPDF_GetFormType(document) === FULL_XFA
    ? [...notes, marker("XFA form, whose content is not shown")]
    : notes;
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
  const pages = document ? await readPages(engine, document, bytes) : [];
  const notes = document ? documentNotes(engine, document) : [];
  if (document) api.FPDF_CloseDocument(document);
  api.free(source);
  spare = engine;
  if (failure === PASSWORD_NEEDED || failure === UNKNOWN_SECURITY) throw encrypted();
  if (pages.length === 0) throw corrupt("no pages were found in it");
  return settleHyphens(renderPages(pages)).map((page, index) => (index === 0 ? [page, ...notes].join("\n\n") : page));
}
