import { isRightToLeft } from "./direction.ts";
import { commonest, least, most, overlaps, type Piece, type Row, share } from "./geometry.ts";
import { LEADER, lineJoint, TAG } from "./phrases.ts";

/** A paragraph, heading, item or table. */
export interface Block extends Piece {
  /** How many lines it takes on the page. */
  lines: number;
}

/** What opens an item of a list without numbers. */
export const BULLET = /^(?:[•◦▪▫■□●○‣⁃∙➢►\uf020-\uf0ff] ?|[-–*·] )/;
const NUMBER = /^\(?(?:\d{1,3}|[a-z])[.)] /;

function linesOf({ pieces, size }: Row): Piece[] {
  if (pieces.length === 1) return pieces;
  const main = pieces.reduce((best, piece) => (piece.text.length > best.text.length ? piece : best));
  // A title and a date in its margin are not one line.
  if (main.size < 0.7 * size && main.text.length < 40) return pieces;
  const texts = pieces.map(({ text }) => text);
  const line = {
    ...main,
    text: (isRightToLeft(texts.join("")) ? texts.reverse() : texts).join(" "),
    left: least(pieces, ({ left }) => left),
    right: most(pieces, ({ right }) => right),
    bold: pieces.every(({ bold }) => bold),
  };
  return [line];
}

/** Joins the lines of one column. A line that ends early keeps its break. */
export function blocksOf(rows: readonly Row[]): Block[] {
  const lines: Piece[] = [];
  // The cells of a table that was not recognised still keep to their own line.
  const closed = new Set<Piece | undefined>();
  for (const row of rows) {
    for (const line of linesOf(row)) lines.push(line);
    const hasCells = row.pieces.length > 2 && share(row.pieces, ({ text }) => /^[\p{Ll}\p{Lo}]/u.test(text)) < 0.3;
    if (hasCells || TAG.test(row.pieces[1]?.text ?? "")) closed.add(lines.at(-1));
  }
  const width = most(lines, ({ right }) => right) - least(lines, ({ left }) => left);
  const pitches = lines.slice(1).map(({ y, size }, at) => Math.round((10 * (y - (lines[at]?.y ?? 0))) / size) / 10);
  const usual =
    commonest(
      pitches.filter((pitch) => pitch < 2.6),
      (pitch) => pitch,
      () => 1,
    ) ?? 1.2;
  const maxPitch = Math.max(1.45, Math.min(usual * 1.15, pitches.length > 4 ? 3 : 1.8));

  const blocks: Block[] = [];
  lines.forEach((line, at) => {
    const [block, above] = [blocks.at(-1), lines[at - 1]];
    const start = () => void blocks.push({ ...line, lines: 1 });
    if (!block || !above || line.table || above.table || BULLET.test(line.text) || !overlaps(line, above))
      return start();
    if (line.y - above.y > maxPitch * line.size || Math.abs(line.size - above.size) > 0.08 * line.size) return start();

    // The line above was wrapped if the first word of this one would not have fitted on it.
    let from = Infinity;
    let to = -Infinity;
    for (const near of lines.slice(Math.max(0, at - 4), at + 3)) {
      if (near.table) continue;
      from = Math.min(from, near.left);
      to = Math.max(to, near.right);
    }
    const room = isRightToLeft(above.text) ? above.left - from : to - above.right;
    const joint = lineJoint(above.text, line.text);
    const firstWord = joint === " " ? `${line.text} `.indexOf(" ") : 1;
    const needed = ((firstWord + 2) * (line.right - line.left)) / line.text.length + line.size;
    const isFull = room < needed && above.right - above.left > Math.max(12 * above.size, 0.4 * width);
    const wrapped = isFull && (joint !== " " || !closed.has(above)) && !LEADER.test(above.text);
    const indented = line.left > above.left + 0.8 * line.size && block.lines > 1 && /[.!?。:]$/.test(above.text);
    if (indented || (line.bold !== above.bold && (!wrapped || line.bold))) return start();
    if (NUMBER.test(line.text) && (!wrapped || /[.:;]$/.test(above.text) || NUMBER.test(block.text))) return start();
    block.text += (wrapped ? joint : "\n") + line.text;
    block.bold &&= line.bold;
    block.right = Math.max(block.right, line.right);
    block.lines++;
  });
  return blocks;
}
