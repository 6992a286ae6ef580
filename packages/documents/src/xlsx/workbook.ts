import { columnName, gridBlocks, type Row } from "../grid.ts";
import { escapeText, heading, joinBlocks, link, marker } from "../markup.ts";
import { shapeBlocks } from "../office/drawing.ts";
import type { Part } from "../office/part.ts";
import { corrupt, tooLarge } from "../refusal.ts";
import { attribute, child, childrenOf, descendants, type Element, flag, prefixed } from "../xml.ts";
import { cellReader, stringOf } from "./cells.ts";

const MAX_ROWS = 2 ** 20;
const MAX_LISTED = 20;

/** The column of a reference such as `AB12`, from 0. */
function columnOf(reference: string): number {
  let column = 0;
  for (let at = 0; at < 3 && reference.charCodeAt(at) > 64; at++)
    column = column * 26 + (reference.charCodeAt(at) & 31);
  return column - 1;
}

const rowOf = (reference: string) => Number(/\d+/.exec(reference)?.[0]);

function addLinks(sheet: Part, rows: readonly Row[]): void {
  const links = childrenOf(child(sheet.root, "hyperlinks"), "hyperlink");
  const byNumber = new Map(links.length > 0 ? rows.map((row) => [row.number, row]) : []);
  for (const one of links) {
    const [reference = "", url] = [attribute(one, "ref"), sheet.url(prefixed(one, "id"))];
    const row = byNumber.get(rowOf(reference));
    const at = row?.columns.indexOf(columnOf(reference)) ?? -1;
    const text = row?.values[at];
    if (row && text && url && url !== text && url !== `mailto:${text}`) row.values[at] = link(text, url);
  }
}

/** Repeats a label that is merged down over rows, so that each reads by itself. A number would count twice. */
function fillMerged(sheet: Part, rows: readonly Row[]): void {
  const merges = childrenOf(child(sheet.root, "mergeCells"), "mergeCell");
  const places = new Map(merges.length > 0 ? rows.map(({ number }, at) => [number, at]) : []);
  for (const merge of merges) {
    const [from = "", to = from] = attribute(merge, "ref")?.split(":") ?? [];
    const [column, last, first = -1] = [columnOf(from), rowOf(to), places.get(rowOf(from))];
    const label = rows[first]?.values[rows[first].columns.indexOf(column)];
    if (!label || !/\p{L}/u.test(label)) continue;
    for (let at = first + 1, row = rows[at]; row && row.number <= last; row = rows[++at]) {
      const place = row.columns.findLastIndex((other) => other <= column) + 1;
      if (row.columns[place - 1] === column) break;
      row.columns.splice(place, 0, column);
      row.values.splice(place, 0, label);
    }
  }
}

/** A note that lists the first few of some things, if there are any. */
function listing(what: string, things: readonly string[]): string {
  const more = things.length > MAX_LISTED ? ` and ${things.length - MAX_LISTED} more` : "";
  return things.length > 0 ? marker(what, things.slice(0, MAX_LISTED).join(", ") + more) : "";
}

function sheetBlocks(workbook: Part, id: string | undefined, valueOf: (cell: Element) => string): string[] {
  const rows: Row[] = [];
  const hiddenRows: string[] = [];
  let [number, count] = [0, 0];
  function take(element: Element): void {
    number = Number(element.attributes.r) || number + 1;
    if (++count > MAX_ROWS) throw tooLarge("a sheet is over Excel's limit of 1,048,576 rows");
    const row: Row = { number, columns: [], values: [] };
    let column = -1;
    for (const cell of element.children) {
      if (cell.name !== "c") continue;
      const next = cell.attributes.r ? columnOf(cell.attributes.r) : column + 1;
      if (next <= column) throw corrupt(`the cells of row ${number} are out of order`);
      column = next;
      const value = valueOf(cell);
      if (!value) continue;
      row.columns.push(column);
      row.values.push(value);
    }
    if (row.values.length === 0) return;
    rows.push(row);
    if (element.attributes.hidden && flag(element, "hidden")) hiddenRows.push(`${number}`);
  }
  const sheet = workbook.open(id, { name: "row", take });
  if (!sheet) return [marker("Missing sheet")];
  addLinks(sheet, rows);
  fillMerged(sheet, rows);

  const hiddenColumns = childrenOf(child(sheet.root, "cols"), "col")
    .filter((one) => flag(one, "hidden"))
    .map(
      (one) => new Set(["min", "max"].map((end) => columnName(Math.min(16_384, Number(attribute(one, end)) || 1) - 1))),
    )
    .map((ends) => [...ends].join(":"));
  const comments = sheet.related("comments").flatMap(({ root }) => descendants(root, "comment"));
  return [
    ...gridBlocks((take) => rows.forEach(take)),
    listing("Hidden rows, included above", hiddenRows),
    listing("Hidden columns, included above", hiddenColumns),
    ...comments.map((one) => marker(`Comment on ${attribute(one, "ref")}`, stringOf(child(one, "text")))),
    ...sheet.related("drawing").flatMap((drawing) => shapeBlocks(drawing.root, drawing)),
    ...descendants(child(sheet.root, "oleObjects"), "oleObject").map((one) =>
      marker("Embedded object", attribute(one, "progId")),
    ),
  ];
}

/** The Markdown of each sheet, hidden ones too. */
export function readXlsx(workbook: Part): string[] {
  const valueOf = cellReader(workbook);
  return childrenOf(child(workbook.root, "sheets"), "sheet").map((sheet) =>
    joinBlocks([
      heading(2, escapeText(attribute(sheet, "name") ?? "")),
      /hidden/i.test(attribute(sheet, "state") ?? "") ? marker("Hidden sheet") : "",
      joinBlocks(sheetBlocks(workbook, prefixed(sheet, "id"), valueOf)) || marker("Empty sheet"),
    ]),
  );
}
