import { HarnessError } from "@harness/core";
import * as z from "zod";
import { type Refusal, sizeOf, tooLarge } from "./refusal.ts";

/** Past one of these, a document is refused. */
export interface DocumentLimits {
  /** The size of the file. Default: 256 MiB. */
  readonly maxSourceBytes?: number;
  /** What the parts that are read of a DOCX, XLSX, PPTX or EPUB file unzip to, in all. Default: 500 MiB. */
  readonly maxUnzippedBytes?: number;
  /** How long one conversion may take, in milliseconds. Default: 120,000. */
  readonly timeout?: number;
}

/** `DocumentLimits`, with the defaults. */
export const limitsSchema = z.strictObject({
  maxSourceBytes: z
    .int()
    .positive()
    .default(256 * 2 ** 20),
  maxUnzippedBytes: z
    .int()
    .positive()
    .default(500 * 2 ** 20),
  timeout: z
    .int()
    .positive()
    .max(2 ** 31 - 1)
    .default(120_000),
});

/** The error that callers see. */
export const refusalError = (name: string, { code, message }: Refusal): HarnessError =>
  new HarnessError(code, `"${name}" cannot be read: ${message}`);

/** Refuses a file that is too large. */
export function checkSize(name: string, size: number, limit: number): void {
  if (size > limit) throw refusalError(name, tooLarge(`it has ${sizeOf(size)}, over the limit of ${sizeOf(limit)}`));
}
