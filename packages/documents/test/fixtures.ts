import type { Worker } from "node:worker_threads";
import { convertDocument } from "@harness/documents";
import { strToU8, zipSync } from "fflate";
import { PDFDocument, StandardFonts } from "pdf-lib";
import { afterAll } from "vitest";

// A thread reports its coverage when it ends, and an idle one would outlast the file's tests.
const workers: Worker[] = [];
process.on("worker", (worker) => workers.push(worker));
afterAll(() => Promise.all(workers.map((worker) => worker.terminate())));

export const bytesOf = (data) => (typeof data === "string" ? strToU8(data) : data);

export const convert = async (data, name, options = {}) =>
  (await convertDocument(bytesOf(await data), { name, ...options })).markdown;

/** The time is fixed, so that a seeded test corrupts the same bytes on each run. */
export const zip = (files: Record<string, string | Uint8Array>) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, data]) => [name, bytesOf(data)])), {
    mtime: "2020-01-01",
  });

/** Relationships, each `[id, kind, target]`. */
export const rels = (...list: string[][]) =>
  `<Relationships>${list
    .map(([id, kind, target = ""]) => {
      const mode = target.startsWith("http") ? ' TargetMode="External"' : "";
      return `<Relationship Id="${id}" Type="http://schemas.example/${kind}" Target="${target}"${mode}/>`;
    })
    .join("")}</Relationships>`;

/** The files of an Office document whose main part points to each of `parts`, by its name as id and kind. */
function office(folder, main, parts: Record<string, string>, more = {}, links: string[][] = []) {
  return {
    "_rels/.rels": rels(["main", "officeDocument", `${folder}/main.xml`]),
    [`${folder}/main.xml`]: main,
    [`${folder}/_rels/main.xml.rels`]: rels(...Object.keys(parts).map((name) => [name, name, `${name}.xml`]), ...links),
    ...Object.fromEntries(Object.entries(parts).map(([name, xml]) => [`${folder}/${name}.xml`, xml])),
    ...more,
  };
}

export const docxFiles = (body, parts = {}, links: string[][] = []) =>
  office("word", `<w:document><w:body>${body}</w:body></w:document>`, parts, {}, links);
export const docx = (...args: Parameters<typeof docxFiles>) => zip(docxFiles(...args));
export const run = (text, properties = "") => `<w:r><w:rPr>${properties}</w:rPr><w:t>${text}</w:t></w:r>`;
export const paragraph = (content, properties = "") =>
  `<w:p><w:pPr>${properties}</w:pPr>${content.startsWith("<") ? content : run(content)}</w:p>`;

/** Sheets by name, each the XML inside its `worksheet`. A name that starts with `_` is hidden. */
export function xlsxFiles(sheets: Record<string, string>, { settings = "", parts = {}, more = {} } = {}) {
  const list = Object.keys(sheets).map(
    (name, at) => `<sheet name="${name}" r:id="sheet${at}"${name.startsWith("_") ? ' state="hidden"' : ""}/>`,
  );
  const own = Object.values(sheets).map((xml, at) => [`sheet${at}`, `<worksheet>${xml}</worksheet>`]);
  const main = `<workbook>${settings}<sheets>${list.join("")}</sheets></workbook>`;
  return office("xl", main, { ...Object.fromEntries(own), ...parts }, more);
}
export const xlsx = (...args: Parameters<typeof xlsxFiles>) => zip(xlsxFiles(...args));

/** Rows of numbers, text, gaps, or the XML of a cell with `@` for its reference. */
export function sheetData(rows: unknown[][]) {
  const cell = (value, reference) => {
    if (typeof value === "number") return `<c r="${reference}"><v>${value}</v></c>`;
    if (!value || value.startsWith("<")) return value?.replace("@", reference) ?? "";
    return `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>`;
  };
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, String.fromCharCode(65 + column) + (at + 1))).join("")}</row>`;
  return `<sheetData>${rows.map(row).join("")}</sheetData>`;
}

export function pptxFiles(slides: string[], more = {}) {
  const list = slides.map((_, at) => `<p:sldId id="${256 + at}" r:id="slide${at}"/>`).join("");
  const parts = slides.map((xml, at) => [`slide${at}`, `<p:sld><p:cSld><p:spTree>${xml}</p:spTree></p:cSld></p:sld>`]);
  return office(
    "ppt",
    `<p:presentation><p:sldIdLst>${list}</p:sldIdLst></p:presentation>`,
    Object.fromEntries(parts),
    more,
  );
}
export const shape = (role, ...lines: string[]) =>
  `<p:sp><p:nvSpPr><p:nvPr>${role && `<p:ph type="${role}"/>`}</p:nvPr></p:nvSpPr><p:txBody>${lines
    .map((line) => `<a:p><a:r><a:t>${line}</a:t></a:r></a:p>`)
    .join("")}</p:txBody></p:sp>`;

export const epubFiles = (more = {}) => ({
  "META-INF/container.xml": '<container><rootfiles><rootfile full-path="book/a.opf"/></rootfiles></container>',
  "book/a.opf":
    "<package><metadata><dc:title>Ducks</dc:title><dc:creator>Anonymous</dc:creator></metadata><manifest>" +
    '<item id="b" href="b.xhtml"/><item id="a" href="text/first%20one.xhtml"/><item id="c" href="lost.xhtml"/></manifest>' +
    '<spine><itemref idref="a"/><itemref idref="b"/><itemref idref="c"/></spine></package>',
  "book/text/first one.xhtml": "<html><body><h1>One</h1></body></html>",
  "book/b.xhtml": "<html><body><p>Two</p></body></html>",
  ...more,
});

/** A PDF with a page for each function, which gets `text(words, x, y, options)`, the page and the document. */
export async function pdf(...pages: ((text, page, document) => unknown)[]) {
  const document = await PDFDocument.create({ updateMetadata: false });
  const [plain, bold] = [StandardFonts.Helvetica, StandardFonts.HelveticaBold].map((name) =>
    document.embedStandardFont(name),
  );
  for (const draw of pages) {
    const page = document.addPage([600, 800]);
    const text = (words, x, y, options = { bold: false }) =>
      page.drawText(words, { x, y, size: 10, font: options.bold ? bold : plain, ...options });
    await draw(text, page, document);
  }
  return document.save({ useObjectStreams: false });
}

/** A one-page PDF from its content and its font, which PDFium reads without a cross-reference table. */
export const rawPdf = (content, font, { objects = "", trailer = "" } = {}) =>
  "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Count 1/Kids[3 0 R]>>endobj\n" +
  `3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]/Resources<</Font<</F ${font}>>>>/Contents 4 0 R>>endobj\n` +
  `4 0 obj<</Length ${content.length}>>stream\n${content}\nendstream endobj\n${objects}\ntrailer<</Root 1 0 R${trailer}>>`;
