// Compares @harness/documents with the usual library for each format, and shows how it scales.
// Build the packages, run `npm install` here, then: HARNESS_CORPUS=<folder> node documents.mjs [rounds]
// Each measurement is a fresh process that has loaded core, as an agent's has. Without a corpus, only made files are timed.
import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";

const table = (rows) => rows.map((row) => `| ${row.join(" | ")} |`).join("\n");

async function turndown() {
  const service = new (await import("turndown")).default();
  return (html) => service.turndown(html);
}

/** Each loads its library, and gives a function from a file to text. */
const converters = {
  async harness() {
    const { convertDocument } = await import("../../packages/documents/dist/index.js");
    return async (bytes, name) => (await convertDocument(bytes, { name })).markdown;
  },
  async "pdf-parse"() {
    const { PDFParse } = await import("pdf-parse");
    return async (bytes) => {
      const parser = new PDFParse({ data: new Uint8Array(bytes), verbosity: 0 });
      const { text } = await parser.getText();
      await parser.destroy();
      return text;
    };
  },
  async "mammoth + turndown"() {
    const [{ default: mammoth }, toMarkdown] = [await import("mammoth"), await turndown()];
    return async (buffer) => toMarkdown((await mammoth.convertToHtml({ buffer })).value);
  },
  async exceljs() {
    const { Workbook } = (await import("exceljs")).default;
    return async (bytes) => {
      const { worksheets } = await new Workbook().xlsx.load(bytes);
      return worksheets.map((sheet) => table(sheet.getSheetValues().filter(Boolean))).join("\n\n");
    };
  },
  async officeparser() {
    const { parseOffice } = await import("officeparser");
    return async (bytes, name) =>
      (await (await parseOffice(bytes, { fileType: name.split(".").pop() })).to("md")).value;
  },
  async "csv-parse"() {
    const { parse } = await import("csv-parse/sync");
    return (bytes) => table(parse(bytes, { delimiter: [",", ";"], relax_column_count: true }));
  },
  turndown: async () => {
    const toMarkdown = await turndown();
    return (bytes) => toMarkdown(bytes.toString());
  },
};

const PEERS = {
  pdf: "pdf-parse",
  docx: "mammoth + turndown",
  xlsx: "exceljs",
  pptx: "officeparser",
  epub: "officeparser",
  csv: "csv-parse",
  html: "turndown",
};

/** In the child: the first pass includes loading the library and starting any thread. */
async function measure(converter, passes, paths) {
  await import("../../packages/core/dist/index.js");
  const files = paths.map((path) => [readFileSync(path), basename(path)]);
  const times = [];
  let convert;
  for (let pass = 0; pass < passes; pass++) {
    const [start, cpu] = [performance.now(), process.cpuUsage()];
    convert ??= await converters[converter]();
    for (const file of files)
      if (!(await convert(...file))) throw new Error(`${converter} gave nothing for ${file[1]}`);
    const { user, system } = process.cpuUsage(cpu);
    times.push({ wall: performance.now() - start, cpu: (user + system) / 1000 });
  }
  const peak = process.resourceUsage().maxRSS / 1024;
  console.log(JSON.stringify({ first: times[0].wall, cpu: times[0].cpu, warm: times.at(-1).wall, peak }));
}

function compare(label, format, paths, { rounds, passes }) {
  const run = (converter) => {
    const args = ["--max-old-space-size=8192", import.meta.filename, "--child", converter, passes, ...paths];
    return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }).trim().split("\n").pop());
  };
  const results = Array.from({ length: rounds }, () => [run("harness"), run(PEERS[format])]);
  const median = (side, key) => results.map((pair) => pair[side][key]).sort((a, b) => a - b)[rounds >> 1];
  const both = (key) => [0, 1].map((side) => median(side, key).toFixed(median(side, key) < 10 ? 1 : 0)).join(" / ");
  console.log(
    table([[label, PEERS[format], both("first"), passes > 1 ? both("warm") : "", both("cpu"), both("peak")]]),
  );
}

const WORDS = "the budget of northern depots rose faster than planned because older equipment needed more repair".split(
  " ",
);
const words = (seed, count) =>
  Array.from({ length: count }, (_, at) => WORDS[(seed * 7 + at * at) % WORDS.length]).join(" ");

/** A heading, 36 lines of prose and a table of 8 rows on each page. */
function makePdf(pages) {
  const text = (size, x, y, line) => `BT /F ${size} Tf ${x} ${y} Td (${line}) Tj ET`;
  const content = (page) =>
    [
      text(16, 60, 790, `Section ${page}`),
      ...Array.from({ length: 36 }, (_, line) => text(10, 60, 760 - 13 * line, words(page + line, 14))),
      ...Array.from({ length: 32 }, (_, cell) => text(10, 60 + 110 * (cell % 4), 250 - 16 * (cell >> 2), page * cell)),
    ].join("\n");
  const numbers = Array.from({ length: pages }, (_, page) => page);
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages}/Kids[${numbers.map((page) => `${4 + 2 * page} 0 R`).join(" ")}]>>`,
    "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>",
    ...numbers.flatMap((page) => [
      `<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources<</Font<</F 3 0 R>>>>/Contents ${5 + 2 * page} 0 R>>`,
      `<</Length ${content(page).length}>>\nstream\n${content(page)}\nendstream`,
    ]),
  ];
  let [body, index] = ["%PDF-1.4\n", `xref\n0 ${objects.length + 1}\n0000000000 65535 f \n`];
  objects.forEach((object, at) => {
    index += `${String(body.length).padStart(10, "0")} 00000 n \n`;
    body += `${at + 1} 0 obj\n${object}\nendobj\n`;
  });
  return `${body}${index}trailer\n<</Size ${objects.length + 1}/Root 1 0 R>>\nstartxref\n${body.length}\n%%EOF`;
}

const HEADER = ["Id", "Customer", "Item", "Date", "Units", "Price", "Share", "Note"];
const record = (at) => [
  at,
  `Customer ${at % 5000}`,
  words(at, 1),
  new Date(Date.UTC(2020, 0, 1 + (at % 1500))),
  at % 97,
  ((at * 7919) % 1_000_003) / 100,
  (at % 1000) / 1000,
  words(at, 4),
];

async function writeSheet(filename, rows) {
  const { stream } = (await import("exceljs")).default;
  const book = new stream.xlsx.WorkbookWriter({ filename, useStyles: true, useSharedStrings: true });
  const sheet = book.addWorksheet("Sales");
  const formats = { Date: "yyyy-mm-dd", Price: "#,##0.00", Share: "0.0%" };
  sheet.columns = HEADER.map((header) => ({ header, style: { numFmt: formats[header] } }));
  for (let at = 0; at < rows; at++) sheet.addRow(record(at)).commit();
  await book.commit();
}

function makeCsv(rows) {
  const cell = (value) =>
    value instanceof Date ? value.toISOString().slice(0, 10) : /\s/.test(value) ? `"${value}"` : value;
  return [HEADER, ...Array.from({ length: rows }, (_, at) => record(at))]
    .map((row) => row.map(cell).join())
    .join("\r\n");
}

async function main(rounds) {
  console.log("Medians, as Harness / peer.\n");
  console.log(
    table([["Input", "Peer", "First pass, ms", "Third pass, ms", "CPU of first, ms", "Peak MB"], Array(6).fill("---")]),
  );
  const corpus = process.env.HARNESS_CORPUS;
  for (const format of corpus ? Object.keys(PEERS) : []) {
    const folder = join(corpus, format === "html" ? "pages" : "documents");
    // The Shift JIS file needs an argument that the peer does not have.
    const names = readdirSync(folder).filter(
      (name) => name.replace(/xlsm$/, "xlsx").endsWith(`.${format}`) && !name.includes("kanji"),
    );
    const paths = names.map((name) => join(folder, name));
    compare(`${names.length} ${format.toUpperCase()}`, format, paths, { rounds, passes: 3 });
  }

  const folder = mkdtempSync(join(tmpdir(), "harness-bench-"));
  try {
    for (const { format, unit, sizes, write } of [
      {
        format: "pdf",
        unit: "pages",
        sizes: [250, 500, 1000],
        write: (path, size) => writeFile(path, makePdf(size)),
      },
      { format: "xlsx", unit: "rows", sizes: [50_000, 100_000, 200_000], write: writeSheet },
      {
        format: "csv",
        unit: "rows",
        sizes: [2000, 10_000, 200_000],
        write: (path, size) => writeFile(path, makeCsv(size)),
      },
    ]) {
      for (const size of sizes) {
        const path = join(folder, `${size}.${format}`);
        await write(path, size);
        compare(`${format.toUpperCase()}, ${size.toLocaleString("en")} ${unit}`, format, [path], { rounds, passes: 1 });
      }
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const [first = "3", converter, passes, ...paths] = process.argv.slice(2);
await (first === "--child" ? measure(converter, Number(passes), paths) : main(Number(first)));
