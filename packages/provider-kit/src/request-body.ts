import { isObject } from "@harness/core";
import { wireJson } from "./wire-json.ts";

const utf8 = new TextEncoder();

/** Objects merge, `null` removes, and anything else replaces. */
function merge(base: object, extra: object): object {
  const merged = new Map<string, unknown>(Object.entries(base));
  for (const [key, value] of Object.entries(extra)) {
    const old = merged.get(key);
    if (value === null) merged.delete(key);
    else if (value !== undefined) merged.set(key, isObject(old) && isObject(value) ? merge(old, value) : value);
  }
  return Object.fromEntries(merged);
}

/** The list of messages in a request body. */
export interface MessageList {
  readonly key: string;
  readonly before?: readonly unknown[];
  /** From a transcriber. */
  readonly bytes: Uint8Array;
  readonly after?: readonly unknown[];
}

/** A JSON body of `fields`, a user's raw `extra` fields, and, last, the messages that are already encoded. */
export function requestBody(fields: object, extra: object | undefined, list: MessageList): Uint8Array {
  const items = (values: readonly unknown[] = []) => utf8.encode(values.map((item) => `,${wireJson(item)}`).join(""));
  const head = wireJson(merge(fields, { ...extra, [list.key]: null }));
  const [first, ...rest] = [items(list.before), list.bytes, items(list.after)].filter((piece) => piece.length > 0);
  const open = utf8.encode(`${head.slice(0, -1)},"${list.key}":[`);
  const pieces = [open, first?.subarray(1) ?? new Uint8Array(), ...rest, utf8.encode("]}")];
  const body = new Uint8Array(pieces.reduce((length, piece) => length + piece.length, 0));
  let at = 0;
  for (const piece of pieces) {
    body.set(piece, at);
    at += piece.length;
  }
  return body;
}
