import * as fc from "fast-check";
import { expect, test } from "vitest";
import { convert, rels, sheetData, xlsx } from "./fixtures.ts";

const sheet = async (xml, options = {}) =>
  (await convert(xlsx({ S: xml }, options), "a.xlsx")).replace("<!-- page 1 -->\n\n## S\n\n", "");

test.each([
  [14, 45366, "2024-03-15"],
  [10, 0.125, "12.50%"],
  ["00000", 42, "00042"],
  ["#,##0.00 [$€-407]", 1234.5, "1,234.50 €"],
  ["[h]:mm", 1.5, "36:00"],
  [";;;", 7, "7"],
  ["[nonsense", 7, "7"],
  [0, 0.1 + 0.2, "0.3"],
  [0, 4006381333931, "4006381333931"],
])("shows a value under the format %s", async (format, value, shown) => {
  const id = typeof format === "number" ? format : 164;
  const styles = `<styleSheet><numFmts><numFmt numFmtId="164" formatCode="${format}"/></numFmts><cellXfs><xf numFmtId="${id}"/></cellXfs></styleSheet>`;
  expect(await sheet(sheetData([[value]]), { parts: { styles } })).toBe(`| ${shown} |\n| --- |`);
});

test("counts dates from 1904 where the workbook does", async () => {
  const parts = { styles: '<styleSheet><cellXfs><xf numFmtId="14"/></cellXfs></styleSheet>' };
  expect(await sheet(sheetData([[1]]), { parts, settings: '<workbookPr date1904="1"/>' })).toContain("1904-01-02");
});

test("reads shared and rich text without its phonetic guide, truth values and errors", async () => {
  const sharedStrings = "<sst><si><r><t>東</t></r><r><t>京_x000D_\nTokyo</t></r><rPh><t>トウ</t></rPh></si></sst>";
  const cells = ['<c t="s"><v>0</v></c>', '<c t="b"><v>0</v></c>', '<c t="e"><v>#N/A</v></c>'];
  expect(await sheet(sheetData([cells]), { parts: { sharedStrings } })).toContain("| 東京<br>Tokyo | FALSE | #N/A |");
});

test("marks what is raised or struck out, in part of a cell or in all of it", async () => {
  const rich = (first, font, second) =>
    `<c r="@" t="inlineStr"><is><r><t>${first}</t></r><r><rPr>${font}</rPr><t>${second}</t></r></is></c>`;
  const cells = [
    rich(10, '<vertAlign val="superscript"/>', 2),
    rich("7 ", "<strike/>", 9),
    '<c r="@" s="1"><v>5</v></c>',
    6,
  ];
  const styles =
    '<styleSheet><fonts><font><strike val="0"/></font><font><strike/></font></fonts>' +
    '<cellXfs><xf fontId="0"/><xf fontId="1"/></cellXfs></styleSheet>';
  expect(await sheet(sheetData([cells]), { parts: { styles } })).toContain("| 10<sup>2</sup> | 7 ~~9~~ | ~~5~~ | 6 |");
  expect(await sheet(sheetData([[rich("5 ", '<rFont val="Symbol"/>', "m")]]))).toContain("| 5 μ |");
});

test("any sheet of text and numbers comes back cell for cell", async () => {
  const value = fc.oneof(fc.integer(), fc.stringMatching(/^[a-cé東1][a-c1 ,;'"]{0,5}[a-c1]$/));
  const rows = fc.array(fc.tuple(value, fc.option(value), value), { minLength: 1, maxLength: 6 });
  const property = fc.asyncProperty(rows, async (body) => {
    const lines = (await sheet(sheetData([["x", "y", "z"], ...body]))).split("\n").slice(2);
    expect(lines).toEqual(body.map((row) => `|${row.map((cell) => (cell === null ? " |" : ` ${cell} |`)).join("")}`));
  });
  await fc.assert(property, { seed: 11, numRuns: 100 });
});

test("never passes off a formula that was not calculated as empty or zero", async () => {
  const cells = ["<v>3</v>", "", "<v/>", "<v>0</v>"].map((value) => `<c r="@"><f>1+2</f>${value}</c>`);
  const unknown = "[Not calculated: =1+2]";
  expect(await sheet(sheetData([cells]))).toContain(`| 3 | ${unknown} | ${unknown} | 0 |`);
  expect(await sheet(sheetData([cells]), { settings: '<calcPr fullCalcOnLoad="1"/>' })).toContain(`| ${unknown} |\n`);
});

test("puts titles above the table, and repeats a merged label but not a merged number", async () => {
  const rows = [["Sales"], [], [null, "Region", "Total", "Shop"], [null, "North", 50, "a"], [null, null, null, "b"]];
  const merges = '<mergeCells><mergeCell ref="B4:B1048576"/><mergeCell ref="C4:C5"/></mergeCells>';
  expect(await sheet(sheetData(rows) + merges)).toBe(
    "Sales\n\n| Region | Total | Shop |\n| --- | --- | --- |\n| North | 50 | a |\n| North | | b |",
  );
});

test("gives every sheet, and says what is hidden", async () => {
  const hiddenRow = sheetData([["a"], ["b"]]).replace('r="2"', 'r="2" hidden="1"');
  expect(
    await convert(xlsx({ Blank: "", _Old: `<cols><col min="1" max="2" hidden="1"/></cols>${hiddenRow}` }), "a"),
  ).toBe(
    "<!-- page 1 -->\n\n## Blank\n\n[Empty sheet]\n\n<!-- page 2 -->\n\n## _Old\n\n[Hidden sheet]\n\n| a |\n| --- |\n| b |\n\n" +
      "[Hidden rows, included above: 2]\n\n[Hidden columns, included above: A:B]",
  );
});

test("gives links, comments and pictures", async () => {
  const more = {
    "xl/_rels/sheet0.xml.rels": rels(
      ["l", "hyperlink", "https://example.com"],
      ["c", "comments", "/xl/c.xml"],
      ["d", "drawing", "../d.xml"],
    ),
    "xl/c.xml": '<comments><commentList><comment ref="A1"><text><t>Old</t></text></comment></commentList></comments>',
    "d.xml": '<wsDr><oneCellAnchor><pic><nvPicPr><cNvPr descr="Logo"/></nvPicPr></pic></oneCellAnchor></wsDr>',
  };
  expect(await sheet(`${sheetData([["Site"]])}<hyperlinks><hyperlink ref="A1" r:id="l"/></hyperlinks>`, { more })).toBe(
    "| [Site](https://example.com) |\n| --- |\n\n[Comment on A1: Old]\n\n[Image: Logo]",
  );
});

test("a sparse sheet costs no more than its cells", async () => {
  const cell = (column, row) => `<row r="${row}"><c r="${column}${row}"><v>${row}</v></c></row>`;
  expect(await sheet(`<sheetData>${cell("A", 1)}${cell("XFD", 1048576)}</sheetData>`)).toBe(
    "| 1 | |\n| --- | --- |\n| | 1048576 |",
  );

  const letter = (at) => String.fromCharCode(65 + (Math.floor(at) % 26));
  const diagonal = Array.from({ length: 15_000 }, (_, at) =>
    cell(letter(at / 676) + letter(at / 26) + letter(at), at + 1),
  );
  const lines = (await sheet(`<sheetData>${diagonal.join("")}</sheetData>`)).split("\n");
  expect([lines.length, lines[1]]).toEqual([15_000, "- AAB2: 2"]);
});

test("refuses one long text that is repeated past the limit", async () => {
  const parts = { sharedStrings: `<sst><si><t>${"x".repeat(1_000_000)}</t></si></sst>` };
  const rows = Array(200).fill(['<c t="s"><v>0</v></c>']);
  await expect(sheet(sheetData(rows), { parts })).rejects.toMatchObject({ code: "document_too_large" });
});
