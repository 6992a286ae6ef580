/** A place at which a text can be cut: `at`, or the one before it where that would split a code point. */
export const boundary = (text: string, at: number): number => ((text.codePointAt(at - 1) ?? 0) > 0xffff ? at - 1 : at);

/** Keeps the start and the end of a text, whole code points only, around a note on how many characters are gone. */
export function keepEnds(text: string, each: number, note: (omitted: number) => string): string {
  const head = boundary(text, each);
  const from = text.length - each;
  const tail = boundary(text, from) < from ? from + 1 : from;
  return `${text.slice(0, head)}\n${note(tail - head)}\n${text.slice(tail)}`;
}
