const SPECIAL = /[\\*`[\]_<&~]/;
const MARKUP =
  /[*`[\]]|\\(?![\p{L}\p{N} ])|(?<![\p{L}\p{N}])_|_(?![\p{L}\p{N}])|<(?=\S)|&(?=#?\w{1,32};)|~(?=~|$)|(?<=~|^)~/gu;
const LINE_START = /^(?:(?=#{1,6}(?: |$)|>|[-+](?: |$)|[-=|:][-=|: ]*$)|\d{1,9}(?=[.)](?: |$)))/;

/** Text that Markdown reads as it is, with no more backslashes than that takes. */
export const escapeText = (text: string): string => (SPECIAL.test(text) ? text.replace(MARKUP, "\\$&") : text);

/** A line that does not start a heading, a quote, a list or a rule. */
export const escapeLine = (line: string): string => line.replace(LINE_START, "$&\\");

/** A run of backticks that is longer than any in the code. */
function fenceFor(code: string, least: number): string {
  let length = least;
  if (code.includes("`")) for (const [run] of code.matchAll(/`+/g)) length = Math.max(length, run.length + 1);
  return "`".repeat(length);
}

/** Code within a line. */
export function codeSpan(code: string): string {
  const fence = fenceFor(code, 1);
  return fence.length > 1 ? `${fence} ${code} ${fence}` : fence + code + fence;
}

/** A link's target as Markdown takes it: absolute if there is a base, and nothing if it is a script or inline data. */
export function destination(target: string | undefined, base: string | undefined): string | undefined {
  const given = target?.trim().replace(/[\t\n\r]/g, "");
  if (!given || given === "#" || /^(javascript|vbscript|data|blob|about):/i.test(given)) return undefined;
  const url = (base && URL.parse(given, base)?.href) || given;
  const unsafe = /^[^()]*(\([^()]*\)[^()]*)?$/.test(url) ? /[ <>\\`]/g : /[ <>\\`()]/g;
  return url.replace(unsafe, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`);
}

/** A fenced block of code, which no line of it can close. */
export function codeBlock(code: string, language = ""): string {
  const fence = fenceFor(code, 3);
  return `${fence}${language}\n${code}\n${fence}`;
}
