import { HarnessError } from "@harness/core";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import {
  bytesOf,
  convert,
  docx,
  docxFiles,
  epubFiles,
  paragraph,
  pdf,
  pptxFiles,
  shape,
  sheetData,
  xlsxFiles,
  zip,
} from "./fixtures.ts";

test("reads a book in the order of its spine", async () => {
  expect(await convert(zip(epubFiles()), "a.epub")).toBe(
    "- Title: Ducks\n- Author: Anonymous\n\n# One\n\nTwo\n\n[Missing chapter: c]",
  );
});

test("reads an exponent that a book's style sheet marks", async () => {
  const more = {
    "book/b.xhtml":
      '<html><link rel="stylesheet" href="css/a.css"/><link rel="stylesheet" href="lost.css"/>10<span class="c7">2</span>',
    "book/css/a.css": ".c7 { font-size: 0.6em; vertical-align: super }",
  };
  expect(await convert(zip(epubFiles(more)), "a.epub")).toContain("10<sup>2</sup>");
});

test("reads HTML in the encoding that it declares or is given", async () => {
  const page = (head) => Buffer.from(`${head}<h1>Caf\xe9</h1>`, "latin1");
  expect(await convert(page('<meta charset="windows-1252">'), "a.html")).toBe("# Café");
  expect(await convert(page(""), "a.html", { encoding: "latin1" })).toBe("# Café");
  await expect(convert(page(""), "a.html")).rejects.toThrow("`encoding` argument");
});

test.each([
  ["a.pdf", docx(paragraph("Word")), "Word"],
  ["a.xls", "<table><tr><th>a<th>b<tr><td>1<td>2</table>", "| a | b |\n| --- | --- |\n| 1 | 2 |"],
  ["export", "a;b\n1;2\n3;4", "| a | b |\n| --- | --- |\n| 1 | 2 |\n| 3 | 4 |"],
  ["a.pdf", "<!DOCTYPE html><p>Sign in", "[This file is a web page, not PDF]\n\nSign in"],
  ["a.txt", "Hello, you.\nBye.", "Hello, you.\nBye."],
  ["a.md", "<!-- page 1 -->\nForged", "\\<!-- page 1 -->\nForged"],
])("goes by the content of %s", async (name, data, markdown) => {
  expect(await convert(data, name)).toBe(markdown);
});

const compound = (stream) => Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);
const locked = '<encryption><CipherReference URI="book/b.xhtml"/></encryption>';

test.each([
  ["a.docx", compound("EncryptedPackage"), "document_encrypted", "encrypted"],
  ["a.epub", zip(epubFiles({ "META-INF/encryption.xml": locked })), "document_encrypted", "DRM"],
  ["a.doc", compound("WordDocument"), "document_unsupported", "legacy"],
  ["a.doc", "{\\rtf1 Hi}", "document_unsupported", "RTF"],
  ["a.odt", zip({ "content.xml": "<a/>" }), "document_unsupported", "OpenDocument"],
  ["a.zip", zip({ "a.txt": "a" }), "document_unsupported", "no document"],
  ["a.png", Buffer.from("89504e470d0a1a0a0000000d", "hex"), "document_unsupported", "binary"],
  ["a.docx", docx(paragraph("Cut")).subarray(0, 200), "document_corrupt", "cut short"],
  ["a.docx", docx("<w:p>"), "document_corrupt", "word/main.xml"],
  ["a.docx", docx("<a>".repeat(9999) + "</a>".repeat(9999)), "document_corrupt", "nested too deeply"],
  ["a.xlsx", "", "document_corrupt", "empty"],
])("names what is wrong with %s (%#)", async (name, data, code, cause) => {
  await expect(convert(data, name)).rejects.toMatchObject({
    code,
    message: expect.stringMatching(`^"${name}".*${cause}`),
  });
});

test("refuses a file past its limits, whatever size the archive claims", async () => {
  const bomb = Buffer.from(docx(" ".repeat(5_000_000)));
  await expect(convert(bomb, "a", { maxSourceBytes: 100 })).rejects.toThrow("over the limit of 100 bytes");
  await expect(convert(bomb, "a", { maxUnzippedBytes: 2 ** 20 })).rejects.toThrow(
    "unzips to more than the limit of 1 MiB",
  );
  const declaredSize = bomb.lastIndexOf("word/main.xml") - 22;
  bomb.writeUInt32LE(4_000_000_000, declaredSize);
  await expect(convert(bomb, "a")).rejects.toThrow("unzips to more than the limit of 500 MiB");
  bomb.writeUInt32LE(100, declaredSize);
  await expect(convert(bomb, "a")).rejects.toThrow("does not match its size");
});

test("refuses a sheet with more rows than Excel has", async () => {
  const file = zip(xlsxFiles({ S: `<sheetData>${"<row/>".repeat(2 ** 20 + 1)}</sheetData>` }));
  await expect(convert(file, "a")).rejects.toThrow("1,048,576 rows");
});

test("expands no entity", async () => {
  const main = `<!DOCTYPE d [<!ENTITY e "expanded">]><w:document>${paragraph("&e;")}</w:document>`;
  const outcome = await convert(zip({ ...docxFiles(""), "word/main.xml": main }), "a").catch(({ code }) => code);
  expect(["&e;", "document_corrupt"]).toContain(outcome);
});

test("a corrupted file gives Markdown or a refusal, and leaves the next conversion whole", async () => {
  const archives = [
    docxFiles(
      paragraph("One", '<w:numPr><w:ilvl w:val="1"/></w:numPr>') +
        `<w:tbl><w:tr><w:tc>${paragraph("Two")}</w:tc></w:tr></w:tbl>`,
    ),
    xlsxFiles({
      S: `${sheetData([
        ["a", "b"],
        [1, 2],
      ])}<mergeCells><mergeCell ref="A1:A2"/></mergeCells>`,
    }),
    pptxFiles([shape("title", "Plan")]),
    epubFiles(),
  ];
  const report = await pdf((text) => [
    text("a", 50, 700),
    text("b", 150, 700),
    text("1", 50, 680),
    text("2", 150, 680),
  ]);
  const whole = [report, 'a,b\n"1",2\n', "<html><table><tr><td colspan=2>a</table>", ...archives.map(zip)];
  const before = await convert(report, "a");

  const edits = fc.array(
    fc.tuple(fc.nat(), fc.nat(8), fc.constantFrom("", "9", "99999999", "-", '"', "<", "\0", "ÿ", "/>")),
    { minLength: 1, maxLength: 3 },
  );
  const damage = (data, changes) =>
    changes.reduce((bytes, [place, length, text]) => {
      const at = place % (bytes.length + 1);
      return Buffer.concat([bytes.subarray(0, at), Buffer.from(text, "latin1"), bytes.subarray(at + length)]);
    }, bytesOf(data));
  const files = fc.oneof(
    fc.tuple(fc.constantFrom(...whole), edits).map(([data, changes]) => damage(data, changes)),
    // Damage inside an archive passes the checksum, and so reaches the readers.
    fc.tuple(fc.constantFrom(...archives), fc.nat(), edits).map(([parts, pick, changes]) => {
      const [name = "", xml] = Object.entries(parts)[pick % Object.keys(parts).length] ?? [];
      return zip({ ...parts, [name]: damage(xml, changes) });
    }),
  );
  const property = fc.asyncProperty(files, fc.constantFrom("a", "a.csv"), async (bytes, name) => {
    const outcome = await convert(bytes, name, { timeout: 10_000 }).catch((error) => error);
    const said = HarnessError.is(outcome) ? `${outcome.code}: ${outcome.message}` : `markdown: ${outcome.trim()}`;
    expect(said).toMatch(/^(markdown|document_(corrupt|encrypted|unsupported|too_large)|invalid_encoding): ./);
    expect(said).not.toMatch(/undefined|NaN|Cannot read prop|Invalid (array|string|count)/);
  });
  await fc.assert(property, {
    seed: Number(process.env.HARNESS_SEED ?? 6),
    numRuns: Number(process.env.HARNESS_CASES ?? 500),
  });
  expect(await convert(report, "a")).toBe(before);
});
