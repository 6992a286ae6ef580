import { type Call, ToolError } from "@harness/core";
import { chunksOf, declaredEncoding, HEAD_BYTES, isBinary, strictDecoder } from "../text.ts";

const BOM = "\ufeff";

/**
 * The bytes of `content` in the encoding and line ends of the file that it replaces. The model sees neither a byte
 * order mark nor carriage returns, so it cannot be expected to write them back.
 */
export async function inStyleOf({ run, signal }: Call, path: string, content: string): Promise<Uint8Array> {
  const { files } = run.environment;
  const head = await files.read(path, { length: HEAD_BYTES });
  const problem =
    `"${path}" is neither UTF-8 nor UTF-16 with a byte order mark, and writing would change its encoding, so nothing ` +
    "was written. To replace it with UTF-8, delete it first.";
  if (isBinary(head)) throw new ToolError(problem);
  const encoding = declaredEncoding(head);
  const decode = strictDecoder(encoding, problem, { keepBom: true });
  let [bom, crlf, lf, last] = [false, false, false, ""];
  for await (const chunk of chunksOf(files, path, signal)) {
    const text = decode(chunk, true);
    bom ||= last === "" && text.startsWith(BOM);
    crlf ||= (last + text).includes("\r\n");
    lf ||= /[^\r]\n/.test((last || " ") + text);
    last = text.at(-1) ?? last;
  }
  decode(undefined);

  const text =
    (bom && !content.startsWith(BOM) ? BOM : "") + (crlf && !lf ? content.replace(/\r?\n/g, "\r\n") : content);
  if (encoding === "utf-8") return new TextEncoder().encode(text);
  const bytes = Buffer.from(text, "utf16le");
  return encoding === "utf-16be" ? bytes.swap16() : bytes;
}
