import { escapeLineStarts, escapeText, heading, joinBlocks, listItem, marker } from "../markup.ts";
import { type Box, commonest, overlaps } from "./geometry.ts";
import { type Block, BULLET } from "./paragraphs.ts";

/** What is kept of a page until the type sizes of all are known. */
export interface Page {
  readonly blocks: readonly Block[];
  readonly images: readonly Box[];
  /** Markdown that follows its text. */
  readonly notes: readonly string[];
}

const MAX_LEVEL = 4;

const sizeOf = ({ size }: Block) => Math.round(size * 2) / 2;

/** Gives the heading level of a block, or 0. Headings are short, and larger than most text or bold. */
function headingLevels(blocks: readonly Block[]): (block: Block) => number {
  const prose = blocks.filter(({ table }) => !table);
  const body = commonest(blocks, sizeOf, ({ text }) => text.length) ?? 0;
  const bodyIsBold =
    commonest(
      prose,
      ({ bold }) => bold,
      ({ text }) => text.length,
    ) && prose.length > 8;
  function isHeading(block: Block): boolean {
    const { text, lines, size, bold, table } = block;
    if (table || lines > 3 || text.length > 200 || BULLET.test(text) || !/\p{L}.*\p{L}/su.test(text)) return false;
    if (size >= 1.15 * body) return size >= 1.5 * body || !/[.,;。]$/.test(text);
    return bold && !bodyIsBold && size >= 0.95 * body && lines < 3 && text.length < 100 && !/[.,;。]$|\n/.test(text);
  }
  const sizes = [...new Set(prose.filter(isHeading).map(sizeOf))].sort((a, b) => b - a);
  return (block) => (isHeading(block) ? Math.min(MAX_LEVEL, sizes.indexOf(sizeOf(block)) + 1) : 0);
}

const imageMarker = (count: number) => (count === 0 ? "" : marker(count === 1 ? "Image" : `${count} images`));

/** The Markdown of each page. */
export function renderPages(pages: readonly Page[]): string[] {
  const levelOf = headingLevels(pages.flatMap(({ blocks }) => blocks));
  function render(block: Block): string {
    if (block.table) return block.text;
    const [level, text] = [levelOf(block), block.text.replace(BULLET, "")];
    if (level) return heading(level, escapeText(text));
    const prose = escapeLineStarts(escapeText(text));
    return text === block.text ? prose : listItem(0, "", prose);
  }
  return pages.map(({ blocks, images, notes }) => {
    const before = Map.groupBy(images, (image) =>
      blocks.find((block) => block.y > image.top && overlaps(block, image)),
    );
    const markerBefore = (block: Block | undefined) => imageMarker(before.get(block)?.length ?? 0);
    const all = [...blocks.flatMap((block) => [markerBefore(block), render(block)]), markerBefore(undefined), ...notes];
    return joinBlocks(all) || marker("Empty page");
  });
}
