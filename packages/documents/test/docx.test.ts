import { expect, test } from "vitest";
import { convert, docx, paragraph, run } from "./fixtures.ts";

const read = (...args: Parameters<typeof docx>) => convert(docx(...args), "a.docx");

test("finds headings by the style's name or outline level, whatever its id", async () => {
  const styles =
    '<w:styles><w:style w:styleId="berschrift1"><w:name w:val="heading 1"/></w:style>' +
    '<w:style w:styleId="base"><w:pPr><w:outlineLvl w:val="1"/></w:pPr><w:basedOn w:val="own"/></w:style>' +
    '<w:style w:styleId="own"><w:basedOn w:val="base"/></w:style></w:styles>';
  const body = paragraph("One", '<w:pStyle w:val="berschrift1"/>') + paragraph("Two", '<w:pStyle w:val="own"/>');
  expect(await read(body, { styles })).toBe("# One\n\n## Two");
});

test("joins runs that look alike, and keeps text as text", async () => {
  const runs = run("bo", "<w:b/>") + run("ld ", "<w:b/>") + run("*a* &lt;b&gt; &#x1F986;", '<w:b w:val="0"/>');
  const link = `<w:hyperlink r:id="site">${run("here")}</w:hyperlink>${run("2", '<w:vertAlign w:val="superscript"/>')}`;
  expect(await read(paragraph(runs) + paragraph(link), {}, [["site", "hyperlink", "https://example.com/a b"]])).toBe(
    "**bold** \\*a\\* \\<b> 🦆\n\n[here](https://example.com/a%20b)<sup>2</sup>",
  );
});

test.each([
  ["m", "5 μg"],
  ["\uf06d", "5 μg"],
  ["\uf0a3\uf032", "5 ≤2g"],
])("reads %j in the Symbol font as it is shown", async (text, shown) => {
  const runs = run("5 ") + run(text, '<w:rFonts w:ascii="Symbol"/>') + run("g");
  expect(await read(paragraph(runs))).toBe(shown);
});

test("numbers clauses as Word does", async () => {
  const level = (at, format, text) =>
    `<w:lvl w:ilvl="${at}"><w:start w:val="1"/><w:numFmt w:val="${format}"/><w:lvlText w:val="${text}"/></w:lvl>`;
  const numbering =
    `<w:numbering><w:abstractNum w:abstractNumId="0">${level(0, "decimal", "%1.")}${level(1, "lowerRoman", "%1(%2)")}` +
    `${level(2, "bullet", "o")}</w:abstractNum><w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num><w:num w:numId="2">` +
    '<w:abstractNumId w:val="0"/><w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride></w:num></w:numbering>';
  const item = ([list, depth]) =>
    paragraph("x", `<w:numPr><w:ilvl w:val="${depth}"/><w:numId w:val="${list}"/></w:numPr>`);
  const body = ["10", "11", "11", "12"].map((one) => item([one[0], one[1]])).join("") + paragraph("Then");
  expect(await read(body + item([1, 0]) + item([1, 1]) + item([2, 0]) + item([2, 0]), { numbering })).toBe(
    "1. x\n    - 1(i) x\n    - 1(ii) x\n        - x\n\nThen\n\n2. x\n    - 2(i) x\n7. x\n8. x",
  );
});

test("keeps columns under spans, and the text of a table in a table", async () => {
  const cell = (text, properties = "") => `<w:tc><w:tcPr>${properties}</w:tcPr>${paragraph(text)}</w:tc>`;
  const table = (...rows) => `<w:tbl>${rows.map((row) => `<w:tr>${row}</w:tr>`).join("")}</w:tbl>`;
  const body = table(
    cell("A", '<w:gridSpan w:val="2"/>') + cell("B"),
    cell("down", '<w:vMerge w:val="restart"/>') + cell("a|b") + `<w:tc>${table(cell("in") + cell("side"))}</w:tc>`,
    cell("", "<w:vMerge/>") + cell("c") + cell("d"),
  );
  expect(await read(body)).toBe("| A | | B |\n| --- | --- | --- |\n| down | a\\|b | in; side |\n| down | c | d |");
});

test("shows tracked changes and hidden text for what they are", async () => {
  const runs = `${run("Pay ")}<w:del><w:r><w:delText>10</w:delText></w:r></w:del><w:ins>${run("20")}</w:ins>`;
  expect(await read(paragraph(runs + run(" or 5", "<w:vanish/>")))).toBe(
    "Pay <del>10</del><ins>20</ins> <hidden>or 5</hidden>",
  );
});

test("gives footnotes, comments and headers", async () => {
  const body = paragraph(`${run("Text")}<w:r><w:footnoteReference w:id="5"/><w:commentReference w:id="0"/></w:r>`);
  const parts = {
    footnotes: `<w:footnotes><w:footnote w:id="0"><w:p/></w:footnote><w:footnote w:id="5">${paragraph("Note")}</w:footnote></w:footnotes>`,
    comments: `<w:comments><w:comment w:id="0" w:author="Editor">${paragraph("Why?")}</w:comment></w:comments>`,
    header: `<w:hdr>${paragraph("Draft")}</w:hdr>`,
  };
  expect(await read(body, parts)).toBe(
    "Text[^1][^comment-1]\n\n[^1]: Note\n\n[^comment-1]: Editor: Why?\n\n[Page header]\n\nDraft",
  );
});

test("gives a text box once, and a marker for what has no text", async () => {
  const box = `<w:txbxContent>${paragraph("Boxed")}</w:txbxContent>`;
  const body = [
    `<mc:AlternateContent><mc:Choice Requires="wps"><w:drawing>${box}</w:drawing></mc:Choice><mc:Fallback><w:pict>${box}</w:pict></mc:Fallback></mc:AlternateContent>`,
    '<w:drawing><wp:inline><wp:docPr descr="A duck"/><a:graphicData><pic:pic/></a:graphicData></wp:inline></w:drawing>',
    '<w:object><o:OLEObject ProgID="Visio.Drawing"/></w:object>',
    '<w:sym w:font="Symbol" w:char="F06D"/><w:t>g</w:t>',
  ].map((content) => paragraph(`<w:r>${content}</w:r>`));
  expect(await read(body.join(""))).toBe("Boxed\n\n[Image: A duck]\n\n[Embedded object: Visio.Drawing]\n\nμg");
});

test("writes equations as LaTeX", async () => {
  const math = (name, text) => `<m:${name}><m:r><m:t>${text}</m:t></m:r></m:${name}>`;
  const sum = `<m:nary><m:naryPr><m:chr m:val="∑"/></m:naryPr>${math("sub", "i")}<m:sup/><m:e><m:f>${math("num", "1")}<m:den><m:rad><m:deg/>${math("e", "i")}</m:rad></m:den></m:f></m:e></m:nary>`;
  const body = paragraph(`<m:oMath><m:sSup>${math("e", "x")}${math("sup", "2")}</m:sSup></m:oMath>`);
  expect(await read(body + paragraph(`<m:oMathPara><m:oMath>${sum}</m:oMath></m:oMathPara>`))).toBe(
    "$x^{2}$\n\n$$\\sum_{i}{\\frac{1}{\\sqrt{i}}}$$",
  );
});

test("marks an exponent that is written as smaller, raised type", async () => {
  const runs = run("10") + run("6", '<w:position w:val="8"/><w:sz w:val="19"/>') + run(" m", '<w:position w:val="1"/>');
  expect(await read(paragraph(runs))).toBe("10<sup>6</sup> m");
});

test("keeps the lines and indents of code, and still shows a change in it", async () => {
  const styles = '<w:styles><w:style w:styleId="pre"><w:name w:val="HTML Preformatted"/></w:style></w:styles>';
  const lines = ["if x:", "", "    return *p", `<w:del>${run("old")}</w:del>`];
  const body = lines.map((line) => paragraph(line, '<w:pStyle w:val="pre"/>')).join("");
  expect(await read(body, { styles })).toBe("```\nif x:\n\n    return *p\n```\n\n<del>old</del>");
});
