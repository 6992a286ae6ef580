import { ToolError } from "@harness/core";

/** One exact replacement. */
export interface Replacement {
  readonly old_string: string;
  readonly new_string: string;
  readonly replace_all?: boolean;
}

const toLf = (text: string) => text.replaceAll("\r\n", "\n");

const lineAt = (text: string, index: number) => text.slice(0, index).split("\n").length;

function notFound(text: string, wanted: string): ToolError {
  const squeeze = (value: string) => value.replace(/\s+/g, "");
  const squeezed = squeeze(text);
  const holds = (value: string) => squeeze(value) !== "" && squeezed.includes(squeeze(value));
  let hint = "View the file and copy the text exactly.";
  if (text.replaceAll("\r", "\n").includes(wanted)) hint = "The file's lines end in a bare carriage return: use those.";
  else if (holds(wanted)) hint = "It is there with other whitespace: copy that exactly.";
  else if (holds(wanted.replace(/^\d+\t/gm, ""))) hint = "Leave out the line numbers that view adds.";
  else if (text.normalize().includes(wanted.normalize())) hint = "Its accents are in another Unicode form there.";
  return new ToolError(`old_string was not found. ${hint}`);
}

/** Returns a function from rising indexes in `toLf(text)` to the same places in `text`. */
function originalIndexes(text: string): (index: number) => number {
  let passed = 0;
  let next = text.indexOf("\r\n");
  return (index) => {
    for (; next >= 0 && next - passed < index; passed++) next = text.indexOf("\r\n", next + 2);
    return index + passed;
  };
}

/** Applies a replacement. Line ends match in either form, those that stay are untouched, and new ones follow their line's. */
export function replace(text: string, edit: Replacement, maxLength: number): { text: string; count: number } {
  const [plain, before, after] = [toLf(text), toLf(edit.old_string), toLf(edit.new_string)];
  if (before === after) throw new ToolError("old_string and new_string are the same.");
  const first = plain.indexOf(before);
  if (first < 0) throw notFound(plain, before);
  const second = edit.replace_all ? -1 : plain.indexOf(before, first + 1);
  if (second >= 0) {
    throw new ToolError(
      `old_string occurs more than once, first at lines ${lineAt(plain, first)} and ${lineAt(plain, second)}. ` +
        "Add the text around it to make it unique, or set replace_all.",
    );
  }

  const shortest = Math.min(before.length, after.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && before[head] === after[head]) head++;
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const middle = after.slice(head, after.length - tail);
  const middleCrlf = middle.replaceAll("\n", "\r\n");

  const original = originalIndexes(text);
  const lastNewline = text.lastIndexOf("\n");
  let newline = -1;
  let result = "";
  let copied = 0;
  let count = 0;
  for (let at = first; at >= 0; at = plain.indexOf(before, at + before.length)) {
    const start = original(at + head);
    if (newline < start) newline = start > lastNewline ? lastNewline : text.indexOf("\n", start);
    result += text.slice(copied, start) + (text[newline - 1] === "\r" ? middleCrlf : middle);
    copied = original(at + before.length - tail);
    if (result.length + text.length - copied > maxLength) throw new ToolError("The file would become too large.");
    count++;
  }
  return { text: result + text.slice(copied), count };
}
