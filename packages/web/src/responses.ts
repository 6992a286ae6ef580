import { buffer } from "node:stream/consumers";
import { MIMEType } from "node:util";
import { HarnessError, ToolError } from "@harness/core";
import { decodeHtml } from "@harness/markdown";
import type { WebResponse } from "./bindings.ts";
import { shorten, untrusted } from "./untrusted.ts";

const BINARY = /^(image|audio|video|font|model)\/|^application\/(pdf|msword|vnd\.|wasm|.*zip|x-(tar|7z|xz|rar))/;
/** Servers give CSV the type of Excel. A real workbook is still known by its bytes. */
const TEXT = /[+/](json|xml)$|\/vnd\.ms-excel$/;
const HTML = /^(text\/html|application\/xhtml\+xml)$/;
const ELSE = "Save it with the download tool, if you have one, and read the file.";
const GARBLED = 'Some bytes were not valid text. If it is garbled, pass an encoding, such as "windows-1252".';

/** How much of an error's body is shown. It fits the smallest limit on a result. */
const EXCERPT = 250;

/** The media type of a response and its charset. The type is plain enough to show unmarked. */
export function typeOf({ headers }: WebResponse): { type?: string; charset?: string } {
  try {
    // Some servers send the header twice.
    const { essence, params } = new MIMEType(headers.get("content-type")?.split(",").at(-1) ?? "");
    const plain = /^[a-z]{1,16}\/[\w.+-]{1,80}$/.test(essence);
    return { type: plain ? essence : undefined, charset: params.get("charset") ?? undefined };
  } catch {
    return {};
  }
}

/** The start of a body. The rest is never read, since a download's limit is far more than is shown. */
async function startOf(body: AsyncIterable<Uint8Array>): Promise<string> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body) {
    chunks.push(chunk);
    if ((size += chunk.length) > 4 * EXCERPT) break;
  }
  return String(Buffer.concat(chunks));
}

/** Throws unless the status is a success. An API's own explanation is passed on. */
export async function expectSuccess(response: WebResponse): Promise<void> {
  const { status, body } = response;
  if (status >= 200 && status < 300) return;
  const explains = body && /^text\/plain$|json$/.test(typeOf(response).type ?? "");
  const said = explains ? (await startOf(body).catch(() => "")).trim() : "";
  throw new ToolError(`The server answered with HTTP ${status}.${said && `\n${untrusted(shorten(said, EXCERPT))}`}`);
}

/** The text of a successful response. For anything else it throws, and says what to do. */
export async function textOf(
  response: WebResponse,
  encoding?: string,
): Promise<{ text: string; html: boolean; note?: string }> {
  await expectSuccess(response);
  const { type = "", charset } = typeOf(response);
  const binary = (what: string) => new ToolError(`The URL holds ${what}, which is not text. ${ELSE}`);
  if (BINARY.test(type) && !TEXT.test(type)) throw binary(type);

  const bytes = await (response.body ? buffer(response.body) : Promise.resolve(Buffer.alloc(0))).catch((error) => {
    throw HarnessError.is(error) && error.code === "response_too_large"
      ? new ToolError(`${error.message} ${ELSE}`)
      : error;
  });
  const start = bytes.toString("latin1", 0, 1024);
  if (start.startsWith("%PDF-")) throw binary("application/pdf");
  const html = type ? HTML.test(type) : /^\W*<[!a-z]/i.test(start);
  // Only markup declares its own encoding. In other text, a `meta` tag is a quotation.
  const options = { encoding: encoding ?? charset ?? (html || type.endsWith("xml") ? undefined : "utf-8") };
  if (encoding) await decodeHtml(new Uint8Array(), options);
  const text = await decodeHtml(bytes, { ...options, lenient: true });
  if (!html && text.slice(0, 8000).includes("\0")) throw binary(type ? `binary data (${type})` : "binary data");
  return { text, html, note: text.includes("\uFFFD") ? GARBLED : undefined };
}
