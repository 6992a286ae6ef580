import { unescape } from "node:querystring";
import { parse } from "content-disposition";
import type { WebResponse } from "./bindings.ts";

/** At four bytes a character, a name still fits the 255 that file systems allow. */
const MAX_STEM = 55;

/** The name that the server suggests, or else the end of the URL's path. */
export function suggestedName({ url, headers }: WebResponse): string {
  const { filename } = parse(headers.get("content-disposition") ?? "").parameters;
  return filename || unescape(new URL(url).pathname.split("/").findLast(Boolean) ?? "");
}

/** A name, in two parts, that is no path, hidden file, option or device, and needs no quotes in a shell. */
export function safeName(given: string): [stem: string, extension: string] {
  const name = (given.split(/[/\\]/).at(-1) ?? "").normalize("NFC").slice(-1000);
  const plain = name.replace(/[^\p{L}\p{N}\p{M}._-]+/gu, "_").replace(/^[._-]+|[._]+$/g, "");
  const extension = /(\.tar)?\.[a-z\d]{1,10}$/i.exec(plain)?.[0] ?? "";
  const stem = Array.from(plain.slice(0, plain.length - extension.length))
    .slice(0, MAX_STEM)
    .join("")
    .replace(/[._]+$/, "");
  return [/^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i.test(stem) ? `_${stem}` : stem || "download", extension];
}
