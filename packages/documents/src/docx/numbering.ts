import { attribute, child, childrenOf, type Element, setting } from "../xml.ts";

const ROMAN = Object.entries({
  m: 1000,
  cm: 900,
  d: 500,
  cd: 400,
  c: 100,
  xc: 90,
  l: 50,
  xl: 40,
  x: 10,
  ix: 9,
  v: 5,
  iv: 4,
  i: 1,
});

function roman(count: number): string {
  const [digits, value = 0] = ROMAN.find(([, value]) => value <= count) ?? [];
  return digits ? digits + roman(count - value) : "";
}

function numeral(count: number, format = ""): string {
  if (!Number.isInteger(count) || count < 1 || count > 3999) return `${count}`;
  const letters = String.fromCharCode(97 + ((count - 1) % 26)).repeat(Math.ceil(count / 26));
  const text = format.endsWith("Roman") ? roman(count) : format.endsWith("Letter") ? letters : `${count}`;
  if (format === "decimalZero") return text.padStart(2, "0");
  return format.startsWith("upper") ? text.toUpperCase() : text;
}

/** Counts a paragraph in its list, and gives its label as Word shows it, which is empty for a bullet. */
export type Numbering = (listId: string | undefined, depth: number) => string | undefined;

const atDepth = (parent: Element | undefined, name: string, depth: number) =>
  parent?.children.find((one) => one.name === name && Number(attribute(one, "ilvl")) === depth);

/** Reads `numbering.xml`. Contracts refer to their clauses by these labels, which the text does not hold. */
export function readNumbering(root: Element | undefined): Numbering {
  const definitions = childrenOf(root, "abstractNum");
  const byId = new Map(definitions.map((one) => [attribute(one, "abstractNumId"), one]));
  const byStyle = new Map(definitions.map((one) => [setting(one, "styleLink"), one]));
  const lists = new Map(childrenOf(root, "num").map((one) => [attribute(one, "numId"), one]));
  // Lists of one definition count on from each other, unless one says where it starts.
  const counters = new Map<Element, number[]>();
  const restarted = new Set<Element>();

  return (listId, depth) => {
    const list = lists.get(listId);
    const named = byId.get(setting(list, "abstractNumId"));
    const definition = byStyle.get(setting(named, "numStyleLink") ?? "") ?? named;
    if (!list || !definition) return undefined;
    const levelAt = (at: number) => child(atDepth(list, "lvlOverride", at), "lvl") ?? atDepth(definition, "lvl", at);
    const startAt = (at: number) =>
      Number(setting(atDepth(list, "lvlOverride", at), "startOverride") ?? setting(levelAt(at), "start") ?? 1);

    const counts = counters.get(definition) ?? [];
    counters.set(definition, counts);
    const restart = child(atDepth(list, "lvlOverride", depth), "startOverride");
    const previous = restart && !restarted.has(restart) ? undefined : counts[depth];
    if (restart) restarted.add(restart);
    for (let at = 0; at < depth; at++) counts[at] ??= startAt(at);
    counts.length = depth;
    counts.push(previous === undefined ? startAt(depth) : previous + 1);

    const level = levelAt(depth);
    if (setting(level, "numFmt") === "bullet") return "";
    const label = (setting(level, "lvlText") ?? "").replace(/%([1-9])/g, (_, place: string) => {
      const at = Number(place) - 1;
      const format = child(level, "isLgl") ? "decimal" : setting(levelAt(at), "numFmt");
      return format === "none" ? "" : numeral(counts[at] ?? startAt(at), format);
    });
    return label.trim() || undefined;
  };
}
