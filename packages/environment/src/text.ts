import { type Files, ToolError } from "@harness/core";
import * as z from "zod";

/** How much is read at a time from a file that may be large. */
export const CHUNK_BYTES = 2 ** 20;

/** A size as people read it. */
export function formatSize(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(bytes || 1) / 10));
  return power === 0 ? `${bytes} B` : `${(bytes / 1024 ** power).toFixed(1)} ${["KiB", "MiB", "GiB"][power - 1]}`;
}

/** The argument that names a file's encoding. A result that needs it says so. */
export const encodingArgument = z
  .string()
  .refine((label) => {
    try {
      return Boolean(new TextDecoder(label));
    } catch {
      return false;
    }
  }, 'is not an encoding, such as "windows-1252", "shift_jis" or "utf-16le"')
  .optional();

/** The encoding that a file's byte order mark declares, or else UTF-8. */
export function declaredEncoding([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** How much of a file's start decides whether it is text. */
export const HEAD_BYTES = 8192;

/** Whether the start of a file has a NUL byte that its encoding does not explain, which is also Git's test. */
export function isBinary(bytes: Uint8Array, encoding?: string): boolean {
  const head = bytes.subarray(0, HEAD_BYTES);
  if (declaredEncoding(head) !== "utf-8" || !head.includes(0)) return false;
  return !encoding || new TextDecoder(encoding).decode(head).includes("\0");
}

/** A file's bytes, a chunk at a time. */
export async function* chunksOf(files: Files, path: string, signal: AbortSignal): AsyncGenerator<Uint8Array> {
  for (let offset = 0; ; ) {
    signal.throwIfAborted();
    const chunk = await files.read(path, { offset, length: CHUNK_BYTES });
    if (chunk.length === 0) return;
    offset += chunk.length;
    yield chunk;
  }
}

/** Decodes strictly. Bytes that do not fit the encoding are a `ToolError` with the message given. */
export function strictDecoder(encoding: string, problem: string, options: { keepBom?: boolean } = {}) {
  const decoder = new TextDecoder(encoding, { fatal: true, ignoreBOM: options.keepBom });
  return (bytes: Uint8Array | undefined, stream = false): string => {
    try {
      return decoder.decode(bytes, { stream });
    } catch (cause) {
      throw new ToolError(problem, { cause });
    }
  };
}
