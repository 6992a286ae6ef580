import { type FileInput, ToolError, type ToolOutcome } from "@harness/core";

// A thrown error can carry no files, so they wait here for the capability's tool hook.
const attached = new WeakMap<object, readonly FileInput[]>();

/** The error of a failed call that has files to show too. */
export function failureWithMedia(message: string, media: readonly FileInput[]): ToolError {
  const error = new ToolError(message);
  if (media.length > 0) attached.set(error, media);
  return error;
}

/** Gives an outcome the files of its `failureWithMedia`. */
export function withFailureMedia(outcome: ToolOutcome): ToolOutcome {
  if (outcome.status !== "error") return outcome;
  const media = attached.get(Object(outcome.cause));
  return media ? { ...outcome, media } : outcome;
}
