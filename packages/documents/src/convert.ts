import { checkOptions } from "@harness/core";
import * as z from "zod";
import { type Job, recognise, runJob } from "./formats.ts";
import { checkSize, type DocumentLimits, limitsSchema, refusalError } from "./limits.ts";
import { Refusal } from "./refusal.ts";

/** What `convertDocument` takes besides the bytes. */
export interface ConvertOptions extends DocumentLimits {
  /** The file's name. Its extension counts only where the content does not show the format. */
  readonly name: string;
  /** For CSV, HTML and plain text without a byte order mark. Default: what the file declares, or UTF-8. */
  readonly encoding?: string;
  /** Stops the conversion, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
}

/** A converted document. Where it has pages, each begins with a line such as `<!-- page 1 -->`. */
export interface ConvertedDocument {
  readonly markdown: string;
}

/** What `bindings.documentConverter` is. The model reads the message of a `HarnessError` that it throws. */
export type DocumentConverter = (
  bytes: Uint8Array,
  options: ConvertOptions & { readonly signal: AbortSignal },
) => ConvertedDocument | Promise<ConvertedDocument>;

function isEncoding(label: string): boolean {
  try {
    return Boolean(new TextDecoder(label));
  } catch {
    return false;
  }
}

/** Names from Windows and Python that the Encoding Standard does not list. */
const ALIASES = new Map(
  Object.entries({
    cp932: "shift_jis",
    cp936: "gbk",
    cp949: "euc-kr",
    cp950: "big5",
    "latin-1": "latin1",
    "utf-8-sig": "utf-8",
  }),
);

/** The label of an encoding. */
export const encodingSchema = z
  .string()
  .overwrite((label) => ALIASES.get(label.toLowerCase()) ?? label)
  .refine(isEncoding, 'is not an encoding, such as "windows-1252", "shift_jis" or "utf-16le"')
  .optional();

const optionsSchema = limitsSchema.extend({
  name: z.string(),
  encoding: encodingSchema,
  signal: z.instanceof(AbortSignal).optional(),
});

/** A CSV file this small converts in about the time that a worker takes to start. */
const SMALL_CSV = 2 ** 20;

/** Converts a PDF, DOCX, XLSX, PPTX, EPUB, HTML or CSV file to Markdown. It refuses one with a `HarnessError`. */
export async function convertDocument(bytes: Uint8Array, options: ConvertOptions): Promise<ConvertedDocument> {
  checkOptions(z.instanceof(Uint8Array), bytes, "The first argument of convertDocument");
  const { maxSourceBytes, timeout, signal, ...rest } = checkOptions(
    optionsSchema,
    options,
    "The second argument of convertDocument",
  );
  signal?.throwIfAborted();
  checkSize(rest.name, bytes.length, maxSourceBytes);
  const job: Job = { ...rest, bytes };
  try {
    if (bytes.length <= SMALL_CSV && recognise(job) === "csv") return { markdown: await runJob(job) };
    const { runInWorker } = await import("./pool.ts");
    return { markdown: await runInWorker(job, timeout, signal) };
  } catch (error) {
    throw error instanceof Refusal ? refusalError(job.name, error) : error;
  }
}
