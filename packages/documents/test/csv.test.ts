import * as fc from "fast-check";
import { expect, test } from "vitest";
import { convert } from "./fixtures.ts";

const csv = (data, options = {}) => convert(data, "a.csv", options);
const TABLE = "| id | name |\n| --- | --- |\n| 007 | Zoë, B |\n| 8 | |";

test.each<[string, string | Uint8Array]>([
  ["commas", 'id,name\n007,"Zoë, B"\n8,\n'],
  ["a BOM, CRLF and semicolons", "\ufeffid;name\r\n007;Zoë, B\r\n8;\r\n"],
  ["tabs in UTF-16", Buffer.from("\ufeffid\tname\r\n007\tZoë, B\r\n8\t", "utf16le")],
  ["pipes and mixed line ends", "id|name\r007|Zoë, B\r\r\n8\n"],
  ["a separator line", "sep=;\nid;name\n007;Zoë, B\n8"],
  ["spaces around quotes", 'id , name\n "007" , "Zoë, B" \n8, '],
  ["empty rows and columns", ',,,\n,id,name,\n\n,007,"Zoë, B",\n,,,\n,8,,\n'],
  ["a fence, a NUL and colours", "```csv\nid;name\n007;\x1b[32mZoë,\0 B\x1b[0m\n8;\n```\n"],
])("reads a file with %s", async (_, data) => {
  expect(await csv(data)).toBe(TABLE);
});

test.each([
  ["Report, March\n\na;b\n1,5;2,5\n3,5;4", "Report, March\n\n| a | b |\n| --- | --- |\n| 1,5 | 2,5 |\n| 3,5 | 4 |"],
  ["Account,17\na,b,c,d\n1,2,3,4", "Account | 17\n\n| a | b | c | d |\n| --- | --- | --- | --- |\n| 1 | 2 | 3 | 4 |"],
  [",total\nx,1", "| | total |\n| --- | --- |\n| x | 1 |"],
  ["price\n1,5\n2,25", "| price |\n| --- |\n| 1,5 |\n| 2,25 |"],
  ["id,tags\n1,a;b;c\n2,d;e;f", "| id | tags |\n| --- | --- |\n| 1 | a;b;c |\n| 2 | d;e;f |"],
  ['a,b\n"Al" Smith,5" nail\n"open,2', '| a | b |\n| --- | --- |\n| "Al" Smith | 5" nail |\n| "open | 2 |'],
  ['a,b\n"x\r\n""y""",1|2', '| a | b |\n| --- | --- |\n| x<br>"y" | 1\\|2 |'],
])("reads %j", async (data, markdown) => {
  expect(await csv(data)).toBe(markdown);
});

test("keeps a column that first appears far down", async () => {
  const lines = (await csv(`a,,c\n${"1,,3\n".repeat(2000)}1,2,3,4`)).split("\n");
  expect([lines.length, lines[0], lines[1500], lines.at(-1)]).toEqual([
    2003,
    "| a | | c | |",
    "| 1 | | 3 | |",
    "| 1 | 2 | 3 | 4 |",
  ]);
});

test("names the encoding argument, and never guesses", async () => {
  const bytes = Buffer.from("a,b\ncaf\xe9,\x80 5", "latin1");
  const refusal = { code: "invalid_encoding", message: expect.stringContaining("`encoding` argument") };
  await expect(csv(bytes)).rejects.toMatchObject(refusal);
  await expect(csv(Buffer.from("a,b\n1,2", "utf16le"))).rejects.toMatchObject(refusal);
  expect(await csv(bytes, { encoding: "windows-1252" })).toContain("| café | € 5 |");
  expect(await csv(Buffer.from([0x93, 0x8c, 0x8b, 0x9e]), { encoding: "cp932" })).toContain("東京");
  await expect(csv(bytes, { encoding: "klingon" })).rejects.toMatchObject({ code: "invalid_options" });
});

test("any table comes back as it was written, with any separator", async () => {
  const cell = fc.stringMatching(/^[a-c1,;"][a-c1,;" \t]{0,5}[a-c1,;"]$/);
  const rows = fc.array(fc.tuple(cell, cell, cell), { minLength: 1, maxLength: 8 });
  const property = fc.asyncProperty(rows, fc.constantFrom(",", ";", "\t", "|"), async (body, separator) => {
    const quote = (text) => (text.includes(separator) || text.includes('"') ? `"${text.replaceAll('"', '""')}"` : text);
    const written = [["x", "y", "z"], ...body].map((row) => row.map(quote).join(separator)).join("\r\n");
    expect((await csv(written)).split("\n").slice(2)).toEqual(body.map((row) => `| ${row.join(" | ")} |`));
  });
  await fc.assert(property, { seed: 6, numRuns: 2000 });
});
