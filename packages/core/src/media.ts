import * as z from "zod";
import { HarnessError } from "./errors.ts";
import type { FilePart, TextPart } from "./messages.ts";
import type { MediaKind, Model } from "./model.ts";

/** A file as users give it: bytes, base64, or a URL (`data:` URLs too). */
export interface FileInput {
  readonly type: "file";
  readonly mediaType: string;
  readonly data?: ArrayBufferView | ArrayBuffer | string;
  readonly url?: string | URL;
  readonly name?: string;
}

const MAX_FILE_BYTES = 100 * 2 ** 20;

/** The kind of media that a media type is. */
export function mediaKind(mediaType: string): MediaKind {
  const [kind] = mediaType.split("/");
  return kind === "image" || kind === "audio" || kind === "video" ? kind : "document";
}

/** Why a model is known not to take a file, or `undefined` if it may. */
export function mediaProblem({ characteristics }: Model, file: FilePart): string | undefined {
  const kind = mediaKind(file.mediaType);
  if (characteristics?.media?.includes(kind) === false) return `the model does not understand ${kind} input`;
  return characteristics?.fileProblem?.(file);
}

/** The text that stands in for a file that the model does not get. */
export function mediaNote({ name, mediaType }: Pick<FilePart, "name" | "mediaType">, why: string): TextPart {
  return { type: "text", text: `[${name ? `"${name}"` : "A file"} (${mediaType}) was left out: ${why}.]` };
}

function toBase64(data: ArrayBufferView | ArrayBuffer): string {
  const bytes = ArrayBuffer.isView(data)
    ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
    : new Uint8Array(data);
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + 8192));
  }
  return btoa(binary);
}

/** Checks a file and puts it in the form that state holds. */
export function toFilePart(file: FileInput): FilePart {
  const invalid = (why: string) =>
    new HarnessError("invalid_input", `The file ${file.name ? `"${file.name}" ` : ""}cannot be used: ${why}.`);
  const mediaType = /^[\w.+-]+\/[\w.+-]+/.exec(file.mediaType)?.[0].toLowerCase();
  if (!mediaType) throw invalid('it needs a mediaType, such as "image/png"');
  if ((file.data === undefined) === (file.url === undefined)) throw invalid("give either data or url");
  const base = { type: "file", mediaType, ...(file.name !== undefined && { name: file.name }) } as const;

  const source = file.data ?? String(file.url);
  const size = typeof source === "string" ? source.length * 0.75 : source.byteLength;
  if (typeof size !== "number")
    throw invalid("its data is neither bytes nor base64. For a Blob, pass await blob.bytes()");
  if (size > MAX_FILE_BYTES) throw invalid("it is larger than 100 MiB");
  if (size === 0) throw invalid("it is empty");
  if (typeof source !== "string") return { ...base, data: toBase64(source) };

  const prefix = /^data:[^,]*;base64,/.exec(source)?.[0] ?? "";
  if (file.url !== undefined && !prefix) {
    if (!/^https?:$/.test(URL.parse(source)?.protocol ?? "")) throw invalid("its url is not an http(s) URL");
    return { ...base, url: source };
  }
  // Command-line tools and mail wrap base64 in lines.
  const data = source.slice(prefix.length).replace(/[\r\n]/g, "");
  if (!data || !z.core.isValidBase64(data)) throw invalid("its data is neither bytes nor base64");
  return { ...base, data };
}
