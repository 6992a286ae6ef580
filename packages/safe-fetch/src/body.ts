import type { IncomingMessage } from "node:http";
import { pipeline } from "node:stream";
import { createBrotliDecompress, createUnzip } from "node:zlib";
import { HarnessError } from "@harness/core";

const DECOMPRESSORS = new Map([
  ["gzip", createUnzip],
  ["x-gzip", createUnzip],
  ["deflate", createUnzip],
  ["br", createBrotliDecompress],
]);

/** Passes a body on, and throws `response_too_large` once it has more than `maxBytes`. */
export async function* limitBytes(body: AsyncIterable<Uint8Array>, maxBytes: number): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > maxBytes) throw tooLarge(maxBytes);
    yield chunk;
  }
}

const tooLarge = (maxBytes: number) =>
  new HarnessError("response_too_large", `The response is larger than the limit of ${maxBytes} bytes.`);

/** The body of a response, decompressed and bounded. */
export async function* bodyOf(response: IncomingMessage, maxBytes: number): AsyncGenerator<Uint8Array> {
  const { "content-encoding": coding = "", "content-length": length } = response.headers;
  const decompress = DECOMPRESSORS.get(coding.trim().toLowerCase());
  if (!decompress && /gzip|deflate|br|zstd|compress/i.test(coding))
    throw new HarnessError("fetch_failed", "The response is compressed in a way that was not asked for.");
  if (!decompress && Number(length) > maxBytes) throw tooLarge(maxBytes);
  const decompressor = decompress?.();
  try {
    // The reader of the last stream gets any error.
    yield* limitBytes(decompressor ? pipeline(response, decompressor, () => {}) : response, maxBytes);
  } catch (error) {
    // Servers label an empty body as compressed, too.
    if (decompressor?.bytesWritten !== 0 || Object(error).code !== "Z_BUF_ERROR") throw error;
  }
}
