import { type Files, ToolError, type Workspace } from "@harness/core";
import { declaredEncoding, isBinary, strictDecoder } from "./text.ts";

const NAME = "AGENTS.md";
const MAX_BYTES = 64 * 2 ** 10;

async function projectInstructions(files: Files): Promise<string> {
  try {
    const info = await files.stat(NAME);
    if (info?.kind !== "file") return "";
    const bytes = await files.read(NAME, { length: MAX_BYTES });
    const cut = info.size > MAX_BYTES;
    const problem = "it is not UTF-8 text. Read it with view, giving its encoding.";
    if (isBinary(bytes)) throw new ToolError(problem);
    const text = strictDecoder(declaredEncoding(bytes), problem)(bytes, cut).replace(/\r\n?/g, "\n").trim();
    const rest = cut ? `\n[${NAME} goes on. Read the rest with view, from line ${text.split("\n").length}.]` : "";
    return text && `The project's instructions, from ${NAME}:\n\n${text}${rest}`;
  } catch (error) {
    if (!ToolError.is(error)) throw error;
    return `The project's ${NAME} could not be read: ${error.message}`;
  }
}

/** What the model is told about its workspace: the mounts, and the first one's `AGENTS.md`. */
export async function briefing({ mounts, files }: Workspace): Promise<string | undefined> {
  const places = mounts
    .filter(({ scratch }) => !scratch)
    .map(({ name, path, writable }) => `- ${name}: ${path} (${writable ? "writable" : "read-only"})`);
  if (places.length === 0) return undefined;
  const overview = ["Your directories. Relative paths start at the first:", ...places].join("\n");
  return `${overview}\n\n${await projectInstructions(files)}`.trim();
}
