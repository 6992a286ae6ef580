// Reading requests, and saying what was wrong with them.
import { checkOptions, HarnessError } from "@harness/core";
import type * as z from "zod";

/** The errors that a client is told of. Any other is the host's. */
const STATUS: Readonly<Record<string, number>> = {
  invalid_request: 400,
  invalid_input: 400,
  invalid_answer: 400,
  invalid_options: 400,
  invalid_schema: 400,
  invalid_tool: 400,
  unauthorized: 401,
  answer_forbidden: 403,
  route_not_found: 404,
  thread_not_found: 404,
  question_closed: 409,
  idempotency_conflict: 409,
  thread_exists: 409,
  request_too_large: 413,
  json_required: 415,
  thread_full: 429,
  threads_closed: 503,
};

/** Nothing here may be cached, or taken by a browser for a page. */
export const HEADERS = { "cache-control": "no-store, no-transform", "x-content-type-options": "nosniff" };

export const json = (body: unknown, status = 200): Response => Response.json(body, { status, headers: HEADERS });

/** What a client is told of an error. `report` gets those that it is not told of. */
export function explain(error: unknown, report: (error: unknown) => void) {
  if (HarnessError.is(error)) {
    const { code, message } = error;
    const status = STATUS[code];
    if (status) return { status, failure: { code, message } };
  }
  report(error);
  return { status: 500, failure: { code: "server_error", message: "The server failed. Its log has the cause." } };
}

/** Parses something that a client sent. */
export const checked = <T>(schema: z.ZodType<T>, value: unknown, what = "The request"): T =>
  checkOptions(schema, value, what, "invalid_request");

const MAX_DEPTH = 200;

/** Deeper values would overflow the stack of whatever checks or stores them. */
function shallow(value: unknown, depth = 0): unknown {
  if (depth > MAX_DEPTH) throw new RangeError(`it is nested over ${MAX_DEPTH} deep, the limit.`);
  if (typeof value === "object" && value) for (const item of Object.values(value)) shallow(item, depth + 1);
  return value;
}

/** Reads a JSON body. No form can send that type, and a script on another site needs the host's CORS consent. */
export async function readJson(request: Request, maxBytes: number): Promise<unknown> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers.get("content-type") ?? ""))
    throw new HarnessError("json_required", "The request needs the header Content-Type: application/json.");
  const tooLarge = () => new HarnessError("request_too_large", `The request is over ${maxBytes} bytes, the limit.`);
  if (Number(request.headers.get("content-length")) > maxBytes) throw tooLarge();
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    // Cancelling the body can close the socket before the refusal is sent.
    for await (const chunk of request.body?.values({ preventCancel: true }) ?? []) {
      if ((size += chunk.byteLength) > maxBytes) break;
      chunks.push(chunk);
    }
    if (size <= maxBytes) return shallow(JSON.parse(new TextDecoder().decode(Buffer.concat(chunks)) || "{}"));
  } catch (cause) {
    throw new HarnessError("invalid_request", `The body cannot be read as JSON: ${Object(cause).message}`);
  }
  throw tooLarge();
}
