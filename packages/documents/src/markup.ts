/** Keeps a document's prose from being read as inline Markdown or HTML. */
export const escapeText = (text: string): string =>
  text.replace(/[*`]|\\(?=[!-/:-@[-`{-~])|<(?=[a-z/!?])|\](?=\()/gi, "\\$&");

/** Keeps lines of prose from opening a heading, quotation, table or fence, or from underlining a heading. */
export const escapeLineStarts = (text: string): string => text.replace(/^(?=#{1,6}\s|>|\||~~~|[-=]{2,}$)/gm, "\\");

/** Text with each run of white space as one space. */
export const oneLine = (text: string): string => text.replace(/\s+/g, " ").trim();

/** A heading. Levels past the sixth are the sixth. */
export const heading = (level: number, text: string): string =>
  `${"#".repeat(Math.min(6, Math.max(1, level)))} ${oneLine(text)}`;

/** An item of a list, `depth` levels in. A label that Markdown has no list for follows a bullet. */
export function listItem(depth: number, label: string, text: string): string {
  const indent = "    ".repeat(Math.min(8, Math.max(0, depth)));
  const opening = /^\d+[.)]$/.test(label) ? label : `- ${label}`.trim();
  return `${indent}${opening} ${text.replaceAll("\n", `\n${indent}  `)}`;
}

/** A link. */
export const link = (text: string, url: string): string =>
  `[${text}](${url
    .replace(/[\s<>]/g, encodeURIComponent)
    .replaceAll("(", "%28")
    .replaceAll(")", "%29")})`;

/** What stands in for something that has no text: `[Image: a red duck]`. */
export const marker = (kind: string, detail = ""): string =>
  detail.trim() ? `[${kind}: ${escapeText(oneLine(detail))}]` : `[${kind}]`;

const LIST_ITEM = /^ *(?:-|\d+[.)]) /;

/** Blocks with a blank line between them, except between the items of a list. */
export function joinBlocks(blocks: readonly string[]): string {
  const kept = blocks.filter(Boolean);
  const gap = (block: string, before: string | undefined) =>
    before === undefined ? "" : LIST_ITEM.test(before) && LIST_ITEM.test(block) ? "\n" : "\n\n";
  return kept.map((block, at) => gap(block, kept[at - 1]) + block).join("");
}

/** The line that opens a page. */
export const pageMarker = (page: number): string => `<!-- page ${page} -->`;

/** Keeps a document's own text from passing for a page marker. */
export const defuseMarkers = (markdown: string): string => markdown.replace(/^<!-- page /gm, "\\$&");

/** Text that is styled alike. `text` is Markdown already. */
export interface Span {
  readonly text: string;
  /** What opens each of its styles, outermost first: `**`, `*`, `~~`, or a tag such as `<sup>`. */
  readonly styles?: readonly string[];
  readonly url?: string;
}

/** Joins neighbours that have one key, and wraps each group, leaving the white space at its ends outside. */
function wrapGroups(
  spans: readonly Span[],
  keyOf: (span: Span) => string | undefined,
  inner: (group: Span[], key: string | undefined) => string,
  wrap: (text: string, key: string) => string,
): string {
  const groups: { key: string | undefined; members: Span[] }[] = [];
  for (const span of spans) {
    const [last, key] = [groups.at(-1), keyOf(span)];
    if (last && last.key === key) last.members.push(span);
    else groups.push({ key, members: [span] });
  }
  return groups
    .map(({ key, members }) => {
      const text = inner(members, key);
      const core = text.trim();
      return key && core ? text.replace(core, () => wrap(core, key)) : text;
    })
    .join("");
}

const styled = (spans: readonly Span[], depth: number): string =>
  wrapGroups(
    spans,
    ({ styles }) => styles?.[depth],
    (group, style) => (style ? styled(group, depth + 1) : group.map(({ text }) => text).join("")),
    (text, style) => style + text + style.replace("<", "</"),
  );

/** Spans as inline Markdown. Editors split text at will, so neighbours share their marks. */
export const inline = (spans: readonly Span[]): string =>
  wrapGroups(
    spans,
    ({ url }) => url,
    (group) => styled(group, 0),
    link,
  ).trim();
