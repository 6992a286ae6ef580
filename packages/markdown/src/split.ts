/** The header of the table that text ends in, if it ends in one. */
function openHeader(text: string): string {
  const table = text.slice(text.lastIndexOf("\n\n") + 1);
  return /^\n?(\|.*\n\|[-:| ]+\n)/.exec(table)?.[1] ?? "";
}

/**
 * Cuts text into parts of at most `room` characters, between paragraphs, lines or words where it can. They join to the
 * text, except that with `repeatHeader` (default: false) a part repeats the header of a table that it continues.
 */
export function splitText(text: string, room: number, { repeatHeader = false } = {}): string[] {
  const parts: string[] = [];
  let [at, header] = [0, ""];
  while (header.length + text.length - at > room) {
    const window = text.slice(at, at + Math.max(2, room - header.length));
    const breakAfter = (sign: string, from: number) => {
      const found = window.lastIndexOf(sign);
      return found > window.length * from ? found + sign.length : undefined;
    };
    const whole = /.[\ud800-\udbff]$/s.test(window.slice(-2)) ? window.length - 1 : window.length;
    const length = breakAfter("\n\n", 0.75) ?? breakAfter("\n", 0.1) ?? breakAfter(" ", 0.75) ?? whole;
    const part = header + window.slice(0, length);
    parts.push(part);
    at += length;
    if (at === text.length) return parts;
    header = repeatHeader && part.endsWith("|\n") && text[at] === "|" ? openHeader(part) : "";
    if (header.length > room / 2) header = "";
  }
  return [...parts, header + text.slice(at)];
}
