// Errors are recognised by registered symbols, so that they cross between two installed copies of core.
const HARNESS = Symbol.for("harness.error");
const TOOL = Symbol.for("harness.error.tool");
const MODEL = Symbol.for("harness.error.model");

const has = (value: unknown, brand: symbol) => typeof value === "object" && value !== null && brand in value;

/** An error with a stable `code` and a message that is safe to show. */
export class HarnessError extends Error {
  override name = "HarnessError";
  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.code = code;
    Object.defineProperty(this, HARNESS, { value: true });
  }

  /** Use this in place of `instanceof`. */
  static is(value: unknown): value is HarnessError {
    return has(value, HARNESS);
  }
}

/** Throw this from a tool to tell the model what went wrong. The model reads no other error's message. */
export class ToolError extends HarnessError {
  override name = "ToolError";
  /** The call's status. `unknown` says that it may or may not have taken effect. Default: `"error"`. */
  readonly status: "error" | "unknown";

  constructor(message: string, options?: ErrorOptions & { status?: "error" | "unknown" }) {
    super("tool_error", message, options);
    this.status = options?.status ?? "error";
    Object.defineProperty(this, TOOL, { value: true });
  }

  /** Use this in place of `instanceof`. */
  static override is(value: unknown): value is ToolError {
    return has(value, TOOL);
  }
}

const MODEL_CODES = {
  transient: "model_unavailable",
  overflow: "context_overflow",
  rejected_history: "history_rejected",
  permanent: "model_error",
} as const;

/** What can be done about a failed request: try again, shorten the history, repair it, or nothing. */
export type ModelErrorKind = keyof typeof MODEL_CODES;

/** A finer cause, where one is known. `invalid_generation` is the model's own mistake, and it is told so. */
export type ModelErrorReason =
  | "quota"
  | "invalid_generation"
  | "invalid_media"
  | "too_much_media"
  | "reasoning"
  | "item_id";

/** What an adapter knows about a failure, besides its kind. */
export interface ModelErrorDetails extends ErrorOptions {
  reason?: ModelErrorReason;
  /** The HTTP status. */
  status?: number;
  /** How long the provider asks callers to wait, in milliseconds. */
  retryAfter?: number;
}

/** A failed model request, classified by its adapter. */
export class ModelError extends HarnessError {
  override name = "ModelError";
  readonly kind: ModelErrorKind;
  readonly reason?: ModelErrorReason;
  readonly status?: number;
  readonly retryAfter?: number;

  constructor(kind: ModelErrorKind, message: string, details: ModelErrorDetails = {}) {
    super(MODEL_CODES[kind], message, details);
    this.kind = kind;
    this.reason = details.reason;
    this.status = details.status;
    this.retryAfter = details.retryAfter;
    Object.defineProperty(this, MODEL, { value: true });
  }

  /** Use this in place of `instanceof`. */
  static override is(value: unknown): value is ModelError {
    return has(value, MODEL);
  }
}

/** Adds a `cause` that can be read but is never serialised, since a foreign error may hold secrets. */
export function withCause<T extends object>(target: T, cause: unknown): T & { cause?: unknown } {
  return cause === undefined ? target : Object.defineProperty(target, "cause", { value: cause, enumerable: false });
}

/** The message of anything that can be thrown. */
export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
