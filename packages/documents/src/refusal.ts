/** Why a document was not converted. */
export type RefusalCode =
  | "document_corrupt"
  | "document_encrypted"
  | "document_timeout"
  | "document_too_large"
  | "document_unsupported"
  | "invalid_encoding";

/** What readers throw. It becomes a `HarnessError` on the main thread, so that a worker need not load core. */
export class Refusal extends Error {
  readonly code: RefusalCode;

  /** `reason` completes the sentence `"a.pdf" cannot be read: `. */
  constructor(code: RefusalCode, reason: string) {
    super(reason);
    this.code = code;
  }
}

/** A file that is not what its format requires. */
export const corrupt = (detail: string): Refusal =>
  new Refusal("document_corrupt", `it is corrupt or incomplete (${detail.slice(0, 200).toWellFormed()}).`);

/** A file that needs a password or a licence. */
export const encrypted = (): Refusal =>
  new Refusal("document_encrypted", "it is encrypted. Ask for a copy without a password or DRM.");

/** A file that is past a limit. */
export const tooLarge = (detail: string): Refusal => new Refusal("document_too_large", `${detail}. Split it up.`);

/** Whatever a reader or its library throws is the file's doing. */
export function toRefusal(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const message = error instanceof Error ? error.message : String(error);
  return message === "Invalid string length" ? tooLong() : corrupt(message);
}

/** A size as people read it. */
export const sizeOf = (bytes: number): string =>
  bytes < 2 ** 20 ? `${bytes} bytes` : `${Number((bytes / 2 ** 20).toFixed(1))} MiB`;

const MAX_CHARACTERS = 128 * 2 ** 20;
const tooLong = () => tooLarge("its text is over the limit of 128 Mi characters");

/** Refuses a conversion of this many characters, if that is too many. */
export function checkLength(characters: number): void {
  if (characters > MAX_CHARACTERS) throw tooLong();
}
