import { type FileInput, ToolError, type ToolOutcome } from "@harness/core";

interface Details {
  readonly status: "error" | "unknown";
  readonly media?: readonly FileInput[];
}

// A thrown error can carry only a message, so the rest waits here for the capability's tool hook.
const details = new WeakMap<object, Details>();

/** The error of a failed call, with what its outcome should hold besides the message. */
export function callFailure(message: string, more: Details): ToolError {
  const error = new ToolError(message);
  details.set(error, more);
  return error;
}

/** Completes an outcome that came from a `callFailure`. */
export function withFailureDetails(outcome: ToolOutcome): ToolOutcome {
  return outcome.status === "error" ? { ...outcome, ...details.get(Object(outcome.cause)) } : outcome;
}
