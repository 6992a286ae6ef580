import { isObject, type JsonObject, ModelError, type ModelErrorKind, type ModelErrorReason } from "@harness/core";

/** A provider's report of a failure, from an HTTP response or from inside a stream. */
export interface ErrorReport {
  readonly body: unknown;
  readonly status?: number;
  readonly headers?: Pick<Headers, "get">;
}

const MAX_TEXT = 2000;
const QUOTA = /insufficient_quota|spend_limit_reached|billing_(error|hard_limit)|credit balance is too low/;
const RATE = /rate_limit|ramp_limit_exceeded|throttlingException/i;
const TRANSIENT =
  /overloaded|\bapi_error|timeout|server_error|insufficient_system_resource|unavailable|internalServer|modelStreamError/i;
const OVERFLOW =
  /(prompt|input) is too long|exceeds? (the )?(model's )?context (window|limit)|context_length_exceeded|context_window_exceeded|maximum (context|prompt) length|input token count|reduce the length|available context size|context size has been exceeded/i;

// Few providers give these a code, so their wording is all there is to go by.
const REJECTIONS: [ModelErrorReason | undefined, RegExp][] = [
  [
    "too_much_media",
    /request_too_large|many-image|too (many|much) (images|media|documents)|total (image|file) size|maximum of \d+ (images|pdf pages)/i,
  ],
  [
    "reasoning",
    /`?(redacted_)?thinking`? (or `redacted_thinking` )?block|thinking\.(signature|thinking)|invalid `?signature|encrypted.content|thought.signature|required '?(following|reasoning)'? item|reasoning_content/i,
  ],
  [
    "item_id",
    /item with id|items are not persisted|invalid 'input\[\d+\]\.id'|duplicate item|server_tool_use|encrypted_index/i,
  ],
  [
    "invalid_media",
    /invalid_(image|base64)|image_(parse_error|too_|file|media_type|content_policy)|download_image|\b(image|pdf|audio)\b.*\b(exceeds?|too large|invalid|not valid|unsupported|corrupt|does not (match|represent))|(process|invalid|unsupported|decode) (the )?(image|pdf|audio)|(unable to|error while|failed to) download/i,
  ],
  [undefined, /tool_use|tool_result|tool_call_id|no tool (output|call) found/i],
];

/** The innermost object of the envelopes that providers put around an error. */
function unwrap(body: unknown): JsonObject {
  const first: unknown = Array.isArray(body) ? body[0] : body;
  if (!isObject(first)) return { message: typeof first === "string" ? first : "" };
  if (isObject(first.error)) return unwrap(first.error);
  return typeof first.error === "string" ? { message: first.error, ...first } : first;
}

function retryAfter(headers: ErrorReport["headers"]): number | undefined {
  const after = headers?.get("retry-after") ?? "";
  const waits = [
    Number.parseFloat(headers?.get("retry-after-ms") ?? ""),
    /^\s*[\d.]+\s*$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now(),
  ];
  // A time that has passed is no advice, and must not turn the backoff off.
  return waits.find((wait) => Number.isFinite(wait) && wait >= 0);
}

function decide(
  status: number | undefined,
  codes: string,
  text: string,
  advice: unknown,
): [ModelErrorKind, ModelErrorReason?] {
  const all = `${codes} ${text}`;
  if (status === 402 || QUOTA.test(all)) return ["permanent", "quota"];
  if (/tool_use_failed|json_validate_failed/.test(codes)) return ["permanent", "invalid_generation"];
  const retryable = advice === "false" ? "permanent" : "transient";
  // Rate limits are often worded like an overflow.
  if (status === 429 || RATE.test(codes)) return [retryable];
  if (OVERFLOW.test(all)) return ["overflow"];
  if (status === 413) return ["rejected_history", "too_much_media"];
  const byStatus = status === undefined ? TRANSIENT.test(codes) : status === 408 || status === 409 || status >= 500;
  if (byStatus || advice === "true") return [retryable];
  const rejection = status === 401 || status === 403 ? undefined : REJECTIONS.find(([, wording]) => wording.test(all));
  return rejection ? ["rejected_history", rejection[0]] : ["permanent"];
}

/** The error for a stream that breaks its protocol. */
export const malformed = (cause?: unknown): ModelError =>
  new ModelError("transient", "The stream holds an event that is cut or malformed.", { cause });

/** Turns any provider's failure into a `ModelError`. This is the one place where failures are told apart. */
export function classifyError({ body, status: httpStatus, headers }: ErrorReport): ModelError {
  const error = unwrap(body);
  const strings = (...values: unknown[]) =>
    values
      .filter((value) => typeof value === "string" && value)
      .join(" ")
      .slice(0, MAX_TEXT);
  const status = [httpStatus, error.status_code, error.code].find(
    (code): code is number => typeof code === "number" && code >= 400 && code < 600,
  );
  const codes = strings(error.code, error.type, error.status, Object(error.details).error_code);
  const said =
    strings(error.message, error.detail, Object(error.metadata).raw) || codes || strings(JSON.stringify(error));
  const [kind, reason] = decide(status, codes, said, headers?.get("x-should-retry"));
  const message = `The provider ${status === undefined ? "reported an error" : `answered ${status}`}: ${said}`;
  return new ModelError(kind, message, { reason, status, retryAfter: retryAfter(headers) });
}
