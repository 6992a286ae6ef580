import { Refusal } from "./refusal.ts";

/** The encoding that a byte order mark declares. */
export function markedEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  if (first === 0xfe && second === 0xff) return "utf-16be";
  return first === 0xef && second === 0xbb && third === 0xbf ? "utf-8" : undefined;
}

/** Decodes by the byte order mark, or the encoding given, or as UTF-8. `undefined` where the bytes do not fit. */
export function decodeText(bytes: Uint8Array, encoding = "utf-8", Decoder = TextDecoder): string | undefined {
  const decoder = new Decoder(markedEncoding(bytes) ?? encoding, { fatal: true });
  try {
    return decoder.decode(bytes);
  } catch {
    return undefined;
  }
}

/** Text that is not in the encoding given or declared. */
export const wronglyEncoded = (encoding: string | undefined): Refusal =>
  new Refusal(
    "invalid_encoding",
    `it is not ${encoding ?? "UTF-8"} text. Give the \`encoding\` argument that it was saved with, such as ` +
      '"windows-1252", "shift_jis", "gb18030" or "utf-16le".',
  );
