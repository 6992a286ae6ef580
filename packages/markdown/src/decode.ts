import { fail } from "./errors.ts";

/** What `decodeHtml` takes. */
export interface DecodeOptions {
  /** A standard label, such as `"shift_jis"`. It overrules the page's own, but not a byte order mark. */
  readonly encoding?: string;
  /** Replaces invalid bytes with U+FFFD and ignores an unknown label, as a browser does. Default: false. */
  readonly lenient?: boolean;
}

// Browsers honour a declaration that comes later than the standard's 1,024 bytes, and pages rely on it.
const DECLARED_WITHIN = 16_384;

/** Decodes by the byte order mark, the given label, the page's own declaration, or else as UTF-8. */
export async function decodeHtml(
  bytes: Uint8Array,
  { encoding, lenient = false }: DecodeOptions = {},
): Promise<string> {
  const { labelToName, TextDecoder } = await import("@exodus/bytes/encoding.js");
  const { getEncoding } = await import("encoding-sniffer/sniffer");
  if (encoding !== undefined && !lenient && !labelToName(encoding)) {
    const problem = `${JSON.stringify(encoding)} is not a known encoding.`;
    return fail("invalid_encoding", `${problem} Use a label such as "windows-1252" or "shift_jis".`);
  }
  const name = getEncoding(bytes, {
    transportLayerEncodingLabel: encoding,
    defaultEncoding: "utf-8",
    maxBytes: DECLARED_WITHIN,
  });
  try {
    return new TextDecoder(name, { fatal: !lenient }).decode(bytes);
  } catch (cause) {
    const remedy = 'Name the right one with `encoding`, such as "windows-1252" or "shift_jis".';
    return fail("invalid_encoding", `The text is not valid in the encoding ${name}. ${remedy}`, cause);
  }
}
