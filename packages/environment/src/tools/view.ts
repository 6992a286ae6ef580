import { posix } from "node:path";
import {
  type Call,
  DEFAULT_IMAGE_BYTES,
  mediaKind,
  mediaProblem,
  ToolError,
  toFilePart,
  tool,
  toolResult,
} from "@harness/core";
import * as z from "zod";
import {
  CHUNK_BYTES,
  chunksOf,
  declaredEncoding,
  encodingArgument,
  formatSize,
  HEAD_BYTES,
  isBinary,
  strictDecoder,
} from "../text.ts";
import { existing, pathArgument } from "./arguments.ts";
import { pageRoom, readPage } from "./page.ts";
import { seenBy, snapshot } from "./seen.ts";

const BARE_RETURNS = "\n[This line holds bare carriage returns, which do not count as line ends.]";

/** Attaches a binary file if it is media that the model takes, and otherwise says what it is. */
async function attach(call: Call, path: string, size: number, head: Uint8Array, data: Uint8Array | undefined) {
  const { fileTypeFromBuffer } = await import("file-type");
  const mediaType = (await fileTypeFromBuffer(head).catch(() => undefined))?.mime;
  const about = `"${path}" (${mediaType ? `${mediaType}, ` : ""}${formatSize(size)})`;
  if (!mediaType)
    throw new ToolError(`${about} is binary, and cannot be shown. If it is UTF-16 text, give its encoding.`);
  const refuse = (why: string) => new ToolError(`${about} cannot be shown: ${why}.`);
  const kind = mediaKind(mediaType);
  if (kind === "document" && mediaType !== "application/pdf") throw refuse("it is binary");
  const { model } = call.run;
  // A capability may offer to scale or describe what the model cannot take as it is.
  const adapted = Object(call.run.get("mediaReader")).accepts?.(mediaType) === true;
  const imageBytes = (model.characteristics?.maxImageBytes ?? DEFAULT_IMAGE_BYTES) * 0.75;
  if (!data || (!adapted && kind === "image" && size > imageBytes)) throw refuse("it is too large to attach");
  const file = toFilePart({ type: "file", mediaType, data, name: posix.basename(path) });
  const problem = adapted ? undefined : mediaProblem(model, file);
  if (problem) throw refuse(problem);
  return toolResult(`${about} is attached.`, { media: [file] });
}

function* slices(bytes: Uint8Array): Generator<Uint8Array> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

async function* decoded(chunks: Iterable<Uint8Array> | AsyncIterable<Uint8Array>, encoding: string, path: string) {
  const decode = strictDecoder(
    encoding,
    `"${path}" is not ${encoding} text. Give its encoding, such as "windows-1252".`,
  );
  for await (const chunk of chunks) yield decode(chunk, true);
  yield decode(undefined);
}

/** Shows a page of a text file, or attaches media. */
export const view = tool({
  name: "view",
  id: "environment.view",
  description: "Shows a text file, each line after its number and a tab, or an image, PDF, audio or video.",
  input: z.strictObject({
    file_path: pathArgument,
    offset: z.int().min(1).optional().describe("The first line."),
    limit: z.int().min(1).optional(),
    column: z.int().min(1).optional(),
    encoding: encodingArgument,
  }),
  readOnly: true,
  retrySafe: true,
  timeout: 60_000,
  async execute({ file_path: path, offset = 1, limit = Infinity, column = 1, encoding }, call) {
    const { files } = call.run.environment;
    const info = await existing(files, path, "file");
    const { stamp, bytes } = await snapshot(files, path, info);
    const head = bytes?.subarray(0, HEAD_BYTES) ?? (await files.read(path, { length: HEAD_BYTES }));
    const isPdf = new TextDecoder().decode(head.subarray(0, 5)) === "%PDF-";
    if (!encoding && (isPdf || isBinary(head))) return attach(call, path, info.size, head, bytes);

    const chunks = bytes ? slices(bytes) : chunksOf(files, path, call.signal);
    const text = decoded(chunks, encoding ?? declaredEncoding(head), path);
    const room = pageRoom(call);
    const { rows, next, lines } = await readPage(text, { line: offset, column }, limit, room);
    if (rows.length === 0 && lines > 0)
      throw new ToolError(`"${path}" ends at line ${lines}, before offset ${offset}.`);
    seenBy(call.run).set(path, stamp);
    if (lines === 0) return "[The file is empty.]";
    const page = rows.join("\n") + (lines === 1 && rows[0]?.includes("\r") ? BARE_RETURNS : "");
    if (!next) return page;
    const where = `offset ${next.line}${next.column > 1 ? ` and column ${next.column}` : ""}`;
    return `${page}\n[The file has ${formatSize(info.size)}. To go on, view it with ${where}.]`;
  },
});
