import { expect, test } from "vitest";
import { convert, pptxFiles, rels, shape, zip } from "./fixtures.ts";

const frame = (content) =>
  `<p:graphicFrame><a:graphic><a:graphicData>${content}</a:graphicData></a:graphic></p:graphicFrame>`;

test("gives each slide with its title first, its groups and its notes", async () => {
  const more = {
    "ppt/_rels/slide0.xml.rels": rels(["n", "notesSlide", "notes.xml"]),
    "ppt/notes.xml": `<p:notes>${shape("body", "Speak slowly")}${shape("sldNum", "1")}</p:notes>`,
    "ppt/slide1.xml": '<p:sld show="0"/>',
  };
  const first = `${shape("body", "One", "Two")}<p:grpSp>${shape("", "Grouped")}<p:pic/></p:grpSp>${shape("title", "Plan")}`;
  expect(await convert(zip(pptxFiles([first, ""], more)), "a.pptx")).toBe(
    "<!-- page 1 -->\n\n# Plan\n\n- One\n- Two\n\nGrouped\n\n[Image]\n\n## Notes\n\nSpeak slowly\n\n<!-- page 2 -->\n\n[Hidden slide]",
  );
});

test("reads the Symbol font as it is shown, and comments old and new", async () => {
  const run = (font, text) => `<a:r><a:rPr><a:${font} typeface="Symbol"/></a:rPr><a:t>${text}</a:t></a:r>`;
  const body = (text) => `<p:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></p:txBody>`;
  const more = {
    "ppt/_rels/slide0.xml.rels": rels(["c", "comments", "c.xml"]),
    "ppt/c.xml": `<p:cmLst><p:cm><p:text>Old</p:text></p:cm><p:cm>${body("New")}<p:reply>${body("Yes")}</p:reply></p:cm></p:cmLst>`,
  };
  const slide = `<p:sp><p:txBody><a:p>${run("sym", "5 \uf06dm, 7 ")}${run("latin", "W")}</a:p></p:txBody></p:sp>`;
  expect(await convert(zip(pptxFiles([slide], more)), "a.pptx")).toBe(
    "<!-- page 1 -->\n\n5 μm, 7 Ω\n\n[Comment: Old]\n\n[Comment: New]\n\n[Comment: Yes]",
  );
});

test("gives tables, the data of charts, the text of diagrams, and a marker for other objects", async () => {
  const cell = (text, flags = "") =>
    `<a:tc ${flags}><a:txBody><a:p><a:r><a:t>${text}</a:t></a:r></a:p></a:txBody></a:tc>`;
  const point = (at, value) => `<c:pt idx="${at}"><c:v>${value}</c:v></c:pt>`;
  const more = {
    "ppt/_rels/slide0.xml.rels": rels(["c", "chart", "chart.xml"], ["d", "diagramData", "data.xml"]),
    "ppt/data.xml":
      "<dgm:dataModel><dgm:pt><dgm:t><a:p><a:r><a:t>Step</a:t></a:r></a:p></dgm:t></dgm:pt></dgm:dataModel>",
    "ppt/chart.xml":
      `<c:chartSpace><c:chart><c:plotArea><c:barChart><c:ser><c:tx>${point(0, "Share")}</c:tx>` +
      `<c:cat>${point(0, "Q1")}${point(1, "Q2")}</c:cat><c:val><c:formatCode>0%</c:formatCode>${point(1, 0.4)}</c:val>` +
      "</c:ser></c:barChart></c:plotArea></c:chart></c:chartSpace>",
  };
  const table = `<a:tbl><a:tr>${cell("a")}${cell("b")}</a:tr><a:tr>${cell("", 'vMerge="1"')}${cell("c")}</a:tr></a:tbl>`;
  const slide = [table, '<c:chart r:id="c"/>', '<dgm:relIds r:dm="d"/>', '<p:oleObj progId="Excel.Sheet"/>'].map(frame);
  expect(await convert(zip(pptxFiles([slide.join("")], more)), "a.pptx")).toBe(
    "<!-- page 1 -->\n\n| a | b |\n| --- | --- |\n| a | c |\n\n[Chart]\n\n| Category | Share |\n| --- | --- |\n| Q2 | 40% |\n\n" +
      "[Diagram]\n\n- Step\n\n[Embedded object: Excel.Sheet]",
  );
});
