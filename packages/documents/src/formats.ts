import type { Archive } from "./archive.ts";
import { defuseMarkers, marker, pageMarker } from "./markup.ts";
import { checkLength, corrupt, encrypted, Refusal } from "./refusal.ts";
import { decodeText, markedEncoding, wronglyEncoded } from "./text.ts";

/** One conversion. */
export interface Job {
  readonly bytes: Uint8Array;
  readonly name: string;
  readonly encoding?: string;
  readonly maxUnzippedBytes: number;
}

/** What a reader gives: the Markdown of each page, or of all, where the format has no pages. */
type Content = string | string[];

const BINARY_NAMES = /^(pdf|epub|(doc|dot|xls|xlt|ppt|pps|pot)[xm])$/;
const HTML_START =
  /^\s*(<\?xml[^>]*>\s*|<!--[^>]*>\s*)*<(!doctype html|html|head|body|meta|title|table|div|h1|p)[\s>]/i;

// oxlint-disable-next-line no-control-regex -- they would reach a terminal
const CONTROLS = /\x1b\[[\d;]*m|[\0-\x08\x0b-\x1f\x7f-\x9f]/g;

const extensionOf = (name: string) => /\.(\w+)$/.exec(name)?.[1]?.toLowerCase() ?? "";
const unsupported = (what: string, advice = "PDF, DOCX, XLSX, PPTX, EPUB, HTML and CSV can be read") =>
  new Refusal("document_unsupported", `it is ${what}. ${advice}.`);
const legacy = (what: string) => unsupported(what, "Save it as DOCX, XLSX, PPTX or PDF");

/** The format that a file's start shows, or else its name. */
export function recognise({ bytes, name }: Job): "zip" | "compound" | "pdf" | "html" | "rtf" | "csv" | "other" {
  const head = Buffer.from(bytes.subarray(0, 1024)).toString("latin1");
  if (head.startsWith("PK\x03\x04")) return "zip";
  if (head.startsWith("\xd0\xcf\x11\xe0")) return "compound";
  const extension = extensionOf(name);
  // A few bytes may come before a PDF's header, but text may also speak of one.
  if (head.trimStart().startsWith("%PDF-") || (extension === "pdf" && head.includes("%PDF-"))) return "pdf";
  if (head.startsWith("{\\rtf")) return "rtf";
  const start = new TextDecoder(markedEncoding(bytes)).decode(bytes.subarray(0, 1024));
  if (/^x?html?$/.test(extension) || (extension !== "md" && HTML_START.test(start))) return "html";
  return /^[ct]sv$/.test(extension) ? "csv" : "other";
}

async function readZipped(archive: Archive): Promise<Content> {
  if (archive.has("META-INF/container.xml")) return (await import("./epub.ts")).readEpub(archive);
  if (archive.has("content.xml")) throw legacy("an OpenDocument file");
  if (archive.has("xl/workbook.bin")) throw legacy("a binary Excel workbook (XLSB)");
  const main = (await import("./office/part.ts")).mainPart(archive);
  if (main?.root.name === "document") return (await import("./docx/document.ts")).readDocx(main);
  if (main?.root.name === "workbook") return (await import("./xlsx/workbook.ts")).readXlsx(main);
  if (main?.root.name === "presentation") return (await import("./pptx.ts")).readPptx(main);
  throw unsupported("a ZIP archive that holds no document");
}

async function readHtml({ bytes, name, encoding }: Job): Promise<string> {
  const markdown = await (await import("./html.ts")).readHtml(bytes, encoding);
  const extension = extensionOf(name);
  // A sign-in page that was saved in place of a download must not pass for the document.
  if (!BINARY_NAMES.test(extension)) return markdown;
  return `${marker(`This file is a web page, not ${extension.toUpperCase()}`)}\n\n${markdown}`;
}

async function readText({ bytes, name, encoding }: Job, isCsv: boolean): Promise<string> {
  const extension = extensionOf(name);
  if (BINARY_NAMES.test(extension)) {
    throw corrupt(bytes.length > 0 ? `it does not begin as ${extension.toUpperCase()} files do` : "the file is empty");
  }
  // Node's own decoder gets some legacy encodings wrong.
  const Decoder = encoding ? (await import("@exodus/bytes/encoding.js")).TextDecoder : TextDecoder;
  const text = decodeText(bytes, encoding, Decoder)?.replace(/\r+\n?/g, "\n");
  // A stray NUL does no harm, but many are binary data or UTF-16.
  if (text === undefined || text.slice(0, 200).split("\0").length > Math.min(4, text.length / 4 + 1)) {
    const isBinary = !isCsv && extension !== "txt" && bytes.subarray(0, 8192).includes(0);
    throw isBinary ? unsupported("binary, in a format that is not known") : wronglyEncoded(encoding);
  }
  if (text.slice(0, 1024).includes("<?mso-application")) throw legacy("in the legacy XML format of Office 2003");
  const { looksTabular, readCsv } = await import("./csv.ts");
  const isTable = isCsv || (/^(|txt|dat|tab|psv|xls|bin)$/.test(extension) && looksTabular(text));
  return isTable ? readCsv(text, extension) : text.trimEnd();
}

async function read(job: Job): Promise<Content> {
  const { bytes } = job;
  const format = recognise(job);
  switch (format) {
    case "pdf":
      return (await import("./pdf/document.ts")).readPdf(bytes);
    case "zip":
      return readZipped(await (await import("./archive.ts")).openArchive(bytes, job.maxUnzippedBytes));
    case "compound": {
      // Office keeps a file with a password in its old container.
      const container = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
      if (container.includes("EncryptedPackage", 0, "utf16le")) throw encrypted();
      throw legacy("in a legacy binary Office format (DOC, XLS or PPT)");
    }
    case "rtf":
      throw legacy("in the legacy RTF format");
    case "html":
      return readHtml(job);
    default:
      return readText(job, format === "csv");
  }
}

/** Converts on the current thread. Each format's reader loads on first use. */
export async function runJob(job: Job): Promise<string> {
  const content = await read(job);
  const clean = (text: string) =>
    defuseMarkers(text.toWellFormed().replace(CONTROLS, (sign) => (/\s/.test(sign) ? " " : "")));
  const markdown =
    typeof content === "string"
      ? clean(content)
      : content.map((page, index) => `${pageMarker(index + 1)}\n\n${clean(page)}`).join("\n\n");
  checkLength(markdown.length);
  return markdown || marker("The document is empty");
}
