// Text from models, tools, files and errors passes through one of these on its way out.

const ACTIVE = /[^\P{Cc}\n\t]|[\p{Bidi_Control}\u2028\u2029]/gu;
const UNSEEN = /[^\P{C}\t]|[^\P{Z} ]|[\p{Default_Ignorable_Code_Point}\u2800]/gu;

const escape = (character: string) =>
  character
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");

/** Text without the characters that a terminal would act on. It holds wherever a stream is split. */
export const inert = (text: string): string => text.replace(ACTIVE, "");

/** The same, on one line. */
export const oneLine = (text: string): string => inert(text).replace(/\s+/g, " ").trim();

/** One line for a person to judge: whatever is there and would not show is spelled out, and nothing is dropped. */
export const spelledOut = (text: string): string => text.replace(UNSEEN, escape);

/** A line of JSON that keeps every character, and has none that a terminal would act on. */
export const jsonLine = (value: unknown): string => `${JSON.stringify(value).replace(ACTIVE, escape)}\n`;
