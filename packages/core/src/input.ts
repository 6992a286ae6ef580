import { HarnessError } from "./errors.ts";
import { isArray } from "./json.ts";
import { type FileInput, toFilePart } from "./media.ts";
import { type FilePart, type TextPart, textOf } from "./messages.ts";

/** What a user says: text, or a list of text and files. */
export type UserContent = string | readonly (string | { readonly type: "text"; readonly text: string } | FileInput)[];

/** Several times what the largest window holds. */
const MAX_TEXT = 32 * 2 ** 20;

/** Checks user content and puts it in the form that state holds. */
export function toParts(content: UserContent): (TextPart | FilePart)[] {
  const items = typeof content === "string" ? [content] : content;
  if (!isArray(items)) throw new HarnessError("invalid_input", "Input must be text, or an array of text and files.");
  const parts = items.map((item, index): TextPart | FilePart => {
    if (typeof item === "string") return { type: "text", text: item };
    if (item?.type === "text" && typeof item.text === "string") return { type: "text", text: item.text };
    if (item?.type === "file") return toFilePart(item);
    throw new HarnessError("invalid_input", `Item ${index} of the input is neither text nor a file.`);
  });
  if (textOf(parts).length > MAX_TEXT) {
    throw new HarnessError(
      "invalid_input",
      "The input has more than 32 Mi characters of text, which no model can read.",
    );
  }
  if (parts.every((part) => part.type === "text" && !part.text.trim())) {
    throw new HarnessError("invalid_input", "The input is empty. Give some text or a file.");
  }
  return parts;
}
