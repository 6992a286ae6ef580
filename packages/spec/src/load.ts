import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { HarnessError } from "@harness/core";
import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument } from "yaml";
import { firstPitfall } from "./pitfalls.ts";
import type { Path } from "./problems.ts";
import { type AgentSpec, checkSpec } from "./spec.ts";

const MAX_BYTES = 4 * 2 ** 20;

/** Where the deepest key or item on a path that exists begins. */
function offsetOf(document: Document, path: Path): number {
  let node: unknown = document.contents;
  let offset = 0;
  for (const key of path) {
    const pair = isMap(node)
      ? node.items.find((item) => isScalar(item.key) && String(item.key.value) === key)
      : undefined;
    const marked = pair?.key ?? (isSeq(node) ? node.items[Number(key)] : undefined);
    if (!isNode(marked)) break;
    offset = marked.range?.[0] ?? offset;
    node = pair ? pair.value : marked;
  }
  return offset;
}

/** Reads a spec from YAML or JSON text of at most 4 MiB. `file` names it in errors. */
export function parseSpec(text: string, file = "spec"): AgentSpec {
  if (Buffer.byteLength(text) > MAX_BYTES) throw new HarnessError("invalid_spec", `${file}: It is larger than 4 MiB.`);
  const lineCounter = new LineCounter();
  const at = (offset: number) => {
    const { line, col } = lineCounter.linePos(offset);
    return `${file}:${line}:${col}`;
  };
  const invalid = (offset: number, problem: string) => new HarnessError("invalid_spec", `${at(offset)}: ${problem}`);
  const source = text.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  let document: Document;
  let value: unknown;
  try {
    document = parseDocument(source, { lineCounter, prettyErrors: false, merge: true, uniqueKeys: false });
    const pitfall = firstPitfall(document, source);
    if (pitfall) throw invalid(pitfall.offset, pitfall.message);
    if (!isMap(document.contents)) throw invalid(0, "A spec is a mapping of fields, such as model and systemPrompt.");
    value = document.toJS();
  } catch (error) {
    if (HarnessError.is(error)) throw error;
    throw invalid(0, error instanceof RangeError ? "It is nested too deeply." : String(Object(error).message));
  }
  return checkSpec(value, (path) => at(offsetOf(document, path)));
}

/** Reads a spec from a UTF-8 file of YAML or JSON, of at most 4 MiB. */
export async function loadSpec(path: string | URL): Promise<AgentSpec> {
  const file = typeof path === "string" ? path : fileURLToPath(path);
  const unreadable = (why: string, cause?: unknown) => new HarnessError("invalid_spec", `${file}: ${why}`, { cause });
  const bytes = await buffer(createReadStream(file, { end: MAX_BYTES })).catch((cause: unknown) => {
    throw unreadable(`The file cannot be read (${Object(cause).code}).`, cause);
  });
  if (bytes.length > MAX_BYTES) throw unreadable("The file is larger than 4 MiB.");
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (cause) {
    throw unreadable("The file is not UTF-8 text. Save it as UTF-8.", cause);
  }
  return parseSpec(text, file);
}
