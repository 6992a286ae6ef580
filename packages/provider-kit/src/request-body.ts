import { isObject, type ModelRequest } from "@harness/core";
import { wireJson } from "./wire-json.ts";
import { toolNames } from "./wire-names.ts";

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
  readonly pieces: readonly Uint8Array[];
  readonly after?: readonly unknown[];
}

/** A request's body, in pieces that never change. */
export type Body = readonly Uint8Array[];

const CLOSE = utf8.encode("]}");

/** Encodes a text, unless it is the same as the last. */
function repeatingEncoder(): (text: string) => Uint8Array {
  let last = { text: "", bytes: new Uint8Array() };
  return (text) => (text === last.text ? last : (last = { text, bytes: utf8.encode(text) })).bytes;
}
const [encodeHead, encodeKey] = [repeatingEncoder(), repeatingEncoder()];

const items = (values: readonly unknown[] | undefined): Uint8Array[] =>
  values?.length ? [utf8.encode(values.map((item) => `,${wireJson(item)}`).join(""))] : [];

/**
 * Returns a function that encodes a request's tools, once for as long as they stay. If anything else of the request bears
 * on them, `variantOf` gives that, and it is compared by identity.
 */
export function toolEncoder(
  encode: (request: ModelRequest) => readonly unknown[],
  variantOf: (request: ModelRequest) => readonly unknown[] = () => [],
): (request: ModelRequest) => EncodedTools {
  const known = new WeakMap<object, EncodedTools & { variant: readonly unknown[] }>();
  return (request) => {
    const { tools } = request;
    const variant = variantOf(request);
    const last = known.get(tools);
    if (last?.variant.every((value, i) => value === variant[i])) return last;
    const list = encode(request);
    const json = wireJson(list);
    const bytes = utf8.encode(list.length > 0 ? `,"tools":${json}` : "");
    const encoded = { json, bytes, nameOf: toolNames(tools), variant };
    if (Object.isFrozen(tools)) known.set(tools, encoded);
    return encoded;
  };
}

/** A request's tools, as JSON and as a member of the body, and the way back from their names on the wire. */
export interface EncodedTools {
  readonly json: string;
  readonly bytes: Uint8Array;
  readonly nameOf: (wire: string) => string;
}

/** A JSON body of `fields`, a user's raw `extra` fields, the tools and, last, the messages that are already encoded. */
export function requestBody(fields: object, extra: object | undefined, list: MessageList, tools?: EncodedTools): Body {
  const head = wireJson(extra ? merge(fields, { ...extra, [list.key]: null }) : fields);
  const body = [encodeHead(head.slice(0, -1))];
  if (tools?.bytes.length && Object(extra).tools === undefined) body.push(tools.bytes);
  body.push(encodeKey(`,"${list.key}":[`));
  const messages = items(list.before).concat(list.pieces, items(list.after));
  // Each item starts with a comma.
  if (messages[0]) messages[0] = messages[0].subarray(1);
  return body.concat(messages, CLOSE);
}
