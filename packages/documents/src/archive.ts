import { posix } from "node:path";
import { unescape as unescapeUrl } from "node:querystring";
import { crc32, inflateRawSync } from "node:zlib";
import { type Entry, fromBufferPromise } from "yauzl";
import { corrupt, encrypted, sizeOf, tooLarge } from "./refusal.ts";
import { decodeText } from "./text.ts";
import { type Element, parseXml, type Stream } from "./xml.ts";

/** The files in a ZIP archive. Names are matched whatever their case. */
export interface Archive {
  has(path: string): boolean;
  bytes(path: string): Uint8Array;
  xml(path: string, stream?: Stream): Element;
}

const MAX_ENTRIES = 100_000;

const keyOf = (path: string) => posix.join("/", path.replaceAll("\\", "/")).toLowerCase();

/** Where a reference in one file of an archive leads. */
export const resolvePath = (from: string, reference: string): string =>
  posix.resolve("/", posix.dirname(from), reference).slice(1);

/** Opens an archive. Only what is read is unzipped, and counts toward `maxBytes`, so a deck's videos cost nothing. */
export async function openArchive(source: Uint8Array, maxBytes: number): Promise<Archive> {
  const buffer = Buffer.from(source.buffer, source.byteOffset, source.length);
  const zip = await fromBufferPromise(buffer, { decodeStrings: false, validateEntrySizes: false }).catch(() => {
    throw corrupt("its ZIP directory is missing, as when a download is cut short");
  });
  if (zip.entryCount > MAX_ENTRIES) throw tooLarge("it is over the limit of 100,000 zipped files");
  const entries = new Map<string, { entry: Entry; start: number }>();
  for await (const entry of zip.eachEntry()) {
    const { fileDataStart: start } = await zip.readLocalFileHeaderPromise(entry, { minimal: true });
    entries.set(keyOf(entry.fileNameRaw.toString()), { entry, start });
  }
  // A reference is a URL, and producers differ on whether the name in the archive is escaped too.
  const find = (path: string) => entries.get(keyOf(path)) ?? entries.get(keyOf(unescapeUrl(path)));

  let unzipped = 0;
  function bytes(path: string): Uint8Array {
    const { entry, start = 0 } = find(path) ?? {};
    if (!entry) throw corrupt(`${path} is missing`);
    if (entry.isEncrypted()) throw encrypted();
    unzipped += entry.uncompressedSize;
    if (unzipped > maxBytes) throw tooLarge(`it unzips to more than the limit of ${sizeOf(maxBytes)}`);
    const stored = buffer.subarray(start, start + entry.compressedSize);
    // The size that the archive declares is also the most that is inflated, so a lie gains nothing.
    const size = entry.uncompressedSize + 64;
    try {
      const data = entry.compressionMethod
        ? inflateRawSync(stored, { maxOutputLength: size, chunkSize: size })
        : stored;
      if (data.length === entry.uncompressedSize && crc32(data) === entry.crc32) return data;
    } catch {
      // It is damaged in either case.
    }
    throw corrupt(`${path} does not match its size or checksum`);
  }

  function xml(path: string, stream?: Stream): Element {
    const text = decodeText(bytes(path));
    if (text === undefined) throw corrupt(`${path} is not Unicode text`);
    return parseXml(text, path, stream);
  }
  return { has: (path) => find(path) !== undefined, bytes, xml };
}
