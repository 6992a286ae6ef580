import * as fc from "fast-check";
import { degrees, PDFString } from "pdf-lib";
import { expect, test } from "vitest";
import { convert, pdf, rawPdf } from "./fixtures.ts";

const page = async (data) => (await convert(data, "a.pdf")).replace("<!-- page 1 -->\n\n", "");
const onePage = (draw) => page(pdf(draw));
const PIXEL = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==";

test("gives headings, paragraphs and lists, page by page", async () => {
  const file = pdf(
    (text) => {
      text("Annual report", 50, 750, { size: 20 });
      text("Costs", 50, 720, { bold: true });
      text("Spending on the northern depots rose faster than", 50, 700);
      text("planned.", 50, 688);
      text("•", 50, 660);
      text("Fuel", 68, 660);
    },
    (text) => text("# Not a heading", 50, 700),
    () => undefined,
  );
  expect(await convert(file, "no-extension")).toBe(
    "<!-- page 1 -->\n\n# Annual report\n\n## Costs\n\nSpending on the northern depots rose faster than planned.\n\n- Fuel\n\n" +
      "<!-- page 2 -->\n\n\\# Not a heading\n\n<!-- page 3 -->\n\n[Empty page]",
  );
});

test.each(["by column", "by line", "by line, out of step", "right column first"])(
  "reads two columns in order when drawn %s",
  async (how) => {
    const lines = ["left", "right"].flatMap((side, column) =>
      [1, 2, 3, 4, 5].map((n) => ({
        words: `the ${side} column goes on with its line number ${n}`,
        x: 50 + column * 260,
        y: 700 - 12 * n - (how.endsWith("step") ? 6 * column : 0),
      })),
    );
    const drawn = lines.toSorted((a, b) =>
      how.startsWith("by line") ? b.y - a.y : how === "by column" ? 0 : b.x - a.x,
    );
    const markdown = await onePage((text) => drawn.forEach(({ words, x, y }) => text(words, x, y)));
    expect(markdown.replace(/\s+/g, " ")).toBe(lines.map(({ words }) => words).join(" "));
  },
);

test("does not take indented lines for a column", async () => {
  const lines = ["begin", "first", "second", "third", "end", "next", "last"];
  const markdown = await onePage((text) =>
    lines.forEach((line, at) => text(line, at > 0 && at < 4 ? 120 : 50, 700 - 12 * at)),
  );
  expect(markdown.split(/\s+/)).toEqual(lines);
});

const grid = (text, rows) => rows.forEach((row, y) => row.forEach((cell, x) => text(cell, 50 + 120 * x, 700 - 20 * y)));

test("keeps the columns of a sparse table that has no lines", async () => {
  const rows = [
    ["Item", "Debit", "Credit"],
    ["Rent", "900", ""],
    ["Pay", "", "2,000"],
  ];
  expect(await onePage((text) => grid(text, rows))).toBe(
    "| Item | Debit | Credit |\n| --- | --- | --- |\n| Rent | 900 | |\n| Pay | | 2,000 |",
  );
});

test("keeps numbers that are set right under their header", async () => {
  const markdown = await onePage((text) => {
    grid(text, [["Item", "Qty"], ["Figs"], ["Pears"]]);
    text("5", 230, 680);
    text("12", 224, 660);
  });
  expect(markdown).toBe("| Item | Qty |\n| --- | --- |\n| Figs | 5 |\n| Pears | 12 |");
});

test("takes the cells of a ruled table from its lines", async () => {
  const markdown = await onePage((text, page) => {
    for (const y of [715, 695, 660]) page.drawLine({ start: { x: 45, y }, end: { x: 285, y } });
    for (const x of [45, 165, 285]) page.drawLine({ start: { x, y: 715 }, end: { x, y: 660 } });
    grid(text, [
      ["Term", "Meaning"],
      ["Depot", "A place for"],
    ]);
    text("Buses", 170, 668);
  });
  expect(markdown).toBe("| Term | Meaning |\n| --- | --- |\n| Depot | A place for Buses |");
});

test("reads a turned page, and keeps a watermark out of its lines", async () => {
  const markdown = await onePage((text) => {
    text("The first line of it", 100, 100, { rotate: degrees(90) });
    text("The second line", 130, 100, { rotate: degrees(90) });
    text("DRAFT", 90, 110, { rotate: degrees(45), size: 40 });
  });
  expect(markdown).toBe("The first line of it\n\nThe second line\n\nDRAFT");
});

test("marks an exponent, and joins only the words that a line's end broke", async () => {
  const markdown = await onePage((text) => {
    text("The equipment is old, and so is all of the other equip-", 50, 700);
    text("ment, which is known to all of us as old and as well-", 50, 688);
    text("known.", 50, 676);
    text("10", 50, 600);
    text("6", 61.2, 604, { size: 7 });
  });
  expect(markdown).toContain("other equipment, which is known to all of us as old and as well-known.\n\n10^6");
});

test.each([
  ["2", "128", 4, "2^128"],
  ["10", "n", 4, "10^n"],
  ["101", "2", -2, "101_2"],
  ["21", "st", 4, "21st"],
])("keeps %s apart from a small %s", async (base, small, rise, read) => {
  const markdown = await onePage((text) => {
    text(base, 50, 600);
    text(small, 50.1 + 5.56 * base.length, 600 + rise, { size: 7 });
  });
  expect(markdown).toBe(read);
});

test("reads Japanese in a font that is not embedded", async () => {
  const font =
    "<</Type/Font/Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/UniJIS-UCS2-H/DescendantFonts[<</Type/Font" +
    "/Subtype/CIDFontType0/BaseFont/HeiseiMin-W3/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>>>]>>";
  expect(await page(rawPdf("BT /F 12 Tf 50 700 Td <67714EAC90FD> Tj ET", font))).toBe("東京都");
  const downward = "BT /F 12 Tf 500 700 Td <67714EAC90FD> Tj -20 0 Td <5927962A5E9C> Tj ET";
  expect(await page(rawPdf(downward, font.replace("UCS2-H", "UCS2-V")))).toBe("東京都大阪府");
});

test("reads right-to-left text, with the numbers and Latin words in it", async () => {
  const map = "1 begincodespacerange <00> <ff> endcodespacerange 1 beginbfrange <61> <7a> <05d0> endbfrange";
  const objects = `5 0 obj<</Length ${map.length}>>stream\n${map}\nendstream endobj`;
  const font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 5 0 R>>";
  expect(await page(rawPdf("BT /F 12 Tf 50 700 Td (ihg 12.5 fed AB CD cba) Tj ET", font, { objects }))).toBe(
    "אבג AB CD דהו 12.5 זחט",
  );
});

test("leaves a marker for an image, a scan, a comment, a field and an attachment", async () => {
  const file = pdf(
    async (text, page, document) => {
      text("Above", 50, 700);
      page.drawImage(await document.embedPng(PIXEL), { x: 50, y: 600, width: 80, height: 80 });
      text("Below", 50, 580);
      const field = document.getForm().createTextField("city");
      field.setText("Leeds");
      field.addToPage(page);
      const note = { Type: "Annot", Subtype: "Text", Rect: [0, 0, 9, 9], Contents: PDFString.of("Check this") };
      page.node.addAnnot(document.context.register(document.context.obj(note)));
      await document.attach(new Uint8Array(1), "data.bin");
    },
    async (_, page, document) => page.drawImage(await document.embedPng(PIXEL), { width: 600, height: 800 }),
  );
  expect(await page(file)).toBe(
    "Above\n\n[Image]\n\nBelow\n\n[Field: city = Leeds]\n[Comment: Check this]\n\n[Attached file: data.bin]\n\n" +
      "<!-- page 2 -->\n\n[Scanned page or full-page image. Any text in it needs OCR, and is not shown]",
  );
});

test("keeps the pages of a long file in order, though two threads read them", async () => {
  const numbers = Array.from({ length: 400 }, (_, at) => at + 1);
  const draw = (n) => (text) => text(`Sheet ${n}${"\nmore words to fill the page with".repeat(25)}`, 50, 750);
  const markdown = await convert(pdf(...numbers.map(draw)), "a.pdf");
  const found = [...markdown.matchAll(/<!-- page (\d+) -->\n\nSheet (\d+)/g)].map(([, marker, text]) => [marker, text]);
  expect(found).toEqual(numbers.map((n) => [`${n}`, `${n}`]));
});

test("says that a file is encrypted, or corrupt", async () => {
  const key = `<${"ab".repeat(32)}>`;
  const trailer = `/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O${key}/U${key}>>`;
  await expect(page(rawPdf("", "<<>>", { trailer }))).rejects.toMatchObject({ code: "document_encrypted" });
  await expect(page("%PDF-1.7\nnothing")).rejects.toMatchObject({ code: "document_corrupt" });
});

const HELVETICA = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>";

test("parts the cells of a printed sheet, where a number that is set right nearly touches the next cell", async () => {
  const rows = [
    ["Item", "Units", "Note"],
    ["Bolts", "10", "zinc plated"],
    ["Nuts", "7", "none"],
  ];
  const markdown = await onePage((text) =>
    rows.forEach((row, y) =>
      row.forEach((cell, x) => text(cell, [50, [177.2, 188.9, 194.4][y], 203][x], 700 - 20 * y)),
    ),
  );
  expect(markdown).toBe(
    "| Item | Units | Note |\n| --- | --- | --- |\n| Bolts | 10 | zinc plated |\n| Nuts | 7 | none |",
  );
});

test.each([
  [
    "prose with wide spaces",
    [
      ["It says how much output space is left over for you.", 50, 700],
      ["Then it updates each count and", 290, 700],
      ["returns.", 50, 688],
      ["You may provide as little or as much data as you like on each call to it.", 50, 670],
      ["In the", 375, 670],
    ],
  ],
  [
    "definitions with a tag in the margin",
    [
      ["void init (state)", 50, 700],
      ["[Function]", 450, 700],
      ["Starts a hash.", 70, 688],
      ["void update (state, data)", 50, 670],
      ["[Function]", 450, 670],
    ],
  ],
  [
    "the steps of an equation",
    [
      ["f(x) =", 50, 700],
      ["a + b", 120, 700],
      ["=", 68, 680],
      ["c", 120, 680],
    ],
  ],
  [
    "a sum with its limits",
    [
      ["N", 50, 712, { size: 7 }],
      ["N", 150, 712, { size: 7 }],
      ["v(x) + m(x)", 50, 700],
      ["w(x) mod P(x) =", 150, 700],
      ["n=0", 50, 688, { size: 7 }],
      ["n=0", 150, 688, { size: 7 }],
    ],
  ],
  [
    "comments in a script",
    [
      ["#", 50, 700],
      ["Platform variant", 90, 700],
      ["#", 50, 688],
      ["Primary string", 90, 688],
    ],
  ],
  [
    "numbered headings",
    [
      ["3", 50, 700, { bold: true }],
      ["Tricks", 90, 700, { bold: true }],
      ["3.1", 50, 675, { bold: true }],
      ["Sums", 90, 675, { bold: true }],
    ],
  ],
])("makes no table of %s", async (_, pieces) => {
  const markdown = await onePage((text) => pieces.forEach((piece) => text(...piece)));
  expect(markdown).not.toContain("|");
  const wordsOf = (all) => all.match(/\w+/g);
  expect(wordsOf(markdown)).toEqual(wordsOf(pieces.map(([words]) => words).join(" ")));
});

test("keeps the lines and indents of code", async () => {
  const code = ["if x:        # first", "    return *p  # second", "total = 2"];
  const markdown = await onePage((text, _, document) => {
    const font = document.embedStandardFont("Courier");
    text("For example:", 50, 720);
    code.forEach((line, at) => text(line, 50, 700 - 12 * at, { font }));
  });
  expect(markdown).toBe(["For example:\n", "```", ...code, "```"].join("\n"));
});

test("keeps a log whose figures nearly touch as it is, and makes a table of a full grid", async () => {
  const typed = (lines) =>
    onePage((text, _, document) => {
      const font = document.embedStandardFont("Courier");
      text("It prints:", 50, 720);
      lines.forEach((line, at) => text(line, 50, 700 - 12 * at, { font }));
    });
  const log = ["821    5 2,242,702    73   getc", "222    4       334    12   word"];
  expect(await typed(log)).toContain(log.join("\n"));
  expect(await typed(["1    10    20", "2    30    40"])).toContain("| 2 | 30 | 40 |");
});

test("any words, anywhere on a page, are all read", async () => {
  const word = fc.tuple(fc.nat(9), fc.nat(24), fc.constantFrom(7, 10, 14), fc.boolean());
  const layout = fc.uniqueArray(word, { minLength: 1, maxLength: 40, selector: ([x, y]) => `${x} ${y}` });
  const rules = fc.array(fc.tuple(fc.boolean(), fc.nat(9)), { maxLength: 8 });
  const property = fc.asyncProperty(layout, rules, async (words, lines) => {
    const markdown = await onePage((text, page) => {
      words.forEach(([x, y, size, bold], at) => text(`w${at}x`, 50 + 50 * x, 700 - 16 * y, { size, bold }));
      for (const [level, at] of lines) {
        const [x, y] = [45 + 50 * at, 712 - 48 * at];
        page.drawLine(
          level ? { start: { x: 45, y }, end: { x: 550, y } } : { start: { x, y: 712 }, end: { x, y: 280 } },
        );
      }
    });
    expect(markdown.match(/w\d+x/g).sort()).toEqual(words.map((_, at) => `w${at}x`).sort());
  });
  await fc.assert(property, { seed: 11, numRuns: 150 });
});

test("reads an underscore that is drawn as a line, and not an underline", async () => {
  const content =
    "BT /F 10 Tf 50 700 Td (size) Tj ET 68.4 700 3 0.4 re f BT /F 10 Tf 71.5 700 Td (t or a) Tj ET 89 699 5 0.4 re f";
  expect(await page(rawPdf(content, HELVETICA))).toBe("size_t or a");
});

test("reads narrow, justified columns in order, and then the line below them", async () => {
  const drawn: string[] = [];
  const markdown = await onePage((text) => {
    const draw = (words, x, y) => drawn.push(words) && text(words, x, y);
    for (const x of [50, 220, 390]) {
      for (let y = 700; y > 570; y -= 24) {
        draw(`the committee met at ${x} and ${y}`, x, y);
        ["under", "all", "of", "the"].forEach((word, at) => draw(word, x + [0, 50, 90, 132][at], y - 12));
      }
    }
    draw("Signed", 50, 552);
    draw("Dated", 230, 552);
  });
  expect(markdown.replace(/\s+/g, " ")).toBe(drawn.join(" "));
});
