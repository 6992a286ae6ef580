import { markdownTable } from "@harness/markdown";
import { marker } from "../markup.ts";
import { attribute, child, childrenOf, descendants, type Element, flag, textOf } from "../xml.ts";
import { numberFormat } from "./numbers.ts";

/** The values that a chart keeps of a range, by position. The levels of a grouped axis are joined. */
function points(source: Element | undefined, from1904: boolean): Map<number, string> {
  const code = descendants(source, "formatCode")[0]?.text;
  const show = numberFormat(code, from1904);
  const found = new Map<number, string>();
  for (const point of descendants(source, "pt")) {
    const [at, raw] = [Number(attribute(point, "idx")), child(point, "v")?.text ?? ""];
    const value = code && raw && Number.isFinite(Number(raw)) ? show(Number(raw)) : raw;
    found.set(at, found.has(at) ? `${value} / ${found.get(at)}` : value);
  }
  return found;
}

const label = (text: Element | undefined) =>
  [...descendants(text, "p").map(textOf), ...descendants(text, "v").map(({ text }) => text)].join(" ").trim();

/** A chart as Markdown blocks: a marker with its title, and its data. */
export function chartBlocks(space: Element | undefined): string[] {
  const chart = child(space, "chart");
  const area = child(chart, "plotArea");
  const from1904 = flag(child(space, "date1904"), "val");
  const axes = area?.children.map((axis) => label(child(axis, "title"))).filter(Boolean) ?? [];
  const title = [label(child(chart, "title")), axes.length > 0 ? `(axes: ${axes.join(", ")})` : ""].join(" ");

  const series = (area?.children ?? [])
    .flatMap((plot) => childrenOf(plot, "ser"))
    .map((one, at) => ({
      name: label(child(one, "tx")) || `Series ${at + 1}`,
      categories: points(child(one, "cat") ?? child(one, "xVal"), from1904),
      values: points(child(one, "val") ?? child(one, "yVal"), from1904),
      sizes: points(child(one, "bubbleSize"), from1904),
    }))
    .filter(({ values }) => values.size > 0);
  if (series.length === 0) return [marker("Chart, whose data is not shown", title)];

  // Series share a table only if they share their categories, which those of a scatter chart need not.
  const groups = Map.groupBy(series, ({ categories }) => JSON.stringify([...categories]));
  const tables = [...groups.values()].map((group) => {
    const columns = group.flatMap(({ name, values, sizes }) => [
      { name, values },
      ...(sizes.size > 0 ? [{ name: `${name} (size)`, values: sizes }] : []),
    ]);
    const positions = [...new Set(columns.flatMap(({ values }) => [...values.keys()]))].sort((a, b) => a - b);
    return markdownTable([
      ["Category", ...columns.map(({ name }) => name)],
      ...positions.map((at) => [
        group[0]?.categories.get(at) ?? `${at + 1}`,
        ...columns.map(({ values }) => values.get(at) ?? ""),
      ]),
    ]);
  });
  return [marker("Chart", title), ...tables];
}
